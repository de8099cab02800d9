// Drives loop.sh. Starting a sandbox costs several times as much as a small run, so one loop serves many runs.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../util/write-files.ts";
import type { IoFiles } from "./io-files.ts";
import { type LauncherShell, quote } from "./launcher-shell.ts";
import { endingOf, parseReport, splitMeasurement } from "./loop-report.ts";
import { type TreeUsage, usageBelow } from "./process-tree.ts";
import { argumentsOf, type Box, type BoxSpec, type Stop } from "./sandbox.ts";
import { watch } from "./watchdog.ts";
import loopScript from "./loop.sh?raw";

/** Paths are as the loop sees them. */
export interface LoopSettings {
  readonly work: string;
  readonly io: string;
  readonly gnuTime: string;
  /** The folder that must be empty again after each run. */
  readonly scratch: string;
  /** A command that becomes the student's user, where the loop itself runs as root. */
  readonly asStudent?: readonly string[];
  /** A command that ends that user's processes. */
  readonly killStudent?: readonly string[];
}

export interface LoopCommand {
  /** The whole command line, which ends in `loopArguments`. */
  readonly command: readonly string[];
  readonly shell: LauncherShell;
  /** The folder of the I/O files, as the launcher shell sees it. */
  readonly io: string;
  /** A file for the command to read on descriptor 5. */
  readonly extraInput?: string;
  readonly scratchIsFull: (usage: TreeUsage) => boolean;
}

/** Libraries, stacks and threads that a runtime needs besides the program's own. */
const SLACK_MB = 64;
const RUNTIME_THREADS = 64;
const COMPILER_FILE_BYTES = 512 << 20;
const START_TIMEOUT_MS = 120_000;

const shellWords = (words: readonly string[] = []): string => words.map(quote).join(" ");

/** Bash's arguments for running `command` in the loop. */
export function loopArguments(spec: BoxSpec, settings: LoopSettings, command: readonly string[]): string[] {
  const { managedMemory, env } = spec.launch;
  const memoryKb = spec.memoryMb * 1024;
  const variables = {
    work: quote(settings.work),
    io: quote(settings.io),
    gnu_time: quote(settings.gnuTime),
    scratch: quote(settings.scratch),
    as_student: `(${shellWords(settings.asStudent)})`,
    kill_student: `(${shellWords(settings.killStudent)})`,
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

export async function openLoopBox(spec: BoxSpec, ioFiles: IoFiles, loop: LoopCommand): Promise<Box> {
  const { shell, io, command, extraInput = "/dev/null" } = loop;
  const failure =
    (what: string) =>
    async ({ message }: Error): Promise<never> => {
      await shell.kill();
      throw new Error(`the sandbox ${what}: ${message}`);
    };
  const [stdout, stderr] = ["stdout", "stderr"].map((name) => quote(join(io, name)));
  shell.start(`exec ${shellWords(command)} 3>>${stdout} 4>>${stderr} 5<${quote(extraInput)}`);
  const startTimer = setTimeout(() => void shell.kill(), START_TIMEOUT_MS);
  try {
    await shell.readUntil(/(?:^|\n)ready\n$/).catch(failure("did not start"));
  } catch (error) {
    ioFiles[Symbol.dispose]();
    throw error;
  } finally {
    clearTimeout(startTimer);
  }

  let clean = true;
  let before = { loopCpuMs: 0, childrenCpuMs: 0 };
  const usage = (): TreeUsage => {
    const total = usageBelow(shell.pid);
    return { ...total, cpuMs: total.cpuMs - before.loopCpuMs - before.childrenCpuMs };
  };
  return {
    isClean: () => clean,
    async [Symbol.asyncDispose]() {
      await (clean ? shell.release("quit") : shell.kill());
      ioFiles[Symbol.dispose]();
    },
    async run(input, limits, mode) {
      clean = false;
      ioFiles.begin(input.text);
      if (input.files) {
        rmSync(join(ioFiles.folder, "files"), { recursive: true, force: true });
        writeFiles(join(ioFiles.folder, "files"), input.files);
      }
      const flooded = (): boolean => ioFiles.printedBytes() >= limits.outputBytes;
      const overflow = (now: TreeUsage): Stop | null => {
        if (flooded()) return "output";
        return loop.scratchIsFull(now) ? "scratch" : null;
      };
      let stopped = null as { reason: Stop | "starved"; cpuMs: number } | null;
      // The heap and the stack may each reach the limit.
      const maxResidentKb = (2 * spec.memoryMb + SLACK_MB) * 1024;
      const unwatch = watch({ usage, overflow, maxResidentKb }, limits, (reason) => {
        // A program that prints endlessly in tiny writes can reach the time limit before the output limit.
        const mostlyPrinting = reason === "cpu" && ioFiles.printedBytes() > limits.outputBytes / 4;
        stopped = { reason: mostlyPrinting ? "output" : reason, cpuMs: usage().cpuMs };
        void shell.kill();
      });

      const fileKb = Math.ceil((spec.role === "compiler" ? COMPILER_FILE_BYTES : limits.outputBytes) / 1024);
      const backstopSeconds = Math.ceil(limits.cpuMs / 1000) + 1;
      const fields = [backstopSeconds, fileKb, mode, input.files ? 1 : 0, input.seed, input.answerFile];
      const words = [...fields, input.messageFiles?.join(" "), ...argumentsOf(input)];
      shell.writeLine(`${words.join("\x1f")}\x1f`);
      const text = await shell
        .readUntil(/\nended \d+ \d\n$/)
        .catch((error: Error) => (stopped ? "" : failure("died")(error)))
        .finally(unwatch);

      if (stopped) {
        await shell.kill();
        if (stopped.reason === "starved") throw new Error("the machine is too busy to run the program");
        const ending = { kind: "stopped", stop: stopped.reason } as const;
        return { ending, cpuMs: stopped.cpuMs, memoryKb: null, ...ioFiles.collect(true, limits) };
      }
      const report = parseReport(text);
      const cpuMs = report.childrenCpuMs - before.childrenCpuMs;
      const stop = report.clean ? (flooded() ? "output" : null) : overflow(usage());
      [before, clean] = [report, report.clean];
      const { stderr, ...output } = ioFiles.collect(stop !== null, limits);
      const measured = mode === "measured" || mode === "unlimited-memory" ? splitMeasurement(stderr) : null;
      const signalled = report.signalled || measured?.signalled === true;
      const ending = stop ? ({ kind: "stopped", stop } as const) : endingOf(report.status, signalled);
      return { ending, cpuMs, memoryKb: measured?.memoryKb ?? null, ...output, stderr: measured?.stderr ?? stderr };
    },
  };
}
