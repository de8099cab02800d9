// Works out which symbols of a drawing could mark the route, and reads the route that one of them marks.
import { adjacentCells, isConnected, isMove } from "../../../maze/adjacent.ts";
import { type Cell, cellAt, indexOf, isExit, type Maze, type Path, sameCell } from "../../../maze/maze.ts";
import { isGoal } from "../lists/routes.ts";
import type { Candidate } from "../candidate.ts";
import { stepsIn } from "../prose/directions.ts";
import { NO_HEADING } from "../prose/labels.ts";
import { checkRoute } from "../../check/routes.ts";
import type { DrawnGrid } from "./grids.ts";
import { orderCells } from "./order.ts";

/** A symbol, or a family of symbols that draw one route together. */
export interface RouteMarker {
  readonly name: string;
  readonly covers: (symbol: string) => boolean;
}

export interface DrawnRoute extends Candidate {
  readonly mark: string;
  /** The marks are all on open cells and reach an exit, but branch, as the cells that a search visited do. */
  readonly branches?: boolean;
}

const ARROW = /^[<>^vV↑↓←→↖↗↘↙⬆⬇⬅➡]$/;
const FAMILIES: readonly RouteMarker[] = Object.entries({
  "arrows and lines": /^(?:[-<>^vV|/\\+↑↓←→↖↗↘↙⬆⬇⬅➡▲▼◀▶◄►∧∨＜＞\u2500-\u257f]|->|<-)$/,
  arrows: /^[<>^vV/\\↑↓←→↖↗↘↙⬆⬇⬅➡▲▼◀▶◄►∧∨＜＞]$/,
  "direction letters": /^(?:[UDLR]{1,2}|[udlr]|[NSEW]{1,2}|[上下左右东南西北]{1,2})$/,
  "numbers from 2": /^(?!0*[01]$)\d+$/,
  "numbers from 1": /^(?!0+$)\d+$/,
  "numbers from 0": /^\d+$/,
  "numbers below 0": /^-\d+$/,
}).map(([name, pattern]) => ({ name, covers: (symbol) => pattern.test(symbol) }));
const FLOOR = /^(?:[0.\-_=□·◻⬜]?|0\.0?|[Ff]alse)$/;
const MAX_SYMBOLS_TRIED = 12;
/** Symbols are tried in the order of their total penalty. */
const PENALTY = { floor: 2, onlyAtAnEnd: 1.5, notAtEntry: 1 };
/** The rows plus columns that one move can cover. */
const DIAGONAL_DISTANCE = 2;
/** Repeated numbers up to this may be direction codes. Larger ones are distances. */
const MAX_DIRECTION_CODE = 9;

export function isFamily(name: string): boolean {
  return FAMILIES.some((family) => family.name === name);
}

export function isArrow(symbol: string): boolean {
  return ARROW.test(symbol);
}

function isNumbered({ name }: RouteMarker): boolean {
  return name.startsWith("numbers ");
}

export function looksUnmarked(maze: Maze, symbol: string): boolean {
  return FLOOR.test(symbol) || symbol === maze.open;
}

function endsOf({ entry, exit }: Maze): Cell[] {
  return exit === "border" || sameCell(entry, exit) ? [entry] : [entry, exit];
}

/** How often each symbol stands on an open cell other than the two ends. */
function tally(maze: Maze, { cells, symbols }: DrawnGrid): number[] {
  const counts = symbols.map(() => 0);
  for (let index = 0; index < cells.length; index++) if (!maze.walls[index]) counts[cells[index]!]!++;
  for (const end of endsOf(maze)) if (!maze.walls[indexOf(maze, end)]) counts[cells[indexOf(maze, end)]!]!--;
  return counts;
}

