import { join } from "node:path";
import writeXlsx from "write-excel-file/node";
import type { Results } from "../../model/class-results.ts";
import type { StudentResult } from "../../model/results.ts";
import type { LmsSheet } from "../../model/submission.ts";
import { printable } from "../../util/printable.ts";
import { WORDS } from "../../words/words.ts";
import { type Cell, inert, writeCsv } from "./csv.ts";
import { gradeTable } from "./grade-table.ts";
import { fillSheet } from "./lms-sheet.ts";
import { chooseColumn, type UploadSheet } from "./mark-column.ts";
import { withFixedDates, writeZip } from "./zip.ts";

const FEEDBACK_ZIP = "feedback-moodle.zip";
const uploadName = ({ lms }: LmsSheet) => `upload-${lms}.csv`;

type ReadReport = (student: StudentResult) => Promise<Uint8Array | null>;

/** The spreadsheets, and what there is to upload, by file name. `readReport` gives a student's report.html. */
export async function renderExports(
  results: Results,
  sheet: UploadSheet | null,
  readReport: ReadReport,
): Promise<Record<string, string | Uint8Array>> {
  const table = gradeTable(results);
  const inertTable = table.map((row) => row.map((cell) => (typeof cell === "string" ? inert(cell) : cell)));
  return {
    "grades.csv": writeCsv(inertTable, { bom: true }),
    "grades.xlsx": await gradesXlsx(table),
    ...(sheet && { [uploadName(sheet)]: fillSheet(sheet, results) }),
    ...(results.lms === "moodle" && { [FEEDBACK_ZIP]: await writeZip(feedback(results.students, readReport)) }),
  };
}

/** Lines for the terminal: which files to upload, and which of the sheet's columns holds the marks. */
export function describeUploads(
  { assignment, lms, students }: Results,
  sheet: UploadSheet | null,
  outDir: string,
): string[] {
  const { staff, answer } = WORDS[assignment.locale];
  const files = lms === "moodle" ? [join(outDir, FEEDBACK_ZIP)] : [];
  if (sheet) {
    const column = chooseColumn(sheet, assignment.name);
    const note = column
      ? staff.filledColumn(column.title, column.maxPoints || (students[0]?.maxScore ?? 0))
      : staff.addedColumn(assignment.name);
    files.unshift(`${join(outDir, uploadName(sheet))} (${note})`);
  }
  return files.map((file) => printable(answer.labelled(staff.upload, file)));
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
    const report = await readReport(student);
    if (report) yield [`${moodleFolder.replace(/_\d+_/, `_${moodle}_`)}/report.html`, report] as const;
  }
}
