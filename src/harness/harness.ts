// A harness is one way of giving a program its maze.
import type { Maze } from "../maze/maze.ts";
import type { InputLimit } from "../model/assignment.ts";
import type { TestCase } from "../model/judged-run.ts";
import type { JudgeOptions } from "../model/judgement.ts";
import type { MazeSource } from "../model/layout.ts";
import type { HoldCause } from "../model/results.ts";
import type { JudgedRuns } from "../runner/judge-runs.ts";
import type { FedMaze } from "../runner/run.ts";

/** Fresh mazes under one set of rules, smallest first. */
export interface Stock {
  readonly small: readonly Maze[];
  /** For the bugs that need room, such as an array that is too short. */
  readonly larger: () => readonly Maze[];
}

/** The mazes that a program may fairly be asked: those that ask nothing of it which the assignment does not. */
export interface Scope {
  readonly accepts: (maze: Maze) => boolean;
  /** The maze inside a ring of walls, which is then accepted; null if the program cannot be given that. */
  readonly ringed: (maze: Maze) => Maze | null;
  /** One for each set of rules in the assignment. */
  readonly stocks: readonly Stock[];
}

/** More mazes for the same program, whose runs the student may see. */
export interface MazeSupply extends Scope {
  readonly feed: (maze: Maze) => FedMaze;
  readonly judging: JudgeOptions;
  /** For a program that was given a ring of walls: the same without it, where the assignment offers that too. */
  readonly unringed?: MazeSupply;
}

export interface TestResult {
  readonly cases: readonly TestCase[];
  /** One run for each case; null if no maze could be given to the program. */
  readonly judged: JudgedRuns | null;
  /** Why the runs may not show what the program can do. */
  readonly hold: HoldCause | null;
  /** The limits that the mazes were fitted to. Scoring decides what they cost, and whether they hold the student. */
  readonly limits?: readonly InputLimit[];
  /** The program seems to get its maze in another way, so another harness should be tried. */
  readonly triesAnother?: boolean;
  /** Its answer is typed into its source. */
  readonly isHardCoded?: true;
  /** Absent where more runs would explain nothing. */
  readonly supply?: () => Promise<MazeSupply>;
}

export interface Harness {
  readonly source: MazeSource;
  /** Null for a maze on which the program cannot be timed. */
  feedBenchmark(maze: Maze): FedMaze | null;
  /** Runs and judges the mazes that the program is marked on. */
  test(): Promise<TestResult>;
}
