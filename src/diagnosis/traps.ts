// Chooses the mazes that would give a bug away, and those on which it would do no harm, by trying its solver on them.
import { type Direction, studentOrders } from "../maze/directions.ts";
import type { Maze } from "../maze/maze.ts";
import { isRight, type Solver } from "./solvers.ts";
import { sortOf } from "../maze/shapes.ts";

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
export function trapsFor(solver: Solver, stock: readonly Maze[]): Maze[] {
  if (stock.length === 0) return [];
  const orders = studentOrders(stock[0]!.moves);
  const traps: Maze[] = [];
  const catches = (order: readonly Direction[]) => (maze: Maze) => !isRight(maze, solver(maze, order));
  for (const order of orders) {
    const wanted = traps.length === 0 ? MIN_TRAPS : Number(!traps.some(catches(order)));
    traps.push(...firstFew(stock, wanted, catches(order)));
    if (traps.length === 0 || traps.length >= MAX_TRAPS) break;
  }
  return traps;
}

/** Solvable mazes that the solver gets right in every direction order. */
export function harmlessFor(solver: Solver, stock: readonly Maze[]): Maze[] {
  const spares = (maze: Maze): boolean =>
    studentOrders(maze.moves).every((order) => isRight(maze, solver(maze, order)));
  return firstFew(stock, 1, (maze) => sortOf(maze) === "solvable" && spares(maze));
}
