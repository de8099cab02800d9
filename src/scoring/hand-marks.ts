// The parts of a mark that a TA gives, such as a lab report.
import type { ItemMark } from "../intake/override-rows.ts";
import type { HandMarkedItem } from "../model/assignment.ts";
import type { Adjustment, StudentResult } from "../model/results.ts";
import { sumOf } from "../util/sum.ts";
import { roundPoints } from "./score.ts";

/** Adds the items to the full marks, and the marks given so far to the score or to the suggested one. */
export function withHandMarks(
  student: StudentResult,
  items: readonly HandMarkedItem[],
  given: readonly ItemMark[],
): StudentResult {
  if (items.length === 0) return student;
  const handMarks = items.map(({ name, points: maxPoints }) => {
    const mark = given.find(({ item }) => item === name);
    return { name, maxPoints, points: mark?.points ?? null, reason: mark?.reason ?? "" };
  });
  const add = (score: number | null): number | null =>
    score === null ? null : roundPoints(score + sumOf(given, ({ points }) => points));
  const adjustments = given.map(({ item, points, reason, madeFor }): Adjustment => {
    const row = [`${item}: ${points}`, reason].filter(Boolean).join(", ");
    return { kind: "hand", points, reason: row, origin: { row: `hand ${row}`, sourceHash: madeFor } };
  });
  const { hold, score, maxScore } = student;
  return {
    ...student,
    handMarks,
    adjustments: [...student.adjustments, ...adjustments],
    score: add(score),
    maxScore: roundPoints(maxScore + sumOf(items, ({ points }) => points)),
    hold: hold && { ...hold, suggestedScore: add(hold.suggestedScore) },
  };
}

/** Withholds the total until every item has a mark. */
export function waitingForHandMarks(student: StudentResult): StudentResult {
  if (student.score === null || !student.handMarks?.some(({ points }) => points === null)) return student;
  return { ...student, status: "ungraded", score: null, partialScore: student.score };
}
