// Moodle's grading worksheet. Its headers follow the user's language, so columns are found by their order
// (mod/assign/gradingtable.php): identifier, name, …, status, …, grade, maximum, …, submitted, …, graded.
import { commonestFirst } from "../../util/group-by.ts";
import { cell, findColumn, idCell, type TableRow, rowError, splitAtHeader, type Table } from "../table.ts";
import { parseTime } from "../time-text.ts";
import { numberIn, withSheet } from "./gradebooks.ts";
import { aliasReader, NUMBER_HEADERS, type Person, type Roster } from "./people.ts";

const PARTICIPANT = /^\p{L}[^\d]*(\d+)$/u;
const LATE = /\blate\b|迟|遲|晚|遅|spät|retard|tarde|retraso|atras/i;
const EXTENSION = /(?:extension|宽限|延期|寬延|延長)\D*?[:：](.*?\d:\d\d(?:\s*[ap]m)?)/i;

/** "Last modified (submission)" and "Last modified (grade)" have brackets in every language. */
const timeColumns = ({ cells }: TableRow) =>
  [...cells.keys()].filter((index) => /[(（].+[)）]/.test(cells[index] ?? ""));

export function moodleWorksheet(table: Table): Roster | null {
  const isEnglish = (row: TableRow) => findColumn(row, ["Identifier"]) === 0 && findColumn(row, ["Grade"]) > 0;
  const found = splitAtHeader(table, (row) => isEnglish(row) || timeColumns(row).length >= 2);
  if (!found || !PARTICIPANT.test(cell(found.body[0], 0))) return null;
  const { header, body } = found;
  const maxColumn = findMaximum(header, body);
  const gradeColumn = isEnglish(header) ? findColumn(header, ["Grade"]) : maxColumn - 1;
  if (gradeColumn < 1) return null;
  if (findColumn(header, ["Scale"]) >= 0) throw rowError(table, header, (words) => words.intake.moodleScale);

  const nameColumn = findColumn(header, ["Status", "状态"]) === 1 ? -1 : 1;
  const [timeColumn = -1] = timeColumns(header)
    .filter((column) => column > gradeColumn)
    .slice(0, -1);
  const numberColumn = findColumn(header, NUMBER_HEADERS);
  const teamColumn = findColumn(header, ["Group", "小组", "群組", "Gruppe", "Groupe", "Grupo", "グループ"]);
  const aliasesIn = aliasReader(header);
  const ownDueDate = dueDateReader(header, body);
  const people = body.map((row): Person => {
    const participant = PARTICIPANT.exec(cell(row, 0))?.[1];
    if (!participant) throw rowError(table, row, (words) => words.intake.notParticipant(cell(row, 0)));
    // The status reads "Submitted for grading - 2 hours late". A name or an address has no such dash.
    const status = row.cells.slice(1, gradeColumn).findLast((text) => text.includes(" - ")) ?? "";
    const extension = parseTime(EXTENSION.exec(status)?.[1] ?? ownDueDate(row));
    const submittedAt = parseTime(cell(row, timeColumn));
    return {
      id: idCell(table, row, numberColumn) || participant,
      name: cell(row, nameColumn) || null,
      row,
      aliases: aliasesIn(row),
      team: cell(row, teamColumn),
      lmsKeys: { moodle: participant, ...(extension && { extension }) },
      submittedAt,
      markedLate: LATE.test(status),
    };
  });
  const markColumns = [
    { index: gradeColumn, title: cell(header, gradeColumn), maxPoints: numberIn(cell(body[0], maxColumn)) },
  ];
  // Only the identifier, the grade, and the columns from its date on are read back.
  const gradedColumn = timeColumns(header).at(-1) ?? gradeColumn;
  const textColumns = [...header.cells.keys()].filter(
    (index) => index > 0 && index < gradedColumn && index !== gradeColumn,
  );
  return withSheet(table, [header, ...body], people, { lms: "moodle", textColumns, markColumns }, body[0]);
}

/** Moodle adds this column once some student has a due date of their own. Reads "" for the class's date. */
function dueDateReader(header: TableRow, body: readonly TableRow[]): (row: TableRow) => string {
  const column = findColumn(header, ["Due date", "截止日期", "到期日期"]);
  const [[usual] = []] = commonestFirst(body, (row) => cell(row, column));
  return (row) => (cell(row, column) === usual ? "" : cell(row, column));
}

/** The last column before the times that holds one number all the way down. */
function findMaximum(header: TableRow, body: readonly TableRow[]): number {
  const named = findColumn(header, ["Maximum Grade"]);
  if (named >= 0) return named;
  const isConstant = (column: number) =>
    numberIn(cell(body[0], column)) !== null && body.every((row) => cell(row, column) === cell(body[0], column));
  const end = timeColumns(header).at(-2) ?? 0;
  // Only the grade can be left of it, which tells a worksheet from a roster with a column such as the year.
  const isGrade = (column: number) => body.every((row) => /^[\d.,-]*$/.test(cell(row, column)));
  return header.cells.findLastIndex((_, column) => column < end && isConstant(column) && isGrade(column - 1));
}
