// Drives loop.sh. Starting a sandbox costs several times as much as a small run, so one loop serves many runs.
import { rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { execa, type Options } from "execa";
import { type Exchange, writeFiles } from "./exchange.ts";
import loopScript from "./loop.sh?raw";
import { type TreeUsage, treeUsage } from "./process-tree.ts";
import type { Box, BoxSpec, Ending, Stop } from "./sandbox.ts";
import { watch } from "./watchdog.ts";

/** Paths are as the loop sees them. */
export interface LoopSettings {
  readonly work: string;
  readonly io: string;
  readonly gnuTime: string;
  /** The folder that must be empty again after each run. */
  readonly scratch: string;
  /** A command that becomes the student's user, where the loop runs as another. */
  readonly asStudent: readonly string[];
}

export interface Confinement {
  /** The whole command line, which ends in `loopArguments`. */
  readonly command: readonly string[];
  readonly options: Pick<Options, "uid" | "gid" | "env">;
  /** Passed on as descriptors 5 and up. */
  readonly descriptors: readonly number[];
  readonly stopSignal: NodeJS.Signals;
  readonly scratchIsFull: (usage: TreeUsage) => boolean;
}

/** Libraries, stacks and threads that a runtime needs besides the program's own. */
const SLACK_MB = 64;
const RUNTIME_THREADS = 64;
const COMPILER_FILE_BYTES = 512 << 20;
const START_TIMEOUT_MS = 120_000;
const SIGNAL_NAMES = new Map(
  Object.entries(constants.signals)
    .reverse()
    .map(([name, number]) => [number, name]),
);

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** Bash's arguments for running `command` in the loop. */
export function loopArguments(spec: BoxSpec, settings: LoopSettings, command: readonly string[]): string[] {
  const { managedMemory, env } = spec.launch;
  const memoryKb = spec.memoryMb * 1024;
  const variables = {
    work: quote(settings.work),
    io: quote(settings.io),
    gnu_time: quote(settings.gnuTime),
    scratch: quote(settings.scratch),
    as_student: `(${settings.asStudent.map(quote).join(" ")})`,
    stack_kb: spec.role === "compiler" ? "soft" : memoryKb,
    data_kb: managedMemory ? "hard" : memoryKb,
    space_kb: managedMemory ? "hard" : 4 * (memoryKb + SLACK_MB * 1024),
    processes: spec.processes + (managedMemory ? RUNTIME_THREADS : 0),
    // AddressSanitizer will not start after a preloaded library.
    sanitized: Number("ASAN_OPTIONS" in env),
  };
  const prelude = Object.entries(variables).map(([name, value]) => `${name}=${value}\n`);
  return ["--norc", "-c", prelude.join("") + loopScript, "grade-loop", ...command];
}

interface Report {
  readonly status: number;
  readonly clean: boolean;
  /** Bash announces a death by signal, which is all that tells it from `return 139`. */
  readonly signalled: boolean;
  readonly loopCpuMs: number;
  readonly childrenCpuMs: number;
}

const REPORT = /(\S+) (\S+)\n(\S+) (\S+)\nended (\d+) ([01])\n$/;

function parseReport(text: string): Report {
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

function endingOf(status: number, signalled: boolean): Ending {
  const signal = signalled ? SIGNAL_NAMES.get(status - 128) : undefined;
  if (signal === "SIGXCPU") return { kind: "stopped", stop: "cpu" };
  if (signal === "SIGXFSZ") return { kind: "stopped", stop: "scratch" };
  return signal ? { kind: "signal", signal } : { kind: "exit", code: status };
}

/** Takes GNU time's lines off the end of standard error. */
function splitMeasurement(stderr: Uint8Array): { stderr: Uint8Array; memoryKb: number | null; signalled: boolean } {
  const text = Buffer.from(stderr).toString("latin1");
  const match = /(?:Command (terminated by signal|exited with non-zero status) \d+\n)?\ngrade-peak (\d+)\n$/.exec(text);
  if (!match) return { stderr, memoryKb: null, signalled: false };
  const signalled = match[1] === "terminated by signal";
  return { stderr: stderr.subarray(0, match.index), memoryKb: Number(match[2]), signalled };
}

export async function openLoopBox(spec: BoxSpec, exchange: Exchange, confinement: Confinement): Promise<Box> {
  const [file, ...args] = confinement.command;
  const loop = execa(file!, args, {
    ...confinement.options,
    // execa types inherited descriptors as 3 to 9, but takes any.
    stdio: ["pipe", "pipe", "pipe", ...([exchange.stdout, exchange.stderr, ...confinement.descriptors] as 3[])],
    cwd: "/",
    extendEnv: false,
    buffer: { stdout: false, stderr: true },
    reject: false,
    // The kernel ends the loop with the grader, however the grader dies.
    cleanup: false,
  });
  let heard = "";
  let deliver: (text: string | null) => void = () => {};
  let over = false;
  loop.stdout.setEncoding("latin1").on("data", (chunk: string) => {
    heard += chunk;
    if (/(?:^|\n)(?:ready|ended \d+ \d)\n$/.test(heard)) deliver(heard);
  });
  const ended = loop.then((result) => {
    over = true;
    deliver(null);
    return result;
  });
  /** The loop's next message, or null if it has ended. */
  const listen = (): Promise<string | null> => {
    heard = "";
    return over ? Promise.resolve(null) : new Promise((resolve) => (deliver = resolve));
  };
  const failure = async (what: string): Promise<Error> => {
    const { stderr, originalMessage } = await ended;
    return new Error(`the sandbox ${what}: ${`${heard}${stderr ?? ""}`.trim() || originalMessage || "it was killed"}`);
  };
  const close = async (): Promise<void> => {
    loop.stdin.end();
    await ended;
    exchange[Symbol.dispose]();
  };

  const startTimer = setTimeout(() => loop.kill("SIGKILL"), START_TIMEOUT_MS);
  const greeting = await listen();
  clearTimeout(startTimer);
  if (greeting === null) {
    await close();
    throw await failure("did not start");
  }

  let clean = true;
  let before = { loopCpuMs: 0, childrenCpuMs: 0 };
  const usage = (): TreeUsage => {
    const total = treeUsage(loop.pid!);
    return { ...total, cpuMs: total.cpuMs - before.loopCpuMs - before.childrenCpuMs };
  };
  return {
    isClean: () => clean,
    [Symbol.asyncDispose]: close,
    async run(feed, limits, manner) {
      clean = false;
      exchange.begin(feed.input);
      if (feed.files) {
        rmSync(join(exchange.folder, "files"), { recursive: true, force: true });
        writeFiles(join(exchange.folder, "files"), feed.files);
      }
      const flooded = (): boolean => exchange.printedBytes() >= limits.outputBytes;
      const overflow = (now: TreeUsage): Stop | null => {
        if (flooded()) return "output";
        return confinement.scratchIsFull(now) ? "scratch" : null;
      };
      let stopped = null as { reason: Stop | "starved"; cpuMs: number } | null;
      // The heap and the stack may each reach the limit.
      const maxResidentKb = (2 * spec.memoryMb + SLACK_MB) * 1024;
      const unwatch = watch({ usage, overflow, maxResidentKb }, limits, (reason) => {
        // A flood in tiny writes can use up the time first.
        const mostlyPrinting = reason === "cpu" && exchange.printedBytes() > limits.outputBytes / 4;
        stopped = { reason: mostlyPrinting ? "output" : reason, cpuMs: usage().cpuMs };
        loop.kill(confinement.stopSignal);
      });

      const answer = listen();
      const fileKb = Math.ceil((spec.role === "compiler" ? COMPILER_FILE_BYTES : limits.outputBytes) / 1024);
      const backstopSeconds = Math.ceil(limits.cpuMs / 1000) + 1;
      const fields = [backstopSeconds, fileKb, manner, feed.files ? 1 : 0, feed.argument, feed.answerFile];
      loop.stdin.write(`${fields.join("\x1f")}\n`);
      const text = await answer;
      unwatch();

      if (stopped) {
        await ended;
        if (stopped.reason === "starved") throw new Error("the machine is too busy to run the program");
        const ending = { kind: "stopped", stop: stopped.reason } as const;
        return { ending, cpuMs: stopped.cpuMs, memoryKb: null, ...exchange.collect(true) };
      }
      if (text === null) throw await failure("died");
      const report = parseReport(text);
      const cpuMs = report.childrenCpuMs - before.childrenCpuMs;
      const stop = report.clean ? (flooded() ? "output" : null) : overflow(usage());
      [before, clean] = [report, report.clean];
      const { stdout, stderr } = exchange.collect(stop !== null);
      const measured = manner === "measured" || manner === "roomy" ? splitMeasurement(stderr) : null;
      const signalled = report.signalled || measured?.signalled === true;
      const ending = stop ? ({ kind: "stopped", stop } as const) : endingOf(report.status, signalled);
      return { ending, cpuMs, memoryKb: measured?.memoryKb ?? null, stdout, stderr: measured?.stderr ?? stderr };
    },
  };
}
