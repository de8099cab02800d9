import { memoize } from "../util/memoize.ts";
import type { Maze, Path } from "./maze.ts";
import { shortestPath, solve } from "./solve.ts";

/** In cells. Null when there is no way out. */
export const shortestLength: (maze: Maze) => number | null = memoize(
  (maze: Maze) => shortestPath(maze)?.length ?? null,
);

/** Null when there are too many to list. */
export const allPaths: (maze: Maze) => readonly Path[] | null = memoize((maze: Maze) => {
  const solution = solve(maze, { algorithm: "all" });
  return solution.kind === "solved" ? solution.paths : null;
});
