import type { Program } from "../run/program.ts";
import type { Execution, Stop } from "../run/sandbox/sandbox.ts";
import type { RunNote, Verdict } from "./results.ts";

/** How a run ended, before anyone reads its answer. */
export interface Conduct {
  /** Null if the answer decides. */
  readonly failure: Extract<Verdict, "crash" | "time-limit" | "memory-limit" | "output-limit"> | null;
  readonly note?: RunNote;
}

const STOPS: Record<Stop, Conduct> = {
  cpu: { failure: "time-limit" },
  idle: { failure: "time-limit", note: "idle" },
  memory: { failure: "memory-limit" },
  output: { failure: "output-limit" },
  scratch: { failure: "output-limit", note: "scratch-full" },
};

/** The runtime failed before any of the student's code ran. */
const RUNTIME_DID_NOT_START =
  /^Error occurred during initialization of VM|error while loading shared libraries: \S+ cannot open shared object|^Fatal Python error: init_/;

const latin1 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");

export function conductOf({ ending, cpuMs, stdout, stderr }: Execution, limitMs: number, { signs }: Program): Conduct {
  if (ending.kind === "stopped") return STOPS[ending.stop];
  const overtime: Conduct | null = cpuMs > limitMs ? { failure: "time-limit" } : null;
  if (ending.kind === "exit" && ending.code === 0) return overtime ?? { failure: null };

  const errors = latin1(stderr);
  if (RUNTIME_DID_NOT_START.test(errors) || RUNTIME_DID_NOT_START.test(latin1(stdout.subarray(0, 100)))) {
    throw new Error("the language's runtime did not start in the sandbox; `grade setup --check` shows why");
  }
  if (signs.stackOverflow?.test(errors)) return { failure: "crash", note: "stack-overflow" };
  if (signs.outOfMemory?.test(errors)) return { failure: "memory-limit" };
  if (overtime) return overtime;
  if (ending.kind === "signal") return { failure: "crash" };
  if (signs.endOfInput?.test(errors)) return { failure: null, note: "reads-past-end" };
  return signs.uncaughtError?.test(errors) ? { failure: "crash" } : { failure: null, note: "exit-code" };
}

export function describeEnding({ ending }: Execution): string | null {
  if (ending.kind === "signal") return ending.signal;
  return ending.kind === "exit" && ending.code !== 0 ? `exit code ${ending.code}` : null;
}
