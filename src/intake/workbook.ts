// An xlsx file as the rows that the same table has in CSV.
import { type CellObject, read, SSF, utils, type WorkSheet } from "@e965/xlsx";
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";
import { ID_HEADERS } from "./roster/people.ts";
import { findColumn, HEADER_ROWS, rowError, type TableRow } from "./table.ts";

interface Sheet {
  readonly name: string;
  readonly content: WorkSheet;
  readonly rows: readonly TableRow[];
  readonly header: TableRow | undefined;
}

const DAY_SECONDS = 86_400;
/** Excel keeps 15 digits of a number. */
const DIGITS = 15;

const isHeader = (row: TableRow) => findColumn(row, [...ID_HEADERS, "student", "identifier"]) >= 0;

/** Reads the visible sheets that list students. Several are one list if they have the same header. */
export function readWorkbook(file: string, bytes: Buffer): TableRow[] {
  const book = read(bytes, { dense: true, cellNF: true, sheetStubs: true, cellHTML: false });
  const from1904 = book.Workbook?.WBProps?.date1904 ?? false;
  const sheets = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden)
    .map((name) => readSheet(name, book.Sheets[name]!, from1904))
    .filter(({ rows }) => rows.length > 0);
  const headed = sheets.filter(({ header }) => header);
  const lists = headed.length > 0 ? headed : sheets;
  if (new Set(lists.map(({ name, header }) => header?.cells.join().replace(/,+$/, "") ?? name)).size > 1) {
    const names = printable(lists.map(({ name }) => `"${name}"`).join(", "));
    throw new UsageError(({ intake }) => intake.severalSheets(file, names));
  }
  return lists.flatMap((sheet, index) => {
    refuseUncomputed(file, sheet);
    return filledDown(sheet)
      .filter(({ line }) => index === 0 || line > sheet.header!.line)
      .map((row) => (lists.length > 1 ? { ...row, sheet: sheet.name } : row));
  });
}

function readSheet(name: string, content: WorkSheet, from1904: boolean): Sheet {
  const rows = (content["!data"] ?? []).flatMap((row, index): TableRow[] => {
    const cells = Array.from(row, (each) => cellText(each, from1904));
    return cells.some((text) => text.trim() !== "") ? [{ line: index + 1, cells }] : [];
  });
  return { name, content, rows, header: rows.slice(0, HEADER_ROWS).find(isHeader) };
}

function refuseUncomputed(file: string, { name, content }: Sheet): void {
  content["!data"]?.forEach((row, index) => {
    const column = row.findIndex((each) => each?.f && (each.t === "z" || each.v === undefined));
    if (column < 0) return;
    const address = utils.encode_cell({ r: index, c: column });
    throw rowError({ file }, { line: index + 1, cells: [], sheet: name }, ({ intake }) => intake.uncomputed(address));
  });
}

/** A cell merged over several rows, as a team's name often is, belongs to each of them. */
function filledDown({ content, rows, header }: Sheet): TableRow[] {
  const cellsAt = new Map(rows.map(({ line, cells }) => [line - 1, [...cells]]));
  for (const { s: start, e: end } of content["!merges"] ?? []) {
    const text = cellsAt.get(start.r)?.[start.c];
    if (!text || start.c !== end.c || start.r < (header?.line ?? 0)) continue;
    for (const [index, cells] of cellsAt) if (index > start.r && index <= end.r) cells[start.c] = text;
  }
  return rows.map(({ line }) => ({ line, cells: Array.from(cellsAt.get(line - 1)!, (text) => text ?? "") }));
}

function cellText(cell: CellObject | undefined, from1904: boolean): string {
  if (!cell || cell.t === "z") return "";
  if (cell.t === "e") return cell.w ?? "#VALUE!";
  const { v: value = "", w: shown = String(value) } = cell;
  if (typeof value !== "number") return String(value);
  const format = String(cell.z ?? "").replace(/"[^"]*"|\[[^\]]*\]|\\./g, "");
  if (SSF.is_date(format)) return value < 1 ? shown : dateText(value, /h/i.test(format), from1904);
  if (Math.abs(value) >= 10 ** DIGITS) return value.toExponential().toUpperCase();
  const isPadded = Number.isInteger(value) && /^[0 -]*00[0 -]*$/.test(format);
  return isPadded || format.includes("%") ? shown : String(Number(value.toPrecision(DIGITS)));
}

/** A bare date lasts all day, so midnight is kept where the cell shows a time. */
function dateText(days: number, showsTime: boolean, from1904: boolean): string {
  const seconds = Math.round(days * DAY_SECONDS);
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const text = new Date(start + seconds * 1000).toJSON() ?? String(days);
  return text.slice(0, showsTime || seconds % DAY_SECONDS !== 0 ? 19 : 10);
}
