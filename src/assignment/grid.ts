import { type Cell, DEFAULT_RULES, MAX_CELLS, type Maze, type Rules } from "../maze/maze.ts";
import { keepingSpaces, type NumberedLine, symbolsIn, withoutSpaces } from "./pasted-grid.ts";
import { usualOpenSymbol } from "./rules.ts";
import { mistakeAt } from "./text-file.ts";
import type { Phrase } from "../words/words.ts";

export interface ParsedGrid extends Pick<Maze, "rows" | "columns" | "walls" | "wall" | "open"> {
  /** Where the grid marks its ends. */
  readonly marks: { readonly entry?: Cell; readonly exit?: Cell };
  /** The line of the file that each row is on. */
  readonly lines: readonly number[];
}

type Marks = Readonly<Record<string, "entry" | "exit">>;

const USUAL_MARKS: Marks = { S: "entry", s: "entry", E: "exit", e: "exit", G: "exit" };
/** Each is an entry's mark and an exit's. They count only together, since one alone may be a slip. */
const MARK_PAIRS = ["AB", "SF", "ST", "SD", "st", "sf", "sg"];
/** Stands for -1 while the grid is read, so that each cell is one character. */
const MINUS_ONE = "█";
const WALL_LOOKALIKES = "#@█■▓⬛*XxW+";

const widthOf = (text: string): number => (/[\ud800-\udbff]/.test(text) ? Array.from(text).length : text.length);

function marksAmong(symbols: readonly string[], { entryMark, exitMark, wall, open }: Partial<Rules>): Marks {
  const isFree = (symbol: string): boolean => symbols.includes(symbol) && symbol !== wall && symbol !== open;
  const pair = symbols.length > 2 ? MARK_PAIRS.find(([entry, exit]) => isFree(entry!) && isFree(exit!)) : undefined;
  const [entry, exit] = [entryMark, exitMark].map((mark, end) => (mark && isFree(mark) ? mark : pair?.[end]));
  return { ...USUAL_MARKS, ...(entry && { [entry]: "entry" }), ...(exit && { [exit]: "exit" }) };
}

/** The config's wall symbol gives way when the grid is plainly drawn in others, such as `#` and `.`. */
function chooseWall(
  symbols: readonly string[],
  stated: Partial<Rules>,
  defaults: Partial<Rules>,
  marks: Marks,
): string {
  const usual = defaults.wall ?? DEFAULT_RULES.wall;
  if (stated.wall !== undefined || symbols.includes(usual)) return stated.wall ?? usual;
  const commonest = symbols.filter((symbol) => !(symbol in marks)).slice(0, 2);
  const lookalike = Array.from(WALL_LOOKALIKES).find((symbol) => commonest.includes(symbol));
  return lookalike ?? (commonest.includes("0") && commonest.includes("1") ? DEFAULT_RULES.wall : usual);
}

/** The width that most rows have; of two as common, the earlier. */
function usualWidth(rows: readonly NumberedLine[]): number {
  const counts = new Map<number, number>();
  for (const { text } of rows) counts.set(widthOf(text), (counts.get(widthOf(text)) ?? 0) + 1);
  return [...counts].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

const longestLine = (rows: readonly NumberedLine[]): number =>
  rows.reduce((most, { text }) => Math.max(most, text.trim().length), 0);

function checkShape(rows: readonly NumberedLine[], file: string): number {
  const columns = usualWidth(rows);
  const ragged = rows.find(({ text }) => widthOf(text) !== columns);
  if (!ragged) return columns;
  const atEitherEnd = ragged === rows[0] || ragged === rows.at(-1);
  throw mistakeAt(
    file,
    ragged.line,
    ({ config }) => config.raggedRow(widthOf(ragged.text), columns) + (atEitherEnd ? config.ifNoRow : ""),
  );
}

function checkSize(rows: readonly NumberedLine[], columns: number, file: string): void {
  if (rows.length * columns <= MAX_CELLS) return;
  const side = Math.sqrt(MAX_CELLS);
  throw mistakeAt(file, rows[0]!.line, (words) => words.config.mazeTooLarge(side));
}

function readCells(
  pasted: readonly NumberedLine[],
  file: string,
  stated: Partial<Rules>,
  defaults: Partial<Rules>,
  statedColumns?: number,
): ParsedGrid {
  // One row tells the size, so a grid that is far too large is refused unread.
  checkSize(pasted, widthOf(withoutSpaces([pasted[pasted.length >> 1]!])[0]!.text), file);
  const packed = withoutSpaces(pasted);
  const symbols = symbolsIn(packed);
  const markOf = marksAmong(symbols, { ...defaults, ...stated });
  const wall = chooseWall(symbols, stated, defaults, markOf);
  const others = symbols.filter((symbol) => symbol !== wall && (symbol === stated.open || !(symbol in markOf)));
  // Packed rows have no space between symbols, and spaced rows have no symbols side by side.
  const isRagged = packed.some(({ text }) => text.length !== packed[0]!.text.length);
  const hasOnlySpaces =
    others.length === 0 && pasted.some(({ text }) => /\S\S/.test(text) && (isRagged || /\S\s+\S/.test(text)));
  const spacesAreOpen =
    stated.open === " " || (defaults.open === " " && others.length === 0) || (hasOnlySpaces && !/\d/.test(wall));
  const expected = [defaults.open === wall ? undefined : defaults.open, usualOpenSymbol(wall)].filter(
    (symbol) => symbol !== undefined,
  );
  const open = spacesAreOpen
    ? " "
    : (stated.open ?? expected.find((symbol) => others.includes(symbol)) ?? others[0] ?? expected[0]!);

  if (spacesAreOpen) checkSize(pasted, longestLine(pasted), file);
  const rows = spacesAreOpen ? keepingSpaces(pasted, statedColumns) : packed;
  const columns = checkShape(rows, file);
  checkSize(rows, columns, file);

  const walls = new Uint8Array(rows.length * columns);
  const marks: { entry?: Cell; exit?: Cell } = {};
  rows.forEach(({ line, text }, row) => {
    let column = 0;
    for (const symbol of text) {
      if (symbol === wall) walls[row * columns + column] = 1;
      else if (symbol !== open) {
        const mark = markOf[symbol];
        if (mark && !marks[mark]) marks[mark] = [row, column];
        else if (mark) throw mistakeAt(file, line, (words) => words.config.markedTwice[mark]);
        else {
          const problem: Phrase = symbols.includes(wall)
            ? (words) => words.config.thirdSymbol(column + 1, symbol, wall, open)
            : (words) => words.config.otherWall(wall, symbol);
          throw mistakeAt(file, line, problem);
        }
      }
      column++;
    }
  });
  return { rows: rows.length, columns, walls, wall, open, marks, lines: rows.map(({ line }) => line) };
}

/** `pasted` is not empty. `stated` comes from the maze file itself, and `defaults` from the config. */
export function readGrid(
  pasted: readonly NumberedLine[],
  file: string,
  stated: Partial<Rules>,
  defaults: Partial<Rules>,
  statedColumns?: number,
): ParsedGrid {
  if (stated.wall !== "-1" && !pasted.some(({ text }) => text.includes("-1")))
    return readCells(pasted, file, stated, defaults, statedColumns);
  const rows = pasted.map(({ line, text }) => ({ line, text: text.replaceAll("-1", MINUS_ONE) }));
  return {
    ...readCells(rows, file, { ...stated, wall: MINUS_ONE }, { ...defaults, open: defaults.open ?? "0" }),
    wall: "-1",
  };
}
