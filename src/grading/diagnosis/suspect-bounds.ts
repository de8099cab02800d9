import { type Maze, withRing } from "../../maze/maze.ts";
import type { Trial } from "../trial.ts";
import { remembered } from "../../text/remembered.ts";
import { isOnEdge, reachable, sortOf } from "./shapes.ts";
import { stepsOffGrid } from "./symptoms.ts";
import { firstFew } from "./traps.ts";
import { solverOf, type Suspect, usualPlan, type Weight } from "./suspect.ts";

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
export function noBoundsCheck(accepts: (maze: Maze) => boolean): Suspect {
  const canRing = (maze: Maze): boolean => maze.exit !== "border" && accepts(withRing(maze));
  const weigh = (trial: Trial): Weight => {
    if (stepsOffGrid(trial)) return "shows";
    if (trial.verdict !== "crash" || trial.note === "stack-overflow" || !meetsEdge(trial.maze)) return "unrelated";
    const isBadIndex = INDEX_ERROR.test(trial.stderr) && sortOf(trial.maze) === "solvable";
    return canRing(trial.maze) || isBadIndex ? "shows" : "fits";
  };
  const plan: Suspect["plan"] = (stock) => {
    const traps = edgeTraps(stock);
    return { traps, controls: traps.filter(canRing).map(withRing) };
  };
  return { bug: { kind: "no-bounds-check" }, weigh, plan };
}
