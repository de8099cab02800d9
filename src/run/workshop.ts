import { join } from "node:path";
import { toolchainCacheFor } from "./build/tools.ts";
import { type Cache, cacheHome, NO_CACHE, openCache } from "./cache.ts";
import { type Cores, shareCores } from "./cores.ts";
import { openSandbox } from "./sandbox/open.ts";
import type { Protection, Sandbox } from "./sandbox/sandbox.ts";

/** What all the submissions of one run share. */
export interface Workshop extends AsyncDisposable {
  readonly sandbox: Sandbox;
  readonly cores: Cores;
  readonly cache: Cache;
  readonly toolchainCache: string;
}

export interface WorkshopOptions {
  readonly protection: Protection;
  readonly jobs: number;
  /** Whether earlier runs may be reused. */
  readonly cache: boolean;
  /** Files and folders that no program may read. */
  readonly privatePaths?: readonly string[];
}

export async function openWorkshop({ protection, jobs, cache, privatePaths = [] }: WorkshopOptions): Promise<Workshop> {
  const folder = join(cacheHome(), "runs");
  // Unconfined runs depend on the whole machine, which no key covers.
  const runs = protection === "none" ? NO_CACHE : openCache({ folder, read: cache });
  const sandbox = await openSandbox(protection, [...privatePaths, folder]);
  return {
    sandbox,
    cores: shareCores(jobs),
    cache: runs,
    toolchainCache: toolchainCacheFor(protection),
    async [Symbol.asyncDispose]() {
      runs[Symbol.dispose]();
      await sandbox[Symbol.asyncDispose]();
    },
  };
}