/** Whether the drawing shows the maze and no more: one symbol on the walls, one on the floor, any on the two ends. */
export function isPlain(maze: Maze, grid: DrawnGrid): boolean {
  const { cells, symbols, wall } = grid;
  const exit = maze.exit === "border" ? -1 : indexOf(maze, maze.exit);
  const floors = tally(maze, grid).filter((count) => count > 0).length;
  return floors <= 1 && cells.every((id, index) => !maze.walls[index] || symbols[id] === wall || index === exit);
}

/** The likeliest first: symbols that are not the floor, and among them those next to the entry. */
export function marksIn(maze: Maze, grid: DrawnGrid): RouteMarker[] {
  const counts = tally(maze, grid);
  const inner = grid.symbols.filter((_, id) => counts[id]! > 0);
  const onRoute = new Set([...inner, ...endsOf(maze).map((end) => grid.symbols[grid.cells[indexOf(maze, end)]!]!)]);
  const countOf = (symbol: string): number => counts[grid.symbols.indexOf(symbol)] ?? 0;
  const families = FAMILIES.filter((family) => {
    const members = inner.filter(family.covers);
    // Without a `|`, `+` and `-` are two separate marks, not parts of one line.
    if (members.length < 2 || members.every((symbol) => "+-".includes(symbol))) return false;
    // A 0 or 1 that is much commoner than the 2 is the floor, not a step's number.
    const takesFloor = ["0", maze.open].some((floor) => family.covers(floor) && countOf(floor) > countOf("2") + 1);
    if (family.covers("0") && !inner.includes("1")) return false;
    return !isNumbered(family) || ([...onRoute].filter(family.covers).length > 2 && !takesFloor);
  });
  // Beside blanks, a dot or a dash is a mark.
  const isFloor = (symbol: string): boolean =>
    (inner.includes("") ? symbol === "" : looksUnmarked(maze, symbol)) || symbol === grid.wall;
  const atEntry = grid.symbols[grid.cells[indexOf(maze, maze.entry)]!]!;
  // A route of one step has no inner cells, so only its ends are marked.
  const ends = inner.every(isFloor) ? [...onRoute].filter((symbol) => !inner.includes(symbol)) : [atEntry];
  const penalty = (symbol: string): number =>
    (isFloor(symbol) ? PENALTY.floor : 0) +
    (inner.includes(symbol) ? 0 : PENALTY.onlyAtAnEnd) +
    (symbol === atEntry ? 0 : PENALTY.notAtEntry);
  const singles = [
    ...new Set([...inner.slice(0, MAX_SYMBOLS_TRIED), ...ends.filter((end) => !isFloor(end) || end === "1")]),
  ]
    // What a drawing leaves unmarked is not its route, even if it happens to form one.
    .filter((symbol) => symbol !== "" && (symbol !== maze.open || symbol === atEntry || inner.every(isFloor)))
    .sort((a, b) => penalty(a) - penalty(b));
  return [...families, ...singles.map((name): RouteMarker => ({ name, covers: (symbol) => symbol === name }))];
}

/** Numbered steps give their own order. Null if some number is used twice. */
function inNumberOrder(maze: Maze, grid: DrawnGrid, marked: readonly number[]): Cell[] | null {
  const entry = indexOf(maze, maze.entry);
  const valueAt = (index: number): number => Number(grid.symbols[grid.cells[index]!]);
  const inner = marked.filter(
    (index) => index !== entry && (maze.exit === "border" || index !== indexOf(maze, maze.exit)),
  );
  if (new Set(inner.map(valueAt)).size < inner.length) return null;
  const cells = inner.sort((a, b) => valueAt(a) - valueAt(b)).map((index) => cellAt(maze, index));
  const nextToEntry = ([row, column]: Cell): boolean => isMove(maze, row - maze.entry[0], column - maze.entry[1]);
  const countsDown =
    cells.length > 1 &&
    nextToEntry(cells.at(-1)!) &&
    (!nextToEntry(cells[0]!) || valueAt(entry) > valueAt(inner.at(-1)!));
  return [maze.entry, ...(countsDown ? cells.reverse() : cells)];
}

