// The TA's table of decisions, a row or more for each student concerned. TAs type it, and `grade review` writes it.
import { UsageError } from "../words/usage-error.ts";
import type { Phrase } from "../words/words.ts";
import { addRow, type Fields, type MarkLimits, NO_OVERRIDES, type Overrides } from "./override-rows.ts";
import { ID_HEADERS } from "./roster/people.ts";
import { readTable } from "./table-file.ts";
import { cell, findColumn, idCell, type Table, type TableRow, rowError, splitAtHeader } from "./table.ts";

const HEADERS: Readonly<Record<keyof Fields, readonly string[]>> = {
  id: [...ID_HEADERS, "student"],
  name: ["name", "姓名"],
  extension: ["extension", "deadline", "延期"],
  submitted: ["submitted", "提交时间"],
  score: ["score", "成绩", "分数"],
  adjust: ["adjust", "adjustment", "调整"],
  accept: ["accept"],
  less: ["less"],
  item: ["item"],
  points: ["points"],
  reason: ["reason", "原因", "理由"],
  main: ["main"],
  input: ["input"],
  base: ["base"],
  ring: ["ring"],
  inputFile: ["inputFile"],
  file: ["file"],
  line: ["line"],
  code: ["code"],
  feedback: ["feedback"],
  submission: ["submission"],
  note: ["note", "notes", "remarks", "comment", "comments", "备注"],
};
const COLUMNS = Object.keys(HEADERS).join(", ");

export interface OverridesTable {
  readonly table: Table;
  /** Null if the file holds only notes. */
  readonly header: TableRow | null;
  /** The place of each column that the file has. */
  readonly columns: ReadonlyMap<keyof Fields, number>;
  /** The rows that are about a student, with `id` as the class has it. */
  readonly rows: ReadonlyMap<TableRow, Fields>;
  readonly overrides: ReadonlyMap<string, Overrides>;
}

/**
 * With null for `ids`, any id is taken as typed.
 * Brightspace puts # before an id. In any other class, a # there turns the row into a note.
 */
export async function readOverrides(
  file: string,
  ids: readonly string[] | null,
  limits: MarkLimits,
  isBrightspace = false,
): Promise<OverridesTable> {
  const table = await readTable(file);
  const [overrides, rows] = [new Map<string, Overrides>(), new Map<TableRow, Fields>()];
  // Cells are normalised, and a folder made on macOS is not.
  const known = new Map([
    ...(ids ?? []).map((id) => [id.normalize(), id] as const),
    ...(ids ?? []).map((id) => [id, id] as const),
  ]);
  const bare = (id: string): string => (isBrightspace && !known.has(id) ? id.replace(/^#/, "") : id);
  const isId = (text: string): boolean => known.has(bare(text)) || /^\d+$/.test(bare(text));
  const isNote = (row: TableRow) => /^(#|```)/.test(cell(row, 0)) && !isId(cell(row, 0));
  if (table.rows.every(isNote)) return { table, header: null, columns: new Map(), rows, overrides };
  const found = splitAtHeader(table, (row) => row.cells.length > 1 && findColumn(row, HEADERS.id) >= 0);
  if (!found) throw new UsageError((words) => words.intake.notOverrides(file, COLUMNS));
  const { header, body } = found;
  const columns = Object.entries(HEADERS)
    .map(([key, names]) => [key as keyof Fields, findColumn(header, names)] as const)
    .filter(([, column]) => column >= 0);
  const idColumn = findColumn(header, HEADERS.id);

  for (const row of body.filter((each) => !isNote(each))) {
    const fail = (problem: Phrase): never => {
      throw rowError(table, row, problem);
    };
    // A misspelt column would otherwise lose a mark in silence.
    const stray = row.cells.findIndex(
      (_, index) => cell(row, index) && !columns.some(([, column]) => column === index),
    );
    if (stray >= 0) {
      const title = cell(header, stray);
      fail(
        title
          ? (words) => words.intake.unknownColumn(title, COLUMNS)
          : (words) => words.intake.strayCell(cell(row, stray)),
      );
    }
    const pasted = idCell(table, row, idColumn);
    const typed = bare(pasted);
    const id = !ids
      ? typed
      : (known.get(typed) ?? fail((words) => words.intake.unknownId(typed, idHint(typed, ids)(words))));
    const fields: Fields = { ...Object.fromEntries(columns.map(([key, column]) => [key, cell(row, column)])), id };
    // How to run a program is read without the class's ids, where this row would pass for a note.
    if (typed !== pasted && (fields.main || fields.input)) fail((words) => words.review.needsBareId(typed));
    rows.set(row, fields);
    overrides.set(id, addRow(overrides.get(id) ?? NO_OVERRIDES, fields, limits, fail));
  }
  return { table, header, columns: new Map(columns), rows, overrides };
}

function idHint(typed: string, ids: readonly string[]): Phrase {
  const padded = ids.find((id) => typed !== "" && id.replace(/^0+/, "") === typed);
  return padded ? (words) => words.intake.writeIdAsText(padded) : (words) => words.intake.copyId;
}
