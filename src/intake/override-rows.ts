// What the rows of the overrides file mean.
import type { HandMarkedItem } from "../model/assignment.ts";
import type { LineComment, RunChoice, StudentResult } from "../model/results.ts";
import type { Extension } from "../model/submission.ts";
import { type Phrase, WORDS } from "../words/words.ts";
import { parseTime } from "./time-text.ts";

/** The columns that each kind of decision fills, besides `reason` and `submission`. */
export const DECISION_COLUMNS = {
  time: ["extension", "submitted"],
  mark: ["score", "adjust", "accept", "less"],
  hand: ["item", "points"],
  choice: ["main", "input", "base", "ring", "inputFile"],
  comment: ["file", "line", "code", "feedback"],
} as const;

type Column = (typeof DECISION_COLUMNS)[keyof typeof DECISION_COLUMNS][number];

/** One row, by column. */
export type Fields = Readonly<Partial<Record<Column | "id" | "name" | "reason" | "submission" | "note", string>>>;

interface Tied {
  /** The start of the `sourceHash` that the decision was made for, or `none`; null if the row does not say. */
  readonly madeFor: string | null;
}

export interface MarkOverride extends Tied {
  /** `score` sets the program's final mark; `adjust` adds to the total. */
  readonly kind: "score" | "adjust";
  readonly points: number;
  readonly reason: string;
}

export interface Acceptance extends Tied {
  /** The kind of hold whose suggested mark is accepted, or `yes` for a mark that was not held. */
  readonly cause: string;
  readonly lessPercent: number;
  readonly reason: string;
}

export interface ItemMark extends Tied {
  readonly item: string;
  readonly points: number;
  readonly reason: string;
}

export interface Overrides {
  readonly extension: Extension | null;
  readonly submittedAt: string | null;
  readonly marks: readonly MarkOverride[];
  readonly acceptances: readonly Acceptance[];
  readonly handMarks: readonly ItemMark[];
  readonly comments: readonly (LineComment & Tied)[];
  readonly choice: (RunChoice & Tied) | null;
}

export interface MarkLimits {
  /** Without the items marked by hand. */
  readonly maxScore: number;
  readonly handMarked: readonly HandMarkedItem[];
}

export const NO_OVERRIDES: Overrides = {
  extension: null,
  submittedAt: null,
  marks: [],
  acceptances: [],
  handMarks: [],
  comments: [],
  choice: null,
};

export const HASH_DIGITS = 8;
const NO_WORK = "none";

type Work = Pick<StudentResult, "sourceHash" | "documentsHash">;
type Fail = (problem: Phrase) => never;

/** The # keeps a hash such as 1234e567 from being read as a number. */
export const submissionCell = ({ sourceHash }: Work): string =>
  sourceHash ? `#${sourceHash.slice(0, HASH_DIGITS)}` : NO_WORK;

/** A mark by hand is for the documents too, whose hash follows a dash. */
export const handMarkedCell = (work: Work): string =>
  [submissionCell(work), work.documentsHash?.slice(0, HASH_DIGITS)].filter(Boolean).join("-");

export const madeForOf = ({ submission = "" }: Fields): string | null =>
  submission.replace("#", "").toLowerCase() || null;

export function wasMadeFor(hash: string | null, { sourceHash, documentsHash = "" }: Work): boolean {
  if (hash === null || hash === NO_WORK) return sourceHash === null;
  const [source, documents = ""] = hash.split("-");
  return sourceHash?.startsWith(source!) === true && documentsHash.startsWith(documents);
}

/** A decision that names no submission applies to any. */
export const isFor =
  (work: Work) =>
  ({ madeFor }: Tied): boolean =>
    madeFor === null || wasMadeFor(madeFor, work);

function pointsIn(column: string, typed: string, max: number, fail: Fail): number {
  const text = typed.normalize("NFKC").replace("−", "-");
  if (!/^[+-]?\d+([.,]\d\d?)?$/.test(text)) fail((words) => words.intake.notPoints(column, text));
  if (column === "score" && /^[+-]/.test(text)) fail((words) => words.intake.signedScore(text));
  const points = Number(text.replace(",", "."));
  if (column !== "adjust" && points < 0) fail((words) => words.review.negative(column));
  if (Math.abs(points) > max) fail((words) => words.intake.overFullMarks(column, text, max));
  return points;
}

