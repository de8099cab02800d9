import type { Diagnosis } from "../model/results.ts";
import { toEvidence, type Trial } from "../model/judged-run.ts";
import { openInquiry } from "./inquiry.ts";
import { nameBug } from "./name-bug.ts";
import type { Probe } from "./probe.ts";
import { searchFresh } from "./search.ts";
import { bySize, sameRules, sortOf } from "../maze/shapes.ts";
import { shrink } from "./shrink.ts";
import { edgeTraps } from "./suspect-bounds.ts";
import { isCostly, isFailure, stepsOffGrid, symptomOf } from "./symptoms.ts";

/** Besides the one or two runs under the sanitizers. */
export const MAX_RUNS = 60;
const UNRINGED_RUNS = 4;
/** The report already draws every visible failure, so one is singled out only if it is this small. */
const SMALL_CELLS = 400;

const hasSite = (trial: Trial): boolean => trial.verdict === "crash" || stepsOffGrid(trial);
const smallestFirst = (trials: readonly Trial[]): Trial[] => trials.toSorted((a, b) => bySize(a.maze, b.maze));

/** The smallest failure of the commonest kind. */
function typical(failures: readonly Trial[]): Trial {
  const count = (trial: Trial): number => failures.filter((other) => symptomOf(other) === symptomOf(trial)).length;
  const isEdgeCase = ({ maze }: Trial): number => Number(sortOf(maze) !== "solvable");
  return smallestFirst(failures).sort((a, b) => count(b) - count(a) || isEdgeCase(a) - isEdgeCase(b))[0]!;
}

/** A ring of walls hides a missing bounds check, which the student will meet on the first maze that has none. */
async function withoutRing(probe: Probe): Promise<Diagnosis["withoutRing"]> {
  const trials = await openInquiry([], probe, UNRINGED_RUNS).ask(edgeTraps(probe.stocks[0]!.small), UNRINGED_RUNS);
  const [crashed] = smallestFirst(trials.filter(({ verdict }) => verdict === "crash"));
  const crash = crashed && (await probe.locateCrash(crashed));
  return crash?.frames.length ? { crash, run: toEvidence(crashed!, null) } : undefined;
}

/** The likely bug, the smallest maze that shows it, and the line of a crash. Only visible and fresh mazes are used. */
export async function diagnose(visible: readonly Trial[], probe: Probe): Promise<Diagnosis> {
  const inquiry = openInquiry(visible, probe, MAX_RUNS - (probe.unringed ? UNRINGED_RUNS : 0));
  const seen = inquiry.trials.filter(isFailure);
  const found = seen.length > 0 ? seen : await searchFresh(probe.stocks, inquiry);
  if (found.length === 0) {
    const [crashed] = smallestFirst(visible.filter(hasSite));
    return { bug: null, smallest: null, crash: crashed ? await probe.locateCrash(crashed) : null };
  }

  const model = typical(found).maze;
  const failures = found.filter(({ maze }) => sameRules(maze, model));
  const stock = probe.stocks.find(({ small }) => small[0] && sameRules(small[0], model))?.small ?? [];
  const suspect = await nameBug(failures, stock, inquiry);
  const shows = (trial: Trial): boolean => suspect?.weigh(trial) === "shows";
  const failure = typical(suspect ? failures.filter(shows) : failures);
  const isAlike = (trial: Trial): boolean =>
    sortOf(trial.maze) === sortOf(failure.maze) && (suspect ? shows(trial) : symptomOf(trial) === symptomOf(failure));
  const smallest = await shrink(failure, isAlike, stock, inquiry);

  const crashed = [smallest, ...smallestFirst(found)].find(hasSite);
  const isWorthShowing = smallest.maze.walls.length <= SMALL_CELLS || !visible.includes(smallest);
  const mayRunOn = !crashed && !inquiry.trials.some(isCostly);
  return {
    bug: suspect?.bug ?? null,
    smallest: isWorthShowing ? toEvidence(smallest, null) : null,
    crash: crashed ? await probe.locateCrash(crashed) : null,
    withoutRing: probe.unringed && mayRunOn ? await withoutRing(probe.unringed) : undefined,
  };
}
