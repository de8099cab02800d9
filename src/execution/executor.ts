import { remembered } from "../util/memoize.ts";
import { buildProgram } from "../languages/build.ts";
import { toolchainId } from "../languages/toolchain.ts";
import { compilerIn } from "./compile.ts";
import { hashFiles, hashOf } from "../util/hash.ts";
import type { Build, BuildOptions, Limits, Program, SourceFile } from "../model/program.ts";
import { openRunner, type Runner, type RunRequest } from "./box-pool.ts";
import type { Execution } from "../sandbox/sandbox.ts";
import { removeFolder } from "../sandbox/workspace.ts";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";
import type { Workshop } from "./workshop.ts";

/** All that decides how some files build and run. */
export interface Job {
  readonly files: readonly SourceFile[];
  readonly options: BuildOptions & { readonly sanitize?: boolean };
  readonly limits: Limits;
}

/** One job's build and runs. Whatever the cache already holds is not done again. */
export interface Executor extends AsyncDisposable {
  readonly build: Build;
  /** The program with its folder in place, which a cached build lacks until it is needed. */
  program(): Promise<Program>;
  /** A different `repeat` makes the same run anew. */
  run(request: RunRequest, repeat?: number): Promise<Execution>;
  /** Runs made some other way, stored beside the rest. */
  readonly runs: Map<string, Execution | null>;
}

interface Entry {
  readonly build: Build;
  readonly snapshot: Snapshot | null;
  readonly runs: Map<string, Execution | null>;
}

/** An entry that has grown past this starts again, since it is read whole. */
const MAX_ENTRY_RUNS = 1000;

export async function jobKey({ files, options, limits }: Job, workshop: Workshop): Promise<string> {
  const toolchain = await toolchainId(files, options, workshop.toolchainCache);
  return hashOf(hashFiles(files), options, limits, toolchain, workshop.sandbox.protection);
}

const feedKey = remembered(({ input, files = [], argument, answerFile }: RunRequest["feed"]): string =>
  hashOf(input, hashFiles(files), argument, answerFile),
);

export function runKey({ feed, limits, manner, alone }: RunRequest, repeat: number | "resident"): string {
  return [feedKey(feed), limits.cpuMs, limits.outputBytes, manner, alone, repeat].join(" ");
}

/** An obstacle may be gone by the next run, in a way that no key covers, so what met one is not kept. */
function metObstacle({ build, runs }: Entry): boolean {
  if (build.kind !== "program") return build.obstacle !== undefined;
  const signs = build.program.signs.obstacles ?? [];
  return [...runs.values()].some(
    (run) =>
      run && run.stderr.length > 0 && signs.some(({ pattern }) => pattern.test(Buffer.from(run.stderr).toString())),
  );
}

export async function openExecutor(job: Job, workshop: Workshop): Promise<Executor> {
  const { sandbox, cores, cache, toolchainCache } = workshop;
  const key = await jobKey(job, workshop);
  let folder: string | undefined;
  const discard = (): void => {
    if (folder) removeFolder(folder);
  };
  const compile = (): Promise<Build> =>
    cores.use(() => {
      discard();
      folder = sandbox.newFolder();
      return buildProgram(job.files, job.options, { folder, toolchainCache, compile: compilerIn(sandbox, job.limits) });
    });
  const newEntry = async (): Promise<Entry> => {
    const build = await compile().catch(compile);
    return { build, snapshot: build.kind === "program" ? takeSnapshot(folder!) : null, runs: new Map() };
  };

  const stored = cache.get<Entry>(key);
  const entry = stored ?? (await newEntry());
  if (entry.runs.size > MAX_ENTRY_RUNS) entry.runs.clear();
  const storedRuns = stored ? entry.runs.size : -1;

  const materialise = async (): Promise<Program> => {
    const build = stored && !stored.snapshot ? await compile() : entry.build;
    if (build.kind !== "program") throw new Error("the program built once, but not a second time");
    if (stored?.snapshot) restoreSnapshot(stored.snapshot, (folder = sandbox.newFolder()));
    return { ...build.program, folder: folder! };
  };
  let ready: Promise<Program> | undefined;
  let runner: Runner | undefined;
  const program = (): Promise<Program> => (ready ??= materialise());

  return {
    build: entry.build,
    runs: entry.runs,
    program,
    async run(request, repeat = 0) {
      const name = runKey(request, repeat);
      const known = entry.runs.get(name);
      if (known) return known;
      const built = await program();
      runner ??= openRunner(built, sandbox, job.limits, cores);
      const execution = await runner.run(request);
      entry.runs.set(name, execution);
      return execution;
    },
    async [Symbol.asyncDispose]() {
      if (entry.runs.size !== storedRuns && !metObstacle(entry)) cache.set(key, entry);
      await runner?.[Symbol.asyncDispose]();
      discard();
    },
  };
}
