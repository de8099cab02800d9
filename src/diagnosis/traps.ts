// Runs a mutant to find traps, the mazes that expose its bug, and controls, the mazes that it passes.
import { type Direction, studentOrders } from "../maze/directions.ts";
import type { Maze } from "../maze/maze.ts";
import { checkAnswer } from "../judge/check/answer.ts";
import type { Solver } from "./catalogue.ts";
import { categoryOf } from "../maze/shapes.ts";

const MIN_TRAPS = 2;
const MAX_TRAPS = 5;

/** The first `count` items that pass a test which is too costly to run on all. */
export function firstFew<Item>(items: readonly Item[], count: number, test: (item: Item) => boolean): Item[] {
  const found: Item[] = [];
  for (const item of items) {
    if (found.length < count && test(item)) found.push(item);
  }
  return found;
}

/** A few of the smallest mazes that between them catch the solver, whatever its direction order. */
export function trapsFor(solver: Solver, pool: readonly Maze[]): Maze[] {
  if (pool.length === 0) return [];
  const orders = studentOrders(pool[0]!.moves);
  const traps: Maze[] = [];
  const catches = (order: readonly Direction[]) => (maze: Maze) => checkAnswer(maze, solver(maze, order)) !== null;
  for (const order of orders) {
    const wanted = traps.length === 0 ? MIN_TRAPS : Number(!traps.some(catches(order)));
    traps.push(...firstFew(pool, wanted, catches(order)));
    if (traps.length === 0 || traps.length >= MAX_TRAPS) break;
  }
  return traps;
}

/** Solvable mazes that the solver gets right in every direction order. */
export function harmlessFor(solver: Solver, pool: readonly Maze[]): Maze[] {
  const spares = (maze: Maze): boolean =>
    studentOrders(maze.moves).every((order) => checkAnswer(maze, solver(maze, order)) === null);
  return firstFew(pool, 1, (maze) => categoryOf(maze) === "solvable" && spares(maze));
}
