// A fault in a provided file is never the student's. Where an error may be either's, the student is held.
import { posix } from "node:path";
import type { TestPlan } from "../assignment/test-plan.ts";
import type { RunRequest } from "../execution/box-pool.ts";
import type { BuiltProgram } from "../execution/built-program.ts";
import type { Executor, Job } from "../execution/executor.ts";
import { type Crash, readCrash } from "../languages/errors/crash.ts";
import { needsSanitizers } from "../languages/languages.ts";
import { ownFilesOf } from "../languages/provided.ts";
import { safePath } from "../languages/source/paths.ts";
import type { Assessed } from "../model/judged-run.ts";
import type { CompileError, Obstacle, SourceFile } from "../model/program.ts";
import { decodeText } from "../util/decode.ts";

/** No argument from a caller can cause these. */
const OWN_MISTAKE = /\b(?:NameError|ReferenceError|ImportError|ModuleNotFoundError|SyntaxError)\b/;
const MAX_SANITIZED_RUNS = 3;
const SANITIZED_SLOWDOWN = 5;

const isProvided = (path: string | undefined, { options }: Job): boolean => options.provided?.includes(path!) ?? false;
const staffFault = (subject: string): Obstacle => ({ kind: "staff-command", subject });

/** The error is the student's if it is in their own code, or if the starter code builds with the same files. */
export async function staffCompileFault(
  { location, message, log }: CompileError,
  job: Job,
  { provided, starter }: TestPlan,
  executor: Executor,
): Promise<Obstacle | null> {
  if (!provided) return null;
  // The linker gives no line, and names only the file that lacks something.
  const lines = log.split("\n");
  const at = lines.findIndex((line) => line.includes(message));
  // A library is named on the line before, as in "libmaze.a(load.o): in function".
  const library = /\S+: in function/.exec(lines[at - 1] ?? "")?.[0];
  const places = [library, lines[at]].join(" ").split(/[:/\s(]/);
  const isLinked = ({ path }: SourceFile): boolean => places.includes(posix.basename(safePath(path)));
  const file = location?.file ?? provided.files.find(isLinked)?.path;
  if (!isProvided(file, job)) return null;
  if (starter) {
    await using built = await executor.build({
      ...job,
      files: [...provided.files, ...ownFilesOf(starter, provided.files)],
    });
    if (built.kind === "program") return null;
  }
  return staffFault(`${file}${location ? `:${location.line}` : ""}: ${message}`);
}

/** The same program, which adds to `requests` each run that a signal ends. */
export function recordingSignals(built: BuiltProgram, requests: RunRequest[]): BuiltProgram {
  return {
    ...built,
    async run(request, repeat) {
      const execution = await built.run(request, repeat);
      if (execution.ending.kind === "signal" && request.mode === "plain") requests.push(request);
      return execution;
    },
  };
}

function crashFault(crash: Crash | null, hidden: boolean, job: Job): Obstacle | null {
  const place = crash?.frames[0];
  if (!place || !isProvided(place.file, job)) return null;
  const wasCalledByStudent = crash.frames.some(({ file }) => !isProvided(file, job));
  if (wasCalledByStudent && !OWN_MISTAKE.test(crash.error)) return null;
  // A program chooses where it crashes and what it says, so neither is told for a hidden case.
  return staffFault(hidden ? (job.options.main ?? "") : `${place.file}:${place.line}: ${crash.error}`);
}

/** A crash inside a provided file that the student's code did not call. `signalled` is from `recordingSignals`. */
export async function staffCrashFault(
  { assessment: { cases }, runs, literalRuns = [] }: Assessed,
  signalled: readonly RunRequest[],
  job: Job,
  executor: Executor,
): Promise<Obstacle | null> {
  const firstLiteral = cases.length - literalRuns.length;
  const crashed = [
    ...runs.map((run, at) => ({ ...run, hidden: cases[at]!.hidden })),
    ...literalRuns.map((run, at) => ({ ...run, hidden: cases[firstLiteral + at]!.hidden })),
  ]
    .filter(({ verdict, note }) => verdict === "crash" && note !== "stack-overflow")
    .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const traced = crashed
    .map(({ stderr, hidden }) => crashFault(readCrash(stderr, job.files), hidden, job))
    .find(Boolean);
  const requests = crashed.flatMap(
    ({ input }) => signalled.find((request) => input.endsWith(request.input.text)) ?? [],
  );
  if (traced || requests.length === 0 || !needsSanitizers(job.files)) return traced ?? null;

  await using built = await executor.build({ ...job, options: { ...job.options, sanitize: true } });
  if (built.kind !== "program") return null;
  for (const request of requests.slice(0, MAX_SANITIZED_RUNS)) {
    const limits = { ...request.limits, cpuMs: request.limits.cpuMs * SANITIZED_SLOWDOWN };
    const { stderr } = await built.run({ ...request, limits });
    const fault = crashFault(readCrash(decodeText(stderr), job.files), request.secret, job);
    if (fault) return fault;
  }
  return null;
}
