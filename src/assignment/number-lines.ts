// A course's own maze files often give the size, the ends and even the walls as lines of numbers, as its programs read them.
import { type Cell, MAX_CELLS } from "../maze/maze.ts";
import { type NumberedLine, withoutSpaces } from "./pasted-grid.ts";
import { mistakeAt } from "./text-file.ts";

export interface Listed {
  /** The grid's rows, which are drawn here if the file lists its walls. */
  readonly rows: readonly NumberedLine[];
  readonly listsWalls: boolean;
  readonly entry: Cell;
  readonly exit: Cell;
}

export const LISTED_SYMBOLS = { wall: "#", open: "." };
const NUMBERS = /^\s*\d+(?:[\s,]+\d+){1,5}\s*$/;

const numbersOn = (row: NumberedLine | undefined): number[] =>
  row && NUMBERS.test(row.text) ? row.text.match(/\d+/g)!.map(Number) : [];

/** The four numbers of the two ends, on one line or on two, and how many lines they take. */
function endsAt(rows: readonly NumberedLine[]): { numbers: number[]; lines: number } | null {
  const [first, second] = [numbersOn(rows[0]), numbersOn(rows[1])];
  if (first.length === 4) return { numbers: first, lines: 1 };
  return first.length === 2 && second.length === 2 ? { numbers: [...first, ...second], lines: 2 } : null;
}

/** Counted from 0. A 0 shows that the file counts from 0, and the number of rows or of columns that it counts from 1. */
function cellsOf(
  numbers: readonly number[],
  size: Cell,
  stated: 0 | 1 | undefined,
  line: number,
  file: string,
): Cell[] {
  const shown = numbers.includes(0) ? 0 : numbers.some((number, at) => number === size[at % 2]) ? 1 : undefined;
  const base = stated ?? shown;
  if (base === undefined) throw mistakeAt(file, line, (words) => words.config.unknownBase);
  const outside = numbers.findIndex((number, at) => number < base || number - base >= size[at % 2]!);
  const cells = Array.from(
    { length: numbers.length / 2 },
    (_, at): Cell => [numbers[2 * at]! - base, numbers[2 * at + 1]! - base],
  );
  if (outside < 0) return cells;
  const cell = numbers.slice(outside & ~1, (outside & ~1) + 2).join(" ");
  throw mistakeAt(file, line, (words) => words.config.listedOutside(cell, base));
}

/**
 * Reads a file that starts with its size and gives its ends as numbers: before the grid, after it, or before a list of
 * walls. Null for any other file.
 */
export function readNumberLines(
  lines: readonly NumberedLine[],
  fileBase: 0 | 1 | undefined,
  file: string,
): Listed | null {
  const [rows = 0, columns = 0, ...more] = numbersOn(lines[0]);
  // A row of a grid of 0 and 1 may look like a size too.
  if (rows * columns < 2 || rows * columns > MAX_CELLS) return null;
  const { line } = lines[0]!;
  const body = lines.slice(1);
  const isGrid = (grid: readonly NumberedLine[]): boolean =>
    grid.length === rows &&
    grid.every((row) =>
      [row.text.trimEnd(), withoutSpaces([row])[0]!.text.replaceAll("-1", "#")].some((text) => text.length === columns),
    ) &&
    new Set(grid.flatMap(({ text }) => text.match(/\d/g) ?? [])).size <= 2;
  if (more.length === 0 && isGrid(body)) return null;

  const before = more.length === 4 ? { numbers: more, lines: 0 } : endsAt(body);
  const after = endsAt(body.slice(rows));
  const drawn = [
    before && { ends: before, grid: body.slice(before.lines) },
    after?.lines === body.length - rows && { ends: after, grid: body.slice(0, rows) },
  ].find((reading) => reading && more.length !== 1 && isGrid(reading.grid));
  if (drawn) {
    const [entry, exit] = cellsOf(drawn.ends.numbers, [rows, columns], fileBase, line, file);
    return { rows: drawn.grid, listsWalls: false, entry: entry!, exit: exit! };
  }

  if (!before) return null;
  const pairs = body.slice(before.lines).map(numbersOn);
  const count = more.length === 1 ? more[0] : pairs.length;
  if (pairs.some((pair) => pair.length !== 2) || count !== pairs.length) return null;
  const [entry, exit, ...walls] = cellsOf([...before.numbers, ...pairs.flat()], [rows, columns], fileBase, line, file);
  const grid = Array.from({ length: rows }, () => Array<string>(columns).fill(LISTED_SYMBOLS.open));
  for (const [row, column] of walls) grid[row]![column] = LISTED_SYMBOLS.wall;
  return { rows: grid.map((cells) => ({ line, text: cells.join("") })), listsWalls: true, entry: entry!, exit: exit! };
}
