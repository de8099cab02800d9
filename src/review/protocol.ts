// What the review page and its server say to each other.
import type { Fields } from "../intake/override-rows.ts";
import type { Locale } from "../model/assignment.ts";
import type { Dialect } from "../model/judgement.ts";
import type { LiteralEvidence } from "../model/literal.ts";
import type { CompileError } from "../model/program.ts";
import type { Evidence, HoldCause, LineComment, RunChoice, StudentResult, Verdict } from "../model/results.ts";

export interface PageData {
  readonly name: string;
  readonly locale: Locale;
}

export type Cause = HoldCause["kind"] | "by-hand";

/** A student, as the queue lists them. */
export interface Row extends Pick<StudentResult, "id" | "name" | "status" | "score"> {
  /** Null if they need nobody. */
  readonly cause: Cause | null;
  readonly suggested: number | null;
  readonly isDecided: boolean;
  /** Changes with their work, their mark and the decisions about them. */
  readonly revision: string;
}

export interface Update {
  readonly version: number;
  /** Whether `rows` is the whole class, and not only those who changed since the version that was asked about. */
  readonly isWhole: boolean;
  readonly rows: readonly Row[];
  /** Whether reports and exports are still being written. */
  readonly isWriting: boolean;
  readonly problem: string | null;
  readonly uploads: readonly string[];
}

export interface ShownRun {
  readonly evidence: Evidence | LiteralEvidence;
  readonly dialect: Dialect | null;
  /** Running it again may show more of the output. */
  readonly isCut?: boolean;
}

export interface StudentPage {
  readonly row: Row;
  readonly result: StudentResult;
  /** With no decision about the mark. */
  readonly earned: StudentResult;
  /** The full marks for the program alone. */
  readonly programMax: number;
  readonly decisions: readonly (Fields & { readonly isStale: boolean })[];
  /** The likeliest main file comes first. */
  readonly files: readonly string[];
  readonly mains: readonly string[];
  readonly choice: RunChoice;
  /** The layout that the program was given, or else the assignment's. */
  readonly layout: NonNullable<RunChoice["input"]>;
  readonly run: ShownRun | null;
  /** Earlier comments and reasons, the commonest first. */
  readonly reusable: Readonly<Record<"feedback" | "reason", readonly string[]>>;
}

export interface Trial {
  readonly run: ShownRun | null;
  readonly compileError: CompileError | null;
  readonly cases: readonly { readonly fixture: string; readonly hidden: boolean; readonly verdict: Verdict }[];
  /** What a regrade would give; null if the input cannot be used for one. */
  readonly outcome: Pick<StudentResult, "score" | "maxScore" | "hold"> | null;
  readonly whyNoRegrade: string | null;
}

/** Numbers are as the TA typed them. */
export type Action =
  | { readonly kind: "accept" | "score" | "adjust" | "submitted"; readonly value: string; readonly reason: string }
  | { readonly kind: "keep" | "clear" }
  | { readonly kind: "hand"; readonly marks: readonly Pick<Fields, "item" | "points" | "reason">[] }
  | { readonly kind: "comment"; readonly comment: LineComment }
  | { readonly kind: "choose"; readonly choice: RunChoice };

export interface Decision {
  readonly students: readonly Pick<Row, "id" | "revision">[];
  readonly action: Action;
}

export interface Saved {
  readonly ids: readonly string[];
  /** Names the decision, to undo it. */
  readonly undo: number;
}
