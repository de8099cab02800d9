// Precompiled headers and class-data archives speed up later builds but take seconds to make, so each is made
// only once it has been wanted a few times. They are made from our own text, never from a student's.
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";

export interface Precompiled {
  /** Covers all that the contents depend on. */
  readonly key: string;
  /** It is made when it has been wanted this many times. */
  readonly minRequests: number;
  make(folder: string): Promise<unknown>;
}

const MAX_KEPT = 12;
const MAX_COUNTERS = 2000;
const ABANDONED_MS = 3600 * 1000;

/** Those that this process is making, or could not make. */
const begun = new Set<string>();

const folderOf = ({ key }: Precompiled, toolchainCache: string): string => join(toolchainCache, "precompiled", key);
const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

/** Keeps the most recently used, and the drafts that another grader may still be writing. */
function prune(parent: string, count: number): void {
  const entries = readdirSync(parent)
    .map((name) => ({ name, usedMs: statSync(join(parent, name), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.usedMs - a.usedMs);
  for (const [index, { name, usedMs }] of entries.entries()) {
    if (name.includes(".") ? Date.now() - usedMs > ABANDONED_MS : index >= count) remove(join(parent, name));
  }
}

function countRequest({ key }: Precompiled, toolchainCache: string): number {
  const file = join(toolchainCache, "wanted", key);
  mkdirSync(join(toolchainCache, "wanted"), { recursive: true });
  appendFileSync(file, "+");
  return statSync(file).size;
}

/** Makes the files now, unless they are there already. Null if they cannot be made. */
export async function makePrecompiled(precompiled: Precompiled, toolchainCache: string): Promise<string | null> {
  const folder = folderOf(precompiled, toolchainCache);
  if (existsSync(folder)) return folder;
  begun.add(folder);
  let draft: string | undefined;
  try {
    mkdirSync(join(toolchainCache, "precompiled"), { recursive: true });
    draft = mkdtempSync(`${folder}.`);
    await precompiled.make(draft);
    chmodSync(draft, 0o755);
    renameSync(draft, folder);
    begun.delete(folder);
    remove(join(toolchainCache, "wanted", precompiled.key));
    prune(join(toolchainCache, "precompiled"), MAX_KEPT);
    prune(join(toolchainCache, "wanted"), MAX_COUNTERS);
  } catch {
    // Another grader was first, or the cache cannot be written. Builds work without it.
    if (draft) remove(draft);
  }
  return existsSync(folder) ? folder : null;
}

/**
 * The folder of the first choice that is ready or now worth making. A build never waits for another build to make one.
 */
export async function usePrecompiled(choices: readonly Precompiled[], toolchainCache: string): Promise<string | null> {
  try {
    for (const precompiled of choices) {
      const folder = folderOf(precompiled, toolchainCache);
      if (existsSync(folder)) {
        utimesSync(folder, new Date(), new Date());
        return folder;
      }
      if (!begun.has(folder) && countRequest(precompiled, toolchainCache) >= precompiled.minRequests)
        return await makePrecompiled(precompiled, toolchainCache);
    }
  } catch {
    // A cache that cannot be written, such as a read-only one, is still read.
  }
  return (
    choices.map((precompiled) => folderOf(precompiled, toolchainCache)).find((folder) => existsSync(folder)) ?? null
  );
}

/** For files that may be damaged. They will be made again when they are wanted. */
export function discardPrecompiled(folder: string): void {
  try {
    remove(folder);
  } catch {
    // The build goes on without it either way.
  }
}
