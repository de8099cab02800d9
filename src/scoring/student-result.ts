import type { Assignment } from "../model/assignment.ts";
import type { Assessment, CaseResult, HoldCause, StudentDetail, StudentResult } from "../model/results.ts";
import type { Student } from "../model/submission.ts";
import { sumOf } from "../util/sum.ts";
import { codeRuleCharges } from "./code-rules.ts";
import { limitCharges, unpricedLimits, withDeductions } from "./deductions.ts";
import { maxScoreOf, roundPoints, scoreCases } from "./score.ts";

export type Identity = Student & Pick<StudentResult, "folder" | "sourceHash">;

/** With these the runs tell nothing of the program, so they suggest no mark. */
const UNINFORMATIVE: readonly HoldCause["kind"][] = [
  "grader-error",
  "no-code",
  "unknown-language",
  "missing-library",
  "other-toolchain",
  "staff-command",
  "input-not-read",
  "no-maze-literal",
];

/** What the runs earned. A right answer counts where the doubt is only about how the program ended. */
function suggestion({ hold, cases }: Assessment, assignment: Assignment): number | null {
  if (UNINFORMATIVE.includes(hold!.kind)) return null;
  const forgiven = cases.map((item) =>
    hold!.kind === "never-ends" && item.note === "right-before-failure" ? { ...item, verdict: "pass" as const } : item,
  );
  const score = totalOf(scoreCases(forgiven, assignment));
  return score === 0 && hold!.kind === "answer-not-read" ? null : score;
}

export const totalOf = (cases: readonly CaseResult[]): number => roundPoints(sumOf(cases, ({ points }) => points));

/** The student with no mark, until a TA decides. An earlier hold stands. */
export function held(student: StudentResult, cause: HoldCause, suggestedScore: number | null): StudentResult {
  if (student.hold) return student;
  const flags = [...student.flags, "review" as const];
  return { ...student, status: "ungraded", score: null, flags, hold: { cause, suggestedScore } };
}

/** `assessment` is null for a student who handed in nothing. */
export function studentResult(
  { id, name, lmsKeys, submittedAt, markedLate, folder, sourceHash }: Identity,
  assessment: Assessment | null,
  assignment: Assignment,
): StudentResult {
  const cases = scoreCases(assessment?.cases ?? [], assignment);
  const student: StudentResult = {
    id,
    name,
    status: assessment ? "graded" : "missing",
    score: assessment && totalOf(cases),
    maxScore: maxScoreOf(assignment),
    flags: [],
    hold: null,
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
  if (!assessment) return student;
  const brokenRules = codeRuleCharges(assignment.codeRules, assessment.codeFindings);
  const priced = withDeductions(student, [...limitCharges(assessment.limits, assignment.deductions), ...brokenRules]);
  if (assessment.hold?.kind === "code-unchecked") return held(priced, assessment.hold, priced.score);
  if (assessment.hold) {
    const score = suggestion(assessment, assignment);
    return held(student, assessment.hold, score && withDeductions({ ...student, score }, brokenRules).score);
  }
  const cause = unpricedLimits(assessment, assignment);
  return cause ? held(priced, cause, priced.score) : priced;
}

export function detailOf({
  accommodations,
  compileError,
  source,
  dialect,
  evidence,
  literalEvidence,
  diagnosis,
  limits,
  isHardCoded,
  codeFindings,
}: Assessment): StudentDetail {
  return {
    accommodations,
    compileError,
    source,
    dialect,
    evidence,
    literalEvidence,
    diagnosis,
    limits,
    isHardCoded,
    codeFindings,
  };
}
