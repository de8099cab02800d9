// Whether the runs show that the swaps took, so that a failed one is the program's fault and not ours.
import { shortestLength } from "../../maze/reference.ts";
import type { JudgedRun } from "../../model/judged-run.ts";
import type { Fault } from "../../model/judgement.ts";
import { withoutTimings } from "../timings.ts";
import type { SwapPlan } from "./plan.ts";

/** A route with one of these faults still runs through the swap from its entry to its exit. */
const ON_THE_MAZE: readonly (Fault | null)[] = [
  "not-shortest",
  "missing-paths",
  "repeated-path",
  "wrong-length",
  "wrong-order",
  "shortest-missing",
  "wrong-format",
  "revisit",
];
/** These would also come of walls or ends that are not where we think. */
const OFF_THE_MAZE: readonly (Fault | null)[] = ["wall", "bounds", "start", "end"];

const hasRoute = ({ maze }: JudgedRun): boolean => shortestLength(maze) !== null;
const passes = ({ verdict }: JudgedRun): boolean => verdict === "pass";
const follows = ({ judgement }: JudgedRun): boolean =>
  judgement.verdict === "pass" || ON_THE_MAZE.includes(judgement.fault);

export function sameAnswer(a: JudgedRun, b: JudgedRun): boolean {
  return (
    withoutTimings(a.output) === withoutTimings(b.output) ||
    (a.judgement.path !== null && String(a.judgement.path) === String(b.judgement.path))
  );
}

/** The output's words and lone numbers, without any picture of the maze. */
const remarksIn = ({ output }: JudgedRun): string =>
  String(withoutTimings(output).match(/^.*\p{L}{2}.*$|^\s*-?\d+\s*$/gmu));

/** It prints no route, yet what it says shows that it searched each swap: a length, or that it found the goal. */
function searchesInSilence(own: JudgedRun, swaps: readonly JudgedRun[]): boolean {
  const solvable = swaps.filter(hasRoute);
  const isSilent = [own, ...solvable].every((run) => run.finished && run.judgement.path === null);
  const said = new Set([own, ...solvable].filter(({ judgement }) => judgement.form === null).map(remarksIn));
  const blocked = swaps.filter((run) => !hasRoute(run)).map(remarksIn);
  const tellsApart = blocked.length > 0 ? !blocked.some((remarks) => said.has(remarks)) : said.size > 1;
  return isSilent && own.judgement.form === null && tellsApart;
}

/** Whether at least half of the swaps that have a route were answered with one that runs through them. */
export function mostlyFollows(swaps: readonly JudgedRun[]): boolean {
  const solvable = swaps.filter(hasRoute);
  return 2 * solvable.filter(follows).length >= solvable.length;
}

export function swapsTook(plan: SwapPlan, own: JudgedRun, swaps: readonly JudgedRun[], isRandom: boolean): boolean {
  const solvable = swaps.filter(hasRoute);
  const failed = swaps.filter((run) => !passes(run));
  // A program that fails without its solid sides is not to blame, unless it merely says nothing.
  if (plan.opensSides) return failed.every((run) => !hasRoute(run) && run.finished && run.judgement.path === null);
  if (solvable.every(passes)) return true;
  // It may have added walls of its own.
  if (isRandom && !solvable.every(follows)) return false;
  if (searchesInSilence(own, swaps)) return true;
  // A program that makes nothing of any swap may keep its maze in a form that we broke.
  if (plan.certain)
    return !(passes(own) && swaps.every(({ judgement }) => judgement.path === null && judgement.form !== "number"));
  const strays = swaps.some(({ judgement }) => OFF_THE_MAZE.includes(judgement.fault));
  return !strays && mostlyFollows(swaps);
}
