// Gives a program its maze as typed input, or in a file.
import { canExpress } from "../../assignment/layout.ts";
import type { TestPlan } from "../../assignment/test-plan.ts";
import { seemsToRead } from "../../languages/languages.ts";
import type { Maze } from "../../maze/maze.ts";
import { type Layout, templateOf } from "../../model/layout.ts";
import type { HoldCause } from "../../model/results.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import { inDialect, type JudgedRuns } from "../../runner/judge-runs.ts";
import { memoize } from "../../util/memoize.ts";
import type { Harness, MazeSupply, TestResult } from "../harness.ts";
import { obstacleIn } from "../obstacles.ts";
import { mayHaveOwnRemark, mazesWithNoRoute, noPathRemarksIn } from "../no-path-remarks.ts";
import { chooseLayout, type TryLayout } from "./choose-layout.ts";
import { inputChecker } from "./evidence.ts";
import { feederFor } from "./feed.ts";
import { withOwnFileName, writesFile } from "./own-file-name.ts";
import { scopeOf } from "./scope.ts";

/** A class shares its fresh mazes, and with them all that is worked out about them. */
const scopeFor = memoize(({ cases }: TestPlan) => {
  const mazes = cases.map(({ maze }) => maze);
  return memoize((layout: Layout) => scopeOf(mazes, layout));
});
const visibleOf = memoize(({ cases }: TestPlan) => cases.filter(({ hidden }) => !hidden));

export async function inputHarness(runner: CaseRunner, plan: TestPlan): Promise<Harness> {
  const { cases, layouts } = plan;
  const feed = feederFor(runner.files);
  const judgingFor = ({ ring }: Layout) => ({ ...plan.judging, ringed: ring });
  const fedCases = memoize((layout: Layout) => cases.map((item) => feed(item, layout)));
  const visible = visibleOf(plan);
  const sample = visible.length > 0 ? visible : cases;
  const tryLayout: TryLayout = async (items, layout) => {
    if (items === sample) await runner.expect(fedCases(layout));
    const mazes = items.map((item) => feed(item, layout));
    return (await runner.run(mazes, judgingFor(layout))).runs;
  };
  const offered = plan.build.strict ? layouts : withOwnFileName(layouts, runner.files);
  const layout = await chooseLayout(offered, sample, tryLayout);

  await runner.expect(fedCases(layout));
  const someEnd = visible.length === 0 || plan.benchmark.mazes.length === 0 || (await anyEnds());
  async function anyEnds(): Promise<boolean> {
    for (const item of visible) {
      const [run] = await tryLayout([item], layout);
      if (run!.finished && run!.note !== "waits-for-key") return true;
    }
    return false;
  }

  function supplyIn(given: Layout, judged?: JudgedRuns): MazeSupply {
    // A program that crashed before any route has shown no dialect.
    const hasDialect = judged?.runs.some(({ judgement }) => (judgement.path?.length ?? 0) > 2);
    const isBare = ({ ring, parts, base }: Layout): boolean =>
      !ring && base === given.base && templateOf(parts) === templateOf(given.parts);
    const bare = given.ring ? layouts.find(isBare) : undefined;
    return {
      ...scopeFor(plan)(given),
      feed: (maze) => feed({ maze, hidden: false }, given),
      judging: judged && hasDialect ? inDialect(judged) : (judged?.options ?? judgingFor(given)),
      unringed: bare && supplyIn(bare),
    };
  }

  async function runCases(): Promise<JudgedRuns> {
    const judged = await runner.run(fedCases(layout), judgingFor(layout), "marking");
    if (!mayHaveOwnRemark(judged.runs)) return judged;
    const supply = supplyIn(layout, judged);
    const blocked = supply.stocks.flatMap(({ small }) => mazesWithNoRoute(small)).map(supply.feed);
    const fresh = await runner.run(blocked, supply.judging, "probing");
    const noPathRemarks = noPathRemarksIn([...judged.runs, ...fresh.runs]);
    if (noPathRemarks.length === 0) return judged;
    return runner.run(fedCases(layout), { ...judged.options, noPathRemarks }, "marking");
  }

  async function test(): Promise<TestResult> {
    const judged = await runCases();
    const { runs } = judged;
    const result = (hold: HoldCause | null): TestResult => ({ cases, judged, hold });
    if (runs.every(({ verdict }) => verdict === "pass")) return result(null);
    const obstacle = obstacleIn(cases, runs, runner.program);
    if (obstacle) return result(obstacle);

    const checker = inputChecker(runner, feed, tryLayout, sample, layout);
    if (await checker.ignoresInput(runs)) {
      const kind = seemsToRead(runner.files, plan.build.languages) ? "input-not-read" : "no-maze-literal";
      return { ...result({ kind }), triesAnother: true };
    }
    if (!(await checker.readsInput(runs))) return result({ kind: "input-not-read" });

    const fixtures = cases.filter((_case, at) => runs[at]!.verdict === "wrong-answer").map(({ fixture }) => fixture);
    const isSilent = runs.every(({ judgement }) => judgement.path === null) && fixtures.length > 0;
    const hold = isSilent && writesFile(runner.files) ? ({ kind: "answer-not-read", fixtures } as const) : null;
    return { ...result(hold), supply: async () => supplyIn(layout, judged) };
  }

  const feedBenchmark = (maze: Maze) =>
    someEnd && canExpress(layout, maze) ? feed({ maze, hidden: false }, layout) : null;
  return { source: { kind: "input", layout }, feedBenchmark, test };
}