function marksIn(fields: Fields, maxScore: number, fail: Fail): MarkOverride[] {
  return (["score", "adjust"] as const)
    .filter((kind) => fields[kind])
    .map((kind) => ({
      kind,
      points: pointsIn(kind, fields[kind]!, maxScore, fail),
      reason: fields.reason || fail((words) => words.intake.needsReason),
      madeFor: madeForOf(fields),
    }));
}

function acceptanceIn(fields: Fields, fail: Fail): Acceptance[] {
  const { accept, less, reason = "" } = fields;
  if (!accept && !less) return [];
  const cause = accept?.toLowerCase() ?? "";
  if (cause !== "yes" && !Object.hasOwn(WORDS.en.report.hold, cause)) fail((words) => words.review.notCause(cause));
  const lessPercent = less ? pointsIn("less", less.replace(/\s*[%％]$/, ""), 100, fail) : 0;
  if (lessPercent > 0 && !reason) fail((words) => words.intake.needsReason);
  return [{ cause, lessPercent, reason, madeFor: madeForOf(fields) }];
}

const itemNamed = (items: readonly HandMarkedItem[], typed: string): HandMarkedItem | undefined =>
  items.find(({ name }) => name.normalize().trim().toLowerCase() === typed.toLowerCase());

function handMarkIn(fields: Fields, items: readonly HandMarkedItem[], fail: Fail): ItemMark[] {
  const { item = "", points, reason = "" } = fields;
  if (!points) return [];
  const known = itemNamed(items, item) ?? fail((words) => words.review.unknownItem(item));
  return [
    { item: known.name, points: pointsIn("points", points, known.points, fail), reason, madeFor: madeForOf(fields) },
  ];
}

function commentIn(fields: Fields, fail: Fail): Overrides["comments"] {
  const { file, line = "", code = "", feedback } = fields;
  if (!feedback) return [];
  if (!file || !/^[1-9]\d*$/.test(line)) return fail((words) => words.review.commentNeedsPlace);
  return [{ file, line: Number(line), source: code, text: feedback, madeFor: madeForOf(fields) }];
}

function choiceIn(fields: Fields, fail: Fail): Overrides["choice"] {
  const { main, input, base = "", ring = "", inputFile } = fields;
  if (!main && !input) return null;
  if (!/^[01]?$/.test(base) || !/^(yes|no|true|false)?$/i.test(ring)) fail((words) => words.review.badBaseOrRing);
  const template = input?.replaceAll("\\n", "\n");
  const layout = { base: base === "1" ? 1 : 0, ring: /^[yt]/i.test(ring), file: inputFile || undefined } as const;
  return { main: main || undefined, input: template ? { template, ...layout } : undefined, madeFor: madeForOf(fields) };
}

export function addRow(earlier: Overrides, fields: Fields, limits: MarkLimits, fail: Fail): Overrides {
  const { extension: until = "", submitted, submission = "" } = fields;
  const time = (text: string) => parseTime(text) ?? fail((words) => words.intake.unclearDate(text));
  const days = /^\+?(\d{1,3})\s*(d|days?|天)?$/i.exec(until)?.[1];
  const extension = !until ? null : days ? { days: Number(days) } : { until: time(until) };
  const marks = [...earlier.marks, ...marksIn(fields, limits.maxScore, fail)];
  const acceptances = [...earlier.acceptances, ...acceptanceIn(fields, fail)];
  const handMarks = [...earlier.handMarks, ...handMarkIn(fields, limits.handMarked, fail)];
  const choice = choiceIn(fields, fail);
  if (!/^(#?[\da-f]{6,}(-[\da-f]{6,})?|none)?$/i.test(submission))
    fail((words) => words.intake.copySubmission(submission));
  if (marks.length > 1 && marks.some(({ kind }) => kind === "score")) fail((words) => words.intake.scoreIsFinal);
  if ((extension && earlier.extension) || (submitted && earlier.submittedAt))
    fail((words) => words.intake.repeatedTime);
  const repeats = (keys: readonly string[]): boolean => new Set(keys).size < keys.length;
  if (
    (choice && earlier.choice) ||
    repeats(handMarks.map(({ item }) => item)) ||
    repeats(acceptances.map(({ cause }) => cause))
  )
    fail((words) => words.review.repeatedDecision);
  return {
    extension: extension ?? earlier.extension,
    submittedAt: submitted ? time(submitted) : earlier.submittedAt,
    marks,
    acceptances,
    handMarks,
    comments: [...earlier.comments, ...commentIn(fields, fail)],
    choice: choice ?? earlier.choice,
  };
}
