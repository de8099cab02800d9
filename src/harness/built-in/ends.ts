// The entry and exit of a student's own maze. The printed route must bear them out, but it seldom settles them alone:
// it may run backwards, leave out the entry, or be a drawing. So the source has a say as well.
import type { Dialect, Judgement } from "../../model/judgement.ts";
import { type Cell, cellAt, indexOf, isExit, isOpen, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import { shortestPath } from "../../maze/solve.ts";
import { type Grid, marksAreEnds } from "./frame.ts";
import { flip } from "../../maze/shapes.ts";

/** The unchanged program's output, judged on one maze. */
export type ReadOutput = (maze: Maze, pinned?: Partial<Dialect>) => { dialect: Dialect; judgement: Judgement };

export interface Ends {
  readonly maze: Maze;
  readonly route: Path | null;
  /** Whether the route is legal, and not just clearly meant for this maze. */
  readonly solved: boolean;
  readonly omitsEntry: boolean;
  /** Whether the source vouches for each end that the program must know. */
  readonly vouched: boolean;
  /** How strongly it suggests them. */
  readonly weight: number;
}

const WEIGHTS = { startMark: 12, mark: 8, written: 4, landmark: 3, transposed: 2 };
/** What two ends gain by being written row first. */
const MIRROR_MARGIN = 2 * (WEIGHTS.written - WEIGHTS.transposed);
const MAX_CANDIDATES = 12;
/** A border with more gaps than this is not a wall with doors in it. */
const MAX_DOORS = 6;
const MIN_ROUTE_CELLS = 3;
const MIN_BROKEN_ROUTE_CELLS = 6;

/** How strongly the source suggests each open cell as an end, by index. */
function hintsFor(grid: Grid, maze: Maze, written: readonly Cell[]): Map<number, number> {
  const hints = new Map<number, number>();
  const suggest = (cells: readonly Cell[], weight: number): void => {
    const indexes = new Set(cells.filter((cell) => isOpen(maze, ...cell)).map((cell) => indexOf(maze, cell)));
    for (const index of indexes) hints.set(index, (hints.get(index) ?? 0) + weight);
  };
  const outside: Maze = { ...maze, entry: [-1, -1], exit: "border" };
  const doors = Array.from(maze.walls, (_, index) => cellAt(maze, index)).filter((cell) => isExit(outside, ...cell));
  const corners = doors.filter(([row, column]) => row % (maze.rows - 1) === 0 && column % (maze.columns - 1) === 0);
  const inFrame = written.map(([row, column]): Cell => [row - grid.offset, column - grid.offset]);
  const transposed = inFrame.map(flip);
  for (const { cell, symbol } of grid.marks) suggest([cell], /^s/i.test(symbol) ? WEIGHTS.startMark : WEIGHTS.mark);
  suggest(doors.length <= MAX_DOORS || maze.exit === "border" ? doors : corners, WEIGHTS.landmark);
  suggest(inFrame, WEIGHTS.written);
  suggest(transposed, WEIGHTS.transposed);
  return hints;
}

/** The first and last cells of the printed list, in each way of reading it. */
function printedEnds(maze: Maze, read: ReadOutput, ringed: boolean): Cell[] {
  return (ringed ? ([0, 1, 2] as const) : ([0, 1] as const)).flatMap((base) =>
    (["row-first", "column-first"] as const).flatMap((axes) => {
      const { path } = read(maze, { base, axes, omitsEntry: false }).judgement;
      return path?.length && path.every((cell) => isOpen(maze, ...cell)) ? [path[0]!, path.at(-1)!] : [];
    }),
  );
}

/** A route with a wrong length beside it is still a route. */
function isSolved({ verdict, fault, path }: Judgement): boolean {
  return (verdict === "pass" || fault === "wrong-length") && (path?.length ?? 0) >= MIN_ROUTE_CELLS;
}

/** A list that jumps or goes back, yet keeps to open cells from one end to the other. */
function isBrokenRoute(maze: Maze, { fault, form, path }: Judgement): boolean {
  if ((fault !== "jump" && fault !== "revisit") || form !== "list" || !path) return false;
  const inPlace = sameCell(path[0]!, maze.entry) && isExit(maze, ...path.at(-1)!);
  return inPlace && path.length >= MIN_BROKEN_ROUTE_CELLS && path.every((cell) => isOpen(maze, ...cell));
}

const sameEnds = (a: Maze, b: Maze): boolean => String([a.entry, a.exit]) === String([b.entry, b.exit]);

function mirrorEnds(maze: Maze): Maze {
  return { ...maze, entry: flip(maze.entry), exit: maze.exit === "border" ? maze.exit : flip(maze.exit) };
}

type Guess = Pick<Ends, "maze" | "weight" | "vouched">;

/** Every pair of ends among the printed cells and those that the source suggests, the best suggested first. */
function guessesIn(grid: Grid, blank: Maze, written: readonly Cell[], printedCells: readonly Cell[]): Guess[] {
  const hints = hintsFor(grid, blank, written);
  const hint = (cell: Cell): number => hints.get(indexOf(blank, cell)) ?? 0;
  const hinted = [...hints].sort((a, b) => b[1] - a[1]).map(([index]) => index);
  const printed = printedCells.map((cell) => indexOf(blank, cell));
  const cells = [...new Set([...printed, ...hinted.slice(0, MAX_CANDIDATES)])].map((index) => cellAt(blank, index));

  return cells
    .flatMap((entry) =>
      (blank.exit === "border" ? (["border"] as const) : cells.filter((exit) => exit !== entry)).map((exit) => {
        const known = exit === "border" ? [hint(entry)] : [hint(entry), hint(exit)];
        const maze: Maze = { ...blank, entry, exit };
        return { maze, weight: known.reduce((a, b) => a + b), vouched: Math.min(...known) >= WEIGHTS.landmark };
      }),
    )
    .filter(({ maze }) => marksAreEnds(grid, maze))
    .sort((a, b) => b.weight - a.weight);
}

/** For a program that prints no route: the ends that the source suggests most, if a route joins them. */
export function guessEnds(grid: Grid, blank: Maze, written: readonly Cell[]): Ends | null {
  const isFarEnough = ({ maze }: Guess): boolean => (shortestPath(maze)?.length ?? 0) > MIN_ROUTE_CELLS;
  const guess = guessesIn(grid, blank, written, []).find((one) => one.vouched && isFarEnough(one));
  return guess ? { ...guess, route: null, solved: false, omitsEntry: false, vouched: false } : null;
}

/** Null unless the printed route joins the ends that were typed. */
export function checkTypedEnds(grid: Grid, blank: Maze, typed: readonly Cell[], read: ReadOutput): Ends | null {
  const ends = typed.map(([row, column]): Cell => [row - grid.offset, column - grid.offset]);
  if (!ends.every((end) => isOpen(blank, ...end))) return null;
  const maze: Maze = { ...blank, entry: ends[0]!, exit: ends[1] ?? "border" };
  const { dialect, judgement } = read(maze);
  const solved = isSolved(judgement);
  if (!solved && !isBrokenRoute(maze, judgement)) return null;
  return { maze, route: judgement.path, solved, omitsEntry: dialect.omitsEntry, vouched: true, weight: 0 };
}

/** `blank` is the grid as a maze whose ends are yet to be found; its exit only says whether any border cell will do. */
export function findEnds(
  grid: Grid,
  blank: Maze,
  { written, namedRows }: { readonly written: readonly Cell[]; readonly namedRows: readonly number[] },
  read: ReadOutput,
): Ends | null {
  const anyBorder = blank.exit === "border";
  const guesses = guessesIn(grid, blank, written, printedEnds(blank, read, grid.offset === 1));
  const fits: (Ends & { route: Path; backwards: boolean; columnFirst: boolean })[] = [];
  for (const { maze, weight, vouched } of guesses) {
    if (fits.some((fit) => fit.solved && fit.weight > weight)) break;
    if (shortestPath(maze) === null) continue;
    const { dialect, judgement } = read(maze);
    const solved = isSolved(judgement);
    if (!solved && !(vouched && isBrokenRoute(maze, judgement))) continue;
    const [backwards, columnFirst] = [dialect.order === "exit-first", dialect.axes === "column-first"];
    const { omitsEntry } = dialect;
    fits.push({ maze, route: judgement.path!, solved, omitsEntry, vouched, weight, backwards, columnFirst });
  }

  const rank = (a: (typeof fits)[number], b: (typeof fits)[number]): number =>
    Number(b.solved) - Number(a.solved) || b.weight - a.weight || Number(a.omitsEntry) - Number(b.omitsEntry);
  const [first, ...rest] = fits.sort(
    (a, b) => rank(a, b) || Number(a.columnFirst) - Number(b.columnFirst) || Number(a.backwards) - Number(b.backwards),
  );
  if (first === undefined) return null;
  // The source writes (x, y) just as it writes (row, column), so only marks, doors and names can rule out the mirror image.
  const mirror = mirrorEnds(first.maze);
  const isNamed = (line: number): boolean => namedRows.includes(line + grid.offset);
  // Any loop may start a row at 0.
  const isRowNamed = [first.maze.entry, first.maze.exit].some(
    (end) => end !== "border" && end[0] > 0 && isNamed(end[0]) && !isNamed(end[1]),
  );
  const isMirrorPossible =
    !isRowNamed &&
    !sameEnds(first.maze, mirror) &&
    guesses.some(({ maze, weight }) => sameEnds(maze, mirror) && first.weight - weight <= MIRROR_MARGIN) &&
    read(mirror, { axes: first.columnFirst ? "row-first" : "column-first" }).judgement.verdict === "pass";
  const best = { ...first, vouched: first.vouched && !isMirrorPossible };
  const rivals = rest.filter((fit) => rank(first, fit) === 0 && fit.columnFirst === first.columnFirst);
  if (rivals.length === 0) return best;

  // The same route from its other end does no harm, as long as both ends stay where they are.
  const last = best.route.at(-1)!;
  const reversed = rivals.every(({ route }) => sameCell(route[0]!, last) && sameCell(route.at(-1)!, best.maze.entry));
  // But a program that names its exit has not looked for one on the border.
  if (!reversed || (anyBorder && best.weight > WEIGHTS.landmark)) return null;
  return { ...best, maze: { ...best.maze, exit: last } };
}
