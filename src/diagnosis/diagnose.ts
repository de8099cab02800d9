import { bySize, sameRules, categoryOf } from "../maze/shapes.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Diagnosis } from "../model/results.ts";
import { toEvidence } from "../runner/evidence.ts";
import { createProber } from "./prober.ts";
import { nameBug } from "./name-bug.ts";
import type { Probe } from "./probe.ts";
import { searchFresh } from "./search.ts";
import { shrink } from "./shrink.ts";
import { edgeTraps } from "./bounds-hypothesis.ts";
import { isCostly, isFailure, stepsOffGrid, symptomOf } from "./symptoms.ts";

/** The most extra runs for one program, not counting those under the sanitizers. */
export const MAX_RUNS = 60;
const UNRINGED_RUNS = 4;
/** The report already draws every visible failure, so one is singled out only if it is this small. */
const SMALL_CELLS = 400;

/** Whether a stack trace or the sanitizers could point to a line. */
const hasFaultyLine = (run: JudgedRun): boolean => run.verdict === "crash" || stepsOffGrid(run);
const smallestFirst = (runs: readonly JudgedRun[]): JudgedRun[] => runs.toSorted((a, b) => bySize(a.maze, b.maze));

/** The smallest failure of the commonest kind. */
function typical(failures: readonly JudgedRun[]): JudgedRun {
  const count = (run: JudgedRun): number => failures.filter((other) => symptomOf(other) === symptomOf(run)).length;
  const isEdgeCase = ({ maze }: JudgedRun): number => Number(categoryOf(maze) !== "solvable");
  return smallestFirst(failures).sort((a, b) => count(b) - count(a) || isEdgeCase(a) - isEdgeCase(b))[0]!;
}

/** Reruns without the ring of walls, which hides a missing bounds check. */
async function withoutRing(probe: Probe): Promise<Diagnosis["withoutRing"]> {
  const runs = await createProber([], probe, UNRINGED_RUNS).ask(edgeTraps(probe.stocks[0]!.small), UNRINGED_RUNS);
  const [crashed] = smallestFirst(runs.filter(({ verdict }) => verdict === "crash"));
  const crash = crashed && (await probe.locateCrash(crashed));
  return crash?.frames.length ? { crash, run: toEvidence(crashed!, null) } : undefined;
}

/** The likely bug, the smallest maze that shows it, and the line of a crash. Only visible and fresh mazes are used. */
export async function diagnose(visible: readonly JudgedRun[], probe: Probe): Promise<Diagnosis> {
  const prober = createProber(visible, probe, MAX_RUNS - (probe.unringed ? UNRINGED_RUNS : 0));
  const seen = prober.runs.filter(isFailure);
  const found = seen.length > 0 ? seen : await searchFresh(probe.stocks, prober);
  if (found.length === 0) {
    const [crashed] = smallestFirst(visible.filter(hasFaultyLine));
    return { bug: null, smallest: null, crash: crashed ? await probe.locateCrash(crashed) : null };
  }

  const model = typical(found).maze;
  const failures = found.filter(({ maze }) => sameRules(maze, model));
  const pool = probe.stocks.find(({ small }) => small[0] && sameRules(small[0], model))?.small ?? [];
  const hypothesis = await nameBug(failures, pool, prober);
  const shows = (run: JudgedRun): boolean => hypothesis?.weigh(run) === "shows";
  const failure = typical(hypothesis ? failures.filter(shows) : failures);
  const isAlike = (run: JudgedRun): boolean =>
    categoryOf(run.maze) === categoryOf(failure.maze) &&
    (hypothesis ? shows(run) : symptomOf(run) === symptomOf(failure));
  const smallest = await shrink(failure, isAlike, pool, prober);

  const crashed = [smallest, ...smallestFirst(found)].find(hasFaultyLine);
  const isWorthShowing = smallest.maze.walls.length <= SMALL_CELLS || !visible.includes(smallest);
  const mayRunMore = !crashed && !prober.runs.some(isCostly);
  return {
    bug: hypothesis?.bug ?? null,
    smallest: isWorthShowing ? toEvidence(smallest, null) : null,
    crash: crashed ? await probe.locateCrash(crashed) : null,
    withoutRing: probe.unringed && mayRunMore ? await withoutRing(probe.unringed) : undefined,
  };
}
