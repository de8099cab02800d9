import { type Direction, directionsFor, STEPS } from "./directions.ts";
import { canStep, type Cell, cellAt, indexOf, isExit, type Maze, type Path } from "./maze.ts";

export const ALGORITHMS = ["stack", "recursive", "queue", "labels", "all"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

/** `paths` is empty when there is no way out. Only `all` gives more than one. */
export type Solution =
  | { readonly kind: "solved"; readonly paths: readonly Path[] }
  | { readonly kind: "too-large"; readonly bound: "depth" | "steps" | "paths"; readonly limit: number };

/** Well inside the call stack of Node and of browsers. */
export const MAX_RECURSION_DEPTH = 3000;
/** Bounds the searches that may enter a cell many times. */
export const MAX_SEARCH_STEPS = 200_000_000;
export const MAX_PATHS = 10_000;

/** What a depth-first walk does on entering a cell. */
type Visit = "descend" | "retreat" | "stop";

interface Walker {
  readonly mayEnter: (index: number, depth: number) => boolean;
  /** `trail` gives the way from the entry to this cell. */
  readonly enter: (index: number, depth: number, atExit: boolean, trail: () => Path) => Visit;
  readonly leave?: (index: number) => void;
}

/** Depth-first with an explicit stack. Returns false if it ran out of steps. */
function walk(maze: Maze, order: readonly Direction[], walker: Walker): boolean {
  const steps = order.map((direction) => STEPS[direction]);
  const stack = new Int32Array(maze.walls.length);
  const tried = new Uint8Array(maze.walls.length);
  let depth = 0;
  const trail = (): Path => Array.from(stack.subarray(0, depth), (index) => cellAt(maze, index));
  const push = (row: number, column: number): boolean => {
    const index = row * maze.columns + column;
    stack[depth++] = index;
    const visit = walker.enter(index, depth, isExit(maze, row, column), trail);
    tried[depth - 1] = visit === "retreat" ? steps.length : 0;
    return visit !== "stop";
  };

  let going = push(...maze.entry);
  for (let budget = MAX_SEARCH_STEPS; going && depth > 0; budget--) {
    if (budget === 0) return false;
    const index = stack[depth - 1]!;
    const step = steps[tried[depth - 1]!++];
    if (step === undefined) {
      depth--;
      walker.leave?.(index);
      continue;
    }
    const column = index % maze.columns;
    const row = (index - column) / maze.columns;
    const next = index + step[0] * maze.columns + step[1];
    if (canStep(maze, row, column, step[0], step[1]) && walker.mayEnter(next, depth + 1)) {
      going = push(row + step[0], column + step[1]);
    }
  }
  return true;
}

const OUT_OF_STEPS: Solution = { kind: "too-large", bound: "steps", limit: MAX_SEARCH_STEPS };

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
      if (atExit) found = trail();
      return atExit ? "stop" : "descend";
    },
  });
  return finished ? solved(found) : OUT_OF_STEPS;
}

/** Labels each cell with its depth, and enters it again only by a shorter way. */
function byLabels(maze: Maze, order: readonly Direction[]): Solution {
  const labels = new Int32Array(maze.walls.length);
  let best: Path | null = null;
  const finished = walk(maze, order, {
    mayEnter: (index, depth) => (labels[index] === 0 || depth < labels[index]!) && (!best || depth < best.length),
    enter(index, depth, atExit, trail) {
      labels[index] = depth;
      if (atExit) best = trail();
      return atExit ? "retreat" : "descend";
    },
  });
  return finished ? solved(best) : OUT_OF_STEPS;
}

/** Every simple path. A path ends at the first exit that it reaches. */
function everyPath(maze: Maze, order: readonly Direction[]): Solution {
  if (shortestPath(maze) === null) return solved(null);
  const onTrail = new Uint8Array(maze.walls.length);
  const paths: Path[] = [];
  // Long paths use up the bound sooner, so that memory stays small.
  const limit = Math.max(1, Math.min(MAX_PATHS, Math.floor(10_000_000 / maze.walls.length)));
  const finished = walk(maze, order, {
    mayEnter: (index) => onTrail[index] === 0,
    enter(index, _depth, atExit, trail) {
      onTrail[index] = 1;
      if (!atExit) return "descend";
      return paths.push(trail()) > limit ? "stop" : "retreat";
    },
    leave: (index) => onTrail.fill(0, index, index + 1),
  });
  if (paths.length > limit) return { kind: "too-large", bound: "paths", limit };
  return finished ? { kind: "solved", paths } : OUT_OF_STEPS;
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
