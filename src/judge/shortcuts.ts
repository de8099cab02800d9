// Tells the routes that only a search finds from those that a shortcut gets right too.
import { directionsFor, STEPS } from "../maze/directions.ts";
import { canStep, indexOf, isOpen, type Maze, type Path } from "../maze/maze.ts";

/** Whether a legal route takes in every open cell that can be reached: no step leads off it. */
export function fillsMaze(maze: Maze, path: Path): boolean {
  const steps = directionsFor(maze.moves).map((direction) => STEPS[direction]);
  const walked = new Uint8Array(maze.walls.length);
  for (const cell of path) walked[indexOf(maze, cell)] = 1;
  return path.every(([row, column]) =>
    steps.every(
      ([down, right]) =>
        !canStep(maze, row, column, down, right) || walked[(row + down) * maze.columns + column + right],
    ),
  );
}

/** Listing the two ends, guessing blindly or marking every cell would do as well. */
export function needsNoSearch(maze: Maze, path: Path): boolean {
  return path.length <= 2 || !maze.walls.includes(1) || fillsMaze(maze, path);
}

/** Whether the route runs alongside itself, so that a drawing of it could as well be a route with dead ends. */
export function touchesItself(maze: Maze, path: Path): boolean {
  const steps = new Map(path.map((cell, step) => [indexOf(maze, cell), step]));
  const isFar = (row: number, column: number, step: number): boolean =>
    isOpen(maze, row, column) && Math.abs((steps.get(indexOf(maze, [row, column])) ?? step) - step) > 1;
  return path.some(([row, column], step) => isFar(row + 1, column, step) || isFar(row, column + 1, step));
}

/** Whether some fixed order of directions walks the route without turning back, so that it is also an order of visits. */
export function isVisitOrder(maze: Maze, path: Path): boolean {
  const steps = directionsFor(maze.moves).map((direction) => STEPS[direction]);
  const walked = new Set<number>();
  /** For each direction, a bit for each direction that was taken in preference to it. */
  const beatenBy = steps.map(() => 0);
  for (const [at, [row, column]] of path.slice(0, -1).entries()) {
    walked.add(indexOf(maze, [row, column]));
    const next = path[at + 1]!;
    const taken = steps.findIndex(([down, right]) => row + down === next[0] && column + right === next[1]);
    for (const [other, [down, right]] of steps.entries()) {
      const wasFree =
        canStep(maze, row, column, down, right) && !walked.has(indexOf(maze, [row + down, column + right]));
      if (wasFree && other !== taken) beatenBy[other]! |= 1 << taken;
    }
  }
  let ranked = 0;
  for (const _round of steps)
    for (const [direction, rivals] of beatenBy.entries()) if ((rivals & ~ranked) === 0) ranked |= 1 << direction;
  return ranked === 2 ** steps.length - 1;
}
