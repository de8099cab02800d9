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

const toCell = (text: string): string => (/^[+-]?[\d.]+$/.test(text) ? text : inert(text));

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
): Promise<DecisionFile> {
  let stamp = stampOf(path);
  const read = stamp ? await readOverrides(path, ids, limits) : null;
  const { delimiter, bom } = read?.header ? read.table : { delimiter: ",", bom: true };
  const columns = new Map(read?.header ? read.columns : FIRST_COLUMNS.map((key, index) => [key, index]));
  const titles: string[] = [...(read?.header?.cells ?? FIRST_COLUMNS)];
  const header: Line = { cells: titles };
  const found = (read?.table.rows ?? []).map(
    (row): Line => (row === read!.header ? header : { cells: row.cells, fields: read!.rows.get(row) }),
  );
  let lines = new Set(read?.header ? found : [...found, header]);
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
      cells[columns.get(key)!] = toCell(text);
    }
    return { cells, fields };
  }

  const padded = ({ cells }: Line): string[] =>
    Array.from({ length: Math.max(cells.length, titles.length) }, (_, index) => cells[index] ?? "");

  async function contentOf(all: Iterable<Line>): Promise<string | Buffer> {
    if (!/\.xlsx$/i.test(path)) {
      const texts = [...all].map((line) => (line.text ??= writeCsv([padded(line)], { bom: false, delimiter })));
      return (bom ? "\ufeff" : "") + texts.join("");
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
