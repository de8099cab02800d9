// The ways to cut rows of text into cells.
import type { Maze } from "../../../maze/maze.ts";
import { isWide } from "../prose/screen.ts";
import { columnsOf, type TextRow, wordsIn } from "./rows.ts";

/** How rows are cut into cells: into words (a `pitch` of 0), or every `pitch` columns of the screen. */
export interface Cut {
  readonly pitch: number;
  readonly wide: boolean;
  readonly left: number;
  /** 2 when there is a blank line or a rule between rows. */
  readonly stride: number;
  /** How many cells the maze then lies from the middle of the text. */
  readonly offCentre: number;
}

/** Two rings and a ruler or a frame. */
export const MAX_MARGIN = 3;
/** The widest first: a maze with few walls also fits a part of its drawing that is cut too finely. */
const PITCHES = [8, 6, 5, 4, 3, 2, 1];
const SPACER = /^[-\s+=|/\\_\u2500-\u257f]*$/;

export function symbolAt(row: TextRow, { pitch, wide, left }: Cut, column: number): string {
  if (pitch === 0) return wordsIn(row)[left + column] ?? "";
  const text = columnsOf(row, wide);
  const start = left + column * pitch;
  let symbol = "";
  for (let at = Math.max(start, 0); at < start + pitch && at < text.length; at++) {
    const char = text[at]!;
    if (char === " " || char === "\u3000" || (pitch > 2 && `,'"[]`.includes(char))) continue;
    const isDivider =
      pitch > 1 &&
      (char === "|" || char === "│") &&
      (text[at + pitch] === char || text[at - pitch] === char) &&
      text[at % pitch] === char;
    if (!isDivider) symbol += char;
  }
  return symbol;
}

/** How badly the symbols line up. 0 if none is split and all sit at the left, right or middle of their cells. */
export function raggedness(cut: Cut, cells: readonly (readonly [TextRow, number])[]): number {
  if (cut.pitch < 2) return 0;
  const [starts, ends, middles] = [new Set<number>(), new Set<number>(), new Set<number>()];
  let isSplit = false;
  for (const [row, column] of cells) {
    const symbol = symbolAt(row, cut, column);
    if (symbol === "") continue;
    const [text, from] = [columnsOf(row, cut.wide), cut.left + column * cut.pitch];
    const start = text.indexOf(symbol[0]!, from) - from;
    const end = text.lastIndexOf(symbol.at(-1)!, from + cut.pitch - 1) - from;
    isSplit ||= end - start >= symbol.length && !(cut.wide && isWide(symbol));
    starts.add(start);
    ends.add(end);
    middles.add(start + end);
  }
  return Math.max(0, Math.min(starts.size, ends.size, middles.size) - 1) + Number(isSplit);
}

/** Counts the sides on which the cut drops text that is neither a ring of walls nor a ruler. */
export function unevenSides(rows: readonly TextRow[], { pitch, wide, left }: Cut, columns: number): number {
  const marginsOf = (from: number, to?: number): Set<string> => {
    const margins = rows.map((row) =>
      pitch === 0 ? wordsIn(row).slice(from, to).join(" ") : columnsOf(row, wide).slice(from, to).trim(),
    );
    const isRuler = rows.length > 1 && new Set(margins).size === rows.length;
    return new Set(isRuler ? margins.map((margin) => margin.replace(/[0-9]+/, "")) : margins);
  };
  const [before, after] = [marginsOf(0, Math.max(0, left)), marginsOf(left + columns * (pitch || 1))];
  const isHalfRing = before.has("") && !after.has("");
  return Number(before.size > 1) + Number(after.size > 1 || isHalfRing);
}

/** The numbers from `low` to `high`, nearest to `middle` first. */
function outwards(low: number, high: number, middle: number): number[] {
  const values = Array.from({ length: Math.max(0, high - low + 1) }, (_, at) => low + at);
  return values.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle) || b - a);
}

export function isSpaced(block: readonly TextRow[], top: number): boolean {
  return [1, 3].every((below) => SPACER.test(block[top + below]?.text ?? ""));
}

/** The cuts that suit the width of the rows from `top` down, the likeliest first. Rows above `free` are taken. */
export function* cutsAt(
  maze: Maze,
  block: readonly TextRow[],
  free: number,
  top: number,
  widths: readonly boolean[],
): Generator<Cut> {
  const spaced = maze.rows > 1 && isSpaced(block, top);
  for (const stride of spaced ? [1, 2] : [1]) {
    if (top + (maze.rows - 1) * stride >= block.length) return;
    const count = Math.min(maze.rows, 6);
    const rows = Array.from(
      { length: count },
      (_, at) => block[top + stride * Math.round((at * (maze.rows - 1)) / Math.max(1, count - 1))]!,
    );
    if (rows.some(({ text }) => text === "")) continue;
    const spare = wordsIn(rows[0]!).length - maze.columns;
    const splitsIntoWords =
      spare >= 0 && spare <= 2 * MAX_MARGIN && rows.every((row) => wordsIn(row).length === maze.columns + spare);
    const above = top - free - Number(block[free]!.text === "");
    const below = block.length - (block.at(-1)!.text === "" ? 2 : 1) - top - (maze.rows - 1) * stride;
    const isOnlyDrawing = above + below <= 2 * MAX_MARGIN * stride && above + below < maze.rows * stride + 2;
    // A ruler on one side shifts the maze by half a cell, which is allowed.
    const beyond = (cells: number): number => Math.max(0, Math.abs(cells) - 0.5);
    const offCentre = (across: number): number =>
      beyond(across) + (isOnlyDrawing ? beyond((above - below) / 2 / stride) : 0);
    if (splitsIntoWords) {
      for (const left of outwards(Math.max(0, spare - MAX_MARGIN), Math.min(spare, MAX_MARGIN), spare / 2))
        yield { pitch: 0, wide: false, left, stride, offCentre: offCentre(left - spare / 2) };
    }
    for (const wide of widths) {
      const texts = rows.map((row) => columnsOf(row, wide));
      const width = Math.max(...texts.map((text) => text.length));
      const textEnd = Math.max(...texts.map((text) => text.trimEnd().length));
      const indent = Math.min(...texts.map((text) => text.length - text.trimStart().length));
      for (const pitch of PITCHES) {
        const span = maze.columns * pitch;
        const low = Math.max(pitch > 2 ? -1 : 0, textEnd - span - MAX_MARGIN * pitch);
        const high = Math.min(width - span + pitch - 1, indent + MAX_MARGIN * pitch + 1, low + 8 * pitch);
        const middle = (indent + textEnd - span) / 2;
        for (const left of outwards(low, high, middle))
          yield { pitch, wide, left, stride, offCentre: offCentre((left - middle) / pitch) + Number(splitsIntoWords) };
      }
    }
  }
}

/** Whether symbols like ■ take two columns: whichever makes the rows more alike in width, or both if neither does. */
export function widthsOf(block: readonly TextRow[]): boolean[] {
  const ends = block.length > 200 ? [...block.slice(0, 100), ...block.slice(-100)] : block;
  const rows = ends.filter(({ label, text }) => label === "" && !/\d[步格]/.test(text));
  if (rows.every((row) => columnsOf(row, true) === columnsOf(row, false))) return [false];
  const [narrow, wide] = [false, true].map((isWide) => new Set(rows.map((row) => columnsOf(row, isWide).length)).size);
  if (narrow !== wide) return [wide! < narrow!];
  return rows.some(({ text }) => /[\u4e00-\u9fff]/.test(text)) ? [true] : [true, false];
}
