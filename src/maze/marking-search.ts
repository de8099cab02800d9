import type { Direction } from "./directions.ts";
import { type Cell, cellAt, isInside, type Maze, type Path } from "./maze.ts";
import { depthFirst, pathOf } from "./traverse.ts";

interface SearchRecord {
  readonly routes: readonly Path[];
  /** Every cell entered, in order. */
  readonly visited: Path;
  readonly lookedOffGrid: boolean;
}

/** A depth-first search as students often write it: it never unmarks a cell, and marks no exit. */
export function markingSearch(
  maze: Maze,
  order: readonly Direction[],
  stopAtExit: boolean,
  marksEntry = true,
): SearchRecord {
  const marked = new Uint8Array(maze.walls.length);
  const routes: Path[] = [];
  const visited: Cell[] = [];
  let lookedOffGrid = false;
  depthFirst(maze, order, {
    mayEnter: (index) => marked[index] === 0,
    enter(index, depth, atExit, trail) {
      visited.push(cellAt(maze, index));
      if (atExit) routes.push(pathOf(maze, trail()));
      if (atExit && stopAtExit) return "stop";
      if (atExit && depth > 1) return "skip";
      if (marksEntry || depth > 1) marked[index] = 1;
      return "expand";
    },
    blocked(row, column) {
      lookedOffGrid ||= !isInside(maze, row, column);
    },
  });
  return { routes, visited, lookedOffGrid };
}
