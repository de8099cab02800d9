import { join } from "node:path";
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

/** With no mount namespace, compilers read this as another user, who cannot enter root's home. */
const PUBLIC_TOOLCHAIN_CACHE = "/var/cache/maze-grade";

export async function openWorkshop({ protection, jobs, cache, privatePaths = [] }: WorkshopOptions): Promise<Workshop> {
  const folder = join(cacheHome(), "runs");
  // Unconfined runs depend on the whole machine, which no key covers.
  const runs = protection === "none" ? NO_CACHE : openCache({ folder, read: cache });
  const sandbox = await openSandbox(protection, [...privatePaths, folder]);
  return {
    sandbox,
    cores: shareCores(jobs),
    cache: runs,
    toolchainCache: protection === "uid" ? PUBLIC_TOOLCHAIN_CACHE : join(cacheHome(), "toolchains"),
    async [Symbol.asyncDispose]() {
      runs[Symbol.dispose]();
      await sandbox[Symbol.asyncDispose]();
    },
  };
}
