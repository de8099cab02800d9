import type { Maze } from "../maze/maze.ts";
import type { Diagnosis } from "../model/results.ts";
import type { Trial } from "../model/judged-run.ts";
import type { Scope } from "../harness/input/scope.ts";

/** The means to question one built program further. */
export interface Probe extends Scope {
  /** Runs and judges the mazes in order. It may stop after a run that hits a limit, and return fewer trials. */
  tryMazes(mazes: readonly Maze[]): Promise<readonly Trial[]>;
  /** Rebuilds with the sanitizers, or reads the trace. */
  locateCrash(trial: Trial): Promise<Diagnosis["crash"]>;
  /** For a program that was given a ring of walls: the same without it, where the assignment offers that too. */
  readonly unringed?: Probe;
}
