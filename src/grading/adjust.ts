// From the score that the mazes earned to the final one: the late penalty first, then the TA's overrides.
import type { Course } from "../assignment/assignment.ts";
import type { Lms } from "../intake/submission.ts";
import { UsageError } from "../usage-error.ts";
import { type Lateness, loadLateRule } from "./lateness.ts";
import type { MarkOverride, Overrides } from "./overrides.ts";
import type { Adjustment, Results, Review, StudentResult } from "./results.ts";
import { roundPoints } from "./score.ts";

const HASH_DIGITS = 8;

/**
 * Checks the late rule and the overrides file, and returns what applies them to a freshly scored student.
 * An override remembers through the `previous` results which submission it was made for.
 */
export async function loadAdjuster(
  course: Course,
  lms: Lms,
  ids: readonly string[],
  { previous, maxScore = Infinity }: { readonly previous?: Results | null; readonly maxScore?: number } = {},
): Promise<(student: StudentResult) => StudentResult> {
  const lateRule = await loadLateRule(course.late, lms);
  const overrides = course.overrides
    ? await (await import("./overrides.ts")).readOverrides(course.overrides, ids, maxScore)
    : new Map<string, Overrides>();
  if (!course.late && [...overrides.values()].some(({ extension }) => extension)) {
    throw new UsageError(`${course.overrides} gives an extension, but the config has no late rule`);
  }
  const earlier = new Map(previous?.students.map((student) => [student.id, student]));

  return (scored) => {
    const { extension = null, submittedAt = null, marks = [] } = overrides.get(scored.id) ?? {};
    const student = { ...scored, submittedAt: submittedAt ?? scored.submittedAt };
    const isFinal = marks.some(({ kind }) => kind === "score");
    const penalised =
      student.status === "missing" ? student : applyLateness(student, lateRule(student, extension), isFinal);
    return marks.reduce((each, mark) => applyOverride(each, mark, earlier.get(student.id)), penalised);
  };
}

function applyLateness(student: StudentResult, lateness: Lateness, isFinal: boolean): StudentResult {
  if (lateness.kind === "on-time") return student;
  const late = flagged(student, "late");
  if (isFinal) return late;
  if (lateness.kind === "unknown") return reviewed(late, { kind: "late-unknown-time" });
  if (student.score === null || lateness.percent === 0) return late;
  const score = student.score - (student.maxScore * lateness.percent) / 100;
  return rescored(late, score, { kind: "late", reason: null, daysLate: lateness.days });
}

function applyOverride(student: StudentResult, mark: MarkOverride, earlier: StudentResult | undefined): StudentResult {
  const row = `${mark.kind} ${mark.points}: ${mark.reason}`;
  // A new row was written on seeing the previous results; an old one keeps what it was first tied to.
  const remembered = earlier?.adjustments.find(({ origin }) => origin?.row === row)?.origin;
  const sourceHash = mark.madeFor ?? (remembered ?? earlier ?? student).sourceHash?.slice(0, HASH_DIGITS) ?? null;
  const isCurrent = sourceHash === null ? student.sourceHash === null : student.sourceHash?.startsWith(sourceHash);
  const checked = flagged(isCurrent ? student : reviewed(student, { kind: "stale-override" }), "override");
  const adjustment = { kind: "override", reason: mark.reason, origin: { row, sourceHash } } as const;
  if (mark.kind === "score") return rescored({ ...checked, status: "graded", cause: null }, mark.points, adjustment);
  // Points added to no score would be a guess, so they wait for one.
  if (student.score === null)
    return { ...checked, adjustments: [...checked.adjustments, { ...adjustment, points: 0 }] };
  return rescored(checked, student.score + mark.points, adjustment);
}

function rescored(student: StudentResult, wanted: number, adjustment: Omit<Adjustment, "points">): StudentResult {
  const score = roundPoints(Math.min(student.maxScore, Math.max(0, wanted)));
  const points = roundPoints(score - (student.score ?? 0));
  return { ...student, score, adjustments: [...student.adjustments, { ...adjustment, points }] };
}

function flagged(student: StudentResult, flag: StudentResult["flags"][number]): StudentResult {
  return student.flags.includes(flag) ? student : { ...student, flags: [...student.flags, flag] };
}

function reviewed(student: StudentResult, review: Review): StudentResult {
  if (student.reviews.some(({ kind }) => kind === review.kind)) return student;
  return flagged({ ...student, reviews: [...student.reviews, review] }, "review");
}
