// What one run shows about whether its maze was read as meant.
import { type Cell, isExit, type Maze, sameCell } from "../../maze/maze.ts";
import type { JudgedRun } from "../../model/judged-run.ts";

/** On shorter routes a misread maze too often gives a right answer. */
export const MIN_TELLING_ROUTE = 4;
/** With these faults the route is still whole and legal. */
const FAULTS_OF_LEGAL_ROUTES = new Set([
  "not-shortest",
  "missing-paths",
  "repeated-path",
  "wrong-length",
  "wrong-order",
  "shortest-missing",
  "wrong-format",
]);

export const solves = ({ verdict, judgement }: JudgedRun): boolean => verdict === "pass" && !judgement.shortcut;

/** 1 for a legal route from end to end, less for one that starts with some legal steps, and otherwise 0. */
export function legality({ judgement: { path, form, fault, blame } }: JudgedRun): number {
  // A right number stands for the route that it measures.
  if (form === "number") return Number(fault === "wrong-format" || (fault === null && blame.found !== undefined));
  if (path === null) return 0;
  if (fault === null || FAULTS_OF_LEGAL_ROUTES.has(fault)) return 1;
  const legalSteps = blame.step ?? 0;
  return legalSteps < MIN_TELLING_ROUTE - 1 ? 0 : 0.1 + (0.4 * legalSteps) / path.length;
}

export const findsRoute = (run: JudgedRun): boolean => solves(run) || (legality(run) === 1 && !run.judgement.shortcut);

/** Whether the route runs from the entry to the exit, whatever lies between. */
export function joinsEnds({ maze, judgement: { path } }: JudgedRun): boolean {
  return !!path && path.length > 2 && sameCell(path[0]!, maze.entry) && isExit(maze, ...path.at(-1)!);
}

/** Whether a program that is told no ends could not guess them. */
export function hasUnusualEnds({ entry, exit, rows, columns }: Maze): boolean {
  const corners: Cell[] = [0, 1].map((inset) => [rows - 1 - inset, columns - 1 - inset]);
  return exit === "border" ? entry[0] !== entry[1] : !corners.some((corner) => sameCell(corner, exit));
}
