// The depth-first walk that the solvers share.
import { type Direction, STEPS } from "./directions.ts";
import { canStep, type Cell, cellAt, isExit, type Maze, type Path } from "./maze.ts";

/** `paths` is empty when there is no way out. Only `all` gives more than one. */
export type Solution =
  | { readonly kind: "solved"; readonly paths: readonly Path[] }
  | { readonly kind: "too-large"; readonly bound: "depth" | "steps" | "paths"; readonly limit: number };

/** Bounds the searches that may enter a cell many times. One sweep of the maze always fits. */
const maxSteps = (maze: Maze): number => 40_000_000 + 10 * maze.walls.length;

export function outOfSteps(maze: Maze): Solution {
  return { kind: "too-large", bound: "steps", limit: maxSteps(maze) };
}

/** What a depth-first walk does on entering a cell. */
type Visit = "descend" | "retreat" | "stop";

interface Walker {
  readonly mayEnter: (index: number, depth: number) => boolean;
  /** `trail` copies the way from the entry to this cell. */
  readonly enter: (index: number, depth: number, atExit: boolean, trail: () => Int32Array) => Visit;
  readonly leave?: (index: number) => void;
}

export function pathOf(maze: Maze, trail: Int32Array): Path {
  const path: Cell[] = [];
  for (const index of trail) path.push(cellAt(maze, index));
  return path;
}

/** Depth-first with an explicit stack. Returns false if it ran out of steps. */
export function walk(maze: Maze, order: readonly Direction[], walker: Walker): boolean {
  const steps = order.map((direction) => STEPS[direction]);
  const stack = new Int32Array(maze.walls.length);
  const tried = new Uint8Array(maze.walls.length);
  let depth = 0;
  let budget = maxSteps(maze);
  const trail = (): Int32Array => {
    budget -= depth;
    return stack.slice(0, depth);
  };
  const push = (row: number, column: number): boolean => {
    const index = row * maze.columns + column;
    stack[depth++] = index;
    const visit = walker.enter(index, depth, isExit(maze, row, column), trail);
    tried[depth - 1] = visit === "retreat" ? steps.length : 0;
    return visit !== "stop";
  };

  let going = push(...maze.entry);
  while (going && depth > 0) {
    if (budget-- <= 0) return false;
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
