import type { Direction } from "../maze/directions.ts";
import type { MazeData } from "../maze/maze.ts";
import type { InputLimit } from "./assignment.ts";
import type { CodeFinding } from "./code-rules.ts";
import type { Dialect, Fault, Judgement } from "./judgement.ts";
import type { MazeSource } from "./layout.ts";
import type { LiteralEvidence } from "./literal.ts";
import type { Accommodation, CompileError, Obstacle, SourceLocation } from "./program.ts";
import type { Student } from "./submission.ts";

export type Verdict =
  | "pass"
  | "wrong-answer"
  | "compile-error"
  | "crash"
  | "time-limit"
  | "memory-limit"
  | "output-limit"
  | "undecided"
  | "grader-error";

/** More about how a run ended. The first three leave a right answer standing. */
export type RunNote =
  | "exit-code"
  | "waits-for-key"
  | "reads-past-end"
  | "stack-overflow"
  | "idle"
  | "scratch-full"
  | "right-before-failure";

/** What became of one maze, before any points. */
export interface CaseOutcome {
  readonly fixture: string;
  readonly group: string;
  readonly hidden: boolean;
  readonly verdict: Verdict;
  readonly fault: Fault | null;
  readonly note?: RunNote;
  /** A pass that needs no search. It earns points only beside a pass that does. */
  readonly shortcut?: true;
  readonly parts?: Judgement["parts"];
  /** A literal case, and not a maze. */
  readonly literal?: true;
}

export interface CaseResult extends CaseOutcome {
  /** The student is not told its verdict. */
  readonly pointsOnly?: true;
  readonly points: number;
  readonly maxPoints: number;
}

/** One failed run in full. Only visible and fresh mazes ever become evidence. */
export interface Evidence {
  /** Null for a maze found by shrinking. */
  readonly fixture: string | null;
  readonly maze: MazeData;
  /** Exactly what the program was given; empty if its maze is built in. */
  readonly input: string;
  readonly verdict: Verdict;
  readonly note?: RunNote;
  readonly judgement: Judgement | null;
  /** The part of the output around `judgement.line`, or else its end. */
  readonly output: { readonly firstLine: number; readonly lines: readonly string[] };
  /** The end of standard error. */
  readonly stderr: string;
  /** Such as `SIGSEGV` or `exit code 1`; null for a clean exit. */
  readonly ending: string | null;
}

export type Bug =
  | { readonly kind: "missing-direction"; readonly directions: readonly Direction[] }
  | {
      readonly kind:
        | "no-diagonals"
        | "illegal-diagonals"
        | "no-bounds-check"
        | "off-by-one-bounds"
        | "swapped-axes"
        | "first-path"
        | "marks-never-undone"
        | "dead-ends-kept"
        | "exit-in-entry-line"
        | "stops-in-exit-line"
        | "hard-coded-corner"
        | "wall-as-exit"
        | "entry-is-exit"
        | "silent-no-path";
    };

export interface Diagnosis {
  readonly bug: Bug | null;
  /** The smallest maze found on which the program still fails. */
  readonly smallest: Evidence | null;
  /** From the sanitizers or a stack trace: the error, and the student's own frames, innermost first. */
  readonly crash: { readonly error: string; readonly frames: readonly SourceLocation[] } | null;
  /** The program was marked inside a ring of walls. This is how it crashes without one, which cost no marks. */
  readonly withoutRing?: { readonly crash: NonNullable<Diagnosis["crash"]>; readonly run: Evidence };
}

export interface BenchmarkPoint {
  /** The side of the square maze. */
  readonly size: number;
  /** The median over `runs`. */
  readonly cpuMs: number;
  readonly memoryKb: number | null;
  readonly runs: number;
}

