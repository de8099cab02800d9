// A CSV or xlsx file as rows of text, for rosters, LMS sheets and the overrides file.
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { decodeText } from "../util/decode.ts";
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";
import { HEADER_ROWS, type TableRow, type Table } from "./table.ts";

const MAX_MB = 50;

export async function readTable(file: string): Promise<Table> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError((words) => words.intake.noSuchFile(file));
  if (stats.size > MAX_MB * 2 ** 20) throw new UsageError((words) => words.intake.tooLarge(file, MAX_MB));
  try {
    const bytes = readFileSync(file);
    const head = bytes.toString("latin1", 0, 4);
    if (head === "\xd0\xcf\x11\xe0") throw new UsageError((words) => words.intake.oldExcel(file));
    const table = head === "PK\x03\x04" ? await parseXlsx(bytes) : parseCsv(bytes);
    return { ...table, file, rows: table.rows.filter(({ cells }) => cells.some((text) => text.trim() !== "")) };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError((words) => words.intake.badTable(file, printable((error as Error).message)));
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
  const rows: TableRow[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    on_record: (cells: string[], { lines }) => void rows.push({ line: lines, cells }),
  });
  return { rows, delimiter, bom: !isUtf8(bytes) || bytes[0] === 0xef };
}
