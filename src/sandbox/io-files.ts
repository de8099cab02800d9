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

const MIN_FREE_BYTES = 32 << 20;
/** How much is kept of standard error, and of the output of a run that was stopped. */
const KEPT_BYTES = 64 << 10;

/** A box's standard input, output and error. They are files, since a pipe would wake the grader for every line. */
export interface IoFiles extends Disposable {
  readonly folder: string;
  readonly stdout: number;
  readonly stderr: number;
  /** Writes the next run's input, and empties the output of the last. */
  begin(input: string): void;
  printedBytes(): number;
  collect(wasStopped: boolean): { stdout: Buffer; stderr: Buffer };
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
  const startAndEnd = (descriptor: number): Buffer => {
    const size = sizeOf(descriptor);
    if (size <= KEPT_BYTES) return read(descriptor, 0, size);
    // Compilers put the cause first, and runtimes put it last.
    const half = KEPT_BYTES / 2;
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
    collect(wasStopped) {
      // On a full disk the program's output is lost with no error.
      const { bavail, bsize } = statfsSync(folder);
      if (bavail * bsize < MIN_FREE_BYTES) throw diskFull();
      return {
        stdout: read(stdout, 0, Math.min(sizeOf(stdout), wasStopped ? KEPT_BYTES : Infinity)),
        stderr: startAndEnd(stderr),
      };
    },
    [Symbol.dispose]() {
      for (const descriptor of [input, stdout, stderr]) closeSync(descriptor);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
