import type { Direction } from "./directions.ts";
import { everyPath } from "./every-path.ts";
import { type Cell, cellAt, indexOf, isExit, isOpen, type Maze, type Path } from "./maze.ts";
import { directionsOf, neighbourIndex, NO_CELL, stepsOf } from "./neighbours.ts";
import { breadthFirst, depthFirst, outOfSteps, pathOf, type Solution } from "./traverse.ts";

export type { Solution };

export const ALGORITHMS = ["stack", "recursive", "queue", "labels", "all"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

/** Well inside the call stack of Node and of browsers. */
const MAX_RECURSION_DEPTH = 3000;

function solved(path: Path | null): Solution {
  return { kind: "solved", paths: path ? [path] : [] };
}

function byStack(maze: Maze, order: readonly Direction[]): Solution {
  const marked = new Uint8Array(maze.walls.length);
  let found: Path | null = null;
  const finished = depthFirst(maze, order, {
    mayEnter: (index) => marked[index] === 0,
    enter(index, _depth, atExit, trail) {
      marked[index] = 1;
      if (atExit) found = pathOf(maze, trail());
      return atExit ? "stop" : "expand";
    },
  });
  return finished ? solved(found) : outOfSteps(maze);
}

/** Labels each cell with its depth, and enters it again only by a shorter way. */
function byLabels(maze: Maze, order: readonly Direction[]): Solution {
  const labels = new Int32Array(maze.walls.length);
  let best: Int32Array | null = null;
  const finished = depthFirst(maze, order, {
    mayEnter: (index, depth) => (labels[index] === 0 || depth < labels[index]!) && (!best || depth < best.length),
    enter(index, depth, atExit, trail) {
      labels[index] = depth;
      if (atExit) best = trail();
      return atExit ? "skip" : "expand";
    },
  });
  return finished ? solved(best && pathOf(maze, best)) : outOfSteps(maze);
}

function byRecursion(maze: Maze, order: readonly Direction[]): Solution {
  const marked = new Uint8Array(maze.walls.length);
  const steps = stepsOf(order);
  const trail: Cell[] = [];
  const ends = (row: number, column: number): boolean => {
    marked[row * maze.columns + column] = 1;
    if (trail.push([row, column]) > MAX_RECURSION_DEPTH || isExit(maze, row, column)) return true;
    for (const step of steps) {
      const next = neighbourIndex(maze, row, column, step);
      if (next !== NO_CELL && !marked[next] && ends(row + step[0], column + step[1])) return true;
    }
    trail.pop();
    return false;
  };
  if (!isOpen(maze, ...maze.entry) || !ends(...maze.entry)) return solved(null);
  if (trail.length > MAX_RECURSION_DEPTH) return { kind: "too-large", bound: "depth", limit: MAX_RECURSION_DEPTH };
  return solved(trail);
}

/** Breadth-first search. Null when there is no way out. */
export function shortestPath(maze: Maze, order: readonly Direction[] = directionsOf(maze)): Path | null {
  let exit = NO_CELL;
  const visit = (index: number, atExit: boolean): "stop" | "expand" => {
    if (atExit) exit = index;
    return atExit ? "stop" : "expand";
  };
  const parents = breadthFirst(maze, { visit }, order);
  if (exit === NO_CELL) return null;
  const entry = indexOf(maze, maze.entry);
  const path: Cell[] = [];
  for (let at = exit; at !== entry; at = parents[at]!) path.push(cellAt(maze, at));
  path.push(maze.entry);
  return path.reverse();
}

const SOLVERS: Record<Algorithm, (maze: Maze, order: readonly Direction[]) => Solution> = {
  stack: byStack,
  recursive: byRecursion,
  queue: (maze, order) => solved(shortestPath(maze, order)),
  labels: byLabels,
  all: everyPath,
};

const ALGORITHM_FOR_GOAL = { any: "stack", shortest: "queue", all: "all" } as const;

export interface SolveOptions {
  /** By default, the one that meets the maze's goal. */
  readonly algorithm?: Algorithm;
  readonly order?: readonly Direction[];
}

export function solve(maze: Maze, { algorithm, order }: SolveOptions = {}): Solution {
  return SOLVERS[algorithm ?? ALGORITHM_FOR_GOAL[maze.goal]](maze, order ?? directionsOf(maze));
}
