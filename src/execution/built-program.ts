// One build and its runs, which are cached together.
import type { BuildContext } from "../languages/language.ts";
import type { Build, Program } from "../model/program.ts";
import type { Execution } from "../sandbox/sandbox.ts";
import { removeFolder } from "../sandbox/workspace.ts";
import type { Cache } from "../util/cache.ts";
import { hashFiles, hashOf } from "../util/hash.ts";
import { memoize } from "../util/memoize.ts";
import type { BoxPool, RunRequest } from "./box-pool.ts";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";

export type FailedBuild = Exclude<Build, { kind: "program" }> & AsyncDisposable;

export interface BuiltProgram extends Extract<Build, { kind: "program" }>, AsyncDisposable {
  /** A different `repeat` makes the same run anew. */
  run(request: RunRequest, repeat?: number): Promise<Execution>;
  /** Where a process is slow to start, runs these in a shared one. */
  runTogether(requests: readonly RunRequest[]): Promise<void>;
  /** What a quick, clean run in a shared process printed. Trust it only if it is a right answer. */
  sharedOutput(request: RunRequest): Uint8Array | null;
}

/** Gives the output of each request that ran cleanly, or null if none was tried. `place` puts the build on disk. */
export type RunTogether = (
  requests: readonly RunRequest[],
  place: () => Promise<Program>,
  openBoxes: (program: Program) => BoxPool,
) => Promise<Map<RunRequest, Uint8Array> | null>;

interface Steps {
  readonly newSite: () => BuildContext;
  readonly compile: (site: BuildContext) => Promise<Build>;
  readonly openBoxes: (program: Program) => BoxPool;
  readonly runTogether: RunTogether;
}

interface CacheEntry {
  readonly build: Build;
  readonly snapshot: Snapshot | null;
  readonly runs: Map<string, Execution>;
  readonly sharedOutputs: Map<string, Uint8Array | null>;
}

/** An entry that has grown past this starts again, since it is read whole. */
const MAX_ENTRY_RUNS = 1000;

const inputKey = memoize(({ text, files = [], args, argument, answerFile, seed }: RunRequest["input"]): string =>
  hashOf(text, hashFiles(files), args, argument, answerFile, seed),
);

function runKey({ input, limits, mode, alone }: RunRequest, repeat = 0): string {
  return [inputKey(input), limits.cpuMs, limits.outputBytes, mode, alone, repeat].join(" ");
}

/** An obstacle may be gone by the next run, in a way that no key covers, so what met one is not kept. */
function metObstacle({ build, runs }: CacheEntry): boolean {
  if (build.kind !== "program") return build.obstacle !== undefined;
  const signs = build.program.signs.obstacles ?? [];
  const errors = [...runs.values()].flatMap(({ stderr }) => (stderr.length > 0 ? Buffer.from(stderr).toString() : []));
  return errors.some((text) => signs.some(({ pattern }) => pattern.test(text)));
}

export async function openBuild(key: string, cache: Cache, steps: Steps): Promise<BuiltProgram | FailedBuild> {
  let folder: string | undefined;
  const freshSite = (): BuildContext => {
    if (folder) removeFolder(folder);
    const site = steps.newSite();
    folder = site.folder;
    return site;
  };
  const compile = (): Promise<Build> => steps.compile(freshSite());
  const newEntry = async (): Promise<CacheEntry> => {
    const build = await compile().catch(compile);
    const snapshot = build.kind === "program" ? takeSnapshot(folder!) : null;
    return { build, snapshot, runs: new Map(), sharedOutputs: new Map() };
  };

  const stored = cache.get<CacheEntry>(key);
  const entry = stored ?? (await newEntry());
  const { build, runs, sharedOutputs } = entry;
  for (const known of [runs, sharedOutputs]) if (known.size > MAX_ENTRY_RUNS) known.clear();
  const storedCount = stored ? runs.size + sharedOutputs.size : -1;
  let boxes: BoxPool | undefined;
  const dispose = async (): Promise<void> => {
    if (runs.size + sharedOutputs.size !== storedCount && !metObstacle(entry)) cache.set(key, entry);
    await boxes?.[Symbol.asyncDispose]();
    if (folder) removeFolder(folder);
  };
  if (build.kind !== "program") return { ...build, [Symbol.asyncDispose]: dispose };

  // A cached build has no folder until a run needs one.
  const putOnDisk = async (): Promise<Program> => {
    const rebuilt = stored && !stored.snapshot ? await compile() : build;
    if (rebuilt.kind !== "program") throw new Error("the program built once, but not a second time");
    if (stored?.snapshot) restoreSnapshot(stored.snapshot, freshSite().folder);
    return { ...rebuilt.program, folder: folder! };
  };
  let placed: Promise<Program> | undefined;
  const place = (): Promise<Program> => (placed ??= putOnDisk());

  return {
    ...build,
    async run(request, repeat) {
      const name = runKey(request, repeat);
      if (!runs.has(name)) {
        const program = await place();
        runs.set(name, await (boxes ??= steps.openBoxes(program)).run(request));
      }
      return runs.get(name)!;
    },
    async runTogether(requests) {
      if (!build.program.jvm) return;
      const untried = requests.filter((request) => !sharedOutputs.has(runKey(request)) && !runs.has(runKey(request)));
      const outputs = await steps.runTogether(untried, place, steps.openBoxes);
      if (outputs) for (const request of untried) sharedOutputs.set(runKey(request), outputs.get(request) ?? null);
    },
    sharedOutput: (request) => (sharedOutputs.size > 0 && sharedOutputs.get(runKey(request))) || null,
    [Symbol.asyncDispose]: dispose,
  };
}
