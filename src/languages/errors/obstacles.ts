// Helpers for telling an obstacle, such as a missing library, from the student's own mistake.
import { distance } from "fastest-levenshtein";
import type { Obstacle, Program } from "../../model/program.ts";
import { escapeRegExp } from "../source/mentions.ts";

export type ObstacleSigns = NonNullable<Program["signs"]["obstacles"]>;

/** Names that students give to parts of this lab, and that published libraries do not have. */
const LAB_WORD =
  /^(?:my|lab\d*|main|(?:my|sq|seq|link|linked|array)?(?:maze|stack|queue|list)|migong|node|cell|point|position|grid|solver|dfs|bfs|utils?|helpers?)$/i;

/** Whether the name is one typing mistake away from one of the others. */
export function resembles(name: string, others: Iterable<string>): boolean {
  const lower = name.toLowerCase();
  const letters = (word: string): string => word.split("").sort().join("");
  return [...others].some((each) => {
    const other = each.toLowerCase();
    if (Math.min(lower.length, other.length) < 4) return lower === other;
    return distance(lower, other) <= (letters(lower) === letters(other) ? 2 : 1);
  });
}

/** Whether a module that cannot be found is one that the student misspelt or forgot to hand in. */
export function isOwnModule(name: string, knownNames: Iterable<string>): boolean {
  return resembles(name, knownNames) || name.split(/[-_.]|(?<=[a-z])(?=[A-Z])/).every((word) => LAB_WORD.test(word));
}

/**
 * A pattern for error output, in which `%` stands for one of `names`. The match is shown to the student, so it is
 * limited to known names: otherwise a program could leak a hidden maze through it.
 */
export function signOf(kind: Obstacle["kind"], template: string, names: readonly string[]): ObstacleSigns {
  if (names.length === 0) return [];
  const choices = [...new Set(names)].map(escapeRegExp).join("|");
  const source = template.replace("%", () => `(${choices})`);
  return [{ kind, pattern: new RegExp(source, "m") }];
}

/** The names in a table, keyed by the release that brought them, that the installed release lacks. */
export function newerThan(installed: number, table: Readonly<Record<number, string>>): string[] {
  return Object.entries(table).flatMap(([release, names]) => (Number(release) > installed ? names.split(" ") : []));
}