/** The exit that a route goes on to from `cell`: one with a symbol of its own, or one that an arrow points at. */
function exitAfter(maze: Maze, grid: DrawnGrid, [row, column]: Cell, isTaken: (index: number) => boolean): Cell | null {
  const symbolAt = (cell: Cell): string => grid.symbols[grid.cells[indexOf(maze, cell)]!]!;
  const pointsAt = isArrow(symbolAt([row, column])) ? stepsIn(symbolAt([row, column]))[0]! : null;
  const showsExit = (next: Cell): boolean =>
    (!looksUnmarked(maze, symbolAt(next)) && symbolAt(next) !== grid.wall) ||
    (pointsAt !== null && sameCell(pointsAt, [next[0] - row, next[1] - column]));
  const exits = adjacentCells(maze, [row, column]).filter(
    (next) => isGoal(maze, next) && !isTaken(indexOf(maze, next)),
  );
  return exits.find(showsExit) ?? null;
}

export function readMark(maze: Maze, grid: DrawnGrid, mark: RouteMarker): DrawnRoute {
  const covered = grid.symbols.map(mark.covers);
  const wall = grid.symbols.indexOf(grid.wall!);
  const isMarked = (index: number): boolean =>
    covered[grid.cells[index]!]! && !(maze.walls[index] && grid.cells[index] === wall);
  const marked: number[] = [];
  for (let index = 0; index < grid.cells.length; index++) if (isMarked(index)) marked.push(index);
  const drawn = (path: Path, rest?: Partial<DrawnRoute>): DrawnRoute => {
    const lineOf = (step: number): number => grid.rows[step === 0 ? 0 : path[step]![0]]!.line;
    const flaw = checkRoute(maze, path);
    return { form: "drawing", mark: mark.name, path, flaw, lineOf, heading: NO_HEADING, logged: false, ...rest };
  };
  const completed = (path: Path, isTaken: (index: number) => boolean): Path => {
    const exit = isGoal(maze, path.at(-1)!) ? null : exitAfter(maze, grid, path.at(-1)!, isTaken);
    return exit ? [...path, exit] : path;
  };

  const numbered = isNumbered(mark) ? inNumberOrder(maze, grid, marked) : null;
  if (numbered) return drawn(completed(numbered, () => false));
  const exitIsMarked = maze.exit !== "border" && isMarked(indexOf(maze, maze.exit));
  const mayEnd = (index: number): boolean => {
    const cell = cellAt(maze, index);
    if (
      maze.exit !== "border" &&
      Math.abs(cell[0] - maze.exit[0]) + Math.abs(cell[1] - maze.exit[1]) > DIAGONAL_DISTANCE
    )
      return false;
    if (isGoal(maze, cell)) return !sameCell(cell, maze.entry) || isMarked(index) || marked.length === 0;
    return !exitIsMarked && exitAfter(maze, grid, cell, isMarked) !== null;
  };
  const ordering = orderCells(maze, marked, mayEnd);
  if (ordering.kind === "undecided") return drawn([maze.entry], { undecided: true, flaw: { fault: "end", step: 0 } });
  const isDistanceMap =
    isNumbered(mark) && grid.symbols.some((symbol) => mark.covers(symbol) && Number(symbol) > MAX_DIRECTION_CODE);
  if (ordering.kind === "ordered" && !isDistanceMap)
    return drawn(completed(ordering.path, isMarked), { unordered: true });
  const stray = ordering.kind === "ordered" ? null : ordering.stray;
  const candidate = drawn(stray ? [...ordering.path, stray] : ordering.path);
  const branches = marked.every((index) => !maze.walls[index]) && marked.some(mayEnd) && isConnected(maze, marked);
  const step = candidate.path.length - 1;
  const lastIsExit = isExit(maze, ...candidate.path[step]!);
  return { ...candidate, branches, flaw: candidate.flaw ?? { fault: lastIsExit ? "jump" : "end", step } };
}
