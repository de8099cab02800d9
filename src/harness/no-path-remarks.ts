// A program may say "no path" in words that we do not know. Its runs on fresh mazes with no route show which.
import { learnNoPathRemarks } from "../judge/no-path-remarks.ts";
import { shortestLength } from "../maze/reference.ts";
import type { Maze } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";

const FRESH_MAZES = 3;

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");
const hasNoRoute = (maze: Maze): boolean => shortestLength(maze) === null;
/** Many programs exit with a code of their own after they say "no path". */
const endedCleanly = ({ verdict, note }: JudgedRun): boolean =>
  verdict === "pass" || verdict === "wrong-answer" || note === "exit-code";

/** Whether some run on a maze with no route printed something that we did not take for a no-path claim. */
export function mayHaveOwnRemark(runs: readonly JudgedRun[]): boolean {
  return runs.some(
    (run) => run.verdict !== "pass" && endedCleanly(run) && run.output.trim() !== "" && hasNoRoute(run.maze),
  );
}

/** The largest of the stock's mazes that have no route. */
export function mazesWithNoRoute(stock: readonly Maze[]): Maze[] {
  return stock.filter(hasNoRoute).slice(-FRESH_MAZES);
}

export function noPathRemarksIn(runs: readonly JudgedRun[]): string[] {
  const unsolvable = runs.filter((run) => hasNoRoute(run.maze) && endedCleanly(run));
  const solved = runs.filter((run) => !hasNoRoute(run.maze) && run.verdict === "pass");
  if (unsolvable.length < 2 || solved.length === 0) return [];
  const outputs = (some: readonly JudgedRun[]): string[] => some.map(({ output }) => output);
  // A greeting with no line end stands alone only when no route follows it.
  const isAlwaysSaid = (remark: string): boolean =>
    lettersOf(remark) !== "" && solved.every(({ output }) => lettersOf(output).includes(lettersOf(remark)));
  return learnNoPathRemarks(outputs(unsolvable), outputs(solved)).filter((remark) => !isAlwaysSaid(remark));
}
