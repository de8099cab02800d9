// The overrides file, open for editing. Rows that are not edited keep their cells and their order.
import { copyFileSync, existsSync } from "node:fs";
import { writeFileSync } from "atomically";
import writeXlsx from "write-excel-file/node";
import { addRow, type Fields, type MarkLimits, NO_OVERRIDES, type Overrides } from "../intake/override-rows.ts";
import { readOverrides } from "../intake/overrides.ts";
import { cell } from "../intake/table.ts";
import { inert, writeCsv } from "../report/exports/csv.ts";
import { stampOf } from "../store/last-run.ts";
import { commonestFirst, groupBy } from "../util/group-by.ts";
import { UsageError } from "../words/usage-error.ts";

interface Line {
  readonly cells: readonly string[];
  /** Unset for the header and for notes. */
  readonly fields?: Fields;
  /** As CSV. It is kept, so that a save costs little more in a large file. */
  text?: string;
}

export interface DecisionFile {
  /** Whether something else has written the file since it was read. */
  isOutdated(): boolean;
  rowsOf(id: string): readonly Fields[];
  /** What has been written in this column, the commonest first. */
  valuesOf(column: "feedback" | "reason"): readonly string[];
  /** Replaces the rows of these students in one step. It writes nothing if a row is wrong. */
  save(changes: ReadonlyMap<string, readonly Fields[]>): Promise<void>;
}

const FIRST_COLUMNS = ["id", "score", "adjust", "accept", "less", "reason", "submission"] as const;
const MAX_REUSABLE = 100;

export function parseRows(rows: readonly Fields[], limits: MarkLimits): Overrides {
  const fail = (problem: UsageError["phrase"]): never => {
    throw new UsageError(problem);
  };
  return rows.reduce((earlier, fields) => addRow(earlier, fields, limits, fail), NO_OVERRIDES);
}

function toCell(text: string): string {
  // Reading takes off one pair of quotes.
  if (/^".*"$/.test(text)) return `"${text}"`;
  return /^[+-]?[\d.]+$/.test(text) ? text : inert(text);
}

/** Without the apostrophe, Excel would drop a leading zero or round a long number when it saves the file. */
const toIdCell = (id: string): string => (/^(0\d+|\d{12,})$/.test(id) ? `'${id}` : toCell(id));

/** The row as it will be read back. */
export function asStored(fields: Fields): Fields {
  const entries = Object.entries<string | undefined>(fields).map(([key, text = ""]) => [
    key,
    cell({ line: 0, cells: [toCell(text)] }, 0),
  ]);
  return { ...Object.fromEntries(entries), id: fields.id };
}

export async function openDecisionFile(
  path: string,
  ids: readonly string[],
  limits: MarkLimits,
  isBrightspace: boolean,
): Promise<DecisionFile> {
  const isWorkbook = /\.xlsx$/i.test(path);
  let stamp = stampOf(path);
  const read = stamp ? await readOverrides(path, ids, limits, isBrightspace) : null;
  const { delimiter, bom } = read?.header ? read.table : { delimiter: ",", bom: true };
  const columns = new Map(read?.header ? read.columns : FIRST_COLUMNS.map((key, index) => [key, index]));
  const titles: string[] = [...(read?.header?.cells ?? FIRST_COLUMNS)];
  // A header that is repeated below must gain the same new columns as the first.
  const found = (read?.table.rows ?? []).map(
    (row): Line => ({ cells: row.cells.join() === titles.join() ? titles : row.cells, fields: read!.rows.get(row) }),
  );
  let lines = new Set<Line>(read?.header ? found : [...found, { cells: titles }]);
  const byId: Map<string | undefined, Line[]> = groupBy(lines, ({ fields }) => fields?.id);
  const reusable = (column: "feedback" | "reason"): string[] =>
    commonestFirst(
      found.flatMap(({ fields }) => fields?.[column] || []),
      (text) => text,
    ).map(([text]) => text);
  const values = {
    feedback: reusable("feedback").slice(0, MAX_REUSABLE),
    reason: reusable("reason").slice(0, MAX_REUSABLE),
  };

  function lineOf(fields: Fields): Line {
    const cells: string[] = [];
    for (const [key, text] of Object.entries(fields) as [keyof Fields, string][]) {
      if (!text) continue;
      if (!columns.has(key)) {
        columns.set(key, titles.push(key) - 1);
        for (const line of lines) line.text = undefined;
      }
      cells[columns.get(key)!] = key === "id" && !isWorkbook ? toIdCell(text) : toCell(text);
    }
    return { cells, fields };
  }

  /** A note stays as it is, since Excel knows a first line of `sep=;` only by its exact text. */
  const padded = ({ cells, fields }: Line): string[] =>
    Array.from({ length: Math.max(cells.length, fields ? titles.length : 0) }, (_, index) => cells[index] ?? "");

  async function contentOf(all: Iterable<Line>): Promise<string | Buffer> {
    if (!isWorkbook) {
      const texts = [...all].map((line) => (line.text ??= writeCsv([padded(line)], { bom: false, delimiter })));
      const text = texts.join("");
      // Excel reads a file without a BOM in the system's encoding, and would garble all but ASCII.
      return (bom || /\P{ASCII}/u.test(text) ? "\ufeff" : "") + text;
    }
    // Only the first sheet's text is written back, so the workbook as the TA made it is kept.
    const original = path.replace(/\.xlsx$/i, ".before-review.xlsx");
    if (stamp && !existsSync(original)) copyFileSync(path, original);
    return writeXlsx(
      [...all].map((line) => padded(line).map((value) => ({ value, type: String, format: "@" }))),
    ).toBuffer();
  }

  const isOutdated = (): boolean => stampOf(path) !== stamp;
  return {
    isOutdated,
    rowsOf: (id) => byId.get(id)?.map(({ fields }) => fields!) ?? [],
    valuesOf: (column) => values[column],
    async save(changes) {
      for (const rows of changes.values()) parseRows(rows, limits);
      const next = new Set(lines);
      const replaced = [...changes].map(([id, rows]) => {
        const old = byId.get(id) ?? [];
        const own = rows.map((fields) => old.find((line) => line.fields === fields) ?? lineOf(fields));
        for (const line of old) if (!own.includes(line)) next.delete(line);
        for (const line of own) next.add(line);
        return [id, own] as const;
      });
      const content = await contentOf(next);
      if (isOutdated()) throw new UsageError(({ review }) => review.changedElsewhere);
      writeFileSync(path, content);
      [stamp, lines] = [stampOf(path), next];
      for (const [id, own] of replaced) byId.set(id, own);
      for (const column of ["feedback", "reason"] as const) {
        const used = [...changes.values()].flat().flatMap((fields) => fields[column] || []);
        values[column] = [...new Set([...used, ...values[column]])].slice(0, MAX_REUSABLE);
      }
    },
  };
}
