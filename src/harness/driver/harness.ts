// The staff's own `main` reads the maze, so the config's layout is known to be right and no other is tried.
import { inSymbolsOf } from "../../assignment/fit.ts";
import { canExpress } from "../../assignment/layout.ts";
import type { TestPlan } from "../../assignment/test-plan.ts";
import type { Maze } from "../../maze/maze.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import type { FedMaze } from "../../runner/run.ts";
import { memoize } from "../../util/memoize.ts";
import type { Harness } from "../harness.ts";
import { feederFor } from "../input/feed.ts";
import { casesFor } from "../input/fitted-cases.ts";
import { scopeOf } from "../input/scope.ts";
import { obstacleIn } from "../obstacles.ts";

const scopeFor = memoize((plan: TestPlan) => {
  const layout = plan.layouts[0]!;
  const mazes = casesFor(plan)(layout).map(({ maze }) => maze);
  return scopeOf(mazes, layout);
});

export async function driverHarness(runner: CaseRunner, plan: TestPlan): Promise<Harness> {
  const layout = plan.layouts[0]!;
  const [feed, cases] = [feederFor(runner.files), casesFor(plan)(layout)];
  const feedFresh = (maze: Maze): FedMaze => feed({ maze, hidden: false }, layout);
  const judging = { ...plan.judging, ringed: layout.ring };
  return {
    source: { kind: "input", layout },
    feedBenchmark: (maze) => (canExpress(layout, maze) ? feedFresh(inSymbolsOf(layout, maze)) : null),
    async test() {
      const mazes = cases.map((item) => feed(item, layout));
      const judged = await runner.run(mazes, judging, "marking");
      const hold = obstacleIn(cases, judged.runs, runner.program);
      return { cases, judged, hold, supply: async () => ({ ...scopeFor(plan), feed: feedFresh, judging }) };
    },
  };
}
