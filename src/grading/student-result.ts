import type { Assignment } from "../assignment/assignment.ts";
import type { Student } from "../intake/submission.ts";
import { sumOf } from "../text/sum.ts";
import type { Assessment, StudentDetail, StudentResult } from "./results.ts";
import { maxScoreOf, roundPoints, scoreCases } from "./score.ts";

export type Identity = Student & Pick<StudentResult, "folder" | "sourceHash">;

function undecidedCause({ cases, reviews }: Assessment): string | null {
  const count = cases.filter(({ verdict }) => verdict === "undecided").length;
  if (count === 0) return null;
  if (reviews.some(({ kind }) => kind === "no-maze-literal"))
    return "no built-in maze could be identified in the source";
  return `the answer could not be decided on ${count} of ${cases.length} mazes`;
}

/** `assessment` is null for a student who handed in nothing, and `failure` is what went wrong on our side. */
export function studentResult(
  { id, name, lmsKeys, submittedAt, markedLate, folder, sourceHash }: Identity,
  assessment: Assessment | null,
  assignment: Assignment,
  failure: string | null = null,
): StudentResult {
  const cases = scoreCases(assessment?.cases ?? [], assignment);
  const cause = failure ?? (assessment && undecidedCause(assessment));
  const status = assessment === null ? "missing" : cause === null ? "graded" : "ungraded";
  const reviews = assessment?.reviews ?? [];
  return {
    id,
    name,
    status,
    score: status === "graded" ? roundPoints(sumOf(cases, ({ points }) => points)) : null,
    maxScore: maxScoreOf(assignment),
    flags: reviews.length > 0 ? ["review"] : [],
    cause,
    reviews,
    adjustments: [],
    language: assessment?.language ?? null,
    bug: assessment?.diagnosis?.bug ?? null,
    compileError: assessment?.compileError ?? null,
    benchmark: assessment?.benchmark ?? [],
    lmsKeys,
    submittedAt,
    markedLate,
    folder,
    sourceHash,
    cases,
  };
}

export function detailOf({
  accommodations,
  compileError,
  layout,
  dialect,
  evidence,
  diagnosis,
}: Assessment): StudentDetail {
  return { accommodations, compileError, layout, dialect, evidence, diagnosis };
}
