// Gives a program its maze as typed input, or in a file.
import { usualTemplate } from "../../assignment/input.ts";
import { canExpress, givesEnd } from "../../assignment/layout.ts";
import type { TestPlan } from "../../assignment/test-plan.ts";
import { seemsToRead } from "../../languages/languages.ts";
import type { Maze } from "../../maze/maze.ts";
import type { JudgedRun, TestCase } from "../../model/judged-run.ts";
import { type Layout, parseTemplate, templateOf } from "../../model/layout.ts";
import type { HoldCause } from "../../model/results.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import { inDialect, type JudgedRuns } from "../../runner/judge-runs.ts";
import { memoize } from "../../util/memoize.ts";
import { inSymbolsOf } from "../../assignment/fit.ts";
import type { Harness, MazeSupply, TestResult } from "../harness.ts";
import { mayHaveOwnRemark, mazesWithNoRoute, noPathRemarksIn } from "../no-path-remarks.ts";
import { obstacleIn } from "../obstacles.ts";
import { chooseLayout, type TryLayout } from "./choose-layout.ts";
import { withExitFirst } from "./end-order.ts";
import { feederFor } from "./feed.ts";
import { casesFor, limitsOf } from "./fitted-cases.ts";
import { withOwnFileName, writesFile } from "./own-file-name.ts";
import { scopeOf } from "./scope.ts";
import { findsRoute, hasUnusualEnds } from "./signs.ts";

/** A class shares its fresh mazes, and with them all that is worked out about them. */
const scopeFor = memoize((plan: TestPlan) =>
  memoize((layout: Layout) =>
    scopeOf(
      casesFor(plan)(layout).map(({ maze }) => maze),
      layout,
    ),
  ),
);
const visibleIn = memoize((cases: readonly TestCase[]) => cases.filter(({ hidden }) => !hidden));
/** Under `input: built-in` the config has no layout, and the usual one is the first guess. */
const offeredBy = memoize(({ layouts, cases }: TestPlan): readonly Layout[] => {
  const template = usualTemplate(cases.map(({ maze }) => maze));
  return layouts.length > 0 ? layouts : [{ parts: parseTemplate(template), base: 0, ring: false }];
});

const passes = ({ verdict }: JudgedRun): boolean => verdict === "pass";

/** Whether the runs show that the program reads the layout, so that any failure among them is its own. */
function showReading(runs: readonly JudgedRun[], layout: Layout): boolean {
  const solved = runs.filter(findsRoute).map(({ maze }) => maze);
  const hasAllShapes =
    solved.some(({ rows, columns }) => rows !== columns) || runs.every(({ maze }) => maze.rows === maze.columns);
  const usesEnds = !givesEnd(layout, "entry") || solved.some(hasUnusualEnds);
  return solved.length > 1 && solved.length >= runs.length / 2 && hasAllShapes && usesEnds;
}

