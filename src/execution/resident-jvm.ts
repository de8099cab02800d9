// Starting a JVM costs many times as much as solving a maze, so Java's cases first run together in one.
// Only the output of a quick, clean run comes back, and the caller trusts it only if it passes.
import { basename, join } from "node:path";
import { buildProgram } from "../languages/build.ts";
import { toolchainId } from "../languages/toolchain.ts";
import { openCache } from "../util/cache.ts";
import { compilerIn } from "./compile.ts";
import { type Executor, type Job, runKey } from "./executor.ts";
import { hashOf } from "../util/hash.ts";
import type { Program } from "../model/program.ts";
import launcherSource from "./Resident.java?raw";
import { openRunner, type RunRequest } from "./box-pool.ts";
import { writeFiles } from "../sandbox/io-files.ts";
import type { Execution } from "../sandbox/sandbox.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import type { Workshop } from "./workshop.ts";

/** Ways to reach the process's own streams or its exit, which the launcher cannot stand in for. */
const NEEDS_OWN_JVM = /FileDescriptor|addShutdownHook|inheritIO|System\s*\.\s*console|\/dev\/(?:std|fd)|\/proc\//;
const MIN_BATCH = 3;
/** A whole batch gets one case's time, so it is kept small. */
const MAX_BATCH = 60;
const MAX_BATCH_INPUT = 600_000;
const MAX_BATCH_OUTPUT = 16 << 20;
const LAUNCHER_FOLDER = ".resident";

const launchers = new WeakMap<Workshop, Promise<Snapshot>>();

async function buildLauncher(job: Job, { sandbox, cores, toolchainCache }: Workshop): Promise<Snapshot> {
  const files = [{ path: "Resident.java", bytes: Buffer.from(launcherSource) }];
  const options = { strict: false, languages: [] };
  const key = hashOf(launcherSource, await toolchainId(files, options, toolchainCache));
  const cache = openCache({ folder: join(toolchainCache, "launchers"), read: true });
  const known = cache.get<Snapshot>(key);
  if (known) return known;
  const place = { folder: sandbox.newFolder(), toolchainCache, compile: compilerIn(sandbox, job.limits) };
  await cores.use(() => buildProgram(files, options, place));
  const classes = (takeSnapshot(place.folder) ?? []).filter(({ path }) => basename(path) === "Resident.class");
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
    ({ feed }, index) => index === MAX_BATCH || (inputLength += feed.input.length) > MAX_BATCH_INPUT,
  );
  return queue.splice(0, tooMany < 0 ? queue.length : Math.max(1, tooMany));
}

/** Tries the requests in one JVM, where that is safe. `residentRun` then gives what came of each. */
export async function runResident(
  requests: readonly RunRequest[],
  executor: Executor,
  job: Job,
  workshop: Workshop,
): Promise<void> {
  if (executor.build.kind !== "program" || !executor.build.program.jvm) return;
  const { command, classPath, mainClass } = executor.build.program.jvm;
  const queue = requests.filter((request) => {
    const tried = executor.runs.has(runKey(request, "resident")) || executor.runs.has(runKey(request, 0));
    return !tried && !request.feed.files && !request.feed.answerFile;
  });
  const usesStreams = job.files.some(({ bytes }) =>
    NEEDS_OWN_JVM.test(Buffer.from(bytes).toString("latin1").replaceAll("\0", "")),
  );
  if (queue.length < MIN_BATCH || usesStreams) return;

  if (!launchers.has(workshop)) launchers.set(workshop, buildLauncher(job, workshop));
  const [program, launcher] = await Promise.all([executor.program(), launchers.get(workshop)!]);
  writeFiles(program.folder, launcher);
  for (const request of queue) executor.runs.set(runKey(request, "resident"), null);

  while (queue.length >= MIN_BATCH) {
    const batch = takeBatch(queue);
    const cpuMs = Math.min(...batch.map(({ limits }) => limits.cpuMs));
    const launch = [
      "-cp",
      `{build}/${LAUNCHER_FOLDER}`,
      "Resident",
      classPath,
      mainClass,
      String(Math.floor(cpuMs / 4)),
    ];
    const resident: Program = { ...program, command: [...command, ...launch] };
    await using runner = openRunner(resident, workshop.sandbox, job.limits, workshop.cores);
    const input = batch.map(({ feed }) => `${Buffer.byteLength(feed.input)}\n${feed.input}`).join("");
    const limits = { ...batch[0]!.limits, cpuMs, outputBytes: MAX_BATCH_OUTPUT };
    const { stdout } = await runner.run({ feed: { input }, limits, manner: "plain", secret: true });
    const frames = readFrames(stdout).slice(0, batch.length);
    for (const [index, frame] of frames.entries()) {
      const clean = { ending: { kind: "exit", code: 0 }, cpuMs: 0, memoryKb: null, stderr: new Uint8Array() } as const;
      executor.runs.set(runKey(batch[index]!, "resident"), frame && { ...clean, stdout: frame });
    }
    if (frames.length < Math.min(MIN_BATCH, batch.length)) return;
    queue.unshift(...batch.slice(frames.length + 1));
  }
}

export function residentRun(request: RunRequest, executor: Executor): Execution | null {
  return executor.runs.get(runKey(request, "resident")) ?? null;
}
