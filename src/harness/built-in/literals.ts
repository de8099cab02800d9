// A grid literal is a run of rows of one width with the same tokens between each row and the next. That one rule
// finds nested lists, `new int[]{…}`, rows of strings, the lines of one string, and rows assigned one at a time.
import { type Constants, valueOf } from "./constants.ts";
import type { Grammar, Span } from "../../languages/source/syntax.ts";
import { CLOSERS, isSign, OPENERS, type Token } from "../../languages/source/tokens.ts";

/** Where one cell is written. The span is empty for a zero that C supplies at the end of a short row. */
export interface Slot extends Span {
  readonly symbol: string;
}

export interface Literal {
  readonly rows: number;
  readonly columns: number;
  /** Row by row. */
  readonly slots: readonly Slot[];
  /** A comma to copy when a short row has to grow. */
  readonly comma?: Span;
  /** For a grid of one symbol: how a wall would be written in it. */
  readonly spare?: { readonly symbol: string; readonly text: string };
  /** For a maze that statements build. Its slots are then the values in those statements. */
  readonly builder?: Builder;
}

export interface Builder {
  readonly array: string;
  readonly grammar: Grammar;
  /** The array has one symbol throughout until the statements run. */
  readonly startsEmpty: boolean;
  /** The statements after which every cell is set again. */
  readonly after: readonly Span[];
  /** Whether the array has more rows than the maze, and whether it has more columns. */
  readonly room: readonly [boolean, boolean];
}

interface Row {
  readonly slots: readonly Slot[];
  /** Indexes of its first and last tokens. */
  readonly first: number;
  readonly last: number;
  /** A list of numbers in braces, which C fills up with zeros. */
  readonly fillable?: boolean;
}

export const MIN_SIDE = 3;
const MAX_TOKENS_BETWEEN_ROWS = 24;
const MAX_SYMBOLS = 8;
/** In a grid with no wall, the wall that goes with each way of writing an open cell. */
const SPARE_WALLS: ReadonlyMap<string, string> = new Map([
  ...["0 1", "true false", "True False"].flatMap((pair): [string, string][] => {
    const [a, b] = pair.split(" ");
    return [
      [a!, b!],
      [b!, a!],
    ];
  }),
  [" ", "#"],
  [".", "#"],
]);

/** The symbols of these cells, the most frequent first. */
export function symbolCounts(slots: readonly Slot[]): [symbol: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { symbol } of slots) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** Rules out tables of marks, which have one symbol, and prose, which has many. */
function couldBeMaze(slots: readonly Slot[]): boolean {
  const counts = symbolCounts(slots);
  return slots.length >= MIN_SIDE ** 2 && counts.length <= MAX_SYMBOLS && counts.length > 1;
}

const isCell = (token: Token | undefined): token is Token =>
  token !== undefined && token.kind !== "sign" && (token.kind !== "string" || token.text.length <= 2);

function listRows(tokens: readonly Token[], constants: Constants): Row[] {
  return tokens.flatMap((opener, first) => {
    if (!isSign(opener, OPENERS)) return [];
    const cells: Token[] = [];
    let at = first + 1;
    while (isCell(tokens[at])) {
      cells.push(tokens[at++]!);
      if (!isSign(tokens[at], ",")) break;
      at++;
    }
    const fillable = opener.text === "{" && cells.every(({ kind }) => kind === "number");
    if (!isSign(tokens[at], CLOSERS) || cells.length < (fillable ? 1 : MIN_SIDE)) return [];
    // What is between quotes cannot change places with what is not.
    if (new Set(cells.map(({ kind }) => kind === "string")).size > 1) return [];
    const slots = cells.map((cell) => ({ start: cell.start, end: cell.end, symbol: valueOf(cell, constants) }));
    return [{ slots, first, last: at, fillable }];
  });
}

/** With `blanks`, a space is a cell. Without, spaces and punctuation only part the cells. */
function stringRows(tokens: readonly Token[], blanks: boolean): Row[] {
  return tokens.flatMap(({ kind, text, start }, at) => {
    if (kind !== "string" || text.length < MIN_SIDE) return [];
    const lines = [...text.replace(/\\[nr]|\\\n/g, "\n\n").matchAll(/.+/g)].filter(([line]) => line.trim() !== "");
    const indent = lines.reduce((least, [line]) => Math.min(least, line.search(/\S/)), lines.length > 1 ? Infinity : 0);
    return lines.map((line) => {
      const cells = line[0].slice(indent).matchAll(blanks ? /./gu : /[^\s,;[\]\\]/gu);
      const slots = Array.from(cells, ({ 0: symbol, index }) => {
        const from = start + line.index + indent + index;
        return { symbol, start: from, end: from + symbol.length };
      });
      return { slots, first: at, last: at };
    });
  });
}