export async function inputHarness(runner: CaseRunner, plan: TestPlan): Promise<Harness> {
  const feed = feederFor(runner.files);
  const casesIn = casesFor(plan);
  const judgingFor = ({ ring }: Layout) => ({ ...plan.judging, ringed: ring });
  const fedCases = memoize((layout: Layout) => casesIn(layout).map((item) => feed(item, layout)));
  const visible = visibleIn(plan.cases);
  const sample = visible.length > 0 ? visible : plan.cases;
  const tryLayout: TryLayout = async (items, layout) => {
    if (items === sample) await runner.expect(fedCases(layout));
    const mazes = items.map((item) => fedCases(layout)[plan.cases.indexOf(item)]!);
    return (await runner.run(mazes, judgingFor(layout))).runs;
  };
  const mayRead = seemsToRead(runner.files, plan.build.languages);
  const listed =
    plan.build.strict || plan.isLayoutChosen ? offeredBy(plan) : withOwnFileName(offeredBy(plan), runner.files);
  const offered = await chooseLayout(listed, sample, tryLayout);
  let layout = offered;
  /** Whether the program has been shown to read `layout`; undefined until that is asked. */
  let isRead: boolean | undefined;

  async function infer(): Promise<void> {
    const { inferLayout } = await import("./infer.ts");
    const found = mayRead ? await inferLayout(runner, plan, feed, offered) : null;
    [layout, isRead] = [found ?? offered, found !== null];
  }

  /** The visible mazes in the config's layout, as far as they are worth running before any other is tried. */
  async function firstRuns(): Promise<readonly JudgedRun[]> {
    await runner.expect(fedCases(offered));
    const fed = fedCases(offered).filter(({ hidden }) => !hidden);
    const { runs } = await runner.run(fed.slice(0, 3), judgingFor(offered), "probing");
    return runs.some(findsRoute) || runs.every(passes)
      ? (await runner.run(fed, judgingFor(offered), "probing")).runs
      : runs;
  }
  const first = await firstRuns();
  if (plan.isLayoutChosen || showReading(first, offered)) isRead = true;
  else if (!first.every(passes)) await infer();
  const endsByItself = async (): Promise<boolean> => {
    for (const item of visible) {
      const [run] = await tryLayout([item], layout);
      if (run!.finished && run!.note !== "waits-for-key") return true;
    }
    return visible.length === 0;
  };
  const canBeTimed = plan.benchmark.mazes.length > 0 && isRead !== false && (await endsByItself());

  function supplyIn(given: Layout, judged?: JudgedRuns): MazeSupply {
    // A program that crashed before any route has shown no dialect.
    const hasDialect = judged?.runs.some(({ judgement }) => (judgement.path?.length ?? 0) > 2);
    const isBare = ({ ring, parts, base }: Layout): boolean =>
      !ring && base === given.base && templateOf(parts) === templateOf(given.parts);
    const allowed = plan.infersInput && !given.size ? [{ ...given, ring: false }] : plan.layouts;
    const bare = given.ring ? allowed.find(isBare) : undefined;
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

  async function unread(): Promise<TestResult> {
    const obstacle = obstacleIn(visible.slice(0, first.length), first, runner.program);
    // The runs show the TA what the program did, but are not worth waiting for.
    const isQuick = first.every(
      ({ verdict, note }) =>
        note === "idle" || (verdict !== "time-limit" && verdict !== "output-limit" && note !== "waits-for-key"),
    );
    const judged = plan.layouts.length > 0 && isQuick ? await runner.run(fedCases(offered), judgingFor(offered)) : null;
    const kind = mayRead ? "input-not-read" : "no-maze-literal";
    const hold = obstacle ?? (plan.layouts.length > 0 ? ({ kind } as const) : null);
    return { cases: plan.cases, judged, hold, triesAnother: !obstacle };
  }

  /** Whether the failures come of giving the entry first. A search that runs from the exit may fail in the same way. */
  async function readsExitFirst({ runs, dialect }: JudgedRuns, swapped: Layout): Promise<"yes" | "maybe" | "no"> {
    const { firstEnd } = await (await import("./source-clues.ts")).sourceCluesOf(runner.files);
    if (firstEnd === "entry" || (!firstEnd && (dialect.order !== "exit-first" || !plan.infersInput))) return "no";
    const passesAll = async (fed: ReturnType<typeof fedCases>): Promise<boolean> =>
      (await runner.run(fed, judgingFor(swapped), "probing")).runs.every(passes);
    const failed = fedCases(swapped).filter((_fed, at) => !passes(runs[at]!));
    if (firstEnd) return (await runner.run(failed, judgingFor(swapped), "probing")).runs.some(passes) ? "yes" : "no";
    return (await passesAll(failed)) && (await passesAll(fedCases(swapped))) ? "maybe" : "no";
  }

  async function test(): Promise<TestResult> {
    if (isRead === false) return unread();
    const judged = await runCases();
    const { runs } = judged;
    if (isRead === undefined && !runs.every(passes)) {
      await infer();
      return test();
    }
    const mayBeSwapped = !plan.isLayoutChosen && runs.some(findsRoute) && !runs.every(passes);
    const swapped = mayBeSwapped ? withExitFirst(layout) : null;
    const exitFirst = swapped && (await readsExitFirst(judged, swapped));
    if (swapped && exitFirst === "yes") {
      layout = swapped;
      return test();
    }
    const cases = casesIn(layout);
    const limits = layout === offered && plan.layouts.length > 0 ? [] : limitsOf(plan, layout);
    const result = (hold: HoldCause | null): TestResult => ({ cases, judged, hold, limits });
    if (runs.every(passes)) return result(null);
    const obstacle = obstacleIn(cases, runs, runner.program);
    if (obstacle) return result(obstacle);
    // A slip in the TA's input must not become the student's zero.
    if (plan.isLayoutChosen && !runs.some(findsRoute)) return result({ kind: "input-not-read" });

    const fixtures = cases.filter((_case, at) => runs[at]!.verdict === "wrong-answer").map(({ fixture }) => fixture);
    if (exitFirst === "maybe") return result({ kind: "end-order" });
    const isSilent =
      runs.every(({ judgement }) => judgement.path === null && judgement.form !== "number") && fixtures.length > 0;
    const hold = isSilent && writesFile(runner.files) ? ({ kind: "answer-not-read", fixtures } as const) : null;
    return { ...result(hold), supply: async () => supplyIn(layout, judged) };
  }

  return {
    // A hidden maze may be the first to show that the config's layout is not the program's.
    get source() {
      return { kind: "input", layout } as const;
    },
    feedBenchmark: (maze: Maze) =>
      canBeTimed && canExpress(layout, maze) ? feed({ maze: inSymbolsOf(layout, maze), hidden: false }, layout) : null,
    test,
  };
}
