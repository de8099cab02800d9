// Moodle's grading worksheet. Its headers follow the user's language, so columns are found by their order
// (mod/assign/gradingtable.php), where those in brackets may be absent:
// identifier, [name, …], status, [opens, due, cut-off], [team], [marker], grade, maximum, …, submitted, …, graded.
import { cell, findColumn, idCell, type TableRow, rowError, splitAtHeader, type Table, valueCell } from "../table.ts";
import { looksLikeTime, parseTime } from "../time-text.ts";
import { byText } from "../tree.ts";
import { markColumn, numberIn, withSheet } from "./gradebooks.ts";
import { aliasReader, isFooter, NUMBER_HEADERS, type Person, type Roster } from "./people.ts";

const PARTICIPANT = /^\p{L}[^\d]*(\d+)$/u;
/** Each status has parts such as "Submitted for grading - 2 hours late - Extension granted until: <time>". */
const STATUS_PARTS = /\s[-–—](?=\s|$)/;
const DURATION = /\p{Nd}\s*\p{L}/u;

/** "Last modified (submission)" and "Last modified (grade)" have brackets in every language. */
const timeColumns = ({ cells }: TableRow) =>
  [...cells.keys()].filter((index) => /[(（].+[)）]/s.test(cells[index] ?? ""));

const notesIn = (row: TableRow, column: number): string[] => cell(row, column).split(STATUS_PARTS).slice(1);

export function moodleWorksheet(table: Table): Roster | null {
  const isEnglish = (row: TableRow) => findColumn(row, ["Identifier"]) === 0 && findColumn(row, ["Grade"]) > 0;
  const found = splitAtHeader(table, (row) => isEnglish(row) || timeColumns(row).length >= 2);
  if (!found) return null;
  const { header } = found;
  const identifierColumn = findColumn(header, ["Identifier"]);
  // Read as a plain roster, it would lose its extensions.
  if (identifierColumn > 0) throw rowError(table, header, (words) => words.intake.movedColumns);
  const body = found.body.filter((row) => !isFooter(row));
  const sample = isEnglish(header) ? body : body.slice(0, 1);
  if (!sample.some((row) => PARTICIPANT.test(cell(row, 0)))) return null;
  const maxColumn = findMaximum(header, body);
  const gradeColumn = isEnglish(header) ? findColumn(header, ["Grade"]) : maxColumn - 1;
  if (gradeColumn < 1) return null;
  if (findColumn(header, ["Scale"]) >= 0) throw rowError(table, header, (words) => words.intake.moodleScale);

  const dueColumn = findDueDate(header, body, gradeColumn);
  const statusColumn = findStatus(header, body, gradeColumn);
  // Blind marking leaves out the name.
  const nameColumn = statusColumn === 1 || gradeColumn === 2 || (statusColumn < 0 && dueColumn === 3) ? -1 : 1;
  const [timeColumn = -1] = timeColumns(header)
    .filter((column) => column > gradeColumn)
    .slice(0, -1);
  const numberColumn = findColumn(header, NUMBER_HEADERS);
  const aliasesIn = aliasReader(header);
  const people = body.map((row): Person => {
    const participant = PARTICIPANT.exec(cell(row, 0))?.[1];
    if (!participant) throw rowError(table, row, (words) => words.intake.notParticipant(cell(row, 0)));
    const notes = notesIn(row, statusColumn);
    const extensions = notes.filter(looksLikeTime).map((note) => note.replace(/^\D*?[:：]/, ""));
    const dueDates = [...extensions, cell(row, dueColumn)].filter((text) => /\p{Nd}/u.test(text)).map(parseTime);
    const extension = dueDates
      .filter((time) => time !== null)
      .sort(byText)
      .at(-1);
    const submitted = valueCell(table, row, timeColumn);
    return {
      id: idCell(table, row, numberColumn) || participant,
      name: cell(row, nameColumn) || null,
      row,
      aliases: aliasesIn(row),
      lmsKeys: { moodle: participant, ...(extension && { extension }) },
      // Days late cannot be counted from a due date that is unreadable, so Moodle's own verdict stands.
      submittedAt: dueDates.includes(null) ? null : parseTime(submitted),
      markedLate: submitted !== "-" && notes.some((note) => DURATION.test(note) && !looksLikeTime(note)),
    };
  });
  const markColumns = [markColumn(gradeColumn, cell(header, gradeColumn), cell(body[0], maxColumn))];
  // Only the identifier, the grade, and the columns from its date on are read back.
  const gradedColumn = timeColumns(header).at(-1) ?? gradeColumn;
  const textColumns = [...header.cells.keys()].filter(
    (index) => index > 0 && index < gradedColumn && index !== gradeColumn,
  );
  const roster = withSheet(table, [header, ...body], people, { lms: "moodle", textColumns, markColumns }, body[0]);
  return { ...roster, teamColumns: [gradeColumn - 1, gradeColumn - 2].filter((column) => column > 1) };
}

/** The column whose cells have a status's parts; -1 if none has, since only those parts are read. */
function findStatus(header: TableRow, body: readonly TableRow[], gradeColumn: number): number {
  const named = findColumn(header, ["Status", "状态"]);
  if (named >= 0) return named;
  // A team's name may have a dash too, but no time after it.
  const columns = [...header.cells.keys()].slice(1, gradeColumn);
  const withNote = (fits: (note: string) => boolean) =>
    columns.find((column) => body.some((row) => notesIn(row, column).some(fits)));
  return withNote(looksLikeTime) ?? withNote((note) => DURATION.test(note)) ?? -1;
}

/** Moodle adds three columns of dates, any of which may be empty, once some student has dates of their own. */
function findDueDate(header: TableRow, body: readonly TableRow[], gradeColumn: number): number {
  const named = findColumn(header, ["Due date"]);
  if (named >= 0) return named;
  const isDate = (text: string) => /^-?$/.test(text) || (looksLikeTime(text) && !STATUS_PARTS.test(text));
  const kinds = header.cells
    .slice(0, gradeColumn)
    .map((_, column) => (body.every((row) => isDate(cell(row, column))) ? "d" : "x"));
  const before = kinds.join("").lastIndexOf("xddd");
  return before < 0 ? -1 : before + 2;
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
