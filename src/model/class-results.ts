import type { InputLimit, Locale } from "./assignment.ts";
import type { Limits, Protection } from "./program.ts";
import type { BenchmarkPoint, HoldCause, StudentResult } from "./results.ts";
import type { Intake, Lms } from "./submission.ts";
export const RESULTS_VERSION = 1;

export interface SimilarPair {
  readonly ids: readonly [string, string];
  /** From 0 to 1, without starter code and what most of the class shares. */
  readonly similarity: number;
  /** All the shared code, in the order of the first student's source, with both students' lines. */
  readonly matches: readonly (readonly [Excerpt, Excerpt])[];
}

export interface Excerpt {
  readonly file: string;
  readonly firstLine: number;
  readonly lines: readonly string[];
}

/** What the search for similar pairs left out, or could not discount. */
export interface SimilarityGaps {
  readonly tooLarge: readonly { readonly id: string; readonly file: string }[];
  /** The config names starter code that no submission has. */
  readonly isStarterUnused: boolean;
}

export interface MarkChange {
  readonly id: string;
  readonly before: number | null;
  readonly after: number | null;
  readonly reasons: readonly ("submission" | "verdicts" | "mazes" | "weights" | "adjustments" | "status")[];
}

/** Why a mark, or the value that is uploaded for it, changed. */
export type ChangeCause =
  | { readonly kind: "joined" | "left" | "submission" | "withdrawn" | "released" | "late-rule" | "upload" | "other" }
  | { readonly kind: "mazes-edited" | "mazes-added" | "mazes-removed" | "weights"; readonly names: readonly string[] }
  /** `settings` are the config's keys that changed at the same time. */
  | { readonly kind: "verdicts"; readonly names: readonly string[]; readonly settings: readonly string[] }
  | { readonly kind: "late"; readonly daysBefore: number; readonly days: number }
  | { readonly kind: "override" | "override-removed"; readonly reason: string }
  | { readonly kind: "hand-marks"; readonly names: readonly string[] }
  | { readonly kind: "code-rules" }
  | { readonly kind: "deduction"; readonly limit: InputLimit }
  | { readonly kind: "held"; readonly hold: HoldCause["kind"] };

/** A mark on the scale of the LMS's column, or why the upload file leaves the student out. */
export type UploadValue = number | "excused" | "no-mark" | "no-row";

export interface ExplainedChange extends Pick<MarkChange, "id" | "before" | "after"> {
  readonly name: string | null;
  readonly causes: readonly ChangeCause[];
  /** Before and after, if both runs wrote an upload file. */
  readonly upload?: readonly [UploadValue, UploadValue];
}

/** The changes that one run made. */
export interface ChangeList {
  /** ISO 8601, with an offset. */
  readonly time: string;
  readonly changes: readonly ExplainedChange[];
}

/** What the class page needs of the config to show times and to explain a changed mark. */
export interface AssignmentFacts {
  readonly mazeHashes: readonly (readonly [fixture: string, hash: string])[];
  /** By the config's key. */
  readonly settingHashes: Readonly<Record<string, string>>;
  readonly deadline?: string;
  readonly timeZone?: string;
}

/** results.json. Release 0.1.0 wrote none of the optional fields. With each student's detail it is all that the reports need. */
export interface Results {
  readonly version: typeof RESULTS_VERSION;
  readonly assignment: Partial<AssignmentFacts> & {
    readonly name: string;
    readonly locale: Locale;
    /** Equal for runs that would give equal marks. */
    readonly hash: string;
    readonly limits: Limits;
    readonly groups: readonly { readonly name: string; readonly points: number; readonly hidden: boolean }[];
  };
  readonly protection: Protection;
  readonly shard: { readonly index: number; readonly count: number } | null;
  readonly lms: Lms;
  readonly students: readonly StudentResult[];
  readonly unmatched: Intake["unmatched"];
  /** The reference solver on the benchmark's mazes. */
  readonly reference: readonly BenchmarkPoint[];
  readonly similar: readonly SimilarPair[];
  /** Against the previous results in the same folder. */
  readonly changes: readonly MarkChange[];
  /** Of this run and earlier ones, the newest first. A run that changed nothing adds none. */
  readonly changeLists?: readonly ChangeList[];
  /** Whether the first of `changeLists` is this run's. */
  readonly hasNewChanges?: boolean;
  /** For each student, if there is an upload file. */
  readonly uploads?: readonly (readonly [id: string, value: UploadValue])[];
  readonly similarityGaps?: SimilarityGaps;
}
