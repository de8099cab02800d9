// For a student's own program on their own computer. It needs nothing particular to Linux, so wall time
// stands in for CPU time, and memory is not limited.
import { appendFileSync, closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { writeFiles } from "../util/write-files.ts";
import { openIoFiles } from "./io-files.ts";
import { argumentsOf, type Box, type BoxSpec, type Ending, resolveLaunch, type Stop } from "./sandbox.ts";
import { removeFolder, type Workspace } from "./workspace.ts";

const POLL_MS = 50;
/** Wall time includes start-up, virus scanners and other programs. */
const WALL_FACTOR = 2;
const MIN_WALL_MS = 500;
/** Windows reports a crash as an exit code from here up; see NTSTATUS. */
const FIRST_WINDOWS_CRASH = 0xc0000000;
const LAST_WINDOWS_CRASH = 0xc000ffff;

function endingOf(exitCode: number | undefined, signal: string | undefined): Ending {
  if (exitCode === undefined) return { kind: "signal", signal: signal ?? "unknown" };
  const crashed = exitCode >= FIRST_WINDOWS_CRASH && exitCode <= LAST_WINDOWS_CRASH;
  return crashed ? { kind: "signal", signal: `0x${exitCode.toString(16)}` } : { kind: "exit", code: exitCode };
}

/** The usual 8 MB would fail a recursive search that passes when it is graded. On Windows the linker sets the size. */
function withDeepStack(command: readonly string[], memoryMb: number): readonly string[] {
  if (process.platform === "win32" || !existsSync(command[0]!)) return command;
  const script = `{ ulimit -s ${memoryMb * 1024} || ulimit -s "$(ulimit -Hs)"; } 2>/dev/null; exec "$@"`;
  return ["/bin/sh", "-c", script, "-", ...command];
}

/** Only Linux can say. */
function isAsleep(pid: number | undefined): boolean {
  const file = `/proc/${pid}/stat`;
  return existsSync(file) && /\) S /.test(readFileSync(file, "latin1"));
}

export function openUnconfined(workspace: Workspace, spec: BoxSpec): Box {
  const ioFiles = openIoFiles(workspace.newFolder());
  const { command: plain, env } = resolveLaunch(spec, spec.folder);
  const command = spec.role === "program" ? withDeepStack(plain, spec.memoryMb) : plain;
  return {
    isClean: () => true,
    [Symbol.asyncDispose]: async () => ioFiles[Symbol.dispose](),
    async run(input, limits, mode) {
      const cwd = spec.role === "compiler" ? spec.folder : workspace.newFolder();
      writeFiles(cwd, input.files ?? []);
      ioFiles.begin(input.text);
      const staysOpen = mode === "stdin-open";
      const stdin = openSync(join(ioFiles.folder, "input"), "r");
      const child = execa(command[0]!, [...command.slice(1), ...argumentsOf(input)], {
        cwd,
        env: {
          ...env,
          ...(staysOpen && { PYTHONUNBUFFERED: "1" }),
          ...(input.seed && { GRADE_SEED: String(input.seed) }),
        },
        // execa types inherited descriptors as 3 to 9, but takes any.
        stdio: [staysOpen ? "pipe" : (stdin as 3), ioFiles.stdout as 3, ioFiles.stderr as 3],
        reject: false,
      });
      closeSync(stdin);
      child.stdin?.write(input.text);

      let over = false;
      const ended = child.then((result) => {
        over = true;
        return result;
      });
      const pause = (): Promise<unknown> => Promise.race([ended, sleep(POLL_MS, null, { ref: false })]);
      const flooded = (): boolean => ioFiles.printedBytes() >= limits.outputBytes;
      const deadline = performance.now() + Math.max(MIN_WALL_MS, WALL_FACTOR * limits.cpuMs);
      while (!over && !flooded() && performance.now() < deadline) await pause();

      let stop: Stop | null = flooded() ? "output" : over ? null : "cpu";
      const written = [input.answerFile ?? [], input.messageFiles ?? []].flat().map((name) => join(cwd, name));
      for (const file of written.filter((path) => existsSync(path)))
        appendFileSync(ioFiles.stdout, Buffer.concat([Buffer.from("\n"), readFileSync(file)]));
      const streams = ioFiles.collect(stop !== null, limits);
      if (staysOpen && stop === "cpu") {
        // A program that reacts when its input ends was waiting for it.
        const [printed, wasAsleep] = [ioFiles.printedBytes(), isAsleep(child.pid)];
        child.stdin?.end();
        await pause();
        if (wasAsleep || over || ioFiles.printedBytes() > printed) stop = "idle";
      }
      child.kill("SIGKILL");
      const { exitCode, signal, durationMs, originalMessage } = await ended;
      if (cwd !== spec.folder) removeFolder(cwd);
      if (child.pid === undefined) throw new Error(`cannot run ${command[0]}: ${originalMessage}`);
      const ending = stop ? ({ kind: "stopped", stop } as const) : endingOf(exitCode, signal);
      return {
        ending,
        cpuMs: Math.min(Math.round(durationMs), limits.cpuMs / WALL_FACTOR),
        memoryKb: null,
        ...streams,
      };
    },
  };
}
