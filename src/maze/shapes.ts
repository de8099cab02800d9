// Facts about a maze's shape, and small edits to it.
import { type Cell, cellAt, indexOf, isExit, isOpen, type Maze, type Path, rulesOf, sameCell } from "./maze.ts";
import { linksFrom } from "./neighbours.ts";
import { shortestLength } from "./reference.ts";
import { breadthFirst } from "./traverse.ts";

const MAX_EXAMINED_CELLS = 64 * 64;

/** A failing maze is compared with, and shrunk to, only mazes of the same category. */
export type Category = "solvable" | "unsolvable" | "walled-exit" | "entry-is-exit" | "one-step";

export function categoryOf(maze: Maze): Category {
  if (maze.exit !== "border" && !isOpen(maze, ...maze.exit)) return "walled-exit";
  const length = shortestLength(maze);
  if (length === null) return "unsolvable";
  return length > 2 ? "solvable" : length === 2 ? "one-step" : "entry-is-exit";
}

export function isOnEdge(maze: Maze, [row, column]: Cell): boolean {
  return row === 0 || column === 0 || row === maze.rows - 1 || column === maze.columns - 1;
}

export function openEdgeCells(maze: Maze): Cell[] {
  const { rows, columns } = maze;
  const across = [...Array(columns).keys()].flatMap((column) => [0, rows - 1].map((row): Cell => [row, column]));
  const down = [...Array(rows).keys()].flatMap((row) => [0, columns - 1].map((column): Cell => [row, column]));
  return [...across, ...down].filter((cell) => isOpen(maze, ...cell));
}

export function sharesLine(a: Cell, b: Cell): boolean {
  return a[0] === b[0] || a[1] === b[1];
}

export function flip([row, column]: Cell): Cell {
  return [column, row];
}

/** The cells that can be reached without passing an exit, nearest first. Exits are left out. */
export function reachable(maze: Maze): Cell[] {
  const cells: Cell[] = [];
  breadthFirst(maze, {
    visit(index, atExit) {
      if (atExit && cells.length > 0) return "skip";
      cells.push(cellAt(maze, index));
      return "expand";
    },
  });
  return cells;
}

/** Whether some cell other than an exit can be reached in two ways. */
export function hasLoop(maze: Maze): boolean {
  const cells = reachable(maze);
  const links = cells.reduce((sum, cell) => sum + linksFrom(maze, cell, (next) => !isExit(maze, ...next)), 0);
  return cells.length > 0 && links >= cells.length;
}

/** The maze with each cell decided anew. The entry stays open. */
export function rewalled(maze: Maze, isWall: (cell: Cell, wasWall: boolean) => boolean): Maze {
  const walls = maze.walls.map((wall, index) => {
    const cell = cellAt(maze, index);
    return Number(!sameCell(cell, maze.entry) && isWall(cell, wall === 1));
  });
  return { ...maze, walls };
}

/** The maze with nothing open but these cells. */
export function onlyOpen(maze: Maze, cells: Path): Maze {
  const open = new Set(cells.map((cell) => indexOf(maze, cell)));
  return rewalled(maze, (cell) => !open.has(indexOf(maze, cell)));
}

export function keyOf({ columns, entry, exit, walls }: Maze): string {
  return JSON.stringify([columns, entry, exit, walls.join("")]);
}

/** Runs on larger mazes are not weighed as evidence: that would cost more than it could tell. */
export function isExamined({ walls }: Maze): boolean {
  return walls.length <= MAX_EXAMINED_CELLS;
}

export function rulesKeyOf(maze: Maze): string {
  return JSON.stringify([rulesOf(maze), maze.exit === "border"]);
}

export function sameRules(a: Maze, b: Maze): boolean {
  return rulesKeyOf(a) === rulesKeyOf(b);
}

export function onePerRules(mazes: readonly Maze[]): Maze[] {
  return [...new Map(mazes.map((maze) => [rulesKeyOf(maze), maze])).values()];
}

export function bySize(a: Maze, b: Maze): number {
  return a.walls.length - b.walls.length;
}
