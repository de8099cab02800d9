import { type Cell, DEFAULT_RULES, gridLines, type Maze, type Rules, sameCell } from "../maze/maze.ts";
import { type Grid, readGrid } from "./grid.ts";
import { splitMazeText } from "./maze-text.ts";
import { parseRule, statedRules, usualOpenSymbol } from "./rules.ts";
import { mistakeAt } from "./text-file.ts";
import type { YamlFile } from "./yaml-file.ts";

/** A maze file whose keys are read, waiting for the rules that it leaves unsaid. */
export interface MazeFile {
  readonly stated: Partial<Rules>;
  readonly toMaze: (defaults: Partial<Rules>) => Maze;
}

/** Holds the largest maze with a comma and a space after each cell. */
export const MAX_MAZE_FILE_MB = 64;
/** For the reader alone. */
const NOTE_KEYS = ["name", "title", "description", "source", "comment"];

function statedCell(keys: YamlFile, key: "entry" | "exit", grid: Grid): Cell | undefined {
  const value = keys.data[key];
  const mark = grid.marks[key];
  if (value === undefined) return mark;
  const numbers = /^["([\s]*(-?\d+)["\s,]+(-?\d+)[")\]\s]*$/.exec(JSON.stringify(value));
  if (!numbers) throw keys.mistake([key], `Must be [row, column], as in [0, 0]${key === "exit" ? ", or border" : ""}.`);
  const cell: Cell = [Number(numbers[1]), Number(numbers[2])];
  if (Math.min(...cell) < 0 || cell[0] >= grid.rows || cell[1] >= grid.columns) {
    throw keys.mistake([key], "Lies outside the grid. Write [row, column], both counted from 0.");
  }
  if (mark && !sameCell(mark, cell))
    throw keys.mistake([key], "Differs from the mark in the grid. Remove one of them.");
  return cell;
}

function hasRing({ rows, columns, walls }: Grid): boolean {
  const isInner = (index: number): boolean =>
    index > columns && index < (rows - 1) * columns && index % columns > 0 && index % columns < columns - 1;
  return Math.min(rows, columns) > 2 && walls.every((wall, index) => wall === 1 || isInner(index));
}

/** Unsaid endpoints are opposite corners, inside the ring of walls if there is one. */
function endpoints(keys: YamlFile, grid: Grid, file: string): Pick<Maze, "entry" | "exit"> {
  const inset = (): number => Number(hasRing(grid));
  const entry = statedCell(keys, "entry", grid) ?? [inset(), inset()];
  if (grid.walls[entry[0] * grid.columns + entry[1]] === 1) {
    const symbols = `"${grid.wall}" is the wall symbol`;
    throw "entry" in keys.data
      ? keys.mistake(["entry"], `Is on a wall (${symbols}). Give an open cell as [row, column], counted from 0.`)
      : mistakeAt(
          file,
          grid.lines[entry[0]]!,
          `The entry is taken to be the top left cell, which is a wall (${symbols}). Mark the entry with S, or add a line such as entry: [0, 1].`,
        );
  }
  const { exit } = keys.data;
  if (typeof exit === "string" && exit.toLowerCase() === "border") return { entry, exit: "border" };
  return { entry, exit: statedCell(keys, "exit", grid) ?? [grid.rows - 1 - inset(), grid.columns - 1 - inset()] };
}

/** Unlike `wall`, the key `gridWall` only tells how to read this file's grid. */
function drawnSymbols(keys: YamlFile): Partial<Rules> | undefined {
  const { gridWall } = keys.data;
  if (gridWall === undefined) return undefined;
  return parseRule("wall", gridWall, (problem) => keys.mistake(["gridWall"], problem));
}

/** The symbols that programs are given: those of the rules, or else the grid's own. */
function givenSymbols(grid: Grid, { wall = grid.wall, open }: Partial<Rules>): Pick<Rules, "wall" | "open"> {
  return { wall, open: open !== undefined && open !== wall ? open : usualOpenSymbol(wall) };
}

export function openMazeFile(text: string, file: string): MazeFile {
  const { keys, rows } = splitMazeText(text, file);
  const stated = statedRules(keys, [], ["entry", "exit", "grid", "gridWall", ...NOTE_KEYS]);
  if (rows.length === 0)
    throw keys.mistake([], 'There is no grid. Write "grid: |" with one row on each line below it.');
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
