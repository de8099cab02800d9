import { FAMILIES } from "../maze/generate.ts";
import { DEFAULT_RULES, type Rules, rulesOf } from "../maze/maze.ts";
import { UsageError } from "../words/usage-error.ts";
import { parseSize, type MazeSpec, specProblem } from "./generated.ts";
import { oneOf } from "./nearest.ts";
import { parseRules, RULE_KEYS, usualOpenSymbol } from "./rules.ts";
import { EXIT_KINDS } from "./schema.ts";
import type { Phrase } from "../words/words.ts";

/** As a person types them, for `grade generate` or for the API. */
export interface GenerateOptions extends Partial<Record<keyof Rules, unknown>> {
  readonly family?: string;
  readonly size?: string | number;
  readonly exit?: string;
}

const DEFAULT_SIZE = 10;

/** Options outrank the `configured` rules. Errors name an option with `prefix` before it. */
export function readGenerateOptions(
  options: GenerateOptions,
  configured: Partial<Rules>,
  prefix: string,
): { recipe: MazeSpec; rules: Rules } {
  const refusal = (option: string) => (problem: Phrase) =>
    new UsageError((words) => `${prefix}${option}: ${problem(words)}`);
  const family = oneOf(`${prefix}family`, options.family ?? "simple", FAMILIES);
  const exit = options.exit === undefined ? undefined : oneOf(`${prefix}exit`, options.exit, EXIT_KINDS);
  const recipe = { family, exit, ...parseSize(options.size ?? DEFAULT_SIZE, refusal("size")) };

  const given = Object.fromEntries(
    RULE_KEYS.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]])),
  );
  const stated: Partial<Rules> = {
    ...configured,
    // A diagonal maze needs eight moves, so it has them unless the option says otherwise.
    ...(family === "diagonal" && { moves: 8 }),
    ...parseRules(given, "rules", ([key], problem) => refusal(String(key))(problem)),
  };
  const { wall = DEFAULT_RULES.wall, open = wall } = stated;
  const rules = rulesOf({ ...DEFAULT_RULES, ...stated, open: open === wall ? usualOpenSymbol(wall) : open });
  const problem = specProblem(recipe, rules);
  if (problem) throw new UsageError(problem);
  return { recipe, rules };
}
