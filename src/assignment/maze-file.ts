import { hasDiagonals } from "../maze/directions.ts";
import { type Cell, DEFAULT_RULES, gridLines, type Maze, type Rules, rulesOf, sameCell } from "../maze/maze.ts";
import { type ParsedGrid, readGrid } from "./grid.ts";
import { splitMazeText } from "./maze-text.ts";
import { LISTED_SYMBOLS, readNumberLines } from "./number-lines.ts";
import { columnsOn } from "./pasted-grid.ts";
import { type StatedRules, statedRules, usualOpenSymbol } from "./rules.ts";
import { mistakeAt } from "./text-file.ts";
import type { YamlFile } from "./yaml-file.ts";

/** A maze file whose keys are read, waiting for the rules that it leaves unsaid. */
export interface MazeFile {
  readonly stated: Partial<Rules>;
  readonly toMaze: (defaults: StatedRules) => Maze;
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
  const stated = statedCell(keys, "entry", grid);
  const entry = stated ?? [inset(), inset()];
  const byBorder = typeof keys.data.exit === "string" && keys.data.exit.toLowerCase() === "border";
  const statedExit = byBorder ? "border" : statedCell(keys, "exit", grid);
  const exit = statedExit ?? [grid.rows - 1 - inset(), grid.columns - 1 - inset()];
  const isWall = (cell: Maze["exit"]): boolean =>
    cell !== "border" && grid.walls[cell[0] * grid.columns + cell[1]] === 1;
  // A blocked entry is a maze with no route. But an unsaid one is more likely elsewhere if the exit is said or blocked.
  if (!stated && isWall(entry) && (statedExit || isWall(exit)))
    throw mistakeAt(file, grid.lines[entry[0]]!, (words) => words.config.cornerOnWall(grid.wall));
  return { entry, exit };
}

/** Unlike `wall`, the key `gridWall` only tells how to read this file's grid. */
function drawnSymbols(keys: YamlFile): Partial<Rules> | undefined {
  const { gridWall } = keys.data;
  return typeof gridWall === "string" ? { wall: gridWall } : undefined;
}

/** The symbols that programs are given: those of the rules, or else the grid's own. */
function givenSymbols(
  grid: Pick<Rules, "wall">,
  { wall = grid.wall, open }: Partial<Rules>,
): Pick<Rules, "wall" | "open"> {
  return { wall, open: open !== undefined && open !== wall ? open : usualOpenSymbol(wall) };
}

export function openMazeFile(text: string, file: string): MazeFile {
  const { keys, rows, plain } = splitMazeText(text, file);
  const stated = statedRules(keys, "maze");
  if (rows.length === 0) throw keys.mistake([], (words) => words.config.noGrid);
  return {
    stated,
    toMaze(defaults) {
      const given = { ...defaults, ...stated };
      const listed = plain && readNumberLines(plain, given.fileBase, file);
      const drawn = listed?.listsWalls ? LISTED_SYMBOLS : drawnSymbols(keys);
      const lines = listed?.rows ?? rows;
      const columns = listed ? undefined : columnsOn(plain?.at(-rows.length - 1));
      const read = drawn ? readGrid(lines, file, drawn, {}) : readGrid(lines, file, stated, defaults, columns);
      const grid = listed ? { ...read, marks: { entry: listed.entry, exit: listed.exit } } : read;
      const { marks: _marks, lines: _lines, wall, open, ...cells } = grid;
      const own = listed?.listsWalls ? DEFAULT_RULES : grid;
      const symbols = drawn ? givenSymbols(own, given) : { wall, open };
      return { ...rulesOf({ ...DEFAULT_RULES, ...given, ...symbols }), ...cells, ...endpoints(keys, grid, file) };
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
    `moves: ${typeof maze.moves === "number" ? maze.moves : `[${maze.moves.join(", ")}]`}`,
    ...(hasDiagonals(maze.moves) ? [`squeeze: ${maze.squeeze}`] : []),
    `wall: ${symbol(maze.wall)}`,
    `goal: ${maze.goal}`,
    ...(maze.answer ? [`answer: ${maze.answer}`] : []),
    ...(maze.tieBreak ? [`tieBreak: [${maze.tieBreak.join(", ")}]`] : []),
    ...(maze.alsoShortest ? ["alsoShortest: true"] : []),
    ...(["entryMark", "exitMark"] as const).flatMap((key) => (maze[key] ? `${key}: ${symbol(maze[key])}` : [])),
    `entry: ${cell(maze.entry)}`,
    `exit: ${cell(maze.exit)}`,
    "grid: |",
    ...gridLines(maze, " ", symbols).map((row) => `  ${row}`),
  ];
  return `${lines.join("\n")}\n`;
}
