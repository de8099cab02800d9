import type { DateTime as Moment } from "luxon";
import { hasOffset, parseTime } from "../intake/time-text.ts";
import type { Course } from "../model/assignment.ts";
import type { StudentResult } from "../model/results.ts";
import type { Extension, Lms, Student } from "../model/submission.ts";
import { UsageError } from "../words/usage-error.ts";
import { WORDS, type Words } from "../words/words.ts";

export type Lateness =
  | { readonly kind: "on-time" }
  /** The LMS says late, but nothing says by how much. */
  | { readonly kind: "unknown" }
  /** `percent` is of the full marks; it is 0 where the LMS deducts. */
  | { readonly kind: "late"; readonly days: number; readonly percent: number };

export type LateRule = (student: Student, extension: Extension | null) => Lateness;

const MINUTE_MS = 60_000;

function graderDeducts({ appliedBy }: NonNullable<Course["late"]>, lms: Lms): boolean {
  return (appliedBy ?? (lms === "canvas" ? "lms" : "grader")) === "grader";
}

/** Says why a late rule took nothing off, where the TA may expect that it did. */
export function lateRuleWarning(
  { late }: Course,
  lms: Lms,
  students: readonly StudentResult[],
  words: Words = WORDS.en,
): string | null {
  if (!late) return null;
  if (graderDeducts(late, lms)) {
    return students.some(({ submittedAt, markedLate }) => submittedAt !== null || markedLate) || lms === "canvas"
      ? null
      : words.intake.noTimesKnown;
  }
  return late.appliedBy === undefined && students.some(({ flags }) => flags.includes("late"))
    ? words.intake.leftToCanvas
    : null;
}

export async function loadLateRule(late: Course["late"], lms: Lms): Promise<LateRule> {
  if (!late) return ({ markedLate }) => (markedLate ? { kind: "late", days: 0, percent: 0 } : { kind: "on-time" });
  const { DateTime, IANAZone } = await import("luxon");
  const { timeZone: zone, percentPerDay, maxPercent, graceMinutes } = late;
  if (!IANAZone.isValidZone(zone)) throw new UsageError((words) => words.intake.badTimeZone(zone));
  const deadline = parseTime(late.deadline);
  if (deadline === null) throw new UsageError((words) => words.intake.badDeadline(late.deadline));

  // An hour occurs twice when the clocks go back. The student gets the later deadline and the earlier submission.
  const readings = (time: string, moment: Moment): Moment[] =>
    hasOffset(time) ? [moment] : moment.getPossibleOffsets();
  const latest = (moments: Moment[]): Moment => DateTime.max(...moments)!;
  const at = (time: string): Moment => DateTime.min(...readings(time, DateTime.fromISO(time, { zone })))!;
  // A bare date lasts all day, and 23:59 all of that minute.
  const endOf = (time: string): Moment => latest(readings(time, at(time).endOf(time.includes("T") ? "minute" : "day")));
  const classDue = endOf(deadline);

  /** A date that the TA typed is final. Otherwise the latest counts, of the class's and the LMS's for this student. */
  function dueFor(lmsDate: string | undefined, typed: Extension | null): Moment {
    if (typed && "until" in typed) return endOf(typed.until);
    const extended = typed ? classDue.plus(typed).getPossibleOffsets() : [classDue];
    return latest([...extended, ...(lmsDate ? [endOf(lmsDate)] : [])]);
  }
  const deducts = graderDeducts(late, lms);

  return ({ submittedAt, markedLate, lmsKeys }, typed) => {
    if (submittedAt === null) {
      if (!markedLate) return { kind: "on-time" };
      return deducts ? { kind: "unknown" } : { kind: "late", days: 0, percent: 0 };
    }
    const due = dueFor(lmsKeys.extension, typed);
    const submitted = at(submittedAt);
    if (submitted.toMillis() <= due.toMillis() + graceMinutes * MINUTE_MS) return { kind: "on-time" };
    // Calendar days, so that a change of the clocks costs nobody a day.
    const days = Math.ceil(submitted.diff(due, "days").days);
    return { kind: "late", days, percent: deducts ? Math.min(maxPercent, days * percentPerDay) : 0 };
  };
}
