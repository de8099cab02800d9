import { UsageError } from "../../words/usage-error.ts";
import { readTable } from "../table-file.ts";
import { cell, findColumn, idCell, type TableRow, rowError, splitAtHeader, type Table } from "../table.ts";
import { parseTime } from "../time-text.ts";
import { blackboardGradebook, canvasGradebook } from "./gradebooks.ts";
import { moodleWorksheet } from "./moodle-worksheet.ts";
import { aliasReader, ID_HEADERS, nameColumns, nameIn, type Person, type Roster } from "./people.ts";

const TIME_HEADERS = ["submitted", "submitted at", "submission time", "date submitted", "提交时间"];
const FOOTER = /^(#|```|(total|count)\b|合计|总计|共\s*\d|备注|注[:：])/i;

/** A list of students, or an LMS's own sheet. */
export async function readRoster(file: string): Promise<Roster> {
  const table = await readTable(file);
  const { people, sheet } =
    canvasGradebook(table) ?? moodleWorksheet(table) ?? blackboardGradebook(table) ?? plainRoster(table);
  const byId = new Map<string, Person>();
  for (const person of people) {
    const { id, name, row } = person;
    const earlier = byId.get(id);
    if (id === "") throw rowError(table, row, (words) => words.intake.noId(name ?? words.intake.thisStudent));
    // A student in two sections is listed twice.
    if (earlier && (sheet || earlier.name !== name)) {
      throw rowError(table, row, (words) => words.intake.repeatedId(id, earlier.row.line));
    }
    byId.set(id, person);
  }
  if (byId.size === 0) throw new UsageError((words) => words.intake.noStudents(file));
  return { people: [...byId.values()], sheet };
}

function plainRoster(table: Table): Roster {
  const { header, body } = splitAtHeader(table, (row) => findColumn(row, ID_HEADERS) >= 0) ?? assumeHeader(table);
  const idColumn = findColumn(header, ID_HEADERS);
  const timeColumn = findColumn(header, TIME_HEADERS);
  const canvasColumn = findColumn(header, ["canvas id", "canvas user id"]);
  const names = nameColumns(header);
  const aliasesIn = aliasReader(header);
  const people = body.flatMap((row): Person[] => {
    const [id, name] = [idCell(table, row, idColumn), nameIn(row, names)];
    if ((id === "" && name === null) || FOOTER.test(cell(row, 0))) return [];
    const submitted = cell(row, timeColumn);
    const submittedAt = parseTime(submitted);
    if (submittedAt === null && /\d/.test(submitted)) {
      throw rowError(table, row, (words) => words.intake.unclearTime(submitted));
    }
    const canvas = cell(row, canvasColumn);
    return [
      { id, name, row, aliases: aliasesIn(row), lmsKeys: canvas ? { canvas } : {}, submittedAt, markedLate: false },
    ];
  });
  return { people, sheet: null };
}

/** A list that starts straight with a student number needs no header. */
function assumeHeader({ file, rows }: Table): { header: TableRow; body: readonly TableRow[] } {
  if (rows.every((row) => /^[a-z]*\d{3,}[a-z\d]*$|^\d\.\d+E/i.test(cell(row, 0)))) {
    return { header: { line: 0, cells: ["id", "name"] }, body: rows };
  }
  throw new UsageError((words) => words.intake.noIdColumn(file));
}
