import { DEFAULT_RULES, type Rules } from "../maze/maze.ts";
import type { Phrase } from "../words/words.ts";
import { validate } from "./validate.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

export const GOALS = ["any", "shortest", "all"] as const;
export const RULE_KEYS = ["moves", "squeeze", "goal", "wall", "open"] as const;

/** Case matters only in a symbol. A list or a map becomes empty text, which no rule accepts. */
function asText([key, value]: [string, unknown]): [string, string] {
  const text = ["string", "number", "boolean"].includes(typeof value) ? String(value) : "";
  return [key, ["wall", "open", "gridWall"].includes(key) ? text : text.toLowerCase()];
}

/** The rules among the `typed` keys, which must fit the schema. Otherwise it throws what `refuse` makes of the problem. */
export function parseRules(
  typed: unknown,
  schema: "rules" | "maze",
  refuse: (path: KeyPath, problem: Phrase) => Error,
): Partial<Rules> {
  const texts = typed && typeof typed === "object" ? Object.fromEntries(Object.entries(typed).map(asText)) : null;
  validate(schema, texts, refuse);
  const { moves, squeeze, goal, wall, open } = texts!;
  return {
    ...(moves && { moves: Number(moves) as Rules["moves"] }),
    ...(squeeze && { squeeze: squeeze === "true" }),
    ...(goal && { goal: goal as Rules["goal"] }),
    ...(wall && { wall }),
    ...(open && { open }),
  };
}

/** The rules that a maze file states at its top, or a config under `rules`. */
export function statedRules(yaml: YamlFile, kind: "maze" | "config"): Partial<Rules> {
  const refuse = (path: KeyPath, problem: Phrase): Error =>
    yaml.mistake(kind === "maze" ? path : ["rules", ...path], problem);
  const rules =
    kind === "maze" ? parseRules(yaml.data, "maze", refuse) : parseRules(yaml.data.rules || {}, "rules", refuse);
  if (rules.open === (rules.wall ?? DEFAULT_RULES.wall)) throw refuse(["open"], (words) => words.config.sameSymbols);
  return rules;
}

export function usualOpenSymbol(wall: string): string {
  return wall === "1" ? "0" : wall === "0" ? "1" : wall === "." ? "o" : ".";
}
