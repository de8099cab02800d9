// Where a move can lead. Every traversal gets its moves from `directionsOf` and takes them with `neighbourIndex`.
import { type Direction, directionsFor, type Step, STEPS } from "./directions.ts";
import { canStep, type Cell, type Maze } from "./maze.ts";

export const NO_CELL = -1;

/** The directions that the maze's rules allow, in the default order. */
export function directionsOf(maze: Maze): readonly Direction[] {
  return directionsFor(maze.moves);
}

export function stepsOf(order: readonly Direction[]): Step[] {
  return order.map((direction) => STEPS[direction]);
}

/** The index of the cell that the step reaches, or `NO_CELL` if it is blocked. It allocates nothing, for hot loops. */
export function neighbourIndex(maze: Maze, row: number, column: number, step: Step): number {
  return canStep(maze, row, column, step[0], step[1]) ? (row + step[0]) * maze.columns + column + step[1] : NO_CELL;
}

export function stepFrom([row, column]: Cell, direction: Direction): Cell {
  return [row + STEPS[direction][0], column + STEPS[direction][1]];
}

export function neighbours(maze: Maze, cell: Cell): Cell[] {
  return directionsOf(maze)
    .filter((direction) => neighbourIndex(maze, ...cell, STEPS[direction]) !== NO_CELL)
    .map((direction) => stepFrom(cell, direction));
}
