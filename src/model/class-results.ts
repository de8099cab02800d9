import type { Locale } from "./assignment.ts";
import type { Limits, Protection } from "./program.ts";
import type { BenchmarkPoint, StudentResult } from "./results.ts";
import type { Intake, Lms } from "./submission.ts";
export const RESULTS_VERSION = 1;

export interface SimilarPair {
  readonly ids: readonly [string, string];
  /** From 0 to 1, without starter code and what most of the class shares. */
  readonly similarity: number;
  /** The longest matches, each with both students' lines. */
  readonly matches: readonly (readonly [Excerpt, Excerpt])[];
}

export interface Excerpt {
  readonly file: string;
  readonly firstLine: number;
  readonly lines: readonly string[];
}

export interface MarkChange {
  readonly id: string;
  readonly before: number | null;
  readonly after: number | null;
  readonly reasons: readonly ("submission" | "verdicts" | "mazes" | "weights" | "adjustments" | "status")[];
}

/** results.json. With each student's detail it is all that the reports need. */
export interface Results {
  readonly version: typeof RESULTS_VERSION;
  readonly assignment: {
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
}
