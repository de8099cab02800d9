import { UsageError } from "../../words/usage-error.ts";
import { readTable } from "../table-file.ts";
import { cell, findColumn, idCell, type TableRow, rowError, splitAtHeader, type Table, valueCell } from "../table.ts";
import { hasOffset, parseTime } from "../time-text.ts";
import { blackboardGradebook, brightspaceGradebook, canvasGradebook } from "./gradebooks.ts";
import { moodleWorksheet } from "./moodle-worksheet.ts";
import {
  aliasReader,
  CANVAS_ID_HEADERS,
  ID_HEADERS,
  isFooter,
  nameColumns,
  nameIn,
  type Person,
  type Roster,
  TEAM_HEADERS,
} from "./people.ts";

const TIME_HEADERS = ["submitted", "submitted at", "submission time", "date submitted", "提交时间"];

/** A list of students, or an LMS's own sheet. */
export async function readRoster(file: string): Promise<Roster> {
  const table = await readTable(file);
  const { people, sheet, teamColumns } =
    canvasGradebook(table) ??
    moodleWorksheet(table) ??
    blackboardGradebook(table) ??
    brightspaceGradebook(table) ??
    plainRoster(table);
  const byId = new Map<string, Person>();
  for (const person of people) {
    const { id, name, row } = person;
    const earlier = byId.get(id);
    if (id === "") throw rowError(table, row, (words) => words.intake.noId(name ?? words.intake.thisStudent));
    const agrees = (other: Person) =>
      other.name === name && teamColumns.every((column) => cell(other.row, column) === cell(row, column));
    // A student is listed again for a second section or a second attempt.
    if (earlier && (sheet || !agrees(earlier))) {
      throw rowError(table, row, (words) => words.intake.repeatedId(id, earlier.row.line));
    }
    byId.set(id, earlier ? joined(table, earlier, person) : person);
  }
  if (byId.size === 0) throw new UsageError((words) => words.intake.noStudents(file));
  return { people: [...byId.values()], sheet, teamColumns };
}

/** One student from two rows. The later time counts, as the latest attempt does. */
function joined(table: Table, first: Person, second: Person): Person {
  const times = [first.submittedAt, second.submittedAt].filter((time) => time !== null);
  if (new Set(times.map(hasOffset)).size > 1)
    throw rowError(table, second.row, (words) => words.intake.mixedZones(first.row.line));
  const instant = (time: string) =>
    Date.parse(time.includes("T") && !hasOffset(time) ? `${time}Z` : time.replace(/T.*[+-]\d\d$/, "$&:00"));
  const [submittedAt = null] = times.sort((a, b) => instant(b) - instant(a));
  const lmsKeys = { ...first.lmsKeys, ...second.lmsKeys };
  return { ...first, aliases: [...first.aliases, ...second.aliases], lmsKeys, submittedAt };
}

function plainRoster(table: Table): Roster {
  const { header, body } = splitAtHeader(table, (row) => findColumn(row, ID_HEADERS) >= 0) ?? assumeHeader(table);
  const idColumn = findColumn(header, ID_HEADERS);
  const timeColumn = findColumn(header, TIME_HEADERS);
  const canvasColumn = findColumn(header, CANVAS_ID_HEADERS);
  const names = nameColumns(header);
  const aliasesIn = aliasReader(header);
  const people = body.flatMap((row): Person[] => {
    const canvas = idCell(table, row, canvasColumn);
    const [id, name] = [idCell(table, row, idColumn) || canvas, nameIn(row, names)];
    if ((id === "" && name === null) || isFooter(row) || cell(row, 0).startsWith("#")) return [];
    const submitted = valueCell(table, row, timeColumn);
    const submittedAt = parseTime(submitted);
    if (submittedAt === null && /\d/.test(submitted)) {
      throw rowError(table, row, (words) => words.intake.unclearTime(submitted));
    }
    return [
      { id, name, row, aliases: aliasesIn(row), lmsKeys: canvas ? { canvas } : {}, submittedAt, markedLate: false },
    ];
  });
  const teamColumn = findColumn(header, TEAM_HEADERS);
  return { people, sheet: null, teamColumns: teamColumn < 0 ? [] : [teamColumn] };
}

/** A list that starts straight with a student number needs no header. */
function assumeHeader({ file, rows }: Table): { header: TableRow; body: readonly TableRow[] } {
  if (rows.every((row) => /^[a-z]*\d{3,}[a-z\d]*$|^\d\.\d+E/i.test(cell(row, 0)))) {
    return { header: { line: 0, cells: ["id", "name"] }, body: rows };
  }
  throw new UsageError((words) => words.intake.noIdColumn(file));
}
