import type { Assignment } from "../assignment/assignment.ts";
import { type Job, openExecutor } from "../run/executor.ts";
import type { Build, SourceFile } from "../run/program.ts";
import type { Workshop } from "../run/workshop.ts";
import { type Examiner, examinerFor } from "./examiner.ts";
import { hasAnswer } from "./marker.ts";

/** Some files, built. `examiner` is null if they did not compile. */
export interface Candidate extends AsyncDisposable {
  readonly build: Build;
  readonly examiner: Examiner | null;
}

export function mainOf({ mains }: Assignment, id: string): string | undefined {
  return Object.hasOwn(mains, id) ? mains[id] : undefined;
}

export function jobFor(files: readonly SourceFile[], { build, limits }: Assignment, main?: string): Job {
  return { files, options: { ...build, main }, limits };
}

export async function openCandidate(job: Job, assignment: Assignment, workshop: Workshop): Promise<Candidate> {
  const executor = await openExecutor(job, workshop);
  const { build } = executor;
  const examiner =
    build.kind === "program"
      ? examinerFor(build.program, executor, job, workshop, (maze, stdout) => hasAnswer(maze, stdout, assignment))
      : null;
  return { build, examiner, [Symbol.asyncDispose]: () => executor[Symbol.asyncDispose]() };
}
