// Turns a picture into a maze. What a program means by its symbols, and where its ends are, holds for all its runs.
import { findPairs } from "../../judge/read/lists/pairs.ts";
import { linesOf, withAsciiPunctuation } from "../../judge/read/prose/lines.ts";
import { type Cell, isOpen, type Maze, sameCell } from "../../maze/maze.ts";
import { shortestLength } from "../../maze/reference.ts";
import { flip, isOnEdge, openEdgeCells } from "../../maze/shapes.ts";
import { commonestFirst } from "../../util/group-by.ts";
import { innerCells, type Picture } from "./pictures.ts";
import { ENTRY_WORDS, EXIT_WORDS } from "./prompts.ts";

export type EndPair = readonly [entry: Cell, exit: Cell];

/** Ends that are typed or printed as numbers. `base` is the number of the picture's first row. */
export interface NumberedEnds {
  readonly kind: "numbers";
  readonly base: number;
  readonly columnFirst: boolean;
}

type Ends =
  | { readonly kind: "corners"; readonly from: "top" | "bottom" }
  | { readonly kind: "doors" }
  | { readonly kind: "symbols"; readonly entry: string; readonly exit: string }
  | NumberedEnds;

export interface Legend {
  readonly wall: string;
  readonly ends: Ends;
}

const MAX_WALL_SYMBOLS = 3;
const MAX_DOORS = 4;
const MOST = 0.8;

/** The whole picture, with the rules and ends of `model`. A ring may be drawn in symbols of its own. */
export function gridOf(picture: Picture, wall: string, model: Maze): Maze {
  const symbols = picture.cells.flat();
  const grid = { ...model, rows: picture.cells.length, columns: picture.cells[0]!.length };
  const inner = new Set(innerCells(picture));
  const edge = picture.cells.flatMap((row, at) => row.filter((_symbol, column) => isOnEdge(grid, [at, column])));
  const hasRing = edge.filter((symbol) => symbol === wall || !inner.has(symbol)).length >= MOST * edge.length;
  const isEndMark = (symbol: string): boolean =>
    edge.indexOf(symbol) === edge.lastIndexOf(symbol) && !/[\u2500-\u257f]/.test(symbol);
  const isWall = (symbol: string): boolean => symbol === wall || (hasRing && !inner.has(symbol) && !isEndMark(symbol));
  return { ...grid, walls: Uint8Array.from(symbols, (symbol) => Number(isWall(symbol))) };
}

export function numbersFor([row, column]: Cell, { base, columnFirst }: NumberedEnds): Cell {
  const numbers: Cell = [row + base, column + base];
  return columnFirst ? flip(numbers) : numbers;
}

/** The first cells that the output calls its entry and its exit. */
export function statedEnds(output: string): EndPair | null {
  const lines = linesOf(output).map(withAsciiPunctuation);
  const [entry, exit] = [ENTRY_WORDS, EXIT_WORDS].map((words) => {
    const rests = lines.flatMap((line) => (words.test(line) ? line.slice(line.search(words)) : []));
    return findPairs(rests)[0]?.cell;
  });
  return entry && exit ? [entry, exit] : null;
}

function endsIn(picture: Picture, grid: Maze, ends: Ends, numbers: EndPair | null): readonly (Cell | undefined)[] {
  const doors = openEdgeCells(grid).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  switch (ends.kind) {
    case "corners": {
      const ring = Number(doors.length === 0);
      const [bottom, right] = [grid.rows - 1 - ring, grid.columns - 1 - ring];
      const [from, to] = ends.from === "top" ? [ring, bottom] : [bottom, ring];
      return [
        [from, ring],
        [to, right],
      ];
    }
    case "doors":
      return doors.length <= MAX_DOORS ? [doors[0], doors.at(-1)] : [];
    case "symbols":
      return [ends.entry, ends.exit].map((symbol) => {
        const row = picture.cells.findIndex((cells) => cells.includes(symbol));
        return row < 0 ? undefined : [row, picture.cells[row]!.indexOf(symbol)];
      });
    case "numbers":
      return numbers?.map((cell) => numbersFor(cell, { ...ends, base: -ends.base })) ?? [];
  }
}

export interface PrintedMaze {
  readonly maze: Maze;
  /** The picture has a ring of walls around the maze. */
  readonly ringed: boolean;
  /** The symbol on each of the maze's cells. */
  readonly symbols: readonly string[];
}

/** Whether the cells that a later picture marks anew are all open, and hold a route. A search's visits do. */
export function marksRoute({ maze, ringed, symbols }: PrintedMaze, later: Picture): boolean {
  const now = ringed ? innerCells(later) : later.cells.flat();
  if (now.length !== symbols.length) return false;
  const isMarked = (index: number): boolean => now[index] !== symbols[index];
  if (maze.walls.some((wall, index) => wall && isMarked(index))) return false;
  return shortestLength({ ...maze, walls: maze.walls.map((_wall, index) => Number(!isMarked(index))) }) !== null;
}

/** Null if an end is missing or is a wall, since no search is then needed. */
export function printedMaze(
  picture: Picture,
  legend: Legend,
  numbers: EndPair | null,
  model: Maze,
): PrintedMaze | null {
  const grid = gridOf(picture, legend.wall, model);
  const [entry, exit] = endsIn(picture, grid, legend.ends, numbers);
  if (!entry || !exit || sameCell(entry, exit) || !isOpen(grid, ...entry) || !isOpen(grid, ...exit)) return null;
  const ring = Number(openEdgeCells(grid).length === 0);
  const shift = ([row, column]: Cell): Cell => [row - ring, column - ring];
  const symbols = ring ? innerCells(picture) : picture.cells.flat();
  const maze: Maze = {
    ...grid,
    rows: grid.rows - 2 * ring,
    columns: grid.columns - 2 * ring,
    walls: ring ? Uint8Array.from(symbols, (symbol) => Number(symbol === legend.wall)) : grid.walls,
    entry: shift(entry),
    exit: model.exit === "border" ? model.exit : shift(exit),
  };
  return { maze, ringed: ring === 1, symbols };
}

/** The legends that could fit these first pictures of several runs, likeliest first. */
export function possibleLegends(
  pictures: readonly Picture[],
  numbers: "typed" | "stated" | null,
  model: Maze,
): Legend[] {
  const common = commonestFirst(pictures.flatMap(innerCells), String).map(([symbol]) => symbol);
  const walls = common
    .filter((symbol) => symbol !== "")
    .slice(0, MAX_WALL_SYMBOLS)
    .sort((a, b) => Number(b === model.wall) - Number(a === model.wall));
  const once = pictures.flatMap(({ cells }) =>
    commonestFirst(cells.flat(), String).flatMap(([symbol, same]) => (same.length === 1 ? symbol : [])),
  );
  const marks = commonestFirst(once, String).flatMap(([symbol, same]) =>
    same.length >= MOST * pictures.length ? symbol : [],
  );
  const numbered = [false, true].flatMap((columnFirst) =>
    [0, 1, -1].map((base): Ends => ({ kind: "numbers", base, columnFirst })),
  );
  const drawn: Ends[] = [
    ...marks.flatMap((entry) =>
      marks.flatMap((exit): Ends[] => (entry === exit ? [] : [{ kind: "symbols", entry, exit }])),
    ),
    { kind: "doors" },
    { kind: "corners", from: "top" },
    { kind: "corners", from: "bottom" },
  ];
  const ends = numbers === "typed" ? numbered : numbers === "stated" ? [...numbered, ...drawn] : drawn;
  return ends.flatMap((each) => walls.map((wall) => ({ wall, ends: each })));
}
