// The ground that the generator digs in. It has a fence all round, so that digging needs no bounds checks.
import type { Cell } from "./maze.ts";

export const ROCK = 0;
/** Open cells remember the end that they were dug from. */
export const ENTRY_SIDE = 1;
export const EXIT_SIDE = 2;
export const FENCE = 4;

export interface Plot {
  readonly rows: number;
  readonly columns: number;
  /** 1 when the maze's own border is fenced off too, because every opening in it is an exit. */
  readonly margin: 0 | 1;
  readonly ground: Uint8Array;
  /** The distances in `ground` to a spot's neighbours. */
  readonly sides: readonly number[];
  readonly corners: readonly number[];
}

export function spotOf(plot: Plot, [row, column]: Cell): number {
  return (row + 1) * (plot.columns + 2) + column + 1;
}

export function isDug(plot: Plot, spot: number): boolean {
  return (plot.ground[spot]! & (ENTRY_SIDE | EXIT_SIDE)) !== 0;
}

export function countDug(plot: Plot, spot: number, offsets: readonly number[]): number {
  let count = 0;
  for (const offset of offsets) if (isDug(plot, spot + offset)) count++;
  return count;
}

/** Fills the rectangle between two corners, as far as it lies inside the margin. */
export function fill(plot: Plot, [top, left]: Cell, [bottom, right]: Cell, value: number): void {
  const { margin, rows, columns } = plot;
  const [first, last] = [Math.max(left, margin), Math.min(right, columns - 1 - margin)];
  for (let row = Math.max(top, margin); row <= Math.min(bottom, rows - 1 - margin); row++) {
    plot.ground.fill(value, spotOf(plot, [row, first]), spotOf(plot, [row, last]) + 1);
  }
}

export function newPlot(rows: number, columns: number, margin: 0 | 1): Plot {
  const width = columns + 2;
  const ground = new Uint8Array((rows + 2) * width).fill(FENCE);
  const corners = [width + 1, width - 1, -width - 1, -width + 1];
  const plot = { rows, columns, margin, ground, sides: [1, width, -1, -width], corners };
  fill(plot, [0, 0], [rows, columns], ROCK);
  return plot;
}

export function wallsOf(plot: Plot): Uint8Array {
  const walls = new Uint8Array(plot.rows * plot.columns);
  for (let row = 0, index = 0; row < plot.rows; row++) {
    const start = spotOf(plot, [row, 0]);
    for (let spot = start; spot < start + plot.columns; spot++) walls[index++] = isDug(plot, spot) ? 0 : 1;
  }
  return walls;
}

export function borderCells({ rows, columns }: Pick<Plot, "rows" | "columns">): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, columns - 1);
    for (let column = 0; column < columns; column += stride) cells.push([row, column]);
  }
  return cells;
}
