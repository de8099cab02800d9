import type { Maze } from "../maze/maze.ts";
import type { Trial } from "../model/judged-run.ts";
import { remembered } from "../util/memoize.ts";
import type { Scope } from "../harness/input/scope.ts";
import { isOnEdge, reachable, sortOf } from "../maze/shapes.ts";
import { stepsOffGrid, symptomOf } from "./symptoms.ts";
import { firstFew } from "./traps.ts";
import { solverOf, type Suspect, usualPlan, type Weight } from "./suspect.ts";

const TRAP_CELLS = 25;
const INDEX_ERROR = /index out of range|IndexOutOfBounds|properties of undefined|out_of_range/;

const meetsEdge = (maze: Maze): boolean => reachable(maze).some((cell) => isOnEdge(maze, cell));

/** Mazes on which a search looks past the edge. */
export const edgeTraps = remembered((stock: readonly Maze[]): Maze[] => {
  // With no way out a search must look past every edge that it reaches, and one that walks on finds a false route.
  const isExhaustive = (maze: Maze): boolean =>
    sortOf(maze) === "unsolvable" && maze.exit !== "border" && isOnEdge(maze, maze.exit) && meetsEdge(maze);
  return [...usualPlan(solverOf("no-bounds-check"))(stock).traps, ...firstFew(stock, 2, isExhaustive)];
});

/** A crash counts only if walls around the same maze cure it or, where none can be added, it is a bad index. */
export function noBoundsCheck(ringed: Scope["ringed"]): Suspect {
  const weigh = (trial: Trial): Weight => {
    if (stepsOffGrid(trial)) return "shows";
    // A program that loses its way inside a ring has not been cured by it.
    if (["start", "false-no-path"].includes(symptomOf(trial)) && !meetsEdge(trial.maze)) return "refutes";
    if (trial.verdict !== "crash" || trial.note === "stack-overflow" || !meetsEdge(trial.maze)) return "unrelated";
    // A maze too large for a ring is vouched for by the traps, which must show the bug and be cured too.
    const canRing = trial.maze.walls.length > TRAP_CELLS || ringed(trial.maze) !== null;
    const isBadIndex = INDEX_ERROR.test(trial.stderr) && sortOf(trial.maze) === "solvable";
    return canRing || isBadIndex ? "shows" : "fits";
  };
  const plan: Suspect["plan"] = (stock) => {
    const traps = edgeTraps(stock);
    return { traps, controls: traps.flatMap((maze) => ringed(maze) ?? []) };
  };
  return { bug: { kind: "no-bounds-check" }, weigh, plan };
}
