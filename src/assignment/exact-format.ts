// Checks a config's exact format against its rules.
import { hasDiagonals } from "../maze/directions.ts";
import type { Rules } from "../maze/maze.ts";
import type { Phrase } from "../words/words.ts";
import { suggest } from "./nearest.ts";

/** For each kind of answer, the placeholders that give it, and those that may come with them. */
const PLACEHOLDERS = {
  route: { needed: ["cells", "moves"], optional: ["steps", "length", "count"] },
  length: { needed: ["steps", "length"], optional: [] },
  count: { needed: ["count"], optional: [] },
};

/** Why no program could give its answer in this template, or null. */
export function exactProblem(template: string, { answer, moves = 4, alsoShortest }: Partial<Rules>): Phrase | null {
  const { needed, optional } = PLACEHOLDERS[answer ?? "route"];
  const known = [...needed, ...optional].filter((name) => name !== "moves" || !hasDiagonals(moves));
  const used = Array.from(template.matchAll(/\{(\w+)\}/g), (match) => match[1]!);
  const unknown = used.find((name) => !known.includes(name));
  if (unknown) return (words) => words.config.unknownPlaceholder(unknown, suggest(unknown, known)(words));
  if (alsoShortest) return (words) => words.config.exactWithShortest;
  return used.some((name) => needed.includes(name)) ? null : (words) => words.config.needsPlaceholder(needed[0]!);
}
