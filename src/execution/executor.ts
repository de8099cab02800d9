// Builds and runs the programs of one class. Whatever the cache already holds is not done again.
import { join } from "node:path";
import { buildProgram } from "../languages/build.ts";
import type { BuildContext } from "../languages/language.ts";
import { toolchainId } from "../languages/toolchain/toolchain.ts";
import { toolchainCacheFor } from "../languages/toolchain/tools.ts";
import type { Build, BuildOptions, Limits, Protection, SourceFile } from "../model/program.ts";
import { openSandbox } from "../sandbox/open.ts";
import { type Cache, cacheHome, NO_CACHE, openCache } from "../util/cache.ts";
import { hashFiles, hashOf } from "../util/hash.ts";
import { openBoxPool } from "./box-pool.ts";
import { type BuiltProgram, type FailedBuild, openBuild } from "./built-program.ts";
import { compilerIn } from "./compile.ts";
import { type Cores, shareCores } from "./cores.ts";
import { residentJvm } from "./resident-jvm.ts";

/** All that decides how some files build and run. */
export interface Job {
  readonly files: readonly SourceFile[];
  readonly options: BuildOptions & { readonly sanitize?: boolean; readonly leakCheck?: string };
  readonly limits: Limits;
  /** Students see some of the runs on hidden inputs, so no box serves a second run after one of those. */
  readonly showsHiddenRuns?: boolean;
}

export interface Executor extends AsyncDisposable {
  readonly cores: Cores;
  readonly cache: Cache;
  /** Equal for jobs that would build and run alike. */
  keyOf(job: Job): Promise<string>;
  readonly toolchainCache: string;
  build(job: Job): Promise<BuiltProgram | FailedBuild>;
}

export interface ExecutorOptions {
  readonly protection: Protection;
  readonly jobs: number;
  /** Whether earlier runs may be reused. */
  readonly cache: boolean;
  /** Files and folders that no program may read. */
  readonly privatePaths?: readonly string[];
}

export async function openExecutor(options: ExecutorOptions): Promise<Executor> {
  const { protection, jobs, privatePaths = [] } = options;
  const folder = join(cacheHome(), "runs");
  // Unconfined runs depend on the whole machine, which no key covers.
  const cache = protection === "none" ? NO_CACHE : openCache({ folder, read: options.cache });
  const sandbox = await openSandbox(protection, [...privatePaths, folder]);
  const [cores, toolchainCache] = [shareCores(jobs), toolchainCacheFor(protection)];

  const keyOf = async ({ files, options: how, limits }: Job): Promise<string> =>
    hashOf(hashFiles(files), how, limits, await toolchainId(files, how, toolchainCache), protection);
  const newSite = (limits: Limits): BuildContext => ({
    folder: sandbox.newFolder(),
    toolchainCache,
    compile: compilerIn(sandbox, limits),
  });
  const compile = (job: Job, site: BuildContext): Promise<Build> =>
    cores.use(() => buildProgram(job.files, job.options, site));
  const runTogether = residentJvm(compile, newSite, toolchainCache);

  return {
    cores,
    cache,
    toolchainCache,
    keyOf,
    build: async (job) =>
      openBuild(await keyOf(job), cache, {
        newSite: () => newSite(job.limits),
        compile: (site) => compile(job, site),
        openBoxes: (program) => openBoxPool(program, sandbox, job.limits, cores, job.showsHiddenRuns),
        runTogether: runTogether(job),
      }),
    async [Symbol.asyncDispose]() {
      cache[Symbol.dispose]();
      await sandbox[Symbol.asyncDispose]();
    },
  };
}
