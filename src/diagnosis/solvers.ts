// The searches that the catalogue's bugs are built from, and the check of what they answer.
import { checkComplete, checkNoPath, checkRoute, checkShortest } from "../judge/validate.ts";
import { type Direction, directionsFor, STEPS } from "../maze/directions.ts";
import { indexOf, isExit, isInside, type Maze, type Path } from "../maze/maze.ts";
import { solve } from "../maze/solve.ts";
import { canMove, stepFrom } from "../maze/shapes.ts";

/** No paths means that the solver says there is none. */
export type Answer = readonly Path[] | "crash" | "silence";
export type Solver = (maze: Maze, order: readonly Direction[]) => Answer;

export function rightAnswer(maze: Maze, order: readonly Direction[]): Answer {
  if (!isInside(maze, ...maze.entry)) return "crash";
  const solution = solve(maze, { order });
  return solution.kind === "solved" ? solution.paths : "crash";
}

export function isRight(maze: Maze, answer: Answer): boolean {
  if (typeof answer === "string" || answer.some((path) => checkRoute(maze, path))) return false;
  if (answer.length === 0) return checkNoPath(maze) === null;
  if (maze.goal === "all") return checkComplete(maze, answer, true) === null;
  return maze.goal === "any" || checkShortest(maze, answer.at(-1)!) === null;
}

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

export const CLOCKWISE = Object.keys(STEPS) as Direction[];
const ORDERS = {
  4: permutations(directionsFor(4)),
  8: [directionsFor(8), CLOCKWISE, CLOCKWISE.toReversed()].flatMap((order) =>
    order.map((_, first) => [...order.slice(first), ...order.slice(0, first)]),
  ),
};

/** Direction orders that students use: all 24 for four moves, and 24 rotations of the usual tables for eight. */
export function studentOrders(moves: 4 | 8): readonly (readonly Direction[])[] {
  return ORDERS[moves];
}

interface Footprints {
  readonly routes: readonly Path[];
  /** Every cell entered, in order. */
  readonly visited: Path;
  readonly lookedOffGrid: boolean;
}

/** A depth-first search that never takes a mark back, and marks no exit. */
export function markingSearch(
  maze: Maze,
  order: readonly Direction[],
  stopAtExit: boolean,
  marksEntry = true,
): Footprints {
  const marked = new Set(marksEntry ? [indexOf(maze, maze.entry)] : []);
  const stack = [{ cell: maze.entry, tried: 0 }];
  const visited = [maze.entry];
  const routes: Path[] = isExit(maze, ...maze.entry) ? [[maze.entry]] : [];
  let lookedOffGrid = false;
  while (stack.length > 0 && !(stopAtExit && routes.length > 0)) {
    const top = stack.at(-1)!;
    const direction = order[top.tried++];
    if (direction === undefined) {
      stack.pop();
      continue;
    }
    const next = stepFrom(top.cell, direction);
    lookedOffGrid ||= !isInside(maze, ...next);
    if (!canMove(maze, top.cell, direction) || marked.has(indexOf(maze, next))) continue;
    visited.push(next);
    if (isExit(maze, ...next)) {
      routes.push([...stack.map(({ cell }) => cell), next]);
    } else {
      marked.add(indexOf(maze, next));
      stack.push({ cell: next, tried: 0 });
    }
  }
  return { routes, visited, lookedOffGrid };
}
