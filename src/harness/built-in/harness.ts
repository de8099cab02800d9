// Gives a program whose maze is built in other mazes, by rebuilding it around each.
import type { TestPlan } from "../../assignment/test-plan.ts";
import { judge } from "../../judge/judge.ts";
import type { Maze } from "../../maze/maze.ts";
import { keyOf, onePerRules, sameRules } from "../../maze/shapes.ts";
import type { JudgedRun } from "../../model/judged-run.ts";
import type { HoldCause } from "../../model/results.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import { inDialect, type JudgedRuns } from "../../runner/judge-runs.ts";
import type { FedMaze } from "../../runner/run.ts";
import { dataFiles } from "../data-files.ts";
import type { Harness, MazeSupply, TestResult } from "../harness.ts";
import { mayHaveOwnRemark, noPathRemarksIn } from "../no-path-remarks.ts";
import { obstacleIn } from "../obstacles.ts";
import { withoutTimings } from "../timings.ts";
import { isHardCoded } from "./hard-coded.ts";
import { planSwaps, type SwapPlan } from "./plan.ts";

/** Of a run that failed, and may have printed without end, only this much is searched for its maze. */
const FAILED_RUN_LENGTH = 8192;

const sameAnswer = (a: JudgedRun, b: JudgedRun): boolean =>
  withoutTimings(a.output) === withoutTimings(b.output) ||
  (a.judgement.path !== null && String(a.judgement.path) === String(b.judgement.path));

const asShortcut = (run: JudgedRun): JudgedRun => ({ ...run, judgement: { ...run.judgement, shortcut: true } });

export function builtInHarness(runner: CaseRunner, plan: TestPlan): Harness {
  const data = dataFiles(runner.files);
  const input = { text: "", files: data.length > 0 ? data : undefined };
  const feed = ({ maze, hidden, files }: Pick<FedMaze, "maze" | "hidden" | "files">): FedMaze => ({
    maze,
    hidden,
    input,
    files,
  });
  const untested = (hold: HoldCause): TestResult => ({
    cases: plan.cases,
    judged: null,
    hold,
    triesAnother: hold.kind === "no-maze-literal",
  });

  async function runSwaps({ own, swaps, ringed }: SwapPlan): Promise<JudgedRuns> {
    const mazes = [own, ...swaps].map(feed);
    const judged = await runner.run(mazes, { ...plan.judging, ringed }, "marking");
    const noPathRemarks = mayHaveOwnRemark(judged.runs) ? noPathRemarksIn(judged.runs) : [];
    return noPathRemarks.length > 0 ? runner.run(mazes, { ...judged.options, noPathRemarks }, "marking") : judged;
  }

  /** Another maze costs a rebuild, so the program is offered just one more set of swaps. */
  async function moreSwaps({ own, swaps }: SwapPlan, printed: string, judged: JudgedRuns): Promise<MazeSupply> {
    // A visible group's swaps follow from its name alone, so these owe nothing to the hidden ones.
    const groups = plan.groups.map((group, at) => ({ ...group, name: `fresh ${at}`, hidden: false }));
    const more = await planSwaps(runner.files, printed, groups, plan.judging);
    // A small maze has few variations, so a fresh one may be a hidden one.
    const taken = new Set([own, ...swaps].map(({ maze }) => keyOf(maze)));
    const fresh = more?.swaps.filter(({ maze }) => !taken.has(keyOf(maze))) ?? [];
    const shown = [...[own, ...swaps].filter(({ hidden }) => !hidden), ...fresh].map(feed);
    const mazes = shown.map(({ maze }) => maze);
    const stockFor = (model: Maze) => ({ small: mazes.filter((maze) => sameRules(maze, model)), larger: () => [] });
    return {
      accepts: (maze) => mazes.includes(maze),
      ringed: () => null,
      stocks: onePerRules(mazes).map(stockFor),
      feed: (maze) => shown[mazes.indexOf(maze)]!,
      judging: inDialect(judged),
    };
  }

  async function test(): Promise<TestResult> {
    const any = { ...plan.cases[0]!, hidden: false };
    const unchanged = (await runner.run([feed(any)], plan.judging)).runs[0]!;
    const obstacle = obstacleIn([any], [unchanged], runner.program);
    if (obstacle) return untested(obstacle);
    const printed = unchanged.output.slice(0, unchanged.finished ? undefined : FAILED_RUN_LENGTH);
    const isTyped = isHardCoded(runner.files, printed) && judge(any.maze, printed, { ringed: true }).path !== null;
    const swapPlan = await planSwaps(runner.files, printed, plan.groups, plan.judging);
    const judged = swapPlan && (await runSwaps(swapPlan));
    // A swap that does not build shows that we misread the source.
    if (!judged || judged.runs.some(({ verdict }) => verdict === "compile-error"))
      return untested({ kind: isTyped ? "fixed-answer" : "no-maze-literal" });

    const [own, tried] = [judged.runs[0]!, judged.runs.slice(1)];
    const solved = tried.filter(({ verdict }) => verdict === "pass").length;
    const isFixed = own.verdict === "pass" && tried.every((run) => sameAnswer(run, own));
    // A program that solves its own maze and makes nothing of any other may keep it in a form that we broke.
    const isLost = own.verdict === "pass" && tried.every(({ judgement }) => judgement.path === null);
    if ((isLost || !swapPlan.certain) && !isFixed && solved < tried.length)
      return untested({ kind: "no-maze-literal" });

    const cases = [swapPlan.own, ...swapPlan.swaps];
    const mustRead = plan.layouts.length > 0;
    if (isFixed) {
      // An answer that never changes may mean that we swapped the wrong array, unless it is typed into the source.
      const hold = mustRead || !isTyped ? ({ kind: "fixed-answer" } as const) : null;
      return {
        cases,
        judged: { ...judged, runs: judged.runs.map(asShortcut) },
        hold,
        isHardCoded: isTyped || undefined,
      };
    }
    return {
      cases,
      // The answer to its own maze could have been typed in, so it earns points only beside a solved swap.
      judged: { ...judged, runs: [asShortcut(own), ...tried] },
      hold: null,
      limits: ["builtIn"],
      supply: () => moreSwaps(swapPlan, printed, judged),
    };
  }

  return { source: { kind: "built-in" }, feedBenchmark: () => null, test };
}
