import type { Maze } from "../maze/maze.ts";
import type { Bug } from "../model/results.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import { CATALOGUE, type Solver } from "./catalogue.ts";
import { categoryOf } from "../maze/shapes.ts";
import { symptomOf } from "./symptoms.ts";
import { harmlessFor, trapsFor } from "./traps.ts";

/**
 * How a run bears on a hypothesis:
 * - `shows`: the program did just what the bug would make it do
 * - `fits`: with the bug, anything may happen on this maze
 * - `refutes`: a program with the bug could not have done this
 */
export type Weight = "shows" | "fits" | "unrelated" | "refutes";

/** A bug that the program may have, and how to test for it. */
export interface Hypothesis {
  readonly bug: Bug;
  readonly weigh: (run: JudgedRun) => Weight;
  /** `traps` are mazes that this bug fails. `controls` are mazes that it passes, and that a similar bug would fail. */
  readonly plan: (pool: readonly Maze[]) => { readonly traps: readonly Maze[]; readonly controls: readonly Maze[] };
}

export const showsIf = (holds: boolean): Weight => (holds ? "shows" : "unrelated");

export function solverOf(kind: Bug["kind"]): Solver {
  return CATALOGUE.find(({ bug }) => bug.kind === kind)!.solver;
}

/** Prefers solvable mazes as traps, since an edge case could expose some other bug. */
export function usualPlan(solver: Solver, suits: (maze: Maze) => boolean = () => true): Hypothesis["plan"] {
  return (pool) => {
    const among = (...categories: string[]): Maze[] => {
      const suitable = pool.filter((maze) => categories.includes(categoryOf(maze)) && suits(maze));
      return trapsFor(solver, suitable);
    };
    const traps = among("solvable");
    return {
      traps: traps.length > 0 ? traps : among("unsolvable", "walled-exit", "entry-is-exit"),
      controls: harmlessFor(solver, pool),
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
