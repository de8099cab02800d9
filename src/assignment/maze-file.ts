import { type Cell, DEFAULT_RULES, gridLines, type Maze, type Rules, sameCell } from "../maze/maze.ts";
import { type ParsedGrid, readGrid } from "./grid.ts";
import { splitMazeText } from "./maze-text.ts";
import { statedRules, usualOpenSymbol } from "./rules.ts";
import { mistakeAt } from "./text-file.ts";
import type { YamlFile } from "./yaml-file.ts";

/** A maze file whose keys are read, waiting for the rules that it leaves unsaid. */
export interface MazeFile {
  readonly stated: Partial<Rules>;
  readonly toMaze: (defaults: Partial<Rules>) => Maze;
}

/** Holds the largest maze with a comma and a space after each cell. */
export const MAX_MAZE_FILE_MB = 64;

function statedCell(keys: YamlFile, key: "entry" | "exit", grid: ParsedGrid): Cell | undefined {
  const value = keys.data[key];
  const mark = grid.marks[key];
  if (value === undefined) return mark;
  const numbers = /^["([\s]*(-?\d+)["\s,]+(-?\d+)[")\]\s]*$/.exec(JSON.stringify(value));
  if (!numbers) throw keys.mistake([key], ({ config }) => (key === "exit" ? config.badExit : config.badEntry));
  const cell: Cell = [Number(numbers[1]), Number(numbers[2])];
  if (Math.min(...cell) < 0 || cell[0] >= grid.rows || cell[1] >= grid.columns) {
    throw keys.mistake([key], (words) => words.config.outsideGrid);
  }
  if (mark && !sameCell(mark, cell)) throw keys.mistake([key], (words) => words.config.differsFromMark);
  return cell;
}

function hasRing({ rows, columns, walls }: ParsedGrid): boolean {
  const isInner = (index: number): boolean =>
    index > columns && index < (rows - 1) * columns && index % columns > 0 && index % columns < columns - 1;
  return Math.min(rows, columns) > 2 && walls.every((wall, index) => wall === 1 || isInner(index));
}

/** Unsaid endpoints are opposite corners, inside the ring of walls if there is one. */
function endpoints(keys: YamlFile, grid: ParsedGrid, file: string): Pick<Maze, "entry" | "exit"> {
  const inset = (): number => Number(hasRing(grid));
  const entry = statedCell(keys, "entry", grid) ?? [inset(), inset()];
  if (grid.walls[entry[0] * grid.columns + entry[1]] === 1) {
    throw "entry" in keys.data
      ? keys.mistake(["entry"], (words) => words.config.entryOnWall(grid.wall))
      : mistakeAt(file, grid.lines[entry[0]]!, (words) => words.config.cornerOnWall(grid.wall));
  }
  const { exit } = keys.data;
  if (typeof exit === "string" && exit.toLowerCase() === "border") return { entry, exit: "border" };
  return { entry, exit: statedCell(keys, "exit", grid) ?? [grid.rows - 1 - inset(), grid.columns - 1 - inset()] };
}

/** Unlike `wall`, the key `gridWall` only tells how to read this file's grid. */
function drawnSymbols(keys: YamlFile): Partial<Rules> | undefined {
  const { gridWall } = keys.data;
  return typeof gridWall === "string" ? { wall: gridWall } : undefined;
}

/** The symbols that programs are given: those of the rules, or else the grid's own. */
function givenSymbols(grid: ParsedGrid, { wall = grid.wall, open }: Partial<Rules>): Pick<Rules, "wall" | "open"> {
  return { wall, open: open !== undefined && open !== wall ? open : usualOpenSymbol(wall) };
}

export function openMazeFile(text: string, file: string): MazeFile {
  const { keys, rows } = splitMazeText(text, file);
  const stated = statedRules(keys, "maze");
  if (rows.length === 0) throw keys.mistake([], (words) => words.config.noGrid);
  const drawn = drawnSymbols(keys);
  return {
    stated,
    toMaze(defaults) {
      const grid = drawn ? readGrid(rows, file, drawn, {}) : readGrid(rows, file, stated, defaults);
      const { marks: _marks, lines: _lines, ...cells } = grid;
      const { moves, squeeze, goal } = { ...DEFAULT_RULES, ...defaults, ...stated };
      const symbols = drawn && givenSymbols(grid, { ...defaults, ...stated });
      return { moves, squeeze, goal, ...cells, ...symbols, ...endpoints(keys, grid, file) };
    },
  };
}

/** `rules` fills in what the text leaves unsaid; `file` is the name that errors use. */
export function parseMaze(text: string, options: { file?: string; rules?: Partial<Rules> } = {}): Maze {
  return openMazeFile(text, options.file ?? "maze").toMaze(options.rules ?? {});
}

/** A maze file that states every rule that matters, so that it means the same under any config. */
export function formatMaze(maze: Maze): string {
  const symbol = (text: string): string => (/\d/.test(text) ? text : JSON.stringify(text));
  const cell = (place: Maze["exit"]): string => (place === "border" ? place : `[${place.join(", ")}]`);
  // Spaces would be lost at the edges of a drawing.
  const symbols = { wall: maze.wall, open: maze.open === " " ? "." : maze.open };
  const lines = [
    `moves: ${maze.moves}`,
    ...(maze.moves === 8 ? [`squeeze: ${maze.squeeze}`] : []),
    `wall: ${symbol(maze.wall)}`,
    `goal: ${maze.goal}`,
    `entry: ${cell(maze.entry)}`,
    `exit: ${cell(maze.exit)}`,
    "grid: |",
    ...gridLines(maze, " ", symbols).map((row) => `  ${row}`),
  ];
  return `${lines.join("\n")}\n`;
}
