// Finds the grids of symbols in an output, with no maze to compare them with.
import { columnsOf, findBlocks, type TextRow, wordsIn } from "../../judge/read/drawings/rows.ts";
import { linesOf } from "../../judge/read/prose/lines.ts";
import { commonestFirst } from "../../util/group-by.ts";

export interface Picture {
  /** Row by row. A blank cell is "". */
  readonly cells: readonly (readonly string[])[];
  /** Lines of the output, from 0. */
  readonly firstLine: number;
  readonly lastLine: number;
}

const MIN_SIDE = 4;
const MAX_CELL_WIDTH = 4;
/** A ruler and a line above and below. */
const MAX_OTHER_ROWS = 3;
const RULE = /^\s*(?:[-=_~]{4,})\s*$/;
const NUMBER = /^\d+$/;
const SHORT_WORD = /^(?:.{1,3}|true|false)$/iu;

function pictureOf(rows: readonly TextRow[], cells: readonly (readonly string[])[]): Picture {
  return { cells, firstLine: rows[0]!.line, lastLine: rows.at(-1)!.lastLine };
}

/** For cells with something between them. */
function cutIntoWords(rows: readonly TextRow[]): Picture | null {
  const [count, alike] = commonestFirst(rows, (row) => wordsIn(row).length)[0]!;
  const isUnbroken = rows.indexOf(alike.at(-1)!) - rows.indexOf(alike[0]!) === alike.length - 1;
  if (count < MIN_SIDE || !isUnbroken || alike.length < rows.length - MAX_OTHER_ROWS) return null;
  const cells = alike.map(wordsIn);
  return cells.flat().every((word) => SHORT_WORD.test(word)) ? pictureOf(alike, cells) : null;
}

/** For cells of one width, some of which may be blank. */
function cutIntoColumns(all: readonly TextRow[]): Picture | null {
  const ruled = all.filter(({ text }) => RULE.test(text));
  const isWallToo = (rule: TextRow): boolean =>
    all.some((row) => !ruled.includes(row) && row.text.includes(rule.text.trim()[0]!));
  const rows = all.filter((row) => !ruled.includes(row) || isWallToo(row));
  if (rows.length < MIN_SIDE) return null;
  // A sign such as ■ takes one column on some consoles and two on others. The rows line up on the student's.
  const widthCount = (wide: boolean): number => new Set(rows.map((row) => columnsOf(row, wide).length)).size;
  const isWide = widthCount(true) < widthCount(false);
  const indented = rows.map((row) => columnsOf(row, isWide).trimEnd());
  const indent = Math.min(...indented.filter(Boolean).map((text) => text.search(/\S/)));
  const texts = indented.map((text) => text.slice(indent));
  const width = Math.max(...texts.map(({ length }) => length));
  const cut = (cellWidth: number): string[][] =>
    texts.map((text) =>
      Array.from({ length: Math.ceil(width / cellWidth) }, (_, at) => text.slice(at * cellWidth, (at + 1) * cellWidth)),
    );
  // Too wide a cut mixes neighbours, and so makes more symbols than there are characters.
  const characters = new Set(texts.join(" ")).size;
  for (let cellWidth = MAX_CELL_WIDTH; ; cellWidth--) {
    const cells = cut(cellWidth).map((row) => row.map((cell) => cell.padEnd(cellWidth)));
    if (cellWidth > 1 && new Set(cells.flat()).size > characters) continue;
    return pictureOf(
      rows,
      cells.map((row) => row.map((cell) => cell.trim())),
    );
  }
}

export function innerCells({ cells }: Picture): string[] {
  return cells.slice(1, -1).flatMap((row) => row.slice(1, -1));
}

/** A table of numbers has too many symbols for a maze, and a box has too few. */
function mayBeMaze(picture: Picture): boolean {
  if (Math.min(picture.cells.length, picture.cells[0]!.length) < MIN_SIDE) return false;
  const symbols = innerCells(picture);
  // Between walls that are not numbers, the open cells may each hold one, such as a count of coins.
  const hasSignsForWalls = !NUMBER.test(commonestFirst(symbols, String)[0]![0]);
  const inner = hasSignsForWalls ? symbols.map((symbol) => symbol.replace(NUMBER, "0")) : symbols;
  const [first = 0, second = 0] = commonestFirst(inner, String).map(([, same]) => same.length);
  return second > 0 && first + second >= inner.length / 2;
}

/** A blank line ends a frame. So does a row that repeats the first, where frames with a ring follow without a gap. */
function framesIn(block: readonly TextRow[]): TextRow[][] {
  const frames: TextRow[][] = [[]];
  for (const [at, row] of block.entries()) {
    const frame = frames.at(-1)!;
    const hasRoom = frame.length >= MIN_SIDE && block[at + frame.length - 1]?.text === row.text;
    const startsAgain = hasRoom && [frame[0]!, frame.at(-1)!].every(({ text }) => text === row.text);
    if (row.text === "" || startsAgain) frames.push([]);
    if (row.text !== "") frames.at(-1)!.push(row);
  }
  return frames.filter(({ length }) => length >= MIN_SIDE);
}

export function picturesIn(output: string): Picture[] {
  return findBlocks(linesOf(output), MIN_SIDE, MIN_SIDE)
    .flatMap(framesIn)
    .flatMap((rows) => cutIntoWords(rows) ?? cutIntoColumns(rows) ?? [])
    .filter(mayBeMaze);
}
