import { type Direction, directionsFor, STEPS } from "./directions.ts";
import { everyPath } from "./every-path.ts";
import { canStep, type Cell, cellAt, indexOf, isExit, type Maze, type Path } from "./maze.ts";
import { outOfSteps, pathOf, type Solution, walk } from "./walk.ts";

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
  const finished = walk(maze, order, {
    mayEnter: (index) => marked[index] === 0,
    enter(index, _depth, atExit, trail) {
      marked[index] = 1;
      if (atExit) found = pathOf(maze, trail());
      return atExit ? "stop" : "descend";
    },
  });
  return finished ? solved(found) : outOfSteps(maze);
}

/** Labels each cell with its depth, and enters it again only by a shorter way. */
function byLabels(maze: Maze, order: readonly Direction[]): Solution {
  const labels = new Int32Array(maze.walls.length);
  let best: Int32Array | null = null;
  const finished = walk(maze, order, {
    mayEnter: (index, depth) => (labels[index] === 0 || depth < labels[index]!) && (!best || depth < best.length),
    enter(index, depth, atExit, trail) {
      labels[index] = depth;
      if (atExit) best = trail();
      return atExit ? "retreat" : "descend";
    },
  });
  return finished ? solved(best && pathOf(maze, best)) : outOfSteps(maze);
}

function byRecursion(maze: Maze, order: readonly Direction[]): Solution {
  const marked = new Uint8Array(maze.walls.length);
  const trail: Cell[] = [];
  const ends = (row: number, column: number): boolean => {
    marked[row * maze.columns + column] = 1;
    if (trail.push([row, column]) > MAX_RECURSION_DEPTH || isExit(maze, row, column)) return true;
    for (const direction of order) {
      const [down, right] = STEPS[direction];
      const fresh = canStep(maze, row, column, down, right) && !marked[indexOf(maze, [row + down, column + right])];
      if (fresh && ends(row + down, column + right)) return true;
    }
    trail.pop();
    return false;
  };
  if (!ends(...maze.entry)) return solved(null);
  if (trail.length > MAX_RECURSION_DEPTH) return { kind: "too-large", bound: "depth", limit: MAX_RECURSION_DEPTH };
  return solved(trail);
}

/** Breadth-first search. Null when there is no way out. */
export function shortestPath(maze: Maze, order: readonly Direction[] = directionsFor(maze.moves)): Path | null {
  const steps = order.map((direction) => STEPS[direction]);
  const cameFrom = new Int32Array(maze.walls.length).fill(-1);
  const queue = new Int32Array(maze.walls.length);
  const entry = indexOf(maze, maze.entry);
  queue[0] = cameFrom[entry] = entry;
  for (let head = 0, tail = 1; head < tail; head++) {
    const index = queue[head]!;
    const column = index % maze.columns;
    const row = (index - column) / maze.columns;
    if (isExit(maze, row, column)) {
      const path: Cell[] = [];
      for (let at = index; at !== entry; at = cameFrom[at]!) path.push(cellAt(maze, at));
      path.push(maze.entry);
      return path.reverse();
    }
    for (const step of steps) {
      const next = index + step[0] * maze.columns + step[1];
      if (!canStep(maze, row, column, step[0], step[1]) || cameFrom[next] !== -1) continue;
      cameFrom[next] = index;
      queue[tail++] = next;
    }
  }
  return null;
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
  return SOLVERS[algorithm ?? ALGORITHM_FOR_GOAL[maze.goal]](maze, order ?? directionsFor(maze.moves));
}
