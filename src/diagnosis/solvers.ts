// The searches that the catalogue's bugs are built from, and the check of what they answer.
import { checkComplete, checkNoPath, checkRoute, checkShortest } from "../judge/validate.ts";
import type { Direction } from "../maze/directions.ts";
import { isInside, type Maze, type Path } from "../maze/maze.ts";
import { solve } from "../maze/solve.ts";

/** No paths means that the solver says there is none. */
export type Answer = readonly Path[] | "crash" | "silence";
export type Solver = (maze: Maze, order: readonly Direction[]) => Answer;

export function rightAnswer(maze: Maze, order: readonly Direction[]): Answer {
  if (!isInside(maze, ...maze.entry)) return "crash";
  const solution = solve(maze, { order });
  return solution.kind === "solved" ? solution.paths : "crash";
}

export function isRight(maze: Maze, answer: Answer): boolean {
  if (typeof answer === "string" || answer.some((path) => checkRoute(maze, path))) return false;
  if (answer.length === 0) return checkNoPath(maze) === null;
  if (maze.goal === "all") return checkComplete(maze, answer, true) === null;
  return maze.goal === "any" || checkShortest(maze, answer.at(-1)!) === null;
}
