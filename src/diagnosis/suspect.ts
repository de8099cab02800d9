import { type Maze } from "../maze/maze.ts";
import type { Bug } from "../model/results.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import { CATALOGUE } from "./catalogue.ts";
import { type Solver } from "./solvers.ts";
import { sortOf } from "../maze/shapes.ts";
import { symptomOf } from "./symptoms.ts";
import { harmlessFor, trapsFor } from "./traps.ts";

/** `shows`: just what the bug would do. `fits`: with the bug, anything may happen here. `refutes`: not with that bug. */
export type Weight = "shows" | "fits" | "unrelated" | "refutes";

export interface Suspect {
  readonly bug: Bug;
  readonly weigh: (run: JudgedRun) => Weight;
  /** Mazes on which the bug would show, and mazes on which a look-alike would fail and the bug would not. */
  readonly plan: (stock: readonly Maze[]) => { readonly traps: readonly Maze[]; readonly controls: readonly Maze[] };
}

export const showsIf = (holds: boolean): Weight => (holds ? "shows" : "unrelated");

export function solverOf(kind: Bug["kind"]): Solver {
  return CATALOGUE.find(({ bug }) => bug.kind === kind)!.solver;
}

/** Ordinary mazes where possible, so that one bug is not tested on another's edge case. */
export function usualPlan(solver: Solver, suits: (maze: Maze) => boolean = () => true): Suspect["plan"] {
  return (stock) => {
    const among = (...sorts: string[]): Maze[] =>
      trapsFor(
        solver,
        stock.filter((maze) => sorts.includes(sortOf(maze)) && suits(maze)),
      );
    const traps = among("solvable");
    return {
      traps: traps.length > 0 ? traps : among("unsolvable", "walled-exit", "entry-is-exit"),
      controls: harmlessFor(solver, stock),
    };
  };
}

const PAIR = /[([<] *\d+\D{1,3}\d+ *[)\]>]|^[^\d\n]*\d+[ ,]+\d+\s*$/m;

/** It says no path, prints nothing like a cell, or only draws the cells that its search marked. */
export function gaveUp(run: JudgedRun): boolean {
  const { form } = run.judgement;
  const symptom = symptomOf(run);
  return (
    form === "no-path" ||
    (form === "drawing" && symptom === "jump") ||
    (symptom === "no-answer" && !PAIR.test(run.output))
  );
}
