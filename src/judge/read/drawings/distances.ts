// Recognises a breadth-first search's table of distances. A route can be worked out from it, but it is no answer.
import { adjacentCells } from "../../../maze/adjacent.ts";
import { cellAt, indexOf, type Maze } from "../../../maze/maze.ts";
import type { DrawnGrid } from "./grids.ts";

/** Smaller numbers may be walls and floor. */
const LEAST_DISTANCE = 2;

/** Whether the numbers count up from cell to cell and some are used twice, which the steps of one route never are. */
export function isDistanceTable(maze: Maze, { cells, symbols, wall }: DrawnGrid): boolean {
  const values = symbols.map((symbol) => (/^\d+$/.test(symbol) && symbol !== wall ? Number(symbol) : 0));
  const distances = new Set(values.filter((value) => value >= LEAST_DISTANCE));
  if (distances.size < 3) return false;
  const valueAt = (index: number): number => (maze.walls[index] ? 0 : values[cells[index]!]!);
  const numbered = [...cells.keys()].filter((index) => valueAt(index) >= LEAST_DISTANCE);
  const follows = (index: number): boolean =>
    adjacentCells(maze, cellAt(maze, index)).some((cell) => valueAt(indexOf(maze, cell)) === valueAt(index) - 1);
  return (
    new Set(numbered.map(valueAt)).size < numbered.length &&
    numbered.every((index) => valueAt(index) === LEAST_DISTANCE || follows(index))
  );
}
