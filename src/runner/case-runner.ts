// The one place where a program is run on mazes and judged. It owns every retry, and gives back plain data.
import type { TestPlan } from "../assignment/test-plan.ts";
import type { BuiltProgram } from "../execution/built-program.ts";
import { mapOnIdleCores } from "../execution/cores.ts";
import type { Executor, Job } from "../execution/executor.ts";
import type { JudgeOptions } from "../model/judgement.ts";
import type { Program, SourceFile } from "../model/program.ts";
import { memoize } from "../util/memoize.ts";
import { type JudgedRuns, judgeRuns } from "./judge-runs.ts";
import { type Retrier, retrierFor } from "./retries.ts";
import { cpuLimitMs, type FedMaze, type Run, runThatPrinted } from "./run.ts";
import { timeBudget } from "./time-budget.ts";

/**
 * `trying` is for finding out about a program. `marking` also confirms each time-out with the machine to itself.
 * `probing` stops after a run that hits a limit, and so may give fewer runs than mazes. Once time-outs have used the
 * program's spare time, runs that are not `marking` are cut short. Once all its time is spent, `probing` makes one run.
 */
export type Purpose = "trying" | "marking" | "probing";

export interface CaseRunner {
  readonly files: readonly SourceFile[];
  readonly program: Program;
  /** Says that these will be run, so that the executor may run them together. */
  expect(mazes: readonly FedMaze[]): Promise<void>;
  /** Runs are remembered, so the same mazes can be judged again under other options at little cost. */
  run(mazes: readonly FedMaze[], options: JudgeOptions, purpose?: Purpose): Promise<JudgedRuns>;
  /** One more run in a process of its own, with peak memory. With `sanitize`, a crash in it names its line. */
  measure(fed: FedMaze, options?: { readonly repeat?: number; readonly sanitize?: boolean }): Promise<Run>;
  readonly waitsForMore: Retrier["waitsForMore"];
  /** One run, not judged, for a program whose maze is known only from its output. `fed.maze` just sets the limits. */
  watch(fed: FedMaze, options: { readonly stdinOpen: boolean; readonly purpose?: Purpose }): Promise<Run>;
  /** False once the program has been slow for so long that a search for how to run it should end. */
  hasSpareTime(): boolean;
}

const bySize = (a: FedMaze, b: FedMaze): number => a.maze.walls.length - b.maze.walls.length;
const hitLimit = ({ failure, note }: Run): boolean => !!failure?.endsWith("-limit") || note === "stack-overflow";

