import type { Results, UploadValue } from "../model/class-results.ts";
import type { StudentResult } from "../model/results.ts";
import { roundPoints } from "../scoring/score.ts";
import { chooseColumn, type UploadSheet } from "./exports/mark-column.ts";

/** What the upload file holds for each student. Undefined without a sheet to fill in. */
export function uploadValues(
  sheet: UploadSheet | null,
  assignmentName: string,
  students: readonly StudentResult[],
): Results["uploads"] {
  if (!sheet) return undefined;
  const column = chooseColumn(sheet, assignmentName);
  const rowOf = new Map(sheet.ids.map((id, position) => [id, sheet.rows[position]]));
  const valueOf = ({ id, score, maxScore }: StudentResult): UploadValue => {
    const row = rowOf.get(id);
    if (!row) return "no-row";
    if (column && /^\s*EX\s*$/i.test(row[column.index] ?? "")) return "excused";
    if (score === null) return "no-mark";
    return roundPoints(column?.maxPoints && maxScore ? (score / maxScore) * column.maxPoints : score);
  };
  return students.map((student) => [student.id, valueOf(student)]);
}
