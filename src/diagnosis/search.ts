// Looks for a failure on fresh mazes, when none of the program's failures can be shown to the student.
import type { Stock } from "../harness/harness.ts";
import type { Maze } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import { memoize } from "../util/memoize.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { Prober } from "./prober.ts";
import { spread } from "./shrink.ts";
import { isFailure } from "./symptoms.ts";
import { trapsFor } from "./traps.ts";

const SMALL_BATCHES = 3;
const BATCH = 10;
const LARGER_RUNS = 6;

/** Each list's first item, then each one's second, and so on. */
function interleave<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const ranked = lists.flatMap((list) => list.map((item, rank) => ({ item, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** Mazes that catch the catalogue's bugs, and then some of every size. */
const sweepOf = memoize(({ small }: Stock): Maze[] => {
  // A bug's second trap catches the same direction order as its first.
  const traps = CATALOGUE.map(({ solver }) => trapsFor(solver, small).toSpliced(1, 1));
  const designed = [...new Set(interleave(traps))].slice(0, SMALL_BATCHES * BATCH - LARGER_RUNS);
  return [...designed, ...spread(small.toReversed(), SMALL_BATCHES * BATCH)];
});

export async function searchFresh(stocks: readonly Stock[], prober: Prober): Promise<JudgedRun[]> {
  const sweep = interleave(stocks.map(sweepOf));
  for (let batch = 0; batch < SMALL_BATCHES; batch++) {
    const failures = (await prober.ask(sweep, BATCH)).filter(isFailure);
    if (failures.length > 0) return failures;
  }
  return (await prober.ask(interleave(stocks.map(({ larger }) => larger())), LARGER_RUNS)).filter(isFailure);
}
