import { type Cell, cellAt, isExit, type Maze, sameCell } from "../../maze/maze.ts";
import { type Literal, type Slot, symbolCounts } from "./literals.ts";

/** The part of a literal that is the maze. Around it there may be a ring of walls, or padding. */
export interface Frame {
  readonly literal: Literal;
  readonly offset: 0 | 1;
  readonly rows: number;
  readonly columns: number;
}

/** A frame with a meaning for its symbols. */
export interface Grid extends Frame {
  readonly wall: string;
  readonly open: string;
  readonly walls: Uint8Array;
  /** Open cells with a symbol of their own, such as S and E. */
  readonly marks: readonly { readonly cell: Cell; readonly symbol: string }[];
}

/** A third symbol that is more frequent than this is part of a drawn wall, as in `+--+`. */
const MAX_MARKS = 3;

export function isFramed({ literal, offset, rows, columns }: Frame, at: number): boolean {
  const [row, column] = [Math.floor(at / literal.columns) - offset, (at % literal.columns) - offset];
  return row >= 0 && column >= 0 && row < rows && column < columns;
}

const slotsIn = (frame: Frame): Slot[] => frame.literal.slots.filter((_, at) => isFramed(frame, at));

/** The symbols around the frame. */
export function marginOf(frame: Frame): Set<string> {
  return new Set(frame.literal.slots.filter((_, at) => !isFramed(frame, at)).map(({ symbol }) => symbol));
}

/** One grid for each symbol that could be the open cell. */
export function gridsIn(frame: Frame): Grid[] {
  const { literal, offset, rows, columns } = frame;
  if (Math.min(rows, columns) < 2 || rows + offset > literal.rows || columns + offset > literal.columns) return [];
  const slots = slotsIn(frame);
  const common = symbolCounts(slots)
    .filter(([, count], rank) => rank < 2 || count > MAX_MARKS)
    .map(([symbol]) => symbol);
  if (literal.spare) {
    const walls = new Uint8Array(slots.length);
    return offset === 0 ? [{ ...frame, open: common[0]!, wall: literal.spare.symbol, walls, marks: [] }] : [];
  }
  if (common.length < 2) return [];
  const marks = slots.flatMap(({ symbol }, at) =>
    common.includes(symbol) ? [] : [{ symbol, cell: [Math.floor(at / columns), at % columns] as const }],
  );
  return common.map((open) => ({
    ...frame,
    open,
    wall: common.find((symbol) => symbol !== open)!,
    walls: Uint8Array.from(slots, ({ symbol }) => (symbol !== open && common.includes(symbol) ? 1 : 0)),
    marks,
  }));
}

/** A mark anywhere else means something that we do not know. */
export function marksAreEnds({ marks }: Grid, maze: Maze): boolean {
  return marks.every(({ cell }) => sameCell(cell, maze.entry) || isExit(maze, ...cell));
}

/** Whether putting a symbol into a cell of the literal makes a wall of an open cell, or the reverse. */
export function alters({ literal, wall, open }: Grid, [row, column]: Cell, symbol: string): boolean {
  const old = column < literal.columns ? literal.slots[row * literal.columns + column]?.symbol : undefined;
  return (old === open && symbol === wall) || (old === wall && symbol === open);
}

/** The symbol for each slot of the literal, once another maze of the grid's size and ends is written into it. */
export function symbolsFor(grid: Grid, maze: Maze): string[] {
  const entryMark = grid.marks.find(({ cell }) => sameCell(cell, maze.entry))?.symbol;
  const exitMark = grid.marks.find(({ cell }) => !sameCell(cell, maze.entry))?.symbol;
  const symbolAt = (index: number, old: string): string => {
    if (maze.walls[index]) return grid.walls[index] ? old : grid.wall;
    const cell = cellAt(maze, index);
    return (sameCell(cell, maze.entry) ? entryMark : isExit(maze, ...cell) ? exitMark : undefined) ?? grid.open;
  };
  let index = 0;
  return grid.literal.slots.map(({ symbol }, at) => (isFramed(grid, at) ? symbolAt(index++, symbol) : symbol));
}
