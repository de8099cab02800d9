// Finds a smaller maze on which a program fails in the same way: first among fresh mazes, then by cutting the failing one.
import { type Cell, indexOf, type Maze, sameCell } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Prober } from "./prober.ts";
import { bySize, reachable, rewalled, categoryOf } from "../maze/shapes.ts";
import { isCostly } from "./symptoms.ts";

/** Shrinking stops at this size. */
const SMALL_ENOUGH_CELLS = 9;
const TRACEABLE_CELLS = 36;
const ROUNDS = 5;
const RUNS_PER_ROUND = 6;

/** `count` items, evenly spaced from the first on. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)]!);
}

function range(from: number, length: number): number[] {
  return Array.from({ length }, (_, at) => from + at);
}

/** The maze cut down to these rows and columns, or nothing if its category changes. A lost endpoint moves inside. */
function cropped(maze: Maze, rows: readonly number[], columns: readonly number[]): Maze[] {
  const walls = Uint8Array.from(
    rows.flatMap((row) => columns.map((column) => maze.walls[indexOf(maze, [row, column])]!)),
  );
  const nearest = (lines: readonly number[], line: number): number =>
    lines.findIndex((kept, at) => kept >= line || at === lines.length - 1);
  const moved = ([row, column]: Cell): Cell => [nearest(rows, row), nearest(columns, column)];
  const exit = maze.exit === "border" ? maze.exit : moved(maze.exit);
  const opensExit = (cell: Cell): boolean =>
    exit !== "border" && sameCell(cell, exit) && categoryOf(maze) !== "walled-exit";
  const cut = rewalled(
    { ...maze, rows: rows.length, columns: columns.length, walls, entry: moved(maze.entry), exit },
    (cell, wall) => wall && !opensExit(cell),
  );
  const options = exit === "border" ? [cut] : [cut, { ...cut, exit: reachable(cut).at(-1)! }];
  return options.filter((option) => categoryOf(option) === categoryOf(maze)).slice(0, 1);
}

/** Windows of several sizes around the entry and the first bad step, or for a small maze, a row and a column less. */
function cuts({ maze, judgement }: JudgedRun): Maze[] {
  const [rows, columns] = [range(0, maze.rows), range(0, maze.columns)];
  if (maze.walls.length <= TRACEABLE_CELLS) {
    const without = (lines: number[]): number[][] =>
      lines.length > 2 ? lines.map((line) => lines.toSpliced(line, 1)) : [lines];
    const smaller = without(rows).flatMap((kept) => without(columns).flatMap((also) => cropped(maze, kept, also)));
    return spread(smaller, RUNS_PER_ROUND);
  }
  // The first bad cell may be a wall or off the grid, so the last good one stands for it.
  const blamed = judgement.path?.[(judgement.blame.step ?? 0) - 1];
  const centres = blamed ? [blamed, maze.entry] : [maze.entry];
  const around = (centre: number, side: number, share: number): number[] => {
    const length = Math.min(side, Math.max(2, Math.floor(side * share)));
    return range(Math.max(0, Math.min(side - length, centre - (length >> 1))), length);
  };
  return [0.25, 0.5, 0.75, 0.9].flatMap((share) =>
    centres.flatMap(([row, column]) =>
      cropped(maze, around(row, maze.rows, share), around(column, maze.columns, share)),
    ),
  );
}

/** `isAlike` holds for `failure`. */
export async function shrink(
  failure: JudgedRun,
  isAlike: (run: JudgedRun) => boolean,
  pool: readonly Maze[],
  prober: Prober,
): Promise<JudgedRun> {
  const smallest = (): JudgedRun => prober.runs.filter(isAlike).sort((a, b) => bySize(a.maze, b.maze))[0] ?? failure;
  const isSmaller = (maze: Maze): boolean => bySize(maze, smallest().maze) < 0;

  // Each run that ends at a limit is slow, so one is spent only if the maze is too large to trace by hand.
  const isTooLarge = (): boolean =>
    smallest().maze.walls.length > (isCostly(failure) ? TRACEABLE_CELLS : SMALL_ENOUGH_CELLS);

  const fresh = pool.filter((maze) => categoryOf(maze) === categoryOf(failure.maze));

  if (isTooLarge()) await prober.ask(spread(fresh.filter(isSmaller), RUNS_PER_ROUND), RUNS_PER_ROUND);
  for (let round = 0; round < ROUNDS && isTooLarge(); round++) {
    const before = smallest();
    await prober.ask(cuts(before).filter(isSmaller), RUNS_PER_ROUND);
    if (smallest() !== before) continue;
    if (before.maze.walls.length <= TRACEABLE_CELLS) break;
    // Of the mazes that can be traced, the larger ones fail more often.
    await prober.ask(fresh.filter(({ walls }) => walls.length <= TRACEABLE_CELLS).reverse(), RUNS_PER_ROUND);
  }
  return smallest();
}
