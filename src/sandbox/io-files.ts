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
/** All that is kept of a flood, and of standard error. */
const KEPT_BYTES = 64 << 10;

/** The files through which one box's program is fed and heard. Pipes would cost a wake-up for every line. */
export interface Exchange extends Disposable {
  readonly folder: string;
  readonly stdout: number;
  readonly stderr: number;
  begin(input: string): void;
  printedBytes(): number;
  collect(flooded: boolean): { stdout: Uint8Array; stderr: Uint8Array };
}

function read(descriptor: number, start: number, length: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(length);
  return length === 0 ? bytes : bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
}

export function openExchange(folder: string): Exchange {
  const diskFull = (): Error => Object.assign(new Error(`the disk that holds ${folder} is full`), { code: "ENOSPC" });
  const open = (name: string, flags: string, mode: number): number => {
    const descriptor = openSync(join(folder, name), flags);
    // The program may open /dev/stdin or /dev/stdout anew, as another user.
    fchmodSync(descriptor, mode);
    return descriptor;
  };
  const input = open("input", "wx", 0o644);
  const stdout = open("stdout", "ax+", 0o666);
  const stderr = open("stderr", "ax+", 0o666);
  const sizeOf = (descriptor: number): number => fstatSync(descriptor).size;
  const tail = (descriptor: number): Uint8Array => {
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
    collect(flooded) {
      // On a full disk the program's output is lost without a sign.
      const { bavail, bsize } = statfsSync(folder);
      if (bavail * bsize < MIN_FREE_BYTES) throw diskFull();
      return {
        stdout: read(stdout, 0, Math.min(sizeOf(stdout), flooded ? KEPT_BYTES : Infinity)),
        stderr: tail(stderr),
      };
    },
    [Symbol.dispose]() {
      for (const descriptor of [input, stdout, stderr]) closeSync(descriptor);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
