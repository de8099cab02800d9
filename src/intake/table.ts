// A CSV or xlsx file as rows of text, for rosters, LMS sheets and the overrides file.
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { decodeText } from "../text/decode.ts";
import { printable } from "../text/printable.ts";
import { UsageError } from "../usage-error.ts";

export interface Row {
  readonly line: number;
  /** As they are in the file. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly file: string;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
  /** False only for UTF-8 text that came without one. */
  readonly bom: boolean;
}

const MAX_MB = 50;
/** Rows searched for the header, below a title and notes. */
const HEADER_ROWS = 30;

export async function readTable(file: string): Promise<Table> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError(`${file}: no such file`);
  if (stats.size > MAX_MB * 2 ** 20) throw new UsageError(`${file} is over the limit of ${MAX_MB} MB`);
  try {
    const bytes = readFileSync(file);
    const head = bytes.toString("latin1", 0, 4);
    if (head === "\xd0\xcf\x11\xe0") throw new Error("this is an old or encrypted Excel file; save it as .xlsx or CSV");
    const table = head === "PK\x03\x04" ? await parseXlsx(bytes) : parseCsv(bytes);
    return { ...table, file, rows: table.rows.filter(({ cells }) => cells.some((text) => text.trim() !== "")) };
  } catch (error) {
    throw new UsageError(`${file}: ${printable((error as Error).message)}`);
  }
}

async function parseXlsx(bytes: Buffer): Promise<Omit<Table, "file">> {
  const { default: readXlsx } = await import("read-excel-file/node");
  // Some programs store 202301001001 as 2.02301001001E11. Excel adds a plus sign, and only once digits are lost.
  const parseNumber = (digits: string) => (/^\d+$|\+/.test(digits) ? digits : String(Number(digits)));
  const sheets = await readXlsx(bytes, { parseNumber });
  const data = sheets.find((sheet) => sheet.data.length > 0)?.data ?? [];
  return { rows: data.map((row, index) => ({ line: index + 1, cells: row.map(cellText) })), delimiter: ",", bom: true };
}

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return String((value as string | boolean | null) ?? "");
  // A cell's time has no zone, and is stored as a fraction of a day that can fall just short of the second.
  return new Date(value.getTime() + 500).toISOString().replace(/(T00:00:00)?\..*/, "");
}

function parseCsv(bytes: Buffer): Omit<Table, "file"> {
  const text = decodeText(bytes);
  const firstLines = text.replace(/"[^"]*"/g, "").split(/[\r\n]+/, HEADER_ROWS);
  // The delimiter is on the most lines; a decimal comma or a comma in a name is missing at least from the header.
  const linesWith = (mark: string) => firstLines.filter((line) => line.includes(mark)).length;
  const delimiter = ["\t", ";", ",", "，", "|"].reduce((best, mark) =>
    linesWith(mark) > linesWith(best) ? mark : best,
  );
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    on_record: (cells: string[], { lines }) => void rows.push({ line: lines, cells }),
  });
  return { rows, delimiter, bom: !isUtf8(bytes) || bytes[0] === 0xef };
}

/** A cell without its padding, or the apostrophe or `="…"` that keeps it text in Excel. */
export function cell(row: Row | undefined, column: number): string {
  const text = (row?.cells[column] ?? "")
    .replace(/[\u200b\ufeff]/g, "")
    .replaceAll("\u00a0", " ")
    .trim();
  return text
    .replace(/^=?"(.*)"$|^'(?=[\d=+@-])/, "$1")
    .trim()
    .normalize();
}

/** The first column whose header is one of `names`, tried in their order; -1 if there is none. */
export function findColumn(header: Row, names: readonly string[]): number {
  const plain = (text: string) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  const headers = header.cells.map(plain);
  return names.map((name) => headers.indexOf(plain(name))).find((index) => index >= 0) ?? -1;
}

/** The first row that is a header, and the rows below it. */
export function splitAtHeader({ rows }: Table, isHeader: (row: Row) => boolean): { header: Row; body: Row[] } | null {
  const header = rows.slice(0, HEADER_ROWS).find(isHeader);
  if (!header) return null;
  // Lists pasted one below another repeat their header.
  const body = rows.filter(({ line, cells }) => line > header.line && cells.join() !== header.cells.join());
  return { header, body };
}

export function rowError({ file }: Table, { line }: Row, problem: string): UsageError {
  return new UsageError(`${file}, line ${line}: ${printable(problem)}`);
}

/** The id in a row, refused if a spreadsheet has turned it into a rounded number. */
export function idCell(table: Table, row: Row, column: number): string {
  const id = cell(row, column);
  if (!/^\d([.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/i.test(id)) return id.replace(/^(\d+)\.0+$/, "$1");
  throw rowError(table, row, `a spreadsheet has rounded the id to ${id}; export the list again with ids as text`);
}
