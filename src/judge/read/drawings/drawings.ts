// Which drawings of an output count, and the route in each.
import { touches } from "../../../maze/adjacent.ts";
import { type Cell, cellAt, type Maze, sameCell } from "../../../maze/maze.ts";
import { memoize } from "../../../util/memoize.ts";
import { NO_HEADING, textAbove } from "../prose/labels.ts";
import { checkRoute } from "../../check/routes.ts";
import { isDistanceTable } from "./distances.ts";
import type { DrawnGrid } from "./grids.ts";
import { type DrawnRoute, isArrow, isFamily, isPlain, looksUnmarked, marksIn, readMark } from "./marks.ts";

export interface Drawings {
  /** Whether the output shows the maze by itself, with its walls. */
  readonly showsMaze: boolean;
  /** Whether some drawing shows this maze's walls, and there are enough of them to rule out chance. */
  readonly echoesMaze: boolean;
  /** The first line of the last drawing that has marks; -1 if there is none. */
  readonly line: number;
  /** The routes drawn: one, or under `all` one for each drawing. `marks` are those that the submission is known to use. */
  readonly read: (marks: ReadonlySet<string>) => DrawnRoute[];
}

const SEARCH_TABLE = /visit|explor|distance|\bmarks? ?(?:array|table|matrix)|访问|标记[数矩表]|距离/i;
const MAX_FRAME_MARKS = 8;
const MIN_ECHOED_WALLS = 3;

/** One mark that moves from frame to frame. */
function animation(maze: Maze, frames: readonly DrawnGrid[]): DrawnRoute | null {
  if (frames.length < 2) return null;
  const last = frames.at(-1)!;
  for (const mark of new Set([...last.symbols, ...frames[frames.length >> 1]!.symbols].slice(0, 2 * MAX_FRAME_MARKS))) {
    const path: Cell[] = [];
    const lines: number[] = [];
    let crowded = false;
    for (const { cells, symbols, rows } of frames) {
      const id = symbols.indexOf(mark);
      if (id < 0) continue;
      crowded = cells.indexOf(id) !== cells.lastIndexOf(id);
      if (crowded) break;
      const cell = cellAt(maze, cells.indexOf(id));
      if (path.length > 0 && sameCell(path.at(-1)!, cell)) continue;
      path.push(cell);
      lines.push(rows[cell[0]]!.line);
    }
    if (crowded || path.length < 2) continue;
    if (touches(path[0]!, maze.entry)) {
      path.unshift(maze.entry);
      lines.unshift(lines[0]!);
    }
    const flaw = checkRoute(maze, path);
    return { form: "drawing", mark, path, flaw, lineOf: (step) => lines[step]!, heading: NO_HEADING, logged: false };
  }
  return null;
}

const readingsOf = memoize((_grid: DrawnGrid) => new Map<string, DrawnRoute>());

function readGrid(maze: Maze, grid: DrawnGrid, known: ReadonlySet<string>): DrawnRoute | null {
  const cache = readingsOf(grid);
  const isTable = isDistanceTable(maze, grid);
  const marks = marksIn(maze, grid).filter(({ name }) => !isTable || !(/\d/.test(name) || looksUnmarked(maze, name)));
  // Prefer the mark that the program uses in its other outputs. All arrows and families count as the same mark.
  const isVarying = (name: string): boolean => isFamily(name) || isArrow(name);
  const usesVarying = [...known].some(isVarying);
  const preferred = marks.filter(({ name }) => known.has(name) || (usesVarying && isVarying(name)));
  const usual = preferred.length > 0 ? preferred : marks;
  const readings: DrawnRoute[] = [];
  for (const mark of usual) {
    if (!cache.has(mark.name)) cache.set(mark.name, readMark(maze, grid, mark));
    const reading = cache.get(mark.name)!;
    if (!reading.flaw) return reading;
    readings.push(reading);
  }
  const marked = readings.filter(({ mark }) => !looksUnmarked(maze, mark) && mark !== grid.wall);
  const likely = marked.length > 0 ? marked : readings;
  return likely.find(({ undecided }) => undecided) ?? likely.find(({ path }) => path.length > 2) ?? likely[0] ?? null;
}

function showsWalls(maze: Maze, { cells, symbols, wall }: DrawnGrid): boolean {
  const id = symbols.indexOf(wall!);
  return cells.every(
    (symbol, index) =>
      (symbol === id) === (maze.walls[index] === 1) ||
      (maze.exit !== "border" && sameCell(cellAt(maze, index), maze.exit)),
  );
}

export function drawingsOf(maze: Maze, grids: readonly DrawnGrid[], lines: readonly string[]): Drawings {
  const plain = new Set(grids.filter((grid) => isPlain(maze, grid)));
  const marked = grids.filter((grid) => !plain.has(grid));
  const isOfSearch = (grid: DrawnGrid): boolean => {
    const [first] = grid.rows;
    const heading = first!.label.trim() || textAbove(lines, first!.line, 0);
    const isAllNumbers = grid.symbols.every((symbol) => /\d/.test(symbol) || symbol === grid.wall);
    return (
      (SEARCH_TABLE.test(heading) && !/path|route|路/i.test(heading)) || (isAllNumbers && isDistanceTable(maze, grid))
    );
  };
  const readOne = (grid: DrawnGrid, marks: ReadonlySet<string>): DrawnRoute[] =>
    [readGrid(maze, grid, marks) ?? []].flat();

  const read = (marks: ReadonlySet<string>): DrawnRoute[] => {
    const last = marked.findLast((grid) => !isOfSearch(grid)) ?? marked.at(-1);
    if (!last) {
      // The route may fill the maze, or be too short to have inner cells. Otherwise this is an echo.
      const isMark = ({ mark, flaw, path }: DrawnRoute): boolean =>
        marks.has(mark) ||
        (!flaw && path.length <= 2 && !looksUnmarked(maze, mark)) ||
        (marks.size === 0 && !(flaw ? looksUnmarked(maze, mark) : mark !== "1" && looksUnmarked(maze, mark)));
      const readings = grids.slice(-3).flatMap((grid) => readOne(grid, marks));
      return readings.filter((drawn) => isMark(drawn) && (!drawn.flaw || drawn.branches)).slice(-1);
    }
    if (maze.goal === "all") {
      const routes = marked
        .filter((grid) => grid === last || !isOfSearch(grid))
        .flatMap((grid) => readOne(grid, marks));
      // A route through every open cell, marked with the floor's own symbol, looks just like the maze.
      const used = new Set(routes.map(({ mark }) => mark));
      const filling = [...plain]
        .flatMap((grid) => readOne(grid, used))
        .filter(({ mark, flaw }) => !flaw && used.has(mark));
      return [...filling, ...routes];
    }
    const still = readOne(last, marks);
    const moving = still[0]?.flaw === null ? null : animation(maze, grids);
    return moving && (!moving.flaw || !still[0]?.branches) ? [moving] : still;
  };
  return {
    get showsMaze() {
      return [...plain].some((grid) => showsWalls(maze, grid));
    },
    get echoesMaze() {
      return maze.walls.filter(Boolean).length >= MIN_ECHOED_WALLS && grids.some((grid) => showsWalls(maze, grid));
    },
    line: marked.at(-1)?.rows[0]!.line ?? -1,
    read,
  };
}
