import type { Maze } from "../maze/maze.ts";
import type { Judgement } from "./judgement.ts";
import type { LiteralRun } from "./literal.ts";
import type { Assessment, RunNote, Verdict } from "./results.ts";

export interface TestCase {
  readonly fixture: string;
  readonly group: string;
  readonly hidden: boolean;
  readonly maze: Maze;
}

/** One run of a program on one maze, judged. */
export interface JudgedRun {
  readonly maze: Maze;
  readonly input: string;
  readonly output: string;
  readonly stderr: string;
  readonly verdict: Verdict;
  readonly note?: RunNote;
  /** Of whatever was printed, even if the run then failed. */
  readonly judgement: Judgement;
  readonly ending: string | null;
  /** It neither crashed nor hit a limit. */
  readonly finished: boolean;
}

/** An assessment, with the runs behind it. Those include runs on hidden mazes, so they are for staff alone. */
export interface Assessed {
  readonly assessment: Assessment;
  /** One for each of the assessment's mazes, or none if nothing ran. */
  readonly runs: readonly JudgedRun[];
  readonly literalRuns?: readonly LiteralRun[];
}
