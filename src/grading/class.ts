import { deflateRawSync, inflateRawSync } from "node:zlib";
import pLimit from "p-limit";
import type { Assignment } from "../model/assignment.ts";
import type { Contents, Submission } from "../model/submission.ts";
import { expectedCostMs } from "../languages/cost.ts";
import { recoverSources } from "../languages/recover.ts";
import { jobKey } from "../execution/executor.ts";
import { hashFiles, hashOf } from "../util/hash.ts";
import type { SourceFile } from "../model/program.ts";
import type { Workshop } from "../execution/workshop.ts";
import { printable } from "../util/printable.ts";
import { assess } from "./assess.ts";
import { jobFor, mainOf } from "./candidate.ts";
import { uniformAssessment } from "../scoring/assessment.ts";
import { paperOf } from "../assignment/test-plan.ts";
import type { Assessment, HoldCause, StudentDetail, StudentResult } from "../model/results.ts";
import { type Fingerprint, fingerprint } from "../similarity/similarity.ts";
import { detailOf, studentResult } from "../scoring/student-result.ts";

/** One student's work, graded. The bulky parts are produced on demand, so that a large class stays small. */
export interface Graded {
  readonly result: StudentResult;
  readonly detail: () => StudentDetail | null;
  readonly fingerprint: Fingerprint | null;
  readonly files: () => Promise<readonly SourceFile[]>;
}

export interface Enrolled extends Submission {
  readonly folder: string;
}

async function contentsOf({ load }: Submission): Promise<Extract<Contents, { kind: "files" }>> {
  const contents = load ? await load() : ({ kind: "files", files: [], skipped: [] } as const);
  if (contents.kind === "unreadable") throw new Error(contents.cause);
  return contents;
}

function packed(detail: StudentDetail): () => StudentDetail {
  if (detail.evidence.length === 0) return () => detail;
  return unpacker(Uint8Array.from(deflateRawSync(JSON.stringify(detail), { level: 1 })));
}

const unpacker = (bytes: Uint8Array) => (): StudentDetail => JSON.parse(inflateRawSync(bytes).toString());

const filesOf =
  (student: Submission, { build }: Assignment) =>
  async (): Promise<readonly SourceFile[]> =>
    recoverSources((await contentsOf(student)).files, build);

/** Grades one student, or with `cachedOnly`, says what that would cost if the cache cannot. It never throws. */
async function gradeStudent(
  student: Enrolled,
  assignment: Assignment,
  workshop: Workshop,
  cachedOnly: boolean,
): Promise<Graded | { readonly costMs: number }> {
  const { cache } = workshop;
  const paper = paperOf(assignment);
  let sourceHash: string | null = null;
  const graded = (assessment: Assessment | null, prints: Fingerprint | null): Graded => ({
    result: studentResult({ ...student, sourceHash }, assessment, assignment),
    detail: assessment ? packed(detailOf(assessment)) : noDetail,
    fingerprint: prints,
    files: filesOf(student, assignment),
  });
  if (!student.load) return graded(null, null);

  try {
    const { files: handedIn, skipped } = await contentsOf(student);
    sourceHash = hashFiles(handedIn);
    const files = recoverSources(handedIn, assignment.build);
    const main = mainOf(assignment, student.id);
    const key = hashOf("assessment", paper.hash, await jobKey(jobFor(files, assignment, main), workshop));
    let assessment = cache.get<Assessment>(key);
    if (!assessment) {
      if (cachedOnly) return { costMs: expectedCostMs(files) };
      assessment = await assess(files, assignment, workshop, main);
      // Installing what is missing changes nothing in the key.
      if (!isObstacle(assessment.hold)) cache.set(key, assessment);
    }
    let prints: Fingerprint | null = null;
    if (assignment.course.similarity) {
      prints = cache.get<Fingerprint>(`fingerprint ${sourceHash}`) ?? null;
      if (!prints) cache.set(`fingerprint ${sourceHash}`, (prints = await fingerprint(files)));
    }
    const mayLack = skipped.length > 0 && assessment.cases.some(({ verdict }) => verdict !== "pass");
    const hold = assessment.hold ?? (mayLack ? ({ kind: "skipped-files", files: skipped } as const) : null);
    return graded({ ...assessment, hold }, prints);
  } catch (error) {
    const subject = printable(error instanceof Error ? error.message : String(error));
    return graded({ ...uniformAssessment(paper.cases, "grader-error"), hold: { kind: "grader-error", subject } }, null);
  }
}

const isObstacle = (hold: HoldCause | null): boolean => hold !== null && "subject" in hold;

const noDetail = (): null => null;

/** Grades every student, the slowest first. One student's trouble never stops another's grading. */
export async function gradeClass(
  students: readonly Enrolled[],
  assignment: Assignment,
  workshop: Workshop,
  onGraded: () => void,
): Promise<Graded[]> {
  const done = new Map<Enrolled, Graded>();
  const waiting: { student: Enrolled; costMs: number }[] = [];
  const attempt = async (student: Enrolled, cachedOnly: boolean): Promise<void> => {
    const outcome = await gradeStudent(student, assignment, workshop, cachedOnly);
    if ("costMs" in outcome) return void waiting.push({ student, ...outcome });
    done.set(student, outcome);
    onGraded();
  };
  for (const student of students) await attempt(student, true);
  waiting.sort((a, b) => b.costMs - a.costMs);
  // One more than can run, so that a student is always ready to.
  await pLimit(workshop.cores.count + 1).map(waiting, ({ student }) => attempt(student, false));
  return students.map((student) => done.get(student)!);
}
