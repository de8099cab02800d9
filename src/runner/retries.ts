// A run that fails is made again in whatever way shows its real cause: a menu that spins at the end of input is no
// endless loop, and a refused allocation is no stray pointer.
import { isDeepStrictEqual } from "node:util";
import type { TestPlan } from "../assignment/test-plan.ts";
import type { RunRequest } from "../execution/box-pool.ts";
import type { BuiltProgram } from "../execution/built-program.ts";
import { judge } from "../judge/judge.ts";
import type { Execution } from "../sandbox/sandbox.ts";
import { decodeText } from "../util/decode.ts";
import { statusOf, wasRefusedThread } from "./run-status.ts";
import { cpuLimitMs, type FedMaze, type Run, runLimits } from "./run.ts";

/** How long a program must lie still, with its input open, to be waiting for a key. */
const WAITING_MS = 120;
/** A program that only waits has answered long before this. */
const BRIEF_CPU_MS = 100;
const NEAR_STACK_LIMIT = 0.9;

const isIdle = ({ ending }: Execution): boolean => ending.kind === "stopped" && ending.stop === "idle";

export interface Retrier {
  readonly requestFor: (fed: FedMaze) => RunRequest;
  /** One run, with no retry. A different `repeat` makes the same run anew. */
  runOnce(fed: FedMaze, changes?: Partial<RunRequest>, repeat?: number): Promise<Run>;
  runWithRetries(fed: FedMaze): Promise<Run>;
  /** Whether the program, given this input and nothing after it, waits for more before it answers. */
  readonly waitsForMore: (fed: FedMaze) => Promise<boolean>;
}

export function retrierFor(built: BuiltProgram, plan: Pick<TestPlan, "limits" | "judging" | "encoding">): Retrier {
  const { program } = built;
  const { limits } = plan;
  const briefMs = ({ maze }: FedMaze): number => BRIEF_CPU_MS + cpuLimitMs(maze, { ...limits, cpuSeconds: 0 }, program);
  const hasAnswer = ({ fed, execution }: Run): boolean =>
    judge(fed.maze, decodeText(execution.stdout, plan.encoding ?? undefined), { ...plan.judging, ringed: true })
      .fault !== "no-answer";
  const requestFor = ({ maze, hidden, input }: FedMaze): RunRequest => ({
    input,
    limits: runLimits(maze, limits, program),
    mode: "plain",
    secret: hidden,
  });
  const runOnce: Retrier["runOnce"] = async (fed, changes, repeat) => {
    const execution = await built.run({ ...requestFor(fed), ...changes }, repeat);
    return { fed, execution, ...statusOf(execution, cpuLimitMs(fed.maze, limits, program), program) };
  };
  // Once a program is known to wait for a key, it need not be watched spinning on every maze.
  let waitsForKey = false;

  async function withStdinOpen(fed: FedMaze, cpuMs?: number): Promise<Run> {
    const usual = requestFor(fed).limits;
    const shorter = { ...usual, cpuMs: cpuMs ?? usual.cpuMs, idleMs: WAITING_MS };
    const run = await runOnce(fed, { mode: "stdin-open", limits: shorter });
    return isIdle(run.execution) && hasAnswer(run) ? { ...run, failure: null, note: "waits-for-key" } : run;
  }

  async function withUnlimitedMemory(first: Run): Promise<Run> {
    const { ending, memoryKb } = (await runOnce(first.fed, { mode: "unlimited-memory" })).execution;
    if (isDeepStrictEqual(ending, first.execution.ending)) {
      const deep = first.failure === "crash" && (memoryKb ?? 0) > NEAR_STACK_LIMIT * limits.memoryMb * 1024;
      return deep ? { ...first, note: "stack-overflow" } : first;
    }
    // The difference may be chance, not memory.
    const again = await runOnce(first.fed, {}, 1);
    const same = isDeepStrictEqual(again.execution.ending, first.execution.ending);
    return same ? { ...first, failure: "memory-limit", note: undefined } : again;
  }

  async function runWithRetries(fed: FedMaze): Promise<Run> {
    if (waitsForKey) {
      const open = await withStdinOpen(fed);
      if (open.note === "waits-for-key") return open;
    }
    let run = await runOnce(fed);
    if (wasRefusedThread(run.execution)) {
      const unlimited = await runOnce(fed, { mode: "unlimited-memory" });
      const fits = (unlimited.execution.memoryKb ?? 0) <= limits.memoryMb * 1024;
      return fits ? unlimited : { ...unlimited, failure: "memory-limit", note: undefined };
    }
    const { ending, stdout } = run.execution;
    const gaveUp = run.note === "exit-code" && !hasAnswer(run);
    const crashed = ending.kind === "signal" && run.failure === "crash";
    if ((crashed || gaveUp) && !program.managedMemory) run = await withUnlimitedMemory(run);

    const ranOn = ending.kind === "stopped" && (ending.stop === "cpu" || ending.stop === "output");
    if (!run.failure || !(ranOn || crashed || run.note === "stack-overflow")) return run;
    const open = await withStdinOpen(fed, briefMs(fed));
    waitsForKey ||= open.note === "waits-for-key";
    if (open.note === "waits-for-key") return open;
    // That run was unbuffered, so it shows what the failure swallowed.
    const fuller = open.execution.stdout.length > stdout.length;
    return fuller ? { ...run, execution: { ...run.execution, stdout: open.execution.stdout } } : run;
  }

  async function waitsForMore(fed: FedMaze): Promise<boolean> {
    const run = await withStdinOpen(fed, briefMs(fed));
    return isIdle(run.execution) && run.note !== "waits-for-key";
  }

  return { requestFor, runOnce, runWithRetries, waitsForMore };
}
