import type { SourceFile } from "./program.ts";

export type Lms = "canvas" | "moodle" | "blackboard" | "brightspace" | "chaoxing" | "plain";

export type Contents =
  /** `skipped` names, each with its reason, what a TA should know was left out. Litter is not listed. */
  | {
      readonly kind: "files";
      readonly files: readonly SourceFile[];
      readonly skipped: readonly string[];
      /** Of the reports and pictures, which are not read. Unset if there are none. */
      readonly documentSizes?: readonly number[];
    }
  /** A corrupt, encrypted or oversized submission. `cause` names the file and the reason. */
  | { readonly kind: "unreadable"; readonly cause: string };

export interface Student {
  /** Unique in the class. It is the student's own text, and not safe as a path. */
  readonly id: string;
  readonly name: string | null;
  /** What the LMS knows the student by, for exports. `extension` is their own due date, and `team` a shared submission. */
  readonly lmsKeys: Readonly<Record<string, string>>;
  /** ISO 8601, where the download or the roster tells. Without an offset it is in the course's time zone. */
  readonly submittedAt: string | null;
  /** The LMS marked the work as late. */
  readonly markedLate: boolean;
}

export interface Submission extends Student {
  /** Reads the files anew each time, so that a large class is never in memory at once. Null for a missing student. */
  readonly load: (() => Promise<Contents>) | null;
}

/** A column of marks in an LMS's sheet. */
export interface MarkColumn {
  readonly index: number;
  readonly title: string;
  readonly maxPoints: number | null;
  /** What stands in place of its full marks, if that is no number. */
  readonly unreadablePoints?: string;
}

/** The LMS's own sheet, as it was downloaded, to be filled in and uploaded. */
export interface LmsSheet {
  readonly lms: "canvas" | "moodle" | "blackboard" | "brightspace";
  /** From the header on. */
  readonly rows: readonly (readonly string[])[];
  /** For each row, the id of its student, if it has one. */
  readonly ids: readonly (string | null)[];
  /** Names and other text that students write, and that an upload ignores. */
  readonly textColumns: readonly number[];
  readonly markColumns: readonly MarkColumn[];
  readonly delimiter: string;
  readonly decimalComma: boolean;
  readonly bom: boolean;
}

export interface Intake {
  readonly lms: Lms;
  /** Sorted by id. */
  readonly submissions: readonly Submission[];
  /** Files that belong to no student, or to one of several. */
  readonly unmatched: readonly { readonly file: string; readonly reason: string }[];
  /** The roster, if it is the LMS's own sheet. */
  readonly sheet: LmsSheet | null;
}

/** A new deadline, or days added to the class's. */
export type Extension = { readonly until: string } | { readonly days: number };
