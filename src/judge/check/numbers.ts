// Checks an answer that is a number: the length of a shortest route, or the count of all routes.
import type { Maze } from "../../maze/maze.ts";
import { allPaths, shortestLength } from "../../maze/reference.ts";
import type { Dialect } from "../../model/judgement.ts";
import type { Flaw } from "./routes.ts";

export type Unit = NonNullable<Dialect["lengthIn"]>;

/** Null if there is no route, or if there are too many to count. */
export function rightNumber(maze: Maze, unit: Unit): number | null {
  const cells = shortestLength(maze);
  if (cells === null) return null;
  return maze.answer === "count" ? (allPaths(maze)?.length ?? null) : cells - Number(unit === "steps");
}

export function checkNumber(maze: Maze, found: number, unit: Unit): Flaw | "undecided" | null {
  const fault = maze.answer === "count" ? "wrong-count" : "wrong-length";
  if (shortestLength(maze) === null) return { fault, found };
  const expected = rightNumber(maze, unit);
  return expected === null ? "undecided" : found === expected ? null : { fault, found, expected };
}
