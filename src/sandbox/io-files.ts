import {
  closeSync,
  fchmodSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  rmSync,
  statfsSync,
  truncateSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import type { RunLimits } from "./sandbox.ts";

const MIN_FREE_BYTES = 32 << 20;
/** How much is kept of standard error, and by default of the output of a run that was stopped. */
const KEPT_BYTES = 64 << 10;

/** A box's standard input, output and error. They are files, since a pipe would wake the grader for every line. */
export interface IoFiles extends Disposable {
  readonly folder: string;
  readonly stdout: number;
  readonly stderr: number;
  /** Writes the next run's input, and empties the output of the last. */
  begin(input: string): void;
  printedBytes(): number;
  collect(wasStopped: boolean, limits: RunLimits): { stdout: Buffer; stderr: Buffer; printedBytes?: number };
}

function read(descriptor: number, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return length === 0 ? bytes : bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
}

export function openIoFiles(folder: string): IoFiles {
  const diskFull = (): Error => Object.assign(new Error(`the disk that holds ${folder} is full`), { code: "ENOSPC" });
  const open = (name: string, flags: string, mode: number): number => {
    const descriptor = openSync(join(folder, name), flags);
    // The program may open /dev/stdin or /dev/stdout again, as another user.
    fchmodSync(descriptor, mode);
    return descriptor;
  };
  const input = open("input", "wx", 0o644);
  const stdout = open("stdout", "ax+", 0o666);
  const stderr = open("stderr", "ax+", 0o666);
  const sizeOf = (descriptor: number): number => fstatSync(descriptor).size;
  const startAndEnd = (descriptor: number, keptBytes: number): Buffer => {
    const size = sizeOf(descriptor);
    if (size <= keptBytes) return read(descriptor, 0, size);
    // Compilers put the cause first, and runtimes put it last.
    const half = Math.floor(keptBytes / 2);
    return Buffer.concat([read(descriptor, 0, half), Buffer.from("\n...\n"), read(descriptor, size - half, half)]);
  };
  return {
    folder,
    stdout,
    stderr,
    begin(text) {
      // By name, since Windows cannot shorten a file through a handle that appends.
      for (const [name, descriptor] of Object.entries({ stdout, stderr })) {
        if (sizeOf(descriptor) > 0) truncateSync(join(folder, name));
      }
      const length = writeSync(input, text, 0);
      if (length < Buffer.byteLength(text)) throw diskFull();
      ftruncateSync(input, length);
    },
    printedBytes: () => Math.max(sizeOf(stdout), sizeOf(stderr)),
    collect(wasStopped, { keptIfStoppedBytes = KEPT_BYTES, keptBytes = Infinity }) {
      // On a full disk the program's output is lost with no error.
      const { bavail, bsize } = statfsSync(folder);
      if (bavail * bsize < MIN_FREE_BYTES) throw diskFull();
      const size = sizeOf(stdout);
      const kept = wasStopped ? read(stdout, 0, Math.min(size, keptIfStoppedBytes)) : startAndEnd(stdout, keptBytes);
      return {
        stdout: kept,
        stderr: startAndEnd(stderr, KEPT_BYTES),
        ...(kept.length < size && { printedBytes: size }),
      };
    },
    [Symbol.dispose]() {
      for (const descriptor of [input, stdout, stderr]) closeSync(descriptor);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
