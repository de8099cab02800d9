import type { Results } from "../../grading/results.ts";
import type { LmsSheet } from "../../intake/submission.ts";
import { sumOf } from "../../text/sum.ts";
import { inert, writeCsv } from "./csv.ts";
import { chooseColumn } from "./mark-column.ts";

/** The LMS's sheet with the graded students' marks in it. Other cells stay, since Canvas takes a blank as a change. */
export function fillSheet(sheet: LmsSheet, { assignment, students }: Results): string {
  const byId = new Map(students.map((student) => [student.id, student]));
  const decimal = (points: number) => points.toFixed(2).replace(".", sheet.decimalComma ? "," : ".");
  const chosen = chooseColumn(sheet, assignment.name);
  const index = chosen?.index ?? newColumnIndex(sheet);
  const fullMarks = sumOf(assignment.groups, ({ points }) => points);

  const rows = sheet.rows.map((original, position) => {
    const row = original.map((text, column) => (sheet.textColumns.includes(column) ? inert(text) : text));
    while (row.length < index) row.push("");
    if (!chosen) {
      const points = row[0]?.trim() === "Points Possible" ? decimal(fullMarks) : "";
      row.splice(index, 0, position === 0 ? inert(assignment.name) : points);
    }
    const { score = null, maxScore = 0 } = byId.get(sheet.ids[position] ?? "") ?? {};
    const isExcused = /^\s*EX\s*$/i.test(row[index] ?? "");
    if (score !== null && !isExcused)
      row[index] = decimal(chosen?.maxPoints && maxScore ? (score / maxScore) * chosen.maxPoints : score);
    return row;
  });
  return writeCsv(rows, { bom: sheet.bom, delimiter: sheet.delimiter, quoted: sheet.lms === "blackboard" });
}

/** After the other assignments, and before Canvas's totals. */
function newColumnIndex({ markColumns, rows }: LmsSheet): number {
  const last = markColumns.at(-1);
  return last ? last.index + 1 : (rows[0]?.length ?? 0);
}
