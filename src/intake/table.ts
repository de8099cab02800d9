// The rows of a roster, an LMS sheet or the overrides file, and how to find things in them.
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";
import type { Phrase } from "../words/words.ts";

export interface TableRow {
  readonly line: number;
  /** Its sheet, where a workbook has several. */
  readonly sheet?: string;
  /** As they are in the file. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly file: string;
  /** Without the empty ones. */
  readonly rows: readonly TableRow[];
  readonly delimiter: string;
  /** False only for UTF-8 text that came without one. */
  readonly bom: boolean;
}

/** Rows searched for the header, below a title and notes. */
export const HEADER_ROWS = 30;

/** A cell without its padding, or the apostrophe or `="…"` that keeps it text in Excel. */
export function cell(row: TableRow | undefined, column: number): string {
  const text = (row?.cells[column] ?? "")
    .replace(/[\u200b\ufeff]/g, "")
    .replaceAll("\u00a0", " ")
    .trim();
  return text
    .replace(/^=?"(.*)"$|^'(?=[\d=+@＝＋－＠-])/, "$1")
    .trim()
    .normalize();
}

/** The first column whose header is one of `names`, tried in their order; -1 if there is none. */
export function findColumn(header: TableRow, names: readonly string[]): number {
  const plain = (text: string) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  const headers = header.cells.map(plain);
  return names.map((name) => headers.indexOf(plain(name))).find((index) => index >= 0) ?? -1;
}

/** The first row that is a header, and the rows below it. */
export function splitAtHeader(
  { rows }: Table,
  isHeader: (row: TableRow) => boolean,
): { header: TableRow; body: TableRow[] } | null {
  const header = rows.slice(0, HEADER_ROWS).find(isHeader);
  if (!header) return null;
  // Lists pasted one below another repeat their header.
  const body = rows.slice(rows.indexOf(header) + 1).filter(({ cells }) => cells.join() !== header.cells.join());
  return { header, body };
}

export function rowError({ file }: Pick<Table, "file">, { line, sheet }: TableRow, problem: Phrase): UsageError {
  const place = sheet === undefined ? file : `${file} [${printable(sheet)}]`;
  return new UsageError((words) => words.intake.atLine(place, line, printable(problem(words))));
}

/** A cell that matters to a mark, refused if it holds a spreadsheet's error such as #N/A. */
export function valueCell(table: Pick<Table, "file">, row: TableRow, column: number): string {
  const text = cell(row, column);
  if (!/^#(N\/A|NV|[\p{Lu}¡¿/0]+[!?]|#{4,})$/u.test(text)) return text;
  throw rowError(table, row, (words) => words.intake.errorCell(text));
}

/** The id in a row, refused if a spreadsheet has turned it into a rounded number. */
export function idCell(table: Table, row: TableRow, column: number): string {
  const id = valueCell(table, row, column);
  if (!/^\d([.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/i.test(id)) return id.replace(/^(\d+)\.0+$/, "$1");
  throw rowError(table, row, (words) => words.intake.roundedId(id));
}
