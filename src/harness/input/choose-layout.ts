// Chooses among the layouts that a config lists.
import { matchesAny } from "../../languages/languages.ts";
import { sameCell } from "../../maze/maze.ts";
import { shortestPath } from "../../maze/solve.ts";
import type { JudgedRun, TestCase } from "../../model/judged-run.ts";
import { type Layout, templateOf } from "../../model/layout.ts";
import { memoize } from "../../util/memoize.ts";
import { sumOf } from "../../util/sum.ts";
import { legality, MIN_TELLING_ROUTE, solves } from "./signs.ts";

export type TryLayout = (cases: readonly TestCase[], layout: Layout) => Promise<readonly JudgedRun[]>;

const PROBE_COUNT = 3;

const joinsCorners = ({ maze: { entry, exit, rows, columns } }: TestCase): boolean =>
  exit !== "border" && sameCell(entry, [0, 0]) && sameCell(exit, [rows - 1, columns - 1]);

/** Mazes to try in turn: one, the other small ones, and for a program that solved none of those, the easiest. */
const roundsAmong = memoize((cases: readonly TestCase[]): (readonly TestCase[])[] => {
  const routeLength = memoize(({ maze }: TestCase): number => shortestPath(maze)?.length ?? 0);
  const smallestFirst = cases.toSorted((a, b) => a.maze.walls.length - b.maze.walls.length);
  const telling = smallestFirst.filter((item) => routeLength(item) >= MIN_TELLING_ROUTE);
  const [first, ...others] = telling.length > 0 ? telling : smallestFirst;
  // A program that ignores the endpoints shows its layout only from corner to corner.
  const small = new Set([first, others.find(joinsCorners), ...others].filter((probe) => probe !== undefined));
  const probes = [...small].slice(0, PROBE_COUNT);
  const spare = [...small].slice(PROBE_COUNT).sort((a, b) => routeLength(a) - routeLength(b));
  return [probes.slice(0, 1), probes.slice(1), spare.slice(0, PROBE_COUNT)];
});

const showsSameText = (a: Layout, b: Layout): boolean =>
  templateOf(a.parts) === templateOf(b.parts) && a.base === b.base && a.ring === b.ring;

/**
 * Whether merely running to the end speaks for a layout. It does if the program may have failed to parse the first
 * one or to open its file; not if other numbers may just have steered it clear of its own crash.
 */
function finishingCounts(layout: Layout, first: Layout, firstRuns: readonly JudgedRun[]): boolean {
  if (layout.base !== first.base || layout.ring !== first.ring) return false;
  const crashedInSearch = ({ verdict, note, stderr }: JudgedRun): boolean =>
    verdict === "crash" && note !== "exit-code" && !matchesAny("badInput", stderr);
  return showsSameText(layout, first) || !firstRuns.some(crashedInSearch);
}

/**
 * The accepted layout on which a program does best; the earliest, on a tie.
 * Runs are remembered, so a program that reads the first layout pays nothing for the search.
 */
export async function chooseLayout(
  layouts: readonly Layout[],
  cases: readonly TestCase[],
  tryLayout: TryLayout,
): Promise<Layout> {
  if (layouts.length === 1) return layouts[0]!;
  const standings = layouts.map((layout) => ({ layout, passes: 0, score: 0, hopeless: false }));
  const leader = (): (typeof standings)[number] =>
    standings.toSorted((a, b) => b.passes - a.passes || b.score - a.score)[0]!;

  const firstRuns: JudgedRun[] = [];
  const rounds = roundsAmong(cases);
  for (const round of rounds) {
    // One route on every maze is a built-in one, whatever the layout.
    const routes = new Set(firstRuns.map(({ judgement }) => String(judgement.path)));
    const isSettled = leader().passes > 0 || leader().score >= 1 || (routes.size === 1 && !routes.has("null"));
    if (round === rounds.at(-1) && isSettled) break;
    for (const standing of standings) {
      const { layout } = standing;
      const best = leader();
      // A few passes may come from a maze file that was handed in with the program.
      const sameAsBest = best.passes > cases.length / 2 && showsSameText(best.layout, layout) && !layout.answerFile;
      if (standing.passes > 0 || standing.hopeless || sameAsBest) continue;
      const runs = await tryLayout(round, layout);
      if (standing === standings[0]) firstRuns.push(...runs);
      const forFinishing = finishingCounts(layout, layouts[0]!, firstRuns) ? 0.01 : 0;
      standing.score += sumOf(runs, (run) => legality(run) + (run.verdict === "wrong-answer" ? forFinishing : 0));
      // Time-outs are dear, so such a layout is tried further only if it is the first.
      standing.hopeless = standing !== standings[0] && runs.some(({ verdict }) => verdict === "time-limit");
      if (!runs.some(solves)) continue;
      standing.passes = sumOf(await tryLayout(cases, layout), ({ verdict }) => Number(verdict === "pass"));
      if (standing.passes === cases.length) return layout;
    }
    if (leader().passes > cases.length / 2) break;
  }
  return leader().layout;
}
