// Release 0.1.0 let a score stand while it was listed for review. Its results are read with those students held.
import type { HoldCause, StudentResult } from "../model/results.ts";
import { held } from "../scoring/student-result.ts";

interface StoredStudent extends Omit<StudentResult, "hold">, Partial<Pick<StudentResult, "hold">> {
  readonly cause?: string | null;
  readonly reviews?: readonly { readonly kind: string }[];
}

const RENAMED: Readonly<Record<string, HoldCause["kind"]>> = {
  "no-answer": "answer-not-read",
  truncated: "answer-not-read",
  "right-before-failure": "never-ends",
  "other-layout": "input-not-read",
};

export function upgradeStudent({ cause, reviews = [], ...stored }: StoredStudent): StudentResult {
  const student = { ...stored, hold: stored.hold ?? null };
  if (stored.hold !== undefined) return student;
  const unflagged = { ...student, flags: student.flags.filter((flag) => flag !== "review") };
  if (cause) return held(unflagged, { kind: "grader-error", subject: cause }, null);
  const isSettled = student.adjustments.some(({ origin }) => origin?.row.startsWith("score"));
  const review = isSettled ? reviews.find(({ kind }) => kind === "stale-override") : reviews[0];
  if (!review) return unflagged;
  return held(unflagged, { ...review, kind: RENAMED[review.kind] ?? review.kind } as HoldCause, student.score);
}
