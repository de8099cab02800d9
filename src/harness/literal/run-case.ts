import { isDeepStrictEqual } from "node:util";
import type { RunRequest } from "../../execution/box-pool.ts";
import type { BuiltProgram } from "../../execution/built-program.ts";
import type { LiteralCase } from "../../model/literal.ts";
import type { Limits } from "../../model/program.ts";
import { type RunStatus, statusOf, wasRefusedThread } from "../../runner/run-status.ts";
import { IDLE_FACTOR, OVERTIME } from "../../runner/run.ts";
import type { Execution, ProgramInput } from "../../sandbox/sandbox.ts";

export interface CaseRun extends RunStatus {
  readonly execution: Execution;
}

/** Runs one program on case after case. A failed run is made again in whatever way shows its real cause. */
export function literalRunner(
  built: BuiltProgram,
  limits: Limits,
): (item: LiteralCase, input: ProgramInput) => Promise<CaseRun> {
  const { program } = built;
  const { startSeconds, secondsPerMillionCells } = program.allowance;
  let [isEndless, wasSlow] = [false, false];
  return async ({ answer, hidden }, input) => {
    // A cell is about one character of input.
    const cpuMs = Math.round(
      1000 * (limits.cpuSeconds + startSeconds + (secondsPerMillionCells * input.text.length) / 1e6),
    );
    const outputBytes = 1024 * Math.ceil(limits.outputMb * 1024 + (2 * Buffer.byteLength(answer)) / 1024);
    const within = { cpuMs: Math.round(cpuMs * OVERTIME), idleMs: cpuMs * IDLE_FACTOR, outputBytes };
    const runOnce = async (changes?: Partial<RunRequest>): Promise<CaseRun> => {
      const execution = await built.run({ input, limits: within, mode: "plain", secret: hidden, ...changes });
      wasSlow ||= execution.ending.kind !== "stopped" && execution.cpuMs > cpuMs / 4;
      return { execution, ...statusOf(execution, cpuMs, program) };
    };
    const run = await runOnce();
    // A busy machine can push a slow program over the limit, but not one that is either quick or endless.
    if (run.failure === "time-limit" && run.note !== "idle" && (wasSlow || !isEndless)) {
      const alone = await runOnce({ alone: true });
      isEndless ||= alone.failure === "time-limit";
      return alone;
    }
    const { ending } = run.execution;
    const mayLackMemory = run.failure === "crash" && ending.kind === "signal" && !program.managedMemory;
    if (!mayLackMemory && !wasRefusedThread(run.execution)) return run;
    const unlimited = await runOnce({ mode: "unlimited-memory" });
    if (isDeepStrictEqual(unlimited.execution.ending, ending)) return run;
    const fits = (unlimited.execution.memoryKb ?? 0) <= limits.memoryMb * 1024;
    if (fits && wasRefusedThread(run.execution)) return unlimited;
    return { ...run, failure: "memory-limit", note: undefined };
  };
}
