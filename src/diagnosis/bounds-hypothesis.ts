import type { Scope } from "../harness/harness.ts";
import { matchesAny } from "../languages/languages.ts";
import type { Maze } from "../maze/maze.ts";
import { categoryOf, isOnEdge, reachable } from "../maze/shapes.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import { memoize } from "../util/memoize.ts";
import { type Hypothesis, solverOf, usualPlan, type Weight } from "./hypothesis.ts";
import { stepsOffGrid, symptomOf } from "./symptoms.ts";
import { firstFew } from "./traps.ts";

const TRAP_CELLS = 25;

const meetsEdge = (maze: Maze): boolean => reachable(maze).some((cell) => isOnEdge(maze, cell));

/** Mazes on which a search looks past the edge. */
export const edgeTraps = memoize((pool: readonly Maze[]): Maze[] => {
  // In an unsolvable maze, a search looks past every edge that it reaches. If it walks on there, it finds a false
  // route.
  const isExhaustive = (maze: Maze): boolean =>
    categoryOf(maze) === "unsolvable" && maze.exit !== "border" && isOnEdge(maze, maze.exit) && meetsEdge(maze);
  return [...usualPlan(solverOf("no-bounds-check"))(pool).traps, ...firstFew(pool, 2, isExhaustive)];
});

/** A crash is evidence only if a ring of walls prevents it or, where no ring can be added, it is an index error. */
export function noBoundsCheck(ringed: Scope["ringed"]): Hypothesis {
  const weigh = (run: JudgedRun): Weight => {
    if (stepsOffGrid(run)) return "shows";
    // This failure happened away from any edge, so a missing bounds check did not cause it.
    if (["start", "false-no-path"].includes(symptomOf(run)) && !meetsEdge(run.maze)) return "refutes";
    if (run.verdict !== "crash" || run.note === "stack-overflow" || !meetsEdge(run.maze)) return "unrelated";
    // A large maze is not rerun in a ring. Small mazes are instead: they must crash without a ring and pass with one.
    const canRing = run.maze.walls.length > TRAP_CELLS || ringed(run.maze) !== null;
    const isBadIndex = matchesAny("badIndex", run.stderr) && categoryOf(run.maze) === "solvable";
    return canRing || isBadIndex ? "shows" : "fits";
  };
  const plan: Hypothesis["plan"] = (pool) => {
    const traps = edgeTraps(pool);
    return { traps, controls: traps.flatMap((maze) => ringed(maze) ?? []) };
  };
  return { bug: { kind: "no-bounds-check" }, weigh, plan };
}
