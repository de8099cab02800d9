// The two traversals that the solvers, and all other searches of a maze, are built on.
import type { Direction } from "./directions.ts";
import { type Cell, cellAt, indexOf, isExit, isOpen, type Maze, type Path } from "./maze.ts";
import { directionsOf, neighbourIndex, NO_CELL, stepsOf } from "./neighbours.ts";

/** `paths` is empty when there is no way out. Only `all` gives more than one. */
export type Solution =
  | { readonly kind: "solved"; readonly paths: readonly Path[] }
  | { readonly kind: "too-large"; readonly bound: "depth" | "steps" | "paths"; readonly limit: number };

/** Bounds the searches that may enter a cell many times. One sweep of the maze always fits. */
const maxSteps = (maze: Maze): number => 40_000_000 + 10 * maze.walls.length;

export function outOfSteps(maze: Maze): Solution {
  return { kind: "too-large", bound: "steps", limit: maxSteps(maze) };
}

/** What to do at a cell: go on to its neighbours, leave them out, or end the traversal. */
type Visit = "expand" | "skip" | "stop";

interface DepthFirstVisitor {
  readonly mayEnter: (index: number, depth: number) => boolean;
  /** `trail` copies the way from the entry to this cell. */
  readonly enter: (index: number, depth: number, atExit: boolean, trail: () => Int32Array) => Visit;
  readonly leave?: (index: number) => void;
  /** Told of each step that hits a wall or leaves the grid. */
  readonly blocked?: (row: number, column: number) => void;
}

export function pathOf(maze: Maze, trail: Int32Array): Path {
  const path: Cell[] = [];
  for (const index of trail) path.push(cellAt(maze, index));
  return path;
}

/** Depth-first with an explicit stack. Returns false if it ran out of steps. */
export function depthFirst(maze: Maze, order: readonly Direction[], visitor: DepthFirstVisitor): boolean {
  const steps = stepsOf(order);
  // A search that leaves the entry unmarked may hold it twice.
  const stack = new Int32Array(maze.walls.length + 1);
  const tried = new Uint8Array(stack.length);
  let depth = 0;
  let budget = maxSteps(maze);
  const trail = (): Int32Array => {
    budget -= depth;
    return stack.slice(0, depth);
  };
  const push = (row: number, column: number): boolean => {
    const index = row * maze.columns + column;
    stack[depth++] = index;
    const visit = visitor.enter(index, depth, isExit(maze, row, column), trail);
    tried[depth - 1] = visit === "skip" ? steps.length : 0;
    return visit !== "stop";
  };

  let going = isOpen(maze, ...maze.entry) && push(...maze.entry);
  while (going && depth > 0) {
    if (budget-- <= 0) return false;
    const index = stack[depth - 1]!;
    const step = steps[tried[depth - 1]!++];
    if (step === undefined) {
      depth--;
      visitor.leave?.(index);
      continue;
    }
    const column = index % maze.columns;
    const row = (index - column) / maze.columns;
    const next = neighbourIndex(maze, row, column, step);
    if (next === NO_CELL) visitor.blocked?.(row + step[0], column + step[1]);
    else if (visitor.mayEnter(next, depth + 1)) going = push(row + step[0], column + step[1]);
  }
  return true;
}

interface BreadthFirstVisitor {
  readonly visit: (index: number, atExit: boolean) => Visit;
  readonly queued?: (index: number) => void;
  /** Called once the visited cell's neighbours are all in the queue. */
  readonly expanded?: () => void;
}

/** Visits each cell once, nearest first. Returns the index of each cell's parent; the entry is its own. */
export function breadthFirst(
  maze: Maze,
  { visit, queued, expanded }: BreadthFirstVisitor,
  order: readonly Direction[] = directionsOf(maze),
): Int32Array {
  const steps = stepsOf(order);
  const parents = new Int32Array(maze.walls.length).fill(NO_CELL);
  const queue = new Int32Array(maze.walls.length);
  const entry = indexOf(maze, maze.entry);
  if (!isOpen(maze, ...maze.entry)) return parents;
  queue[0] = parents[entry] = entry;
  for (let head = 0, tail = 1; head < tail; head++) {
    const index = queue[head]!;
    const column = index % maze.columns;
    const row = (index - column) / maze.columns;
    const action = visit(index, isExit(maze, row, column));
    if (action === "stop") break;
    if (action === "skip") continue;
    for (const step of steps) {
      const next = neighbourIndex(maze, row, column, step);
      if (next === NO_CELL || parents[next] !== NO_CELL) continue;
      parents[next] = index;
      queue[tail++] = next;
      queued?.(next);
    }
    expanded?.();
  }
  return parents;
}
