// A run that fails is made again in whatever way shows its real cause: a menu that spins at the end of input is no
// endless loop, and a refused allocation is no stray pointer.
import { isDeepStrictEqual } from "node:util";
import type { TestPlan } from "../assignment/test-plan.ts";
import type { RunRequest } from "../execution/box-pool.ts";
import type { BuiltProgram } from "../execution/built-program.ts";
import { judge } from "../judge/judge.ts";
import type { Execution, RunLimits } from "../sandbox/sandbox.ts";
import { decodeText } from "../util/decode.ts";
import { hashOf } from "../util/hash.ts";
import { withArgs } from "./arguments.ts";
import { animationIn } from "./frames.ts";
import { statusOf, wasRefusedThread } from "./run-status.ts";
import { cpuLimitMs, type FedMaze, type Run, runLimits } from "./run.ts";
import type { TimeBudget } from "./time-budget.ts";

/** How long a program must lie still, with its input open, to be waiting for a key. */
const WAITING_MS = 120;
/** A program that only waits has answered long before this. */
const BRIEF_CPU_MS = 100;
const BRIEF_OUTPUT_BYTES = 256 << 10;
const SAME_FLOOD_BYTES = 64 << 10;
const NEAR_STACK_LIMIT = 0.9;
/** A search enters each cell once, and may draw each way that it tries from there. */
const FRAMES_PER_CELL = 4;
/** Even a program that writes one character at a time draws faster than this. */
const MIN_DRAWN_BYTES_PER_MS = 64;
const MAX_ANIMATION_BYTES = 256 << 20;
const KEPT_ANIMATION_BYTES = 4 << 20;
/** For a run whose maze is not known, and may be large and animated. */
const WATCHED_OUTPUT = { outputBytes: 16 << 20, keptBytes: 1 << 20 };

const isIdle = ({ ending }: Execution): boolean => ending.kind === "stopped" && ending.stop === "idle";
const printedBy = ({ printedBytes, stdout }: Execution): number => printedBytes ?? stdout.length;

function hasRunOn({ ending }: Execution): boolean {
  return ending.kind === "stopped" && (ending.stop === "cpu" || ending.stop === "output");
}

export interface Retrier {
  readonly requestFor: (fed: FedMaze) => RunRequest;
  /** One run, with no retry. A different `repeat` makes the same run anew. */
  runOnce(fed: FedMaze, changes?: Partial<RunRequest>, repeat?: number): Promise<Run>;
  /** A `brief` run gets only the time that a quick program needs. */
  runWithRetries(fed: FedMaze, brief: boolean): Promise<Run>;
  /** One run whose output cannot be judged yet. Lying still with its input open is no failure. */
  watch(fed: FedMaze, stdinOpen: boolean, brief: boolean): Promise<Run>;
  /** Whether the program, given this input and nothing after it, waits for more before it answers. */
  readonly waitsForMore: (fed: FedMaze) => Promise<boolean>;
}

