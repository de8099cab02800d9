// Gives a program whose maze is built in other mazes, by rebuilding it around each.
import type { TestPlan } from "../../assignment/test-plan.ts";
import { judge } from "../../judge/judge.ts";
import { seemsToRead } from "../../languages/languages.ts";
import type { Maze } from "../../maze/maze.ts";
import { keyOf, onePerRules, sameRules } from "../../maze/shapes.ts";
import type { JudgedRun } from "../../model/judged-run.ts";
import type { JudgeOptions } from "../../model/judgement.ts";
import type { HoldCause } from "../../model/results.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import { inDialect, type JudgedRuns } from "../../runner/judge-runs.ts";
import type { FedMaze } from "../../runner/run.ts";
import { decodeText } from "../../util/decode.ts";
import { dataFiles } from "../data-files.ts";
import type { Harness, MazeSupply, TestResult } from "../harness.ts";
import { sourceCluesOf } from "../input/source-clues.ts";
import { mayHaveOwnRemark, noPathRemarksIn } from "../no-path-remarks.ts";
import { obstacleIn } from "../obstacles.ts";
import { candidatesIn } from "./candidates.ts";
import { findDialogue, type Type } from "./dialogue.ts";
import { mostlyFollows, sameAnswer, swapsTook } from "./evidence.ts";
import { type BuiltInMaze, findBuiltInMazes, type Transcript } from "./find.ts";
import { isHardCoded } from "./hard-coded.ts";
import { planSwaps, type SwapPlan } from "./plan.ts";
import { withoutOtherMazes } from "./shared-run.ts";

/** Of a run that failed, and may have printed without end, only this much is searched for its maze. */
const FAILED_RUN_LENGTH = 8192;
/** Each maze that is tried costs a set of swaps. */
const MAX_MAZES_TRIED = 2;

const asShortcut = (run: JudgedRun): JudgedRun => ({ ...run, judgement: { ...run.judgement, shortcut: true } });
const printedBy = ({ output, finished }: JudgedRun): string =>
  output.slice(0, finished ? undefined : FAILED_RUN_LENGTH);

