import { join } from "node:path";
import writeXlsx from "write-excel-file/node";
import type { Results } from "../../model/class-results.ts";
import type { LmsSheet } from "../../model/submission.ts";
import { printable } from "../../util/printable.ts";
import { WORDS } from "../../words/words.ts";
import { type Cell, inert, writeCsv } from "./csv.ts";
import { feedbackZip, planFeedback, type ReadReport } from "./feedback.ts";
import { gradeTable } from "./grade-table.ts";
import { fillSheet } from "./lms-sheet.ts";
import { chooseColumn, type UploadSheet } from "./mark-column.ts";
import { withFixedDates } from "./zip.ts";

const feedbackName = ({ lms }: Results) => `feedback-${lms}.zip`;
const uploadName = ({ lms }: LmsSheet) => `upload-${lms}.csv`;

/** The spreadsheets, and what there is to upload, by file name. `readReport` gives a student's report.html. */
export async function renderExports(
  results: Results,
  sheet: UploadSheet | null,
  readReport: ReadReport,
): Promise<Record<string, string | Uint8Array>> {
  const table = gradeTable(results);
  const feedback = planFeedback(results);
  const inertTable = table.map((row) => row.map((cell) => (typeof cell === "string" ? inert(cell) : cell)));
  return {
    "grades.csv": writeCsv(inertTable, { bom: true }),
    "grades.xlsx": await gradesXlsx(table),
    ...(sheet && { [uploadName(sheet)]: fillSheet(sheet, results) }),
    ...(feedback && { [feedbackName(results)]: await feedbackZip(feedback, readReport, results.assignment.locale) }),
  };
}

/** Lines for the terminal: which files to upload, and which of the sheet's columns holds the marks. */
export function describeUploads(results: Results, sheet: UploadSheet | null, outDir: string): string[] {
  const { assignment, students } = results;
  const { staff, answer, intake } = WORDS[assignment.locale];
  const feedback = planFeedback(results);
  const files = feedback ? [join(outDir, feedbackName(results))] : [];
  if (sheet) {
    const column = chooseColumn(sheet, assignment.name);
    const note = column
      ? staff.filledColumn(column.title, column.maxPoints || (students[0]?.maxScore ?? 0))
      : staff.addedColumn(assignment.name);
    files.unshift(`${join(outDir, uploadName(sheet))} (${note})`);
  }
  const notes = [
    ...(sheet?.lms === "moodle" ? [intake.moodleSkipsRegrades] : []),
    ...(feedback?.byHand.length ? [intake.sendByHand(feedback.byHand)] : []),
  ];
  return [...files.map((file) => answer.labelled(staff.upload, file)), ...notes].map((line) => printable(line));
}

async function gradesXlsx(table: readonly (readonly Cell[])[]): Promise<Uint8Array> {
  // The text format keeps an id or a name text even after the TA edits its cell.
  const rows = table.map((row) =>
    row.map((value) => (typeof value === "string" ? { value, type: String, format: "@" } : value)),
  );
  const options = { sheet: "Grades", stickyRowsCount: 1, columns: [{ width: 18 }, { width: 24 }] };
  return withFixedDates(await writeXlsx(rows, options).toBuffer());
}