export function retrierFor(
  built: BuiltProgram,
  plan: Pick<TestPlan, "limits" | "judging" | "encoding" | "args">,
  budget: TimeBudget,
): Retrier {
  const { program } = built;
  const { limits } = plan;
  const briefMs = ({ maze }: FedMaze): number => BRIEF_CPU_MS + cpuLimitMs(maze, { ...limits, cpuSeconds: 0 }, program);
  const hasAnswer = ({ fed, execution }: Run): boolean =>
    judge(fed.maze, decodeText(execution.stdout, plan.encoding ?? undefined), { ...plan.judging, ringed: true })
      .fault !== "no-answer";
  const requestFor = ({ maze, hidden, input }: FedMaze): RunRequest => ({
    input: withArgs(input, plan.args),
    limits: runLimits(maze, limits, program),
    mode: "plain",
    secret: hidden,
  });
  const runOnce: Retrier["runOnce"] = async (fed, changes, repeat) => {
    const request = { ...requestFor(fed), ...changes };
    const execution = await built.run(request, repeat);
    budget.charge(execution, request.limits, briefMs(fed));
    return { fed, execution, ...statusOf(execution, cpuLimitMs(fed.maze, limits, program), program) };
  };
  function limitsFor(fed: FedMaze, brief: boolean): RunLimits {
    const usual = requestFor(fed).limits;
    if (!brief && !budget.oftenTimesOut()) return usual;
    const cpuMs = brief ? briefMs(fed) : cpuLimitMs(fed.maze, limits, program);
    const outputBytes = brief ? Math.min(usual.outputBytes, BRIEF_OUTPUT_BYTES) : usual.outputBytes;
    return { ...usual, cpuMs, outputBytes, idleMs: Math.max(cpuMs, 2 * WAITING_MS) };
  }
  // Once a program is known to wait for a key, it need not be watched spinning on every maze.
  let waitsForKey = false;
  let drawsForEver = false;
  /** Floods that came with the input open too, and so are no menu spinning at its end. */
  const floodsRegardless = new Set<string>();

  async function withStdinOpen(fed: FedMaze, cpuMs: number): Promise<Run> {
    const shorter = { ...requestFor(fed).limits, cpuMs, idleMs: WAITING_MS };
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

  /** Drawing is not searching, so an animation may go past the limits, for as many frames as a search can need. */
  async function withRoomToDraw(first: Run): Promise<Run> {
    const { fed, execution } = first;
    const printed = printedBy(execution);
    if (printed < MIN_DRAWN_BYTES_PER_MS * execution.cpuMs) return first;
    const animation = animationIn(fed.maze, decodeText(execution.stdout, plan.encoding ?? undefined));
    if (!animation) return first;
    const neededBytes = FRAMES_PER_CELL * fed.maze.walls.length * animation.frameShare * execution.stdout.length;
    if (printed >= neededBytes) return first;
    if (budget.isSpent()) return drawsForEver ? first : { ...first, stillDrawing: true };

    const usual = requestFor(fed).limits;
    const outputBytes = Math.ceil(Math.min(neededBytes, MAX_ANIMATION_BYTES) / 1024) * 1024;
    const cpuMs = Math.round(Math.max(2 * usual.cpuMs, budget.totalMs / 3));
    const raised = { ...usual, cpuMs, outputBytes, keptBytes: KEPT_ANIMATION_BYTES };
    const run = await runOnce(fed, { limits: raised });
    if (!hasRunOn(run.execution)) return { fed, execution: run.execution, ...statusOf(run.execution, cpuMs, program) };
    const printedNow = printedBy(run.execution);
    drawsForEver ||= printedNow >= neededBytes;
    const wasDrawing = printedNow < neededBytes && printedNow > 1.25 * printed;
    return wasDrawing ? { ...first, stillDrawing: true } : first;
  }

  async function runWithRetries(fed: FedMaze, brief: boolean): Promise<Run> {
    const within = limitsFor(fed, brief);
    if (waitsForKey) {
      const open = await withStdinOpen(fed, within.cpuMs);
      if (open.note === "waits-for-key") return open;
    }
    let run = await runOnce(fed, { limits: within });
    if (wasRefusedThread(run.execution)) {
      const unlimited = await runOnce(fed, { mode: "unlimited-memory" });
      const fits = (unlimited.execution.memoryKb ?? 0) <= limits.memoryMb * 1024;
      return fits ? unlimited : { ...unlimited, failure: "memory-limit", note: undefined };
    }
    const { ending, stdout } = run.execution;
    const gaveUp = run.note === "exit-code" && !hasAnswer(run);
    const crashed = ending.kind === "signal" && run.failure === "crash";
    if ((crashed || gaveUp) && !program.managedMemory) run = await withUnlimitedMemory(run);

    const ranOn = hasRunOn(run.execution);
    if (!run.failure || !(ranOn || crashed || run.note === "stack-overflow")) return run;
    const flood = run.failure === "output-limit" ? hashOf(stdout.subarray(0, SAME_FLOOD_BYTES)) : null;
    const open = flood && floodsRegardless.has(flood) ? run : await withStdinOpen(fed, briefMs(fed));
    if (flood && hasRunOn(open.execution)) floodsRegardless.add(flood);
    waitsForKey ||= open.note === "waits-for-key";
    if (open.note === "waits-for-key") return open;
    const drawn = ranOn && (!brief || budget.isSpent()) ? await withRoomToDraw(run) : run;
    if (drawn !== run) return drawn;
    // That run was unbuffered, so it shows what the failure swallowed.
    const fuller = open.execution.stdout.length > stdout.length;
    return fuller ? { ...run, execution: { ...run.execution, stdout: open.execution.stdout } } : run;
  }

  async function waitsForMore(fed: FedMaze): Promise<boolean> {
    const run = await withStdinOpen(fed, briefMs(fed));
    return isIdle(run.execution) && run.note !== "waits-for-key";
  }

  async function watch(fed: FedMaze, stdinOpen: boolean, brief: boolean): Promise<Run> {
    const within = { ...limitsFor(fed, brief), ...WATCHED_OUTPUT };
    if (!stdinOpen) return runOnce(fed, { limits: within });
    const waiting = { ...within, idleMs: WAITING_MS, keptIfStoppedBytes: WATCHED_OUTPUT.keptBytes };
    const run = await runOnce(fed, { mode: "stdin-open", limits: waiting });
    return isIdle(run.execution) ? { ...run, failure: null, note: "waits-for-key" } : run;
  }

  return { requestFor, runOnce, runWithRetries, watch, waitsForMore };
}
