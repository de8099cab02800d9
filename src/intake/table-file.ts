// A CSV or xlsx file as rows of text, for rosters, LMS sheets and the overrides file.
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { decodeText } from "../util/decode.ts";
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";
import { HEADER_ROWS, type TableRow, type Table, valueCell } from "./table.ts";

const MAX_MB = 50;

export async function readTable(file: string): Promise<Table> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError((words) => words.intake.noSuchFile(file));
  if (stats.size > MAX_MB * 2 ** 20) throw new UsageError((words) => words.intake.tooLarge(file, MAX_MB));
  try {
    const bytes = readFileSync(file);
    const head = bytes.toString("latin1", 0, 4);
    if (head === "\xd0\xcf\x11\xe0") throw new UsageError((words) => words.intake.oldExcel(file));
    const table = head === "PK\x03\x04" ? await parseXlsx(file, bytes) : parseCsv(bytes);
    const rows = table.rows.filter(({ cells }) => cells.some((text) => text.trim() !== ""));
    // A row that starts with #N/A would otherwise pass for a comment.
    for (const row of rows) valueCell({ file }, row, 0);
    return { ...table, file, rows };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError((words) => words.intake.badTable(file, printable((error as Error).message)));
  }
}

async function parseXlsx(file: string, bytes: Buffer): Promise<Omit<Table, "file">> {
  const { readWorkbook } = await import("./workbook.ts");
  return { rows: readWorkbook(file, bytes), delimiter: ",", bom: true };
}

/** Drops the spaces around quoted cells. The parser's own trimming would change the other cells of an LMS's sheet. */
function withBareQuotes(text: string, delimiter: string): string {
  const quoted = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`, "gm");
  return text.replace(quoted, "$1$2");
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
  parse(withBareQuotes(text, delimiter), {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    on_record: (cells: string[], { lines }) => void rows.push({ line: lines, cells }),
  });
  return { rows, delimiter, bom: !isUtf8(bytes) || bytes[0] === 0xef };
}
