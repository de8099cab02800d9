// From the score that the mazes earned to the final one: the late penalty first, then the TA's overrides.
import type { MarkOverride, Overrides } from "../intake/overrides.ts";
import type { Course } from "../model/assignment.ts";
import type { Results } from "../model/class-results.ts";
import type { Adjustment, StudentResult } from "../model/results.ts";
import type { Lms } from "../model/submission.ts";
import { UsageError } from "../words/usage-error.ts";
import { type Lateness, loadLateRule } from "./lateness.ts";
import { roundPoints } from "./score.ts";
import { held } from "./student-result.ts";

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
    ? await (await import("../intake/overrides.ts")).readOverrides(course.overrides, ids, maxScore)
    : new Map<string, Overrides>();
  if (!course.late && [...overrides.values()].some(({ extension }) => extension)) {
    throw new UsageError((words) => words.intake.extensionWithoutRule(course.overrides!));
  }
  const earlier = new Map(previous?.students.map((student) => [student.id, student]));

  return (scored) => {
    const { extension = null, submittedAt = null, marks = [] } = overrides.get(scored.id) ?? {};
    const student = { ...scored, submittedAt: submittedAt ?? scored.submittedAt };
    const tied = marks.map((mark) => ({ mark, origin: originOf(mark, student, earlier.get(student.id)) }));
    const isStale = tied.some(({ origin }) => !wasMadeFor(origin.sourceHash, student));
    const isFinal = !isStale && marks.some(({ kind }) => kind === "score");
    const penalised =
      student.status === "missing" ? student : applyLateness(student, lateRule(student, extension), isFinal);
    const checked = isStale ? held(penalised, { kind: "stale-override" }, penalised.score) : penalised;
    return tied.reduce((each, { mark, origin }) => applyOverride(each, mark, origin, isFinal), checked);
  };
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

function wasMadeFor(hash: string | null, { sourceHash }: StudentResult): boolean {
  return hash === null ? sourceHash === null : sourceHash?.startsWith(hash) === true;
}

function applyOverride(student: StudentResult, mark: MarkOverride, origin: Origin, isFinal: boolean): StudentResult {
  const adjustment = { kind: "override", reason: mark.reason, origin } as const;
  const overridden = flagged(student, "override");
  if (mark.kind === "adjust") return adjusted(overridden, mark.points, adjustment);
  if (!isFinal) return adjusted(overridden, 0, adjustment);
  const flags = overridden.flags.filter((flag) => flag !== "review");
  const score = student.score ?? 0;
  return adjusted({ ...overridden, status: "graded", score, flags, hold: null }, mark.points - score, adjustment);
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
