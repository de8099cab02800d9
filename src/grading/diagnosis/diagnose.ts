import type { Maze } from "../../maze/maze.ts";
import type { Diagnosis } from "../results.ts";
import { toEvidence, type Trial } from "../trial.ts";
import { CATALOGUE } from "./catalogue.ts";
import { type Inquiry, openInquiry } from "./inquiry.ts";
import { nameBug } from "./name-bug.ts";
import type { Probe } from "./probe.ts";
import { bySize, sortOf } from "./shapes.ts";
import { shrink, spread } from "./shrink.ts";
import { isCostly, isFailure, stepsOffGrid, symptomOf } from "./symptoms.ts";
import { trapsFor } from "./traps.ts";

export type { Probe } from "./probe.ts";

export const MAX_RUNS = 60;
const SEARCH_RUNS = 36;
const SEARCH_BATCH = 12;
/** A limit hit on a maze up to this size is an endless loop and not slowness, so any further run may hit it too. */
const SMALL_CELLS = 400;

/** Mazes that catch the catalogue's bugs, each bug's first before any second, and then some of every size. */
function sweepOf(stock: readonly Maze[]): Maze[] {
  const traps = CATALOGUE.map(({ solver }) => trapsFor(solver, stock));
  const ranked = traps.flatMap((mazes) => mazes.map((maze, rank) => ({ maze, rank: rank === 1 ? Infinity : rank })));
  const designed = ranked.filter(({ rank }) => rank !== Infinity).sort((a, b) => a.rank - b.rank);
  return [...designed.map(({ maze }) => maze).slice(0, 28), ...spread(stock.toReversed(), SEARCH_RUNS)];
}

/** For a program that fails only hidden mazes, of which nothing may be shown. */
async function searchFresh(inquiry: Inquiry): Promise<Trial[]> {
  const sweep = sweepOf(inquiry.stock);
  for (let runs = 0; runs < SEARCH_RUNS; runs += SEARCH_BATCH) {
    const failures = (await inquiry.ask(sweep, SEARCH_BATCH)).filter(isFailure);
    if (failures.length > 0) return failures;
  }
  return [];
}

/** The smallest failure of the commonest kind. */
function typical(failures: readonly Trial[]): Trial {
  const count = (trial: Trial): number => failures.filter((other) => symptomOf(other) === symptomOf(trial)).length;
  const isEdgeCase = ({ maze }: Trial): number => Number(sortOf(maze) !== "solvable");
  return failures.toSorted(
    (a, b) => count(b) - count(a) || isEdgeCase(a) - isEdgeCase(b) || bySize(a.maze, b.maze),
  )[0]!;
}

/** The likely bug, the smallest maze that shows it, and the line of a crash. Only visible and fresh mazes are used. */
export async function diagnose(visible: readonly Trial[], probe: Probe): Promise<Diagnosis> {
  const loops = visible.some((trial) => isCostly(trial) && trial.maze.walls.length <= SMALL_CELLS);
  const inquiry = openInquiry(visible, probe, loops ? 0 : MAX_RUNS);
  const failures = visible.some(isFailure) ? visible.filter(isFailure) : await searchFresh(inquiry);
  if (failures.length === 0) return { bug: null, smallest: null, crash: null };

  const suspect = await nameBug(failures, inquiry);
  const shows = (trial: Trial): boolean => suspect?.weigh(trial) === "shows";
  const failure = typical(suspect ? failures.filter(shows) : failures);
  const isAlike = (trial: Trial): boolean =>
    sortOf(trial.maze) === sortOf(failure.maze) && (suspect ? shows(trial) : symptomOf(trial) === symptomOf(failure));
  // Cutting down a maze that ran into a limit would run into it again and again.
  const smallest = isCostly(failure) ? failure : await shrink(failure, isAlike, inquiry);

  const crashed = [smallest, ...failures].find((trial) => trial.verdict === "crash" || stepsOffGrid(trial));
  const isWorthShowing = smallest.maze.walls.length <= SMALL_CELLS || !visible.includes(smallest);
  return {
    bug: suspect?.bug ?? null,
    smallest: isWorthShowing ? toEvidence(smallest, null) : null,
    crash: crashed ? await probe.locateCrash(crashed) : null,
  };
}
