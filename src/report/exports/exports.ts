import writeXlsx from "write-excel-file/node";
import type { Results, StudentResult } from "../../grading/results.ts";
import type { LmsSheet } from "../../intake/submission.ts";
import { type Cell, inert, writeCsv } from "./csv.ts";
import { gradeTable } from "./grade-table.ts";
import { fillSheet } from "./lms-sheet.ts";
import { withFixedDates, writeZip } from "./zip.ts";

type ReadReport = (student: StudentResult) => Promise<Uint8Array>;

/** The spreadsheets, and what there is to upload, by file name. `readReport` gives a student's report.html. */
export async function renderExports(
  results: Results,
  sheet: LmsSheet | null,
  readReport: ReadReport,
): Promise<Record<string, string | Uint8Array>> {
  const table = gradeTable(results);
  const inertTable = table.map((row) => row.map((cell) => (typeof cell === "string" ? inert(cell) : cell)));
  return {
    "grades.csv": writeCsv(inertTable, { bom: true }),
    "grades.xlsx": await gradesXlsx(table),
    ...(sheet && { [`upload-${sheet.lms}.csv`]: fillSheet(sheet, results) }),
    ...(results.lms === "moodle" && { "feedback-moodle.zip": await writeZip(feedback(results.students, readReport)) }),
  };
}

async function gradesXlsx(table: readonly (readonly Cell[])[]): Promise<Uint8Array> {
  // The text format keeps an id or a name text even after the TA edits its cell.
  const rows = table.map((row) =>
    row.map((value) => (typeof value === "string" ? { value, type: String, format: "@" } : value)),
  );
  const options = { sheet: "Grades", stickyRowsCount: 1, columns: [{ width: 18 }, { width: 24 }] };
  return withFixedDates(await writeXlsx(rows, options).toBuffer());
}

/** Moodle finds each student by the name of the folder that it downloaded. */
async function* feedback(students: readonly StudentResult[], readReport: ReadReport) {
  for (const student of students) {
    const { moodleFolder, moodle } = student.lmsKeys;
    if (!moodleFolder || student.status !== "graded") continue;
    // A team's folder has the group's number, which Moodle would take for some other participant's.
    yield [`${moodleFolder.replace(/_\d+_/, `_${moodle}_`)}/report.html`, await readReport(student)] as const;
  }
}
