// Cells written as one number each, counted row by row from 0 or from 1: `0 -> 1 -> 6 -> 11`.
import { type Cell, cellAt, type Maze, sameCell } from "../../../maze/maze.ts";
import type { JudgeOptions } from "../../../model/judgement.ts";
import { walkingShare } from "../prose/directions.ts";
import { MIN_LIST_SHARE } from "./pairs.ts";
import { asPrinted, isGoal } from "./routes.ts";

const RUN = /(?<![\w.])\d{1,8}(?:(?:[\s,>→-]|=>){1,8}\d{1,8}(?![\w.])){0,100000}/g;

/** The cell for each number of the run that is part of a route. A route runs from one end of the maze to the other. */
function routesIn(maze: Maze, numbers: readonly number[], base: number, minCells: number): Map<number, Cell> {
  const cells = numbers.map((number) => cellAt(maze, number - base));
  const isEntry = (cell: Cell): boolean => sameCell(cell, maze.entry);
  const isExit = (cell: Cell): boolean => isGoal(maze, cell);
  for (const [opens, closes] of [
    [isEntry, isExit],
    [isExit, isEntry],
  ] as const) {
    const [first, last] = [cells.findIndex(opens), cells.findLastIndex(closes)];
    // At most a length comes before the route, or after it.
    if (first < 0 || first > 1 || last < cells.length - 2 || last - first + 1 < minCells) continue;
    const route = cells.slice(first, last + 1);
    if (numbers.length === 1 || (route.length > 1 && walkingShare(route) > MIN_LIST_SHARE))
      return new Map(route.map((cell, at) => [first + at, cell]));
  }
  return new Map();
}

/** The lines with pairs in place of indexes, or null if they hold no such route. */
export function withIndexesSpelt(maze: Maze, lines: readonly string[], { pinned = {} }: JudgeOptions): string[] | null {
  const text = lines.join("\n");
  const numbering = { base: 0, axes: "row-first", order: "entry-first", omitsEntry: false, ...pinned } as const;
  // One or two numbers are a route only if there are no others.
  const minCells = /^\D*\d+(?:\D+\d+)?\D*$/.test(text) ? 1 : 3;
  const spelt = text.replace(RUN, (run) => {
    const numbers = run.match(/\d+/g)!.map(Number);
    const cells = [0, 1]
      .map((base) => routesIn(maze, numbers, base, minCells))
      .reduce((a, b) => (b.size > a.size ? b : a));
    let at = 0;
    return run.replace(/\d+/g, (digits) => {
      const cell = cells.get(at++);
      return cell ? `(${asPrinted(cell, numbering).join(",")})` : digits;
    });
  });
  return spelt === text ? null : spelt.split("\n");
}
