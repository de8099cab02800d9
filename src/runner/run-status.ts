import type { Program } from "../model/program.ts";
import type { Execution, Stop } from "../sandbox/sandbox.ts";
import type { RunNote, Verdict } from "../model/results.ts";
import { matchesAny } from "../languages/languages.ts";

/** How a run ended, before anyone reads its answer. */
export interface RunStatus {
  /** Null if the answer decides. */
  readonly failure: Extract<Verdict, "compile-error" | "crash" | "time-limit" | "memory-limit" | "output-limit"> | null;
  readonly note?: RunNote;
  /** What the run counts as if it printed no answer. An odd ending is forgiven only to a program that did. */
  readonly unanswered?: RunStatus;
}

const CRASH: RunStatus = { failure: "crash" };

const STOPS: Record<Stop, RunStatus> = {
  cpu: { failure: "time-limit" },
  idle: { failure: "time-limit", note: "idle" },
  memory: { failure: "memory-limit" },
  output: { failure: "output-limit" },
  scratch: { failure: "output-limit", note: "scratch-full" },
};

const latin1 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");

function exhaustion(errors: string, signs: Program["signs"]): RunStatus | null {
  if (signs.stackOverflow?.test(errors)) return { ...CRASH, note: "stack-overflow" };
  return signs.outOfMemory?.test(errors) ? { failure: "memory-limit" } : null;
}

export function statusOf({ ending, cpuMs, stdout, stderr }: Execution, limitMs: number, { signs }: Program): RunStatus {
  if (ending.kind === "stopped") return STOPS[ending.stop];
  const overtime: RunStatus | null = cpuMs > limitMs ? { failure: "time-limit" } : null;
  const errors = latin1(stderr);
  const exhausted = exhaustion(errors, signs);
  if (ending.kind === "exit" && ending.code === 0) {
    // An error that ends a thread leaves the exit code at 0.
    const unanswered = exhausted ?? (signs.uncaughtError?.test(errors) ? CRASH : undefined);
    return overtime ?? { failure: null, unanswered };
  }

  if (matchesAny("didNotStart", errors) || matchesAny("didNotStart", latin1(stdout.subarray(0, 100)))) {
    throw new Error("the language's runtime did not start in the sandbox; `grade setup --check` shows why");
  }
  if (exhausted) return exhausted;
  if (overtime) return overtime;
  if (ending.kind === "signal") return CRASH;
  const forgiven = (note: RunNote): RunStatus => ({ failure: null, note, unanswered: { ...CRASH, note } });
  if (signs.endOfInput?.test(errors)) return forgiven("reads-past-end");
  return signs.uncaughtError?.test(errors) ? CRASH : forgiven("exit-code");
}

/** A thread reserves a stack as large as the memory limit, though it may never use it. */
export function wasRefusedThread({ stderr }: Execution): boolean {
  return matchesAny("threadRefused", latin1(stderr));
}

export function describeEnding({ ending }: Execution): string | null {
  if (ending.kind === "signal") return ending.signal;
  return ending.kind === "exit" && ending.code !== 0 ? `exit code ${ending.code}` : null;
}
