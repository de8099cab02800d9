// What the languages share in telling an obstacle from a student's own mistake.
import { distance } from "fastest-levenshtein";
import type { Obstacle, Program } from "../../model/program.ts";

export type ObstacleSigns = NonNullable<Program["signs"]["obstacles"]>;

/** What students call the parts of this lab, and publishers do not call a library. */
const LAB_WORD =
  /^(?:my|lab\d*|main|(?:my|sq|seq|link|linked|array)?(?:maze|stack|queue|list)|migong|node|cell|point|position|grid|solver|dfs|bfs|utils?|helpers?)$/i;

/** Whether a name is within a slip of the fingers of one of the others. */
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
 * A sign whose subject, written as `%` in the template, is one of `names`.
 * A program cannot then choose the subject, and so cannot carry a hidden maze out in it.
 */
export function signOf(kind: Obstacle["kind"], template: string, names: readonly string[]): ObstacleSigns {
  if (names.length === 0) return [];
  const choices = [...new Set(names)].map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const pattern = new RegExp(
    template.replace("%", () => `(${choices})`),
    "m",
  );
  return [{ kind, pattern }];
}

/** The names in a table, keyed by the release that brought them, that the installed release lacks. */
export function newerThan(installed: number, table: Readonly<Record<number, string>>): string[] {
  return Object.entries(table).flatMap(([release, names]) => (Number(release) > installed ? names.split(" ") : []));
}
