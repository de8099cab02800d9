// Where a move can lead. Every traversal gets its moves from `directionsOf` and takes them with `neighbourIndex`.
import { type Direction, directionsFor, opposite, type Step, STEPS } from "./directions.ts";
import { canStep, type Cell, type Maze, type Rules } from "./maze.ts";

export const NO_CELL = -1;

/** The directions that the maze's rules allow, in the order of `tieBreak` or else the default one. */
export function directionsOf({ moves, tieBreak }: Pick<Rules, "moves" | "tieBreak">): readonly Direction[] {
  const legal = directionsFor(moves);
  return tieBreak ? [...new Set([...tieBreak, ...legal])].filter((direction) => legal.includes(direction)) : legal;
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

/** The cell's share of the links to the neighbours that `counts` accepts. A link that runs both ways counts half. */
export function linksFrom(maze: Maze, cell: Cell, counts: (next: Cell) => boolean = () => true): number {
  const directions = directionsOf(maze);
  return directions
    .filter((way) => neighbourIndex(maze, ...cell, STEPS[way]) !== NO_CELL && counts(stepFrom(cell, way)))
    .reduce((links, way) => links + (directions.includes(opposite(way)) ? 0.5 : 1), 0);
}
