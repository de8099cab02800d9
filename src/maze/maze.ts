import type { Direction, Moves } from "./directions.ts";

/** Row and column, both counted from 0. */
export type Cell = readonly [row: number, column: number];
/** Cells from the entry to the exit. */
export type Path = readonly Cell[];
export type Goal = "any" | "shortest" | "all";

export interface Rules {
  readonly moves: Moves;
  /** Whether a diagonal move may pass between two walls. */
  readonly squeeze: boolean;
  readonly goal: Goal;
  /** The symbols that the grid is written in. */
  readonly wall: string;
  readonly open: string;
  /** The answer is this number, and not a route. */
  readonly answer?: "length" | "count";
  /** Routes are compared move by move in this order. The first is the right one; under `all`, they are listed so. */
  readonly tieBreak?: readonly Direction[];
  /** Under `all`, the answer also picks out a shortest route. */
  readonly alsoShortest?: boolean;
  /** What stands in the entry's cell and the exit's, in a grid that marks them. */
  readonly entryMark?: string;
  readonly exitMark?: string;
}

export interface Maze extends Rules {
  readonly rows: number;
  readonly columns: number;
  /** Row by row: 1 for a wall, 0 for an open cell. */
  readonly walls: Uint8Array;
  readonly entry: Cell;
  /** With `border`, any open border cell other than the entry is an exit. */
  readonly exit: Cell | "border";
}

/** A maze that survives JSON. Each row is a string of `#` (wall) and `.` (open). */
export interface MazeData extends Omit<Maze, "walls"> {
  readonly grid: readonly string[];
}

export const DEFAULT_RULES: Rules = { moves: 4, squeeze: true, goal: "any", wall: "1", open: "0" };
/** The most cells that a maze may have. */
export const MAX_CELLS = 4000 * 4000;

/** The rules alone, as of a maze. A length is that of a shortest route and a count is of all, whatever the goal. */
export function rulesOf(rules: Rules): Rules {
  const { moves, squeeze, wall, open, answer, tieBreak, alsoShortest, entryMark, exitMark } = rules;
  const goal = answer === "length" ? "shortest" : answer === "count" ? "all" : rules.goal;
  const stated = Object.entries({ answer, tieBreak, alsoShortest, entryMark, exitMark }).filter(([, value]) => value);
  return { moves, squeeze, goal, wall, open, ...Object.fromEntries(stated) };
}

export function indexOf(maze: Maze, cell: Cell): number {
  return cell[0] * maze.columns + cell[1];
}

export function cellAt(maze: Maze, index: number): Cell {
  return [Math.floor(index / maze.columns), index % maze.columns];
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function isInside(maze: Maze, row: number, column: number): boolean {
  return row >= 0 && column >= 0 && row < maze.rows && column < maze.columns;
}

export function isOpen(maze: Maze, row: number, column: number): boolean {
  return isInside(maze, row, column) && maze.walls[row * maze.columns + column] === 0;
}

export function isExit(maze: Maze, row: number, column: number): boolean {
  if (!isOpen(maze, row, column)) return false;
  if (maze.exit !== "border") return row === maze.exit[0] && column === maze.exit[1];
  const onBorder = row === 0 || column === 0 || row === maze.rows - 1 || column === maze.columns - 1;
  return onBorder && (row !== maze.entry[0] || column !== maze.entry[1]);
}

/** Whether a step from an open cell lands on an open cell, without a squeeze that the rules forbid. */
export function canStep(maze: Maze, row: number, column: number, rowStep: number, columnStep: number): boolean {
  if (!isOpen(maze, row + rowStep, column + columnStep)) return false;
  return maze.squeeze || isOpen(maze, row + rowStep, column) || isOpen(maze, row, column + columnStep);
}

/** The grid's rows, with `separator` between cells. */
export function gridLines(maze: Maze, separator: string, symbols: Pick<Rules, "wall" | "open"> = maze): string[] {
  return Array.from({ length: maze.rows }, (_, row) => {
    const cells: string[] = [];
    for (let index = row * maze.columns; cells.length < maze.columns; index++) {
      cells.push(maze.walls[index] ? symbols.wall : symbols.open);
    }
    return cells.join(separator);
  });
}

/** The same maze inside a ring of walls. */
export function withRing(maze: Maze): Maze {
  const [rows, columns] = [maze.rows + 2, maze.columns + 2];
  const walls = new Uint8Array(rows * columns).fill(1);
  for (let row = 0; row < maze.rows; row++) {
    walls.set(maze.walls.subarray(row * maze.columns, (row + 1) * maze.columns), (row + 1) * columns + 1);
  }
  const shift = ([row, column]: Cell): Cell => [row + 1, column + 1];
  const exit = maze.exit === "border" ? maze.exit : shift(maze.exit);
  return { ...maze, rows, columns, walls, entry: shift(maze.entry), exit };
}

export function toMazeData(maze: Maze): MazeData {
  const { walls: _walls, ...rest } = maze;
  return { ...rest, grid: gridLines(maze, "", { wall: "#", open: "." }) };
}

export function fromMazeData({ grid, ...rest }: MazeData): Maze {
  return { ...rest, walls: Uint8Array.from(grid.join(""), (symbol) => (symbol === "#" ? 1 : 0)) };
}
