// Which cells lie next to each other, whatever the walls.
import { STEPS } from "./directions.ts";
import { type Cell, cellAt, indexOf, isInside, type Maze } from "./maze.ts";

/** Whether two cells share a side or a corner. */
export function touches(a: Cell, b: Cell): boolean {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;
}

export function isMove(maze: Maze, rowStep: number, columnStep: number): boolean {
  if (typeof maze.moves !== "number")
    return maze.moves.some((direction) => STEPS[direction][0] === rowStep && STEPS[direction][1] === columnStep);
  const squared = rowStep * rowStep + columnStep * columnStep;
  return squared === 1 || (squared === 2 && maze.moves === 8);
}

/** The cells of the maze that are one move away, row by row. */
export function adjacentCells(maze: Maze, [row, column]: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let down = -1; down <= 1; down++)
    for (let right = -1; right <= 1; right++)
      if (isMove(maze, down, right) && isInside(maze, row + down, column + right))
        cells.push([row + down, column + right]);
  return cells;
}

/** Whether the cells with these indexes form one piece with the entry. */
export function isConnected(maze: Maze, indexes: readonly number[]): boolean {
  const left = new Set(indexes);
  const reached = [indexOf(maze, maze.entry)];
  left.delete(reached[0]!);
  for (const index of reached)
    for (const cell of adjacentCells(maze, cellAt(maze, index)))
      if (left.delete(indexOf(maze, cell))) reached.push(indexOf(maze, cell));
  return left.size === 0;
}
