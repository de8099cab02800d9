// Test cases whose input and answer are the course's own text, as in the ICPC problem package.
import type { SourceFile } from "./program.ts";
import type { Evidence } from "./results.ts";

export interface LiteralCase {
  /** Unique in the assignment, among mazes too. */
  readonly name: string;
  readonly input: string;
  readonly answer: string;
  readonly hidden: boolean;
  readonly weight: number;
  /** The absolute paths of the input and the answer. */
  readonly files: readonly string[];
}

/** Files that the staff wrote. */
export interface StaffCode {
  /** The absolute path of the file or folder that the config names. */
  readonly origin: string;
  readonly files: readonly SourceFile[];
  /** The file that starts the program. */
  readonly main?: string;
}

/** The first token that differs from the answer's. Null stands for the end of the text. */
export interface Difference {
  readonly line: number;
  readonly expected: string | null;
  readonly found: string | null;
}

/** One run on a literal case, judged. */
export interface LiteralRun extends Pick<Evidence, "input" | "verdict" | "note" | "stderr" | "ending"> {
  readonly fixture: string;
  readonly args: readonly string[];
  readonly output: string;
  readonly answer: string;
  readonly difference: Difference | null;
  /** Null if the output was compared with the answer, and no checker judged it. */
  readonly checkerMessage: string | null;
}

/** A failed run, shortened for a report. */
export interface LiteralEvidence extends Omit<LiteralRun, "output"> {
  readonly output: Evidence["output"];
}
