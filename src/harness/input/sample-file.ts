// A maze file that was handed in beside a program shows the format that the program reads.
import type { Layout } from "../../model/layout.ts";
import type { SourceFile } from "../../model/program.ts";
import { decodeText } from "../../util/decode.ts";
import { commonestFirst } from "../../util/group-by.ts";
import { type Outline, slotsOf, wallLists } from "./outline.ts";

export interface Sample {
  readonly path: string;
  readonly outlines: readonly Outline[];
  /** The two commonest symbols, the likelier wall first. None for a list of walls. */
  readonly symbols: readonly string[];
  /** The symbols that occur once. */
  readonly marks: readonly string[];
  /** A third symbol is common too, as where each cell names its own walls. We can write no such maze. */
  readonly hasMoreSymbols?: boolean;
  /** What its outermost cells are, if they are all walls or have two gaps. */
  readonly border?: "ring" | Layout["doors"];
}

const MAX_BYTES = 64 << 10;
const MIN_SIDE = 3;
const MAX_HEADER_LINES = 5;
const COMMON_SHARE = 0.1;
const GRIDS = { " ": "{grid}\n", ",": "{commaGrid}\n", "": "{packedGrid}\n" } as const;
const PAIR = /^\s*-?\d+([ ,])\s*-?\d+\s*$/;
const NUMBERS = /^[\p{L}\s:=(]*\d+(?:[\s,;x*()]+\d+)*[\s)]*$/u;

const slotsIn = (lines: readonly string[]) =>
  slotsOf(lines.map((line) => `${line.trim().replace(/\d+/g, "{}")}\n`).join(""));

const tally = <Item>(items: readonly Item[]): [Item, Item[]][] => commonestFirst(items, (item) => item);

function wallListIn(path: string, lines: readonly string[]): Sample {
  const cells = wallLists(PAIR.exec(lines.findLast((line) => PAIR.test(line))!)![1]!, 0);
  const outlines = Array.from({ length: MAX_HEADER_LINES }, (_, at): Outline => {
    const before = slotsIn(lines.slice(0, at + 1));
    return { origin: "data-file", cost: before.length < 6 ? 0.5 : 0, before, cells, after: [] };
  });
  return { path, outlines, symbols: [], marks: [] };
}

function borderOf(grid: readonly (readonly string[])[], wall: string, marks: readonly string[]): Sample["border"] {
  const sides = [grid[0]!, grid.at(-1)!, grid.map((row) => row[0]), grid.map((row) => row.at(-1))];
  // Two marks on the border are its doors, whatever else a ragged line leaves open.
  const hasMarkedDoors = marks.length === 2 && marks.every((mark) => sides.flat().includes(mark));
  const isGap = (cell?: string): boolean => (hasMarkedDoors ? marks.includes(cell ?? "") : cell !== wall);
  const gaps = sides.map((side) => side.filter(isGap).length);
  const count = gaps.reduce((sum, each) => sum + each);
  return count === 0 ? "ring" : count > 2 ? undefined : gaps[0]! + gaps[1]! > 0 ? "top-bottom" : "left-right";
}

export function sampleIn({ path, bytes }: SourceFile): Sample | null {
  if (bytes.length > MAX_BYTES) return null;
  const lines = decodeText(bytes)
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== "");
  if (lines.length < MIN_SIDE || lines.some((line) => line.length > 1000)) return null;
  const holdsMostly = (pattern: RegExp): boolean =>
    lines.filter((line) => pattern.test(line)).length > lines.length / 2;
  if (lines.filter((line) => !PAIR.test(line)).length <= 2 && holdsMostly(PAIR)) return wallListIn(path, lines);

  const isSpaced = holdsMostly(/^\s*(?:-?\S[ \t]){2,}-?\S\s*$/) || holdsMostly(/^\s*(?:\d\s+){2,}\d\s*$/);
  const separator = holdsMostly(/,.*,/) ? "," : isSpaced ? " " : "";
  const cellsOf = (line: string): string[] => (separator ? line.split(/[\s,]+/).filter(Boolean) : Array.from(line));
  const width = tally(lines.map((line) => cellsOf(line).length))[0]![0];
  const isRow = (line: string): boolean =>
    separator ? cellsOf(line).length === width : !NUMBERS.test(line) || (/^\w+\s*$/.test(line) && line.length >= width);
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  const grid = lines.slice(first, last + 1).map(cellsOf);
  const counts = tally(grid.flat());
  if (grid.length < MIN_SIDE || width < MIN_SIDE || counts.length < 2 || counts.length > 8) return null;

  const common = counts.slice(0, 2).map(([symbol]) => symbol);
  const outermost = tally([...grid[0]!, ...grid.at(-1)!])[0]![0];
  const marks = counts.slice(2).flatMap(([symbol, all]) => (all.length === 1 ? [symbol] : []));
  const border = borderOf(grid, outermost, marks);
  const wall =
    border && common.includes(outermost) ? outermost : (common.find((symbol) => !/[0 ._-]/.test(symbol)) ?? common[0]!);
  const outline: Outline = {
    origin: "data-file",
    cost: 0,
    before: slotsIn(lines.slice(0, first)),
    cells: [[GRIDS[separator], 0]],
    after: slotsIn(lines.slice(last + 1)),
    size: { rows: grid.length, columns: width },
  };
  const symbols = [wall, common.find((symbol) => symbol !== wall)!];
  const hasMoreSymbols = (counts[2]?.[1].length ?? 0) > Math.max(1, COMMON_SHARE * grid.flat().length);
  return { path, outlines: [outline], symbols, marks, hasMoreSymbols, border };
}
