// A flood numbers each cell that it reaches with its distance. That table holds a route, but does not show one.
import { cellAt, indexOf, isInside, type Maze } from "../../maze/maze.ts";
import { isMove } from "../validate.ts";
import type { Grid } from "./grids.ts";

/** Smaller numbers may be walls and floor. */
const LEAST_DISTANCE = 2;

/** Whether the numbers count up from cell to cell and some are used twice, which the steps of one route never are. */
export function isDistanceTable(maze: Maze, { cells, symbols, wall }: Grid): boolean {
  const values = symbols.map((symbol) => (/^\d+$/.test(symbol) && symbol !== wall ? Number(symbol) : 0));
  const distances = new Set(values.filter((value) => value >= LEAST_DISTANCE));
  if (distances.size < 3) return false;
  const valueAt = (index: number): number => (maze.walls[index] ? 0 : values[cells[index]!]!);
  const numbered = [...cells.keys()].filter((index) => valueAt(index) >= LEAST_DISTANCE);
  const follows = (index: number): boolean => {
    const [row, column] = cellAt(maze, index);
    return [-1, 0, 1].some((down) =>
      [-1, 0, 1].some(
        (right) =>
          isMove(maze, down, right) &&
          isInside(maze, row + down, column + right) &&
          valueAt(indexOf(maze, [row + down, column + right])) === valueAt(index) - 1,
      ),
    );
  };
  return (
    new Set(numbered.map(valueAt)).size < numbered.length &&
    numbered.every((index) => valueAt(index) === LEAST_DISTANCE || follows(index))
  );
}
