// What cost a student the most points.
import { brokenRule } from "./code-rules.ts";
import type { Adjustment, Bug, CaseResult, StudentResult } from "../../model/results.ts";
import { commonestFirst, groupBy } from "../../util/group-by.ts";
import { sumOf } from "../../util/sum.ts";
import type { Words } from "../../words/words.ts";
import { adviceFor } from "./answer.ts";
import { isJudged } from "./class.ts";
import { bugAdvice } from "./program.ts";

interface Loss {
  readonly problem: string;
  readonly points: number;
}

/** A bug accounts for wrong answers and, if it reads outside the maze, for crashes. */
function explains({ kind }: Bug, { verdict }: CaseResult): boolean {
  if (verdict === "crash") return kind === "no-bounds-check" || kind === "off-by-one-bounds";
  return verdict === "wrong-answer";
}

function mazeLosses({ cases, bug }: StudentResult, words: Words): Loss[] {
  const failed = cases.filter(({ verdict }) => verdict !== "pass");
  const explained = failed.filter((each) => bug && explains(bug, each));
  // A bug that accounts for none of them was found from these very failures.
  const dueToBug = new Set(explained.length > 0 ? explained : failed);
  const failures = failed.map((each) => ({
    problem: (bug && dueToBug.has(each) ? bugAdvice(bug, words) : adviceFor(each, words)).title,
    points: each.maxPoints - each.points,
  }));
  // A pass that earns nothing is a shortcut, and the failures beside it are to blame.
  const partial = cases
    .filter(({ verdict, points, maxPoints }) => verdict === "pass" && points > 0 && points < maxPoints)
    .map(({ points, maxPoints }) => ({ problem: words.staff.partsMissing, points: maxPoints - points }));
  return [...failures, ...partial];
}

function adjustmentName({ kind, limit, reason, forbidden }: Adjustment, words: Words): string {
  const { staff, report, answer } = words;
  if (forbidden) return brokenRule(forbidden, words);
  if (limit) return report.limit[limit];
  if (kind === "late") return staff.latePenalty;
  return reason ? answer.labelled(staff.byTa, reason) : staff.byTa;
}

/** In a few words. Empty for a student who is missing or held, or has no problem. */
export function mainProblem(student: StudentResult, words: Words): string {
  const { score, maxScore, adjustments, handMarks = [] } = student;
  const isForgiven = score !== null && score >= maxScore && adjustments.some(({ points }) => points > 0);
  if (!isJudged(student) || isForgiven) return "";
  const deductions = adjustments
    .filter(({ points }) => points < 0)
    .map((each) => ({ problem: adjustmentName(each, words), points: -each.points }));
  const byHand = handMarks
    .map(({ name, points, maxPoints }) => ({ problem: name, points: maxPoints - (points ?? maxPoints) }))
    .filter(({ points }) => points > 0);
  const totals = [...groupBy([...mazeLosses(student, words), ...deductions, ...byHand], ({ problem }) => problem)].map(
    ([problem, losses]) => ({ problem, points: sumOf(losses, ({ points }) => points) }),
  );
  return totals.sort((a, b) => b.points - a.points)[0]?.problem ?? "";
}

/** Each main problem with its students, commonest first. */
export function problemGroups(students: readonly StudentResult[], words: Words): [string, StudentResult[]][] {
  return commonestFirst(students, (student) => mainProblem(student, words)).filter(([problem]) => problem !== "");
}
