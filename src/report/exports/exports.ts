import type { Results, StudentResult } from "../../grading/results.ts";
import type { LmsSheet } from "../../intake/submission.ts";
import { inert, writeCsv } from "./csv.ts";
import { gradeTable } from "./grade-table.ts";

export async function renderExports(
  results: Results,
  _sheet: LmsSheet | null,
  _readReport: (student: StudentResult) => Promise<Uint8Array>,
): Promise<Record<string, string | Uint8Array>> {
  const table = gradeTable(results);
  const rows = table.map((row) => row.map((cell) => (typeof cell === "string" ? inert(cell) : cell)));
  return { "grades.csv": writeCsv(rows, { bom: true }) };
}
