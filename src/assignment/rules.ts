import { CLOCKWISE, type Direction, directionsFor, movesOf } from "../maze/directions.ts";
import { DEFAULT_RULES, type Rules } from "../maze/maze.ts";
import type { Phrase } from "../words/words.ts";
import { exactProblem } from "./exact-format.ts";
import { validate } from "./validate.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

export const GOALS = ["any", "shortest", "all"] as const;
export const ANSWERS = ["route", "length", "count"] as const;
export const RULE_KEYS = ["moves", "squeeze", "goal", "wall", "open", "answer", "tieBreak"] as const;

/** What a maze file or a config says of the rules, and of how to read maze files. */
export interface StatedRules extends Partial<Rules> {
  /** The number of the first row and column, in the lines of numbers that a maze file has for its ends and walls. */
  readonly fileBase?: 0 | 1;
}

const SYMBOL_KEYS = ["wall", "open", "gridWall", "entryMark", "exitMark"];
const DIRECTION_KEYS = ["moves", "tieBreak"];

/** Case matters only in a symbol. Any other list, or a map, becomes empty text, which no rule accepts. */
function asText([key, value]: [string, unknown]): [string, string] {
  if (DIRECTION_KEYS.includes(key))
    return [
      key,
      [value]
        .flat()
        .join(" ")
        .toUpperCase()
        .match(/[^\s,[\]]+/g)
        ?.join(" ") ?? "",
    ];
  const text = ["string", "number", "boolean"].includes(typeof value) ? String(value) : "";
  return [key, SYMBOL_KEYS.includes(key) ? text : text.toLowerCase()];
}

const DIRECTION = `(${CLOCKWISE.join("|")})`;
/** A list of directions as `asText` writes it. */
export const DIRECTIONS_PATTERN = `${DIRECTION}( ${DIRECTION})*`;
const directionsIn = (text: string): Direction[] => [...new Set(text.split(" "))] as Direction[];

/** The rules among the `typed` keys, which must fit the schema. Otherwise it throws what `refuse` makes of the problem. */
export function parseRules(
  typed: unknown,
  schema: "rules" | "maze",
  refuse: (path: KeyPath, problem: Phrase) => Error,
): StatedRules {
  const texts = typed && typeof typed === "object" ? Object.fromEntries(Object.entries(typed).map(asText)) : null;
  validate(schema, texts, refuse);
  const { moves, squeeze, goal, wall, open, answer, tieBreak, alsoShortest, entryMark, exitMark, fileBase } = texts!;
  return {
    ...(moves && { moves: moves === "4" ? 4 : moves === "8" ? 8 : movesOf(directionsIn(moves)) }),
    ...(squeeze && { squeeze: squeeze === "true" }),
    ...(goal && { goal: goal as Rules["goal"] }),
    ...(wall && { wall }),
    ...(open && { open }),
    ...(answer && { answer: answer === "route" ? undefined : (answer as Rules["answer"]) }),
    ...(tieBreak && { tieBreak: directionsIn(tieBreak) }),
    ...(alsoShortest && { alsoShortest: alsoShortest === "true" }),
    ...(entryMark && { entryMark }),
    ...(exitMark && { exitMark }),
    ...(fileBase && { fileBase: fileBase === "1" ? 1 : 0 }),
  };
}

/** The rules that a maze file states at its top, or a config under `rules`. */
export function statedRules(yaml: YamlFile, kind: "maze" | "config"): StatedRules {
  const refuse = (path: KeyPath, problem: Phrase): Error =>
    yaml.mistake(kind === "maze" ? path : ["rules", ...path], problem);
  const rules =
    kind === "maze" ? parseRules(yaml.data, "maze", refuse) : parseRules(yaml.data.rules || {}, "rules", refuse);
  if (rules.open === (rules.wall ?? DEFAULT_RULES.wall)) throw refuse(["open"], (words) => words.config.sameSymbols);
  const symbols = [rules.wall, rules.open, rules.entryMark, rules.exitMark].filter((symbol) => symbol !== undefined);
  if (new Set(symbols).size < symbols.length) throw refuse([], (words) => words.config.sameMarks);
  const moves = rules.moves ?? (kind === "config" ? DEFAULT_RULES.moves : []);
  const unordered = directionsFor(moves).filter((direction) => rules.tieBreak?.includes(direction) === false);
  if (unordered.length > 0) throw refuse(["tieBreak"], (words) => words.config.unorderedMoves(unordered.join(", ")));
  if (rules.alsoShortest && kind === "config" && rules.goal !== "all")
    throw refuse(["alsoShortest"], (words) => words.config.needsGoalAll);
  const template = (yaml.data.output as { exact?: { answer?: unknown } } | null)?.exact?.answer;
  const problem = typeof template === "string" && exactProblem(template, rules);
  if (problem) throw yaml.mistake(["output", "exact", "answer"], problem);
  return rules;
}

export function usualOpenSymbol(wall: string): string {
  return wall === "1" || wall === "-1" ? "0" : wall === "0" ? "1" : wall === "." ? "o" : ".";
}
