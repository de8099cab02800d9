import { join } from "node:path";
import { makeMaze, parseSize, randomSeed, recipeProblem } from "../../assignment/generated.ts";
import { formatMaze } from "../../assignment/maze-file.ts";
import { oneOf } from "../../assignment/nearest.ts";
import { exists, writeNewFile } from "../../assignment/new-files.ts";
import { readConfigRules } from "../../assignment/read-maze.ts";
import { parseRule, usualOpenSymbol } from "../../assignment/rules.ts";
import { EXIT_KINDS, MAX_GENERATED } from "../../assignment/schema.ts";
import { FAMILIES, type Family } from "../../maze/generate.ts";
import { DEFAULT_RULES, type Rules } from "../../maze/maze.ts";
import { UsageError } from "../../usage-error.ts";

type Options = Partial<
  Record<"family" | "size" | "seed" | "count" | "moves" | "wall" | "goal" | "exit" | "config" | "out", string>
>;

const DEFAULT_SIZE = 10;

const refusal = (option: string) => (problem: string) => new UsageError(`--${option}: ${problem}`);

/** Options outrank the config. A diagonal maze needs eight moves, so it has them unless the option says otherwise. */
function rulesFor(family: Family, options: Options): Rules {
  let rules = readConfigRules(options.config);
  if (family === "diagonal") rules = { ...rules, moves: 8 };
  for (const key of ["moves", "wall", "goal"] as const) {
    if (options[key] !== undefined) rules = { ...rules, ...parseRule(key, options[key], refusal(key)) };
  }
  const { wall = DEFAULT_RULES.wall, open = wall } = rules;
  return { ...DEFAULT_RULES, ...rules, open: open === wall ? usualOpenSymbol(wall) : open };
}

export default function generate(options: Options): number {
  const family = oneOf("--family", options.family ?? "simple", FAMILIES);
  const exit = options.exit === undefined ? undefined : oneOf("--exit", options.exit, EXIT_KINDS);
  const recipe = { family, exit, ...parseSize(options.size ?? DEFAULT_SIZE, refusal("size")) };
  const rules = rulesFor(family, options);
  const problem = recipeProblem(recipe, rules);
  if (problem) throw new UsageError(problem);
  const count = Number(options.count ?? 1);
  if (!Number.isInteger(count) || count < 1 || count > MAX_GENERATED) {
    throw refusal("count")(`Must be a whole number from 1 to ${MAX_GENERATED}.`);
  }
  const { out, seed = randomSeed() } = options;
  if (out === undefined && count > 1) throw refusal("count")("Several mazes need a folder. Add --out DIR.");

  const mazeText = (number: number): string => formatMaze(makeMaze(recipe, rules, seed, [number]));
  if (out === undefined) process.stdout.write(mazeText(1));
  else {
    const names = Array.from(
      { length: count },
      (_, index) => `${family}-${recipe.rows}x${recipe.columns}-${index + 1}.yaml`,
    );
    const taken = names.find((name) => exists(join(out, name)));
    if (taken) throw new UsageError(`${join(out, taken)} already exists. Remove it, or choose another --out.`);
    names.forEach((name, index) => writeNewFile(out, name, mazeText(index + 1)));
    console.log(names.map((name) => join(out, name)).join("\n"));
  }
  if (options.seed === undefined) console.error(`To get the same again, add --seed ${seed}`);
  return 0;
}