/** What stands between two rows, without the digits that count them; null if they are not of one grid. */
function glue(tokens: readonly Token[], row: Row, next: Row | undefined): string | null {
  if (next === undefined || next.first - row.last > MAX_TOKENS_BETWEEN_ROWS) return null;
  const text = tokens.slice(row.last + 1, next.first).reduce((all, token) => all + token.text.replace(/\d+/, ""), "");
  const fillable = row.fillable && next.fillable && text === ",";
  return fillable || row.slots.length === next.slots.length ? text : null;
}

function gridOf(run: readonly Row[], tokens: readonly Token[]): Literal[] {
  const columns = run.reduce((widest, { slots }) => Math.max(widest, slots.length), 0);
  const written = run.reduce((sum, { slots }) => sum + slots.length, 0);
  const hasZero = run.some(({ slots }) => slots.some(({ symbol }) => symbol === "0"));
  if (columns < MIN_SIDE || run.length * columns > (hasZero ? 4 : 1) * written) return [];
  const slots = run.flatMap((row) => {
    const { end } = row.slots.at(-1)!;
    return Array.from({ length: columns }, (_, at) => row.slots[at] ?? { symbol: "0", start: end, end });
  });
  return [{ rows: run.length, columns, slots, comma: tokens[run[0]!.last + 1] }];
}

/** A flat list in every shape that it could be declared with. The fixtures and the output tell which is meant. */
function shapesOf({ slots }: Row): Literal[] {
  if (!couldBeMaze(slots)) return [];
  const shapes: Literal[] = [];
  for (let columns = MIN_SIDE; columns * MIN_SIDE <= slots.length; columns++) {
    const rows = slots.length / columns;
    if (Number.isInteger(rows) && Math.max(rows / columns, columns / rows) <= 5) shapes.push({ rows, columns, slots });
  }
  return shapes;
}

function literalsIn(rows: readonly Row[], tokens: readonly Token[]): Literal[] {
  const found: Literal[] = [];
  for (let first = 0; first < rows.length; ) {
    const between = glue(tokens, rows[first]!, rows[first + 1]);
    let end = first + 1;
    while (between !== null && glue(tokens, rows[end - 1]!, rows[end]) === between) end++;
    const isGrid = end - first >= MIN_SIDE;
    found.push(...(isGrid ? gridOf(rows.slice(first, end), tokens) : shapesOf(rows[first]!)));
    first = isGrid ? end : first + 1;
  }
  return found;
}

/** Grids of one symbol. Most are tables of marks, but one may be a maze with no wall. */
export function findEmptyLiterals(tokens: readonly Token[], constants: Constants, text: string): Literal[] {
  return [listRows(tokens, constants), stringRows(tokens, true)]
    .flatMap((rows) => literalsIn(rows, tokens))
    .flatMap((literal) => {
      const { start, end } = literal.slots[0]!;
      const wall = SPARE_WALLS.get(text.slice(start, end));
      if (wall === undefined || symbolCounts(literal.slots).length > 1) return [];
      return [
        {
          ...literal,
          spare: { text: wall, symbol: valueOf({ kind: "word", text: wall, start, end }, new Map()).trim() },
        },
      ];
    });
}

/** Everything in one file that is written like a maze. Different readings of the same text may overlap. */
export function findLiterals(tokens: readonly Token[], constants: Constants): Literal[] {
  const hasBlankCells = ({ slots, columns }: Literal): boolean =>
    slots.some(({ symbol }) => symbol === " ") &&
    // In "0 1 0", the second column is no part of the maze.
    slots.some(({ symbol }, at) => at % columns === 1 && symbol !== " " && symbol !== ",");
  return [
    ...literalsIn(listRows(tokens, constants), tokens),
    ...literalsIn(stringRows(tokens, false), tokens),
    ...literalsIn(stringRows(tokens, true), tokens).filter(hasBlankCells),
  ].filter(({ slots }) => couldBeMaze(slots));
}