/** Why a student is held for the TA. It never quotes a run on a hidden maze, since students and CI logs see it. */
export type HoldCause =
  | Obstacle
  /** `subject` says what went wrong on our side, or why the work could not be opened. */
  | { readonly kind: "grader-error"; readonly subject: string }
  | { readonly kind: "undecided" | "answer-not-read" | "never-ends"; readonly fixtures: readonly string[] }
  /** The config fixes the input, and does not price these limits. */
  | { readonly kind: "other-input"; readonly limits: readonly InputLimit[] }
  | { readonly kind: "ignores-input"; readonly solved: number; readonly tried: number }
  | { readonly kind: "input-not-read" | "no-maze-literal" | "fixed-answer" | "random-unproven" | "end-order" }
  | {
      readonly kind: "several-programs";
      readonly programs: readonly { readonly main: string; readonly passed: number; readonly tried: number }[];
    }
  | { readonly kind: "skipped-files"; readonly files: readonly string[] }
  | { readonly kind: "stale-override" | "late-unknown-time" | "code-unchecked" };

export interface Hold {
  readonly cause: HoldCause;
  /** The mark that the student would get if the doubt is unfounded; null if the runs suggest none. */
  readonly suggestedScore: number | null;
}

/** All that running one submission showed. It holds no points, so it outlives a change of weights. */
export interface Assessment {
  readonly language: string | null;
  readonly accommodations: readonly Accommodation[];
  readonly compileError: CompileError | null;
  /** Null if nothing ran. */
  readonly source: MazeSource | null;
  readonly dialect: Dialect | null;
  readonly cases: readonly CaseOutcome[];
  readonly evidence: readonly Evidence[];
  readonly literalEvidence?: readonly LiteralEvidence[];
  readonly diagnosis: Diagnosis | null;
  readonly benchmark: readonly BenchmarkPoint[];
  readonly limits: readonly InputLimit[];
  /** Its answer is typed into its source. */
  readonly isHardCoded?: true;
  /** Only under `codeRules`. */
  readonly codeFindings?: readonly CodeFinding[];
  readonly hold: HoldCause | null;
}

/** The bulky part of an assessment, which is stored in a file for each student. */
export type StudentDetail = Omit<Assessment, "cases" | "hold" | "benchmark" | "language">;

export interface Adjustment {
  readonly kind: "late" | "override" | "limit" | "hand" | "code-rule";
  /** The change to the score. */
  readonly points: number;
  /** The TA's words for an override. */
  readonly reason: string | null;
  readonly daysLate?: number;
  readonly limit?: InputLimit;
  /** For a code rule: what it forbids and the program does. */
  readonly forbidden?: readonly string[];
  /** For an override: what its row asks, and the start of the `sourceHash` that it was made for. */
  readonly origin?: { readonly row: string; readonly sourceHash: string | null };
}

/** The TA's choice of how to run one student's work. */
export interface RunChoice {
  readonly main?: string;
  /** As under the config's `input` key. */
  readonly input?: { readonly template: string; readonly base: 0 | 1; readonly ring: boolean; readonly file?: string };
}

export interface HandMark {
  readonly name: string;
  /** Null until a TA gives it. */
  readonly points: number | null;
  readonly maxPoints: number;
  readonly reason: string;
}

export interface LineComment extends SourceLocation {
  readonly text: string;
}

export interface StudentResult extends Student {
  /** The student's folder under `students/`: the id, made safe and unique. */
  readonly folder: string;
  readonly status: "graded" | "missing" | "ungraded";
  /** After adjustments. Null unless graded. */
  readonly score: number | null;
  readonly maxScore: number;
  /** `review` goes with a hold. */
  readonly flags: readonly ("review" | "late" | "override")[];
  readonly cases: readonly CaseResult[];
  /** An ungraded student has one, unless they wait only for a mark by hand. */
  readonly hold: Hold | null;
  readonly adjustments: readonly Adjustment[];
  /** One for each item under the config's `handMarked`. `score` and `maxScore` include them. */
  readonly handMarks?: readonly HandMark[];
  /** The score so far, for a student who waits only for a mark by hand. */
  readonly partialScore?: number;
  readonly comments?: readonly LineComment[];
  readonly language: string | null;
  readonly bug: Bug | null;
  readonly compileError: CompileError | null;
  readonly benchmark: readonly BenchmarkPoint[];
  /** Of the submitted files; null if there are none. */
  readonly sourceHash: string | null;
  /** Of the documents' sizes, where some items are marked by hand. */
  readonly documentsHash?: string;
}
