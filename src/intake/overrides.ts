// The TA's table of extensions, submission times and changes of mark, a row or more for each student concerned.
import type { Extension } from "../model/submission.ts";
import { UsageError } from "../words/usage-error.ts";
import { ID_HEADERS } from "./roster/people.ts";
import { readTable } from "./table-file.ts";
import { cell, findColumn, idCell, type TableRow, rowError, splitAtHeader } from "./table.ts";
import { parseTime } from "./time-text.ts";
import type { Phrase } from "../words/words.ts";

export interface MarkOverride {
  /** `score` sets the final mark; `adjust` adds to it. */
  readonly kind: "score" | "adjust";
  readonly points: number;
  readonly reason: string;
  /** The start of the `sourceHash` that it was made for, if the TA typed it. */
  readonly madeFor: string | null;
}

export interface Overrides {
  readonly extension: Extension | null;
  readonly submittedAt: string | null;
  readonly marks: readonly MarkOverride[];
}

const NO_OVERRIDES: Overrides = { extension: null, submittedAt: null, marks: [] };

const HEADERS = {
  id: [...ID_HEADERS, "student"],
  name: ["name", "姓名"],
  extension: ["extension", "deadline", "延期"],
  submitted: ["submitted", "提交时间"],
  score: ["score", "成绩", "分数"],
  adjust: ["adjust", "adjustment", "调整"],
  reason: ["reason", "原因", "理由"],
  submission: ["submission"],
  note: ["note", "notes", "remarks", "comment", "comments", "备注"],
};
const COLUMNS = Object.keys(HEADERS).join(", ");

type Fields = Readonly<Record<keyof typeof HEADERS, string>>;

export async function readOverrides(
  file: string,
  ids: readonly string[],
  maxScore: number,
): Promise<Map<string, Overrides>> {
  const table = await readTable(file);
  const overrides = new Map<string, Overrides>();
  const isNote = (row: TableRow) => /^(#|```)/.test(cell(row, 0));
  if (table.rows.every(isNote)) return overrides;
  const found = splitAtHeader(table, (row) => row.cells.length > 1 && findColumn(row, HEADERS.id) >= 0);
  if (!found) throw new UsageError((words) => words.intake.notOverrides(file, COLUMNS));
  const { header, body } = found;
  const columns = Object.entries(HEADERS).map(([key, names]) => [key, findColumn(header, names)] as const);
  // Cells are normalised, and a folder made on macOS is not.
  const known = new Map([...ids.map((id) => [id.normalize(), id] as const), ...ids.map((id) => [id, id] as const)]);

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
    const typed = idCell(table, row, findColumn(header, HEADERS.id));
    const id = known.get(typed) ?? fail((words) => words.intake.unknownId(typed, idHint(typed, ids)(words)));
    const fields = Object.fromEntries(columns.map(([key, column]) => [key, cell(row, column)])) as Fields;
    overrides.set(id, addRow(overrides.get(id) ?? NO_OVERRIDES, fields, maxScore, fail));
  }
  return overrides;
}

function idHint(typed: string, ids: readonly string[]): Phrase {
  const padded = ids.find((id) => typed !== "" && id.replace(/^0+/, "") === typed);
  return padded ? (words) => words.intake.writeIdAsText(padded) : (words) => words.intake.copyId;
}

function addRow(earlier: Overrides, fields: Fields, maxScore: number, fail: (problem: Phrase) => never): Overrides {
  const time = (text: string) => parseTime(text) ?? fail((words) => words.intake.unclearDate(text));
  const days = /^\+?(\d{1,3})\s*(d|days?|天)?$/i.exec(fields.extension)?.[1];
  const extension = !fields.extension ? null : days ? { days: Number(days) } : { until: time(fields.extension) };
  const marks = [...earlier.marks];
  for (const kind of (["score", "adjust"] as const).filter((each) => fields[each] !== "")) {
    const text = fields[kind].normalize("NFKC").replace("−", "-");
    const points = /^[+-]?\d+([.,]\d\d?)?$/.test(text)
      ? Number(text.replace(",", "."))
      : fail((words) => words.intake.notPoints(kind, text));
    if (kind === "score" && /^[+-]/.test(text)) fail((words) => words.intake.signedScore(text));
    if (Math.abs(points) > maxScore) fail((words) => words.intake.overFullMarks(kind, text, maxScore));
    if (!/^(#?[\da-f]{6,})?$/i.test(fields.submission)) fail((words) => words.intake.copySubmission(fields.submission));
    const reason = fields.reason || fail((words) => words.intake.needsReason);
    marks.push({ kind, points, reason, madeFor: fields.submission.replace("#", "").toLowerCase() || null });
  }
  if (marks.length > 1 && marks.some(({ kind }) => kind === "score")) fail((words) => words.intake.scoreIsFinal);
  if ((extension && earlier.extension) || (fields.submitted && earlier.submittedAt))
    fail((words) => words.intake.repeatedTime);
  const submittedAt = fields.submitted ? time(fields.submitted) : earlier.submittedAt;
  return { extension: extension ?? earlier.extension, submittedAt, marks };
}
