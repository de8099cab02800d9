import type { Maze, Path } from "./maze.ts";
import { shortestPath, solve } from "./solve.ts";

/** A class shares its Maze objects, so a fact about one is worked out once. */
export function perMaze<Fact>(workOut: (maze: Maze) => Fact): (maze: Maze) => Fact {
  const facts = new WeakMap<Maze, Fact>();
  return (maze) => {
    if (!facts.has(maze)) facts.set(maze, workOut(maze));
    return facts.get(maze)!;
  };
}

/** In cells. Null when there is no way out. */
export const shortestLength: (maze: Maze) => number | null = perMaze((maze) => shortestPath(maze)?.length ?? null);

/** Null when there are too many to list. */
export const allPaths: (maze: Maze) => readonly Path[] | null = perMaze((maze) => {
  const solution = solve(maze, { algorithm: "all" });
  return solution.kind === "solved" ? solution.paths : null;
});