export function builtInHarness(runner: CaseRunner, plan: TestPlan): Harness {
  const data = dataFiles(runner.files);
  const any = { maze: plan.cases[0]!.maze, hidden: false };
  const feeder =
    (text: string) =>
    ({ maze, hidden, files }: Pick<FedMaze, "maze" | "hidden" | "files">): FedMaze => ({
      maze,
      hidden,
      input: { text, files: data.length > 0 ? data : undefined },
      files,
    });
  const untested = (hold: HoldCause): TestResult => ({
    cases: plan.cases,
    judged: null,
    hold,
    triesAnother: hold.kind === "no-maze-literal",
  });

  const type: Type = async (text) => {
    if (!runner.hasSpareTime()) return null;
    const run = await runner.watch(feeder(text)(any), { stdinOpen: true });
    const output = decodeText(run.execution.stdout, plan.encoding ?? undefined);
    return {
      output: output.slice(0, run.failure ? FAILED_RUN_LENGTH : undefined),
      waits: run.note === "waits-for-key",
    };
  };

  async function runSwaps({ own, swaps, ringed }: SwapPlan, found: BuiltInMaze, text: string): Promise<JudgedRuns> {
    const mazes = [own, ...swaps].map(feeder(text));
    const run = async (options: JudgeOptions): Promise<JudgedRuns> => {
      const judged = await runner.run(mazes, options, "marking");
      return found.sharesRun ? withoutOtherMazes(judged) : judged;
    };
    const judged = await run({ ...plan.judging, ringed });
    const noPathRemarks = mayHaveOwnRemark(judged.runs) ? noPathRemarksIn(judged.runs) : [];
    return noPathRemarks.length > 0 ? run({ ...judged.options, noPathRemarks }) : judged;
  }

  /** Another maze costs a rebuild, so the program is offered just one more set of swaps. */
  function moreSwaps({ own, swaps }: SwapPlan, found: BuiltInMaze, text: string, judged: JudgedRuns): MazeSupply {
    // A visible group's swaps follow from its name alone, so these owe nothing to the hidden ones.
    const groups = plan.groups.map((group, at) => ({ ...group, name: `fresh ${at}`, hidden: false }));
    const more = planSwaps(runner.files, found, groups);
    // A small maze has few variations, so a fresh one may be a hidden one.
    const taken = new Set([own, ...swaps].map(({ maze }) => keyOf(maze)));
    const fresh = more?.swaps.filter(({ maze }) => !taken.has(keyOf(maze))) ?? [];
    const shown = [...[own, ...swaps].filter(({ hidden }) => !hidden), ...fresh].map(feeder(text));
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

  /** Null if the runs do not show that this is the program's maze. */
  async function testWith(
    found: BuiltInMaze,
    text: string,
    isTyped: boolean,
    isRandom: boolean,
  ): Promise<TestResult | null> {
    const swapPlan = planSwaps(runner.files, found, plan.groups);
    const judged = swapPlan && (await runSwaps(swapPlan, found, text));
    // A swap that does not build shows that we misread the source.
    if (!judged || judged.runs.some(({ verdict }) => verdict === "compile-error")) return null;

    const [own, tried] = [judged.runs[0]!, judged.runs.slice(1)];
    const cases = [swapPlan.own, ...swapPlan.swaps];
    if (own.verdict === "pass" && tried.every((run) => sameAnswer(run, own))) {
      // An answer that never changes may mean that we swapped the wrong array, unless it is typed into the source.
      if (isRandom && !isTyped) return null;
      const hold = plan.layouts.length > 0 || !isTyped ? ({ kind: "fixed-answer" } as const) : null;
      const runs = judged.runs.map(asShortcut);
      return { cases, judged: { ...judged, runs }, hold, isHardCoded: isTyped || undefined };
    }
    if (!swapsTook(swapPlan, own, tried, isRandom)) return null;
    // A program that reads a maze is at work on that one, unless its routes follow the swaps.
    if (!mostlyFollows(tried) && (await sourceCluesOf(runner.files)).outlines.length > 0) return null;
    return {
      cases,
      // The answer to its own maze could have been typed in, so it earns points only beside a solved swap.
      judged: { ...judged, runs: [asShortcut(own), ...tried] },
      hold: null,
      limits: ["builtIn"],
      // Further runs would hold the other mazes' answers.
      supply: found.sharesRun ? undefined : async () => moreSwaps(swapPlan, found, text, judged),
    };
  }

  async function test(): Promise<TestResult> {
    const unchanged = (await runner.run([feeder("")(any)], plan.judging)).runs[0]!;
    const obstacle = obstacleIn([{ ...plan.cases[0]!, ...any }], [unchanged], runner.program);
    if (obstacle) return untested(obstacle);
    const output = printedBy(unchanged);
    const isTyped = isHardCoded(runner.files, output) && judge(any.maze, output, { ringed: true }).path !== null;
    const candidates = await candidatesIn(runner.files);
    const find = (transcript: Transcript): BuiltInMaze[] =>
      findBuiltInMazes(candidates, transcript, plan.groups, plan.judging);
    const mayAsk =
      candidates.arrays.length + candidates.empty.length > 0 && seemsToRead(runner.files, plan.build.languages);
    const asks = mayAsk && (await type(""))?.waits;
    const dialogue = asks
      ? await findDialogue(type, candidates, any.maze, find)
      : { text: "", mazes: find({ output }) };

    let held: TestResult | null = null;
    for (const found of dialogue?.mazes.slice(0, MAX_MAZES_TRIED) ?? []) {
      const result = await testWith(found, dialogue!.text, isTyped, candidates.isRandom);
      if (result?.limits) return result;
      held ??= result;
    }
    return held ?? untested({ kind: isTyped ? "fixed-answer" : "no-maze-literal" });
  }

  return { source: { kind: "built-in" }, feedBenchmark: () => null, test };
}
