import type { Course } from "../assignment/assignment.ts";
import type { Lms } from "../intake/submission.ts";
import type { Results, StudentResult } from "./results.ts";

export async function loadAdjuster(
  _course: Course,
  _lms: Lms,
  _ids: readonly string[],
  _known: { readonly previous?: Results | null; readonly maxScore?: number } = {},
): Promise<(student: StudentResult) => StudentResult> {
  return (student) => student;
}
