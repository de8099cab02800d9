// From the score that the mazes earned to the final one: the TA's decision on a hold, the parts marked by hand,
// the late penalty, and then the TA's adjustments.
import {
  type Acceptance,
  HASH_DIGITS,
  isFor,
  type MarkOverride,
  NO_OVERRIDES,
  type Overrides,
  wasMadeFor,
} from "../intake/override-rows.ts";
import type { Course } from "../model/assignment.ts";
import type { Results } from "../model/class-results.ts";
import type { Adjustment, StudentResult } from "../model/results.ts";
import type { Lms } from "../model/submission.ts";
import { UsageError } from "../words/usage-error.ts";
import { waitingForHandMarks, withHandMarks } from "./hand-marks.ts";
import { type Lateness, type LateRule, loadLateRule } from "./lateness.ts";
import { roundPoints } from "./score.ts";
import { held } from "./student-result.ts";

interface ClassFacts {
  readonly previous?: Results | null;
  readonly maxScore?: number;
  /** The LMS that the roster came from. */
  readonly rosterLms?: Lms;
}

/**
 * Checks the late rule and the overrides file, and returns what applies them to a freshly scored student.
 * An override remembers through the `previous` results which submission it was made for.
 */
export async function loadAdjuster(
  course: Course,
  lms: Lms,
  ids: readonly string[],
  { previous, maxScore = Infinity, rosterLms }: ClassFacts = {},
): Promise<(student: StudentResult) => StudentResult> {
  const lateRule = await loadLateRule(course.late, lms);
  const { handMarked } = course;
  const isBrightspace = [lms, rosterLms].includes("brightspace");
  const { overrides } = course.overrides
    ? await (await import("../intake/overrides.ts")).readOverrides(
        course.overrides,
        ids,
        { maxScore, handMarked },
        isBrightspace,
      )
    : { overrides: new Map<string, Overrides>() };
  if (!course.late && [...overrides.values()].some(({ extension }) => extension)) {
    throw new UsageError((words) => words.intake.extensionWithoutRule(course.overrides!));
  }
  const earlier = new Map(previous?.students.map((student) => [student.id, student]));

  return (scored) =>
    adjustStudent(scored, overrides.get(scored.id) ?? NO_OVERRIDES, earlier.get(scored.id), lateRule, handMarked);
}

/** `earlier` is the student in the previous results. */
export function adjustStudent(
  scored: StudentResult,
  overrides: Overrides,
  earlier: StudentResult | undefined,
  lateRule: LateRule,
  items: Course["handMarked"],
): StudentResult {
  const { extension, submittedAt, marks, acceptances, choice } = overrides;
  const comments = overrides.comments.filter(isFor(scored)).map(({ madeFor: _madeFor, ...comment }) => comment);
  let student: StudentResult = {
    ...scored,
    submittedAt: submittedAt ?? scored.submittedAt,
    ...(comments.length > 0 && { comments }),
  };
  const tied = marks.map((mark) => ({ mark, origin: originOf(mark, scored, earlier) }));
  const isStale =
    tied.some(({ origin }) => !wasMadeFor(origin.sourceHash, scored)) ||
    ![...acceptances, ...(choice ? [choice] : [])].every(isFor(scored));
  const isFinal = !isStale && marks.some(({ kind }) => kind === "score");
  const accept = (ofLateness: boolean): StudentResult =>
    acceptances
      .filter(({ cause }) => !isStale && !isFinal && (cause === "late-unknown-time") === ofLateness)
      .reduce(applyAcceptance, student);
  const override = (): StudentResult =>
    tied.reduce((each, { mark, origin }) => applyOverride(each, mark, origin, isFinal), student);

  student = isFinal ? override() : accept(false);
  student = withHandMarks(student, items, overrides.handMarks.filter(isFor(scored)));
  if (scored.status !== "missing") student = applyLateness(student, lateRule(student, extension), isFinal);
  student = isStale ? held(student, { kind: "stale-override" }, student.score) : accept(true);
  return waitingForHandMarks(isFinal ? student : override());
}

function applyLateness(student: StudentResult, lateness: Lateness, isFinal: boolean): StudentResult {
  if (lateness.kind === "on-time") return student;
  const late = flagged(student, "late");
  if (isFinal) return late;
  if (lateness.kind === "unknown") return held(late, { kind: "late-unknown-time" }, late.score);
  if (lateness.percent === 0) return late;
  const penalty = (student.maxScore * lateness.percent) / 100;
  return adjusted(late, -penalty, { kind: "late", reason: null, daysLate: lateness.days });
}

type Origin = NonNullable<Adjustment["origin"]>;

/** A new row was written on seeing the previous results; an old one keeps what it was first tied to. */
function originOf(mark: MarkOverride, student: StudentResult, earlier: StudentResult | undefined): Origin {
  const row = `${mark.kind} ${mark.points}: ${mark.reason}`;
  const remembered = earlier?.adjustments.find(({ origin }) => origin?.row === row)?.origin;
  const sourceHash = mark.madeFor ?? (remembered ?? earlier ?? student).sourceHash?.slice(0, HASH_DIGITS) ?? null;
  return { row, sourceHash };
}

/** The student with this score, and no longer held. */
function released(student: StudentResult, score: number): StudentResult {
  return { ...student, status: "graded", score, flags: student.flags.filter((flag) => flag !== "review"), hold: null };
}

/** An acceptance names the cause that the TA saw, so a student who is now held for another stays held. */
function applyAcceptance(student: StudentResult, { cause, lessPercent, reason, madeFor }: Acceptance): StudentResult {
  const { hold } = student;
  const origin = { row: `accept ${cause} ${lessPercent}: ${reason}`, sourceHash: madeFor };
  const adjustment = { kind: "override", reason: reason || null, origin } as const;
  if (hold ? hold.cause.kind !== cause || hold.suggestedScore === null : cause !== "yes") return student;
  const score = hold ? hold.suggestedScore : student.score;
  if (score === null) return student;
  return adjusted(flagged(released(student, score), "override"), (-score * lessPercent) / 100, adjustment);
}

function applyOverride(student: StudentResult, mark: MarkOverride, origin: Origin, isFinal: boolean): StudentResult {
  const adjustment = { kind: "override", reason: mark.reason, origin } as const;
  const overridden = flagged(student, "override");
  if (mark.kind === "adjust") return adjusted(overridden, mark.points, adjustment);
  if (!isFinal) return adjusted(overridden, 0, adjustment);
  const score = student.score ?? 0;
  return adjusted(released(overridden, score), mark.points - score, adjustment);
}

/** Adds the points to the score or, for a held student, to the suggested one. With neither, they wait for one. */
function adjusted(student: StudentResult, wanted: number, adjustment: Omit<Adjustment, "points">): StudentResult {
  const { hold, maxScore } = student;
  const before = hold ? hold.suggestedScore : student.score;
  const after = before === null ? null : roundPoints(Math.min(maxScore, Math.max(0, before + wanted)));
  const adjustments = [...student.adjustments, { ...adjustment, points: roundPoints((after ?? 0) - (before ?? 0)) }];
  return { ...student, adjustments, ...(hold ? { hold: { ...hold, suggestedScore: after } } : { score: after }) };
}

function flagged(student: StudentResult, flag: StudentResult["flags"][number]): StudentResult {
  return student.flags.includes(flag) ? student : { ...student, flags: [...student.flags, flag] };
}
