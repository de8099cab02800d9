// 7-Zip blocks its thread and cannot be interrupted, so it runs in a worker, one archive at a time.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { packageFile } from "../../util/package-file.ts";
import { LIMITS, MB, tooLarge, Unreadable } from "../limits.ts";
import { type Node, noChildren } from "../tree.ts";
import type { Unpacked } from "./seven-zip-worker.ts";

const TIMEOUT_MS = 120_000;

const oneAtATime = pLimit(1);
let worker: Worker | undefined;

/** Each entry, named by its whole path. */
export async function sevenZipEntries(bytes: Uint8Array, name: string, shown: string): Promise<Node[]> {
  const unpacked = await oneAtATime(() => ask(bytes, name));
  switch (unpacked.kind) {
    case "too-large":
      throw new Unreadable((words) => words.intake.unpacksTooLarge(shown, LIMITS.archiveBytes / MB));
    case "too-many":
      throw new Unreadable((words) => words.intake.tooManyInArchive(shown, LIMITS.entries));
    case "encrypted":
      throw new Unreadable((words) => words.intake.encrypted(shown));
    case "corrupt":
      throw new Unreadable((words) => words.intake.corruptOrEncrypted(shown));
    case "entries":
      return unpacked.entries.map((entry): Node => {
        if (entry.kind === "refused") return entry;
        if (entry.kind === "folder") return { ...entry, children: noChildren };
        return { ...entry, read: () => entry.bytes ?? Promise.reject(tooLarge(entry.name, LIMITS.textBytes)) };
      });
  }
}

async function ask(bytes: Uint8Array, name: string): Promise<Unpacked> {
  const current = (worker ??= new Worker(packageFile("dist", "seven-zip", "worker.mjs"), { execArgv: [] }));
  current.ref();
  try {
    current.postMessage({ bytes, name });
    const [reply] = await once(current, "message", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    current.unref();
    return reply;
  } catch (error) {
    worker = undefined;
    await current.terminate();
    throw error;
  }
}
