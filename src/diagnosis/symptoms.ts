// What a single run shows, whatever bug lies behind it.
import { isInside } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";

const FLOOD_LENGTH = 200_000;

/** Whether the student failed. A case that the grader could not run or decide is not a failure. */
export function isFailure({ verdict }: JudgedRun): boolean {
  return verdict !== "pass" && verdict !== "undecided" && verdict !== "grader-error";
}

export function symptomOf({ verdict, judgement }: JudgedRun): string {
  return verdict === "wrong-answer" ? (judgement.fault ?? verdict) : verdict;
}

/** Whether the run went on until a limit stopped it, so that another like it would be slow. */
export function isCostly({ verdict, note, ending, output, maze }: JudgedRun): boolean {
  const stoppedAfterAnswer = note === "reads-past-end" && /^SIG(XCPU|XFSZ|KILL)/.test(ending ?? "");
  const flooded = output.length > FLOOD_LENGTH + 100 * maze.walls.length;
  return verdict.endsWith("-limit") || note === "stack-overflow" || stoppedAfterAnswer || flooded;
}

/** Whether a route that began legally walks over the edge. A list counted from the wrong base does not. */
export function stepsOffGrid(run: JudgedRun): boolean {
  const { path, blame } = run.judgement;
  if (symptomOf(run) !== "bounds" || !path || !blame.step) return false;
  const [from, to] = [path[blame.step - 1], path[blame.step]];
  if (!from || !to || isInside(run.maze, ...to)) return false;
  return Math.abs(from[0] - to[0]) <= 1 && Math.abs(from[1] - to[1]) <= 1;
}

/** Whether the route printed is legal, though it may not be the shortest or the only one. */
export function hasLegalRoute(run: JudgedRun): boolean {
  const legal = [
    "pass",
    "not-shortest",
    "missing-paths",
    "repeated-path",
    "wrong-length",
    "wrong-order",
    "shortest-missing",
    "wrong-format",
  ].includes(symptomOf(run));
  return legal && run.judgement.path !== null;
}
