import type { TestPlan } from "../assignment/test-plan.ts";
import type { Executor } from "../execution/executor.ts";
import { expectedCostMs } from "../languages/cost.ts";
import { recoverSources } from "../languages/recover/recover.ts";
import type { Assignment } from "../model/assignment.ts";
import type { SourceFile } from "../model/program.ts";
import type { Assessment, HoldCause, RunChoice, StudentDetail, StudentResult } from "../model/results.ts";
import type { Contents, Submission } from "../model/submission.ts";
import { uniformAssessment } from "../scoring/assessment.ts";
import { detailOf, studentResult } from "../scoring/student-result.ts";
import { type SubmissionFingerprints, fingerprint } from "../similarity/similarity.ts";
import { hashFiles, hashOf } from "../util/hash.ts";
import { printable } from "../util/printable.ts";
import { choiceFor, planWith, readChoices } from "./choices.ts";
import type { Overrides } from "../intake/override-rows.ts";
import { assess, jobFor } from "./assess.ts";
import { everyCaseOf } from "./plan-parts.ts";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import pLimit from "p-limit";

/** One student's work, graded. The bulky parts are produced on demand, so that a large class stays small. */
export interface Graded {
  readonly result: StudentResult;
  readonly detail: () => StudentDetail | null;
  readonly fingerprint: SubmissionFingerprints | null;
  readonly files: () => Promise<readonly SourceFile[]>;
  /** What was left out of `files`. */
  readonly skipped?: readonly string[];
  /** The TA's choice that it was graded with. */
  readonly choice?: RunChoice;
}

export interface Enrolled extends Submission {
  readonly folder: string;
  /** Of the work as it was handed in, where `load` gives a stored copy. */
  readonly sourceHash?: string | null;
  readonly documentsHash?: string;
}

export function mainOf({ mains }: Assignment, id: string): string | undefined {
  return Object.hasOwn(mains, id) ? mains[id] : undefined;
}

async function contentsOf({ load }: Submission): Promise<Extract<Contents, { kind: "files" }>> {
  const contents = load ? await load() : ({ kind: "files", files: [], skipped: [] } as const);
  if (contents.kind === "unreadable") throw new Error(contents.cause);
  return contents;
}

function packed(detail: StudentDetail): () => StudentDetail {
  if (detail.evidence.length === 0 && !detail.literalEvidence?.length) return () => detail;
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
  classPlan: TestPlan,
  executor: Executor,
  chosen: Overrides["choice"],
  cachedOnly: boolean,
): Promise<Graded | { readonly costMs: number }> {
  const { cache } = executor;
  let sourceHash: string | null = null;
  let documents: Pick<StudentResult, "documentsHash"> = {};
  let given: Pick<Graded, "skipped" | "choice"> = {};
  const graded = (assessment: Assessment | null, fingerprints: SubmissionFingerprints | null): Graded => ({
    result: { ...studentResult({ ...student, sourceHash }, assessment, assignment), ...documents },
    detail: assessment ? packed(detailOf(assessment)) : noDetail,
    fingerprint: fingerprints,
    files: filesOf(student, assignment),
    ...given,
  });
  if (!student.load) return graded(null, null);

  try {
    const { files: handedIn, skipped, documentSizes = [] } = await contentsOf(student);
    sourceHash = student.sourceHash ?? hashFiles(handedIn);
    if (assignment.course.handMarked.length > 0)
      documents = { documentsHash: student.documentsHash ?? hashOf(documentSizes.toSorted((a, b) => a - b)) };
    const choice = choiceFor(chosen, { sourceHash });
    given = { skipped, choice };
    const plan = planWith(classPlan, choice);
    const files = recoverSources(handedIn, assignment.build);
    const main = choice?.main ?? mainOf(assignment, student.id);
    const key = hashOf("assessment", plan.hash, await executor.keyOf(jobFor(files, plan, main)));
    let assessment = cache.get<Assessment>(key);
    if (!assessment) {
      if (cachedOnly) return { costMs: expectedCostMs(files) };
      assessment = (await assess(files, plan, executor, main)).assessment;
      // Installing what is missing changes nothing in the key.
      if (!isObstacle(assessment.hold)) cache.set(key, assessment);
    }
    let fingerprints: SubmissionFingerprints | null = null;
    if (plan.similarity) {
      fingerprints = cache.get<SubmissionFingerprints>(`fingerprint ${sourceHash}`) ?? null;
      if (!fingerprints) cache.set(`fingerprint ${sourceHash}`, (fingerprints = await fingerprint(files)));
    }
    const mayLack = skipped.length > 0 && assessment.cases.some(({ verdict }) => verdict !== "pass");
    const hold = assessment.hold ?? (mayLack ? ({ kind: "skipped-files", files: skipped } as const) : null);
    return graded({ ...assessment, hold }, fingerprints);
  } catch (error) {
    const subject = printable(error instanceof Error ? error.message : String(error));
    return graded(
      { ...uniformAssessment(everyCaseOf(classPlan), "grader-error"), hold: { kind: "grader-error", subject } },
      null,
    );
  }
}

const isObstacle = (hold: HoldCause | null): boolean => hold !== null && "subject" in hold;

const noDetail = (): null => null;

/** Grades every student, the slowest first. One student's trouble never stops another's grading. */
export async function gradeClass(
  students: readonly Enrolled[],
  assignment: Assignment,
  plan: TestPlan,
  executor: Executor,
  onGraded: () => void,
): Promise<Graded[]> {
  const choices = await readChoices(assignment.course);
  const done = new Map<Enrolled, Graded>();
  const waiting: { student: Enrolled; costMs: number }[] = [];
  const attempt = async (student: Enrolled, cachedOnly: boolean): Promise<void> => {
    const chosen = choices.get(student.id.normalize())?.choice ?? null;
    const outcome = await gradeStudent(student, assignment, plan, executor, chosen, cachedOnly);
    if ("costMs" in outcome) return void waiting.push({ student, ...outcome });
    done.set(student, outcome);
    onGraded();
  };
  for (const student of students) await attempt(student, true);
  waiting.sort((a, b) => b.costMs - a.costMs);
  // One more than can run, so that a student is always ready to.
  await pLimit(executor.cores.count + 1).map(waiting, ({ student }) => attempt(student, false));
  return students.map((student) => done.get(student)!);
}
