// Starting a JVM costs many times as much as solving a maze, so Java's cases first run together in one.
// Only the output of a quick, clean run comes back, and the caller trusts it only if it passes.
import type { BuildContext } from "../languages/language.ts";
import { toolchainId } from "../languages/toolchain/toolchain.ts";
import type { Build, Program } from "../model/program.ts";
import { openCache } from "../util/cache.ts";
import { hashOf } from "../util/hash.ts";
import { memoize } from "../util/memoize.ts";
import { writeFiles } from "../util/write-files.ts";
import type { BoxPool, RunRequest } from "./box-pool.ts";
import type { RunTogether } from "./built-program.ts";
import type { Job } from "./executor.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import { basename, join } from "node:path";
import launcherSource from "./Resident.java?raw";

/** Ways to reach the process's own streams or its exit, which the launcher cannot stand in for. */
const NEEDS_OWN_JVM = /FileDescriptor|addShutdownHook|inheritIO|System\s*\.\s*console|\/dev\/(?:std|fd)|\/proc\//;
const MIN_BATCH = 3;
/** A whole batch gets one case's time, so it is kept small. */
const MAX_BATCH = 60;
const MAX_BATCH_INPUT = 600_000;
const MAX_BATCH_OUTPUT = 16 << 20;
const LAUNCHER_FOLDER = ".resident";

type Compile = (job: Job, site: BuildContext) => Promise<Build>;
type NewSite = (limits: Job["limits"]) => BuildContext;

async function buildLauncher(
  { limits }: Job,
  compile: Compile,
  newSite: NewSite,
  toolchainCache: string,
): Promise<Snapshot> {
  const files = [{ path: "Resident.java", bytes: Buffer.from(launcherSource) }];
  const options = { strict: false, languages: [] };
  const key = hashOf(launcherSource, await toolchainId(files, options, toolchainCache));
  const cache = openCache({ folder: join(toolchainCache, "launchers"), read: true });
  const known = cache.get<Snapshot>(key);
  if (known) return known;
  const site = newSite(limits);
  await compile({ files, options, limits }, site);
  const classes = (takeSnapshot(site.folder) ?? []).filter(({ path }) => basename(path) === "Resident.class");
  const launcher = classes.map((file) => ({ ...file, path: join(LAUNCHER_FOLDER, "Resident.class") }));
  if (launcher.length > 0) cache.set(key, launcher);
  return launcher;
}

function readFrames(stdout: Uint8Array): (Uint8Array | null)[] {
  const view = new DataView(stdout.buffer, stdout.byteOffset, stdout.length);
  const frames: (Uint8Array | null)[] = [];
  for (let at = 0; at + 4 <= stdout.length; ) {
    const length = view.getInt32(at);
    const end = at + 4 + Math.max(0, length);
    if (end > stdout.length) break;
    frames.push(length < 0 ? null : stdout.subarray(at + 4, end));
    at = end;
  }
  return frames;
}

function takeBatch(queue: RunRequest[]): RunRequest[] {
  let inputLength = 0;
  const tooMany = queue.findIndex(
    ({ input }, index) => index === MAX_BATCH || (inputLength += input.text.length) > MAX_BATCH_INPUT,
  );
  return queue.splice(0, tooMany < 0 ? queue.length : Math.max(1, tooMany));
}

async function runBatch(
  batch: readonly RunRequest[],
  program: Program,
  openBoxes: (program: Program) => BoxPool,
): Promise<(Uint8Array | null)[]> {
  const { command, classPath, mainClass } = program.jvm!;
  const cpuMs = Math.min(...batch.map(({ limits }) => limits.cpuMs));
  const launch = ["-cp", `{build}/${LAUNCHER_FOLDER}`, "Resident", classPath, mainClass, String(Math.floor(cpuMs / 4))];
  await using boxes = openBoxes({ ...program, command: [...command, ...launch] });
  const text = batch.map(({ input }) => `${Buffer.byteLength(input.text)}\n${input.text}`).join("");
  const limits = { ...batch[0]!.limits, cpuMs, outputBytes: MAX_BATCH_OUTPUT };
  const { stdout } = await boxes.run({ input: { text }, limits, mode: "plain", secret: true });
  return readFrames(stdout).slice(0, batch.length);
}

const needsOwnJvm = memoize(({ files }: Job): boolean =>
  files.some(({ bytes }) => NEEDS_OWN_JVM.test(Buffer.from(bytes).toString("latin1").replaceAll("\0", ""))),
);

/** Runs a job's requests in one JVM, where that is safe. */
export function residentJvm(compile: Compile, newSite: NewSite, toolchainCache: string): (job: Job) => RunTogether {
  let launcher: Promise<Snapshot> | undefined;
  return (job) => async (requests, place, openBoxes) => {
    const queue = requests.filter(({ input }) => !input.files && !input.args && !input.answerFile && !input.seed);
    // A released run must not share a JVM with one that stays hidden.
    const mayLeak = job.showsHiddenRuns && queue.some(({ secret }) => secret);
    if (queue.length < MIN_BATCH || mayLeak || needsOwnJvm(job)) return null;
    launcher ??= buildLauncher(job, compile, newSite, toolchainCache);
    const [program, classes] = await Promise.all([place(), launcher]);
    writeFiles(program.folder, classes);

    const outputs = new Map<RunRequest, Uint8Array>();
    while (queue.length >= MIN_BATCH) {
      const batch = takeBatch(queue);
      const frames = await runBatch(batch, program, openBoxes);
      for (const [index, frame] of frames.entries()) if (frame) outputs.set(batch[index]!, frame);
      if (frames.length < Math.min(MIN_BATCH, batch.length)) break;
      queue.unshift(...batch.slice(frames.length + 1));
    }
    return outputs;
  };
}
