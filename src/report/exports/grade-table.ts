import type { Results } from "../../model/class-results.ts";
import type { StudentResult } from "../../model/results.ts";
import { printable } from "../../util/printable.ts";
import { sumOf } from "../../util/sum.ts";
import { toHundredths } from "../../words/phrases.ts";
import { WORDS } from "../../words/words.ts";
import { describeHold } from "../content/class.ts";
import type { Cell } from "./csv.ts";

/** A header and a row for each student. Only a graded student has a score, so that a gap never reads as a zero. */
export function gradeTable({ assignment, students }: Results): Cell[][] {
  const groups = assignment.groups.map(({ name }) => name);
  const header = [
    "id",
    "name",
    "status",
    "score",
    "maxScore",
    ...groups,
    "late",
    "override",
    "flags",
    "note",
    "submission",
  ];
  const rows = students.map((student) => [
    student.id,
    student.name,
    student.status,
    student.score,
    student.maxScore,
    ...groups.map(
      (name) =>
        student.handMarks?.find((item) => item.name === name)?.points ??
        subtotal(
          student,
          student.cases.filter(({ group }) => group === name),
        ),
    ),
    ...["late", "override"].map((name) =>
      subtotal(
        student,
        student.adjustments.filter(({ kind }) => kind === name),
      ),
    ),
    student.flags.join(" "),
    [
      student.hold && describeHold(student.hold, WORDS[assignment.locale]),
      ...student.adjustments.map(({ reason }) => reason),
    ]
      .filter(Boolean)
      .join("; "),
    // The # keeps a hash such as 1234e567 from being read as a number.
    student.sourceHash && `#${student.sourceHash.slice(0, 8)}`,
  ]);
  return [header, ...rows].map((row) => row.map((cell) => (typeof cell === "string" ? printable(cell) || null : cell)));
}

function subtotal({ score }: StudentResult, parts: readonly { readonly points: number }[]): number | null {
  return score === null || parts.length === 0 ? null : toHundredths(sumOf(parts, ({ points }) => points));
}
