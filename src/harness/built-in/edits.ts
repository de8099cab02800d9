import type { Span } from "../../languages/source/syntax.ts";
import type { Maze } from "../../maze/maze.ts";
import { type Grid, isFramed, symbolsFor } from "./frame.ts";
import type { Builder, Literal } from "./literals.ts";

/** New text, or a part of the same file to copy. Cells are copied, so that the student's symbols need no encoding. */
type Piece = string | Span;

/** Puts pieces in place of a span. */
export interface Edit extends Span {
  readonly pieces: readonly Piece[];
}

/** How each symbol is written. */
function spellingIn({ slots, spare, builder }: Literal): (symbol: string) => Piece {
  const examples = new Map(slots.flatMap((slot) => (slot.end > slot.start ? [[slot.symbol, slot]] : [])));
  // The zero that fills a new array is written nowhere, and Java does not take 0 for false.
  const isBoolean = builder?.grammar === "java" && slots.some(({ start, end }) => end - start === "true".length);
  return (symbol) => examples.get(symbol) ?? spare?.text ?? (isBoolean ? "false" : "0");
}

function statementEdits(grid: Grid, { array, after, room, grammar }: Builder, symbols: readonly string[]): Edit[] {
  const { rows, columns } = grid.literal;
  const spell = spellingIn(grid.literal);
  const statements: Piece[] = [];
  // Where the array has room, walls shut the maze off from the rest of it.
  for (let row = 0; row < rows + Number(room[0]); row++) {
    for (let column = 0; column < columns + Number(room[1]); column++) {
      const symbol = row < rows && column < columns ? symbols[row * columns + column]! : grid.wall;
      statements.push(`;${array}[${row}][${column}]=`, spell(symbol));
    }
  }
  const [open, close] = grammar === "python" ? ["", ""] : ["{", ";}"];
  return after.map(({ start, end }) => ({ start, end, pieces: [open, { start, end }, ...statements, close] }));
}

/** The edits that turn the grid into another maze of its size and ends. */
export function editsFor(grid: Grid, maze: Maze): Edit[] {
  const { slots, comma, builder } = grid.literal;
  const symbols = symbolsFor(grid, maze);
  if (builder) return statementEdits(grid, builder, symbols);
  const spell = spellingIn(grid.literal);
  return slots.flatMap(({ start, end }, at) =>
    isFramed(grid, at) ? [{ start, end, pieces: [...(end > start ? [] : [comma!]), spell(symbols[at]!)] }] : [],
  );
}
