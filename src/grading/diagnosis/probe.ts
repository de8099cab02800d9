import type { Maze, Rules } from "../../maze/maze.ts";
import type { Diagnosis } from "../results.ts";
import type { Trial } from "../trial.ts";

/** The means to question one built program further. */
export interface Probe {
  readonly rules: Rules;
  readonly exit: "cell" | "border";
  /** Whether the program's input layout can express the maze, and the assignment has mazes of that sort. */
  accepts(maze: Maze): boolean;
  /** Runs and judges the mazes in order. It may stop after a run that hits a limit, and return fewer trials. */
  tryMazes(mazes: readonly Maze[]): Promise<Trial[]>;
  /** Rebuilds with the sanitizers, or reads the trace. */
  locateCrash(trial: Trial): Promise<Diagnosis["crash"]>;
}