export function caseRunnerFor(built: BuiltProgram, job: Job, plan: TestPlan, executor: Executor): CaseRunner {
  const budget = timeBudget(plan.cases.map(({ maze }) => cpuLimitMs(maze, plan.limits, built.program)));
  const own = retrierFor(built, plan, budget);
  const isBrief = (purpose?: Purpose): boolean => (purpose === "marking" ? budget.isSpent() : !budget.hasSpare());

  /** Does the task with the program that was built, or with one built for this maze. */
  async function withProgram(fed: FedMaze, task: (retrier: Retrier) => Promise<Run>, sanitize = false): Promise<Run> {
    if (!fed.files && !sanitize) return task(own);
    const options = sanitize ? { ...job.options, sanitize } : job.options;
    await using rebuilt = await executor.build({ ...job, files: fed.files ?? job.files, options });
    if (rebuilt.kind === "program") return await task(retrierFor(rebuilt, plan, budget));
    return { ...runThatPrinted(fed, new Uint8Array()), failure: "compile-error" };
  }

  const known = new WeakMap<FedMaze, Promise<Run>>();
  const cutShort = new WeakSet<Run>();
  async function runAlone(fed: FedMaze, purpose?: Purpose): Promise<Run> {
    const earlier = await known.get(fed);
    const brief = isBrief(purpose);
    if (earlier && (brief || !cutShort.has(earlier))) return earlier;
    const running = withProgram(fed, async (retrier) => {
      const run = await retrier.runWithRetries(fed, brief);
      if (brief && (run.failure === "time-limit" || run.failure === "output-limit")) cutShort.add(run);
      return run;
    });
    known.set(fed, running);
    return running;
  }
  const expect = (mazes: readonly FedMaze[]): Promise<void> =>
    built.runTogether(
      mazes
        .filter(({ files }) => !files)
        .sort((a, b) => Number(a.hidden) - Number(b.hidden))
        .map(own.requestFor),
    );

  async function runEach(mazes: readonly FedMaze[], runOne: (fed: FedMaze) => Promise<Run>): Promise<Run[]> {
    const runs = new Map<FedMaze, Run>();
    // Hidden mazes run last, so that one sandbox can serve throughout.
    for (const hidden of [false, true]) {
      const some = mazes.filter((fed) => fed.hidden === hidden).sort(bySize);
      for (const run of await mapOnIdleCores(executor.cores, some, runOne)) runs.set(run.fed, run);
    }
    return mazes.map((fed) => runs.get(fed)!);
  }

  async function runUntilLimit(mazes: readonly FedMaze[], runOne: (fed: FedMaze) => Promise<Run>): Promise<Run[]> {
    const runs: Run[] = [];
    for (const fed of mazes) {
      const isCostly = runs.length > 0 && budget.isSpent() && !known.has(fed);
      if (!runs.some(hitLimit) && !isCostly) runs.push(await runOne(fed));
    }
    // A maze that we wrote into the source and that did not build says nothing of the program.
    return runs.filter(({ failure }) => failure !== "compile-error");
  }

  const runOnIdleMachine = memoize((fed: FedMaze) =>
    withProgram(fed, (retrier) => retrier.runOnce(fed, { alone: true })),
  );
  const confirmed = new WeakSet<FedMaze>();

  /** Runs again whatever a busy machine, or a brief run, may have pushed over the time limit. */
  async function confirmTimes(runs: readonly Run[]): Promise<Run[]> {
    const settled = new Map<Run, Run>();
    const finishedSlowly = ({ fed, execution }: Run): boolean =>
      execution.ending.kind !== "stopped" && execution.cpuMs > cpuLimitMs(fed.maze, plan.limits, built.program) / 4;
    let slow = runs.some(finishedSlowly);
    const late = runs.filter(
      (run) => !run.stillDrawing && (cutShort.has(run) || (run.failure === "time-limit" && run.note !== "idle")),
    );
    // A program that finishes some mazes may also finish one for which it was given only a moment.
    const isOwedTime = (run: Run): boolean => cutShort.has(run) && !runs.every(hitLimit);
    let isEndless = false;
    for (const [index, run] of late.sort((a, b) => bySize(a.fed, b.fed)).entries()) {
      if (isEndless && !isOwedTime(run)) continue;
      if (index > 0 && budget.isSpent() && !cutShort.has(run) && !confirmed.has(run.fed)) continue;
      confirmed.add(run.fed);
      const alone = await runOnIdleMachine(run.fed);
      if (alone.failure !== run.failure) settled.set(run, alone);
      slow ||= finishedSlowly(alone);
      // A program that is either quick or endless, even alone on the smallest maze, is not borderline.
      isEndless = !slow && (isEndless || hitLimit(alone));
    }
    return runs.map((run) => settled.get(run) ?? run);
  }

  async function run(mazes: readonly FedMaze[], options: JudgeOptions, purpose?: Purpose): Promise<JudgedRuns> {
    await expect(mazes);
    // Output from a shared process counts only if it passes. Any other maze gets a process of its own.
    const shared = new Map(mazes.map((fed) => [fed, fed.files ? null : built.sharedOutput(own.requestFor(fed))]));
    const runOne = async (fed: FedMaze): Promise<Run> => {
      const output = shared.get(fed);
      return output ? runThatPrinted(fed, output) : runAlone(fed, purpose);
    };
    for (;;) {
      const runs = await (purpose === "probing" ? runUntilLimit : runEach)(mazes, runOne);
      const judged = judgeRuns(purpose === "marking" ? await confirmTimes(runs) : runs, options, plan.encoding);
      const doubted = runs.filter(({ fed }, index) => shared.get(fed) && judged.runs[index]!.verdict !== "pass");
      if (doubted.length === 0) return judged;
      for (const { fed } of doubted) shared.delete(fed);
    }
  }

  return {
    files: job.files,
    program: built.program,
    expect,
    run,
    measure: (fed, { repeat, sanitize } = {}) =>
      withProgram(fed, (retrier) => retrier.runOnce(fed, { mode: "measured" }, repeat), sanitize),
    waitsForMore: own.waitsForMore,
    watch: (fed, { stdinOpen, purpose }) => own.watch(fed, stdinOpen, purpose !== "marking" && budget.oftenTimesOut()),
    hasSpareTime: () => !budget.isSpent(),
  };
}
