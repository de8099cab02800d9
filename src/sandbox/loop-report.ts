// Reads what loop.sh and GNU time say about a run.
import { constants } from "node:os";
import type { Ending } from "./sandbox.ts";

const SIGNAL_NAMES = new Map(
  Object.entries(constants.signals)
    .reverse()
    .map(([name, number]) => [number, name]),
);

interface LoopReport {
  readonly status: number;
  readonly clean: boolean;
  /** Bash prints a line when a signal ends the program. Nothing else tells that from `return 139`. */
  readonly signalled: boolean;
  readonly loopCpuMs: number;
  readonly childrenCpuMs: number;
}

const REPORT = /(\S+) (\S+)\n(\S+) (\S+)\nended (\d+) ([01])\n$/;

export function parseReport(text: string): LoopReport {
  const match = REPORT.exec(text);
  if (!match || /limits refused|fork: /.test(text)) throw new Error(`the sandbox failed: ${text.trim().slice(0, 300)}`);
  const [loopUser, loopSystem, user, system] = match.slice(1, 5).map((time) => {
    const [minutes, seconds] = time.replace(",", ".").split("m").map(Number.parseFloat);
    return Math.round(minutes! * 60_000 + seconds! * 1000);
  });
  return {
    status: Number(match[5]),
    clean: match[6] === "1",
    signalled: match.index > 0,
    loopCpuMs: loopUser! + loopSystem!,
    childrenCpuMs: user! + system!,
  };
}

export function endingOf(status: number, signalled: boolean): Ending {
  const signal = signalled ? SIGNAL_NAMES.get(status - 128) : undefined;
  if (signal === "SIGXCPU") return { kind: "stopped", stop: "cpu" };
  if (signal === "SIGXFSZ") return { kind: "stopped", stop: "scratch" };
  return signal ? { kind: "signal", signal } : { kind: "exit", code: status };
}

/** Takes GNU time's lines off the end of standard error. */
export function splitMeasurement(stderr: Buffer): { stderr: Buffer; memoryKb: number | null; signalled: boolean } {
  const text = stderr.toString("latin1");
  const match = /(?:Command (terminated by signal|exited with non-zero status) \d+\n)?\ngrade-peak (\d+)\n$/.exec(text);
  if (!match) return { stderr, memoryKb: null, signalled: false };
  const signalled = match[1] === "terminated by signal";
  return { stderr: stderr.subarray(0, match.index), memoryKb: Number(match[2]), signalled };
}
