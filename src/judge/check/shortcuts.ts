// Recognises routes that a program could print without searching.
import { STEPS } from "../../maze/directions.ts";
import { indexOf, isOpen, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import { directionsOf, neighbourIndex, neighbours, NO_CELL, stepFrom } from "../../maze/neighbours.ts";

/** Whether a legal route takes in every open cell that can be reached: no step leads off it. */
export function fillsMaze(maze: Maze, path: Path): boolean {
  const walked = new Uint8Array(maze.walls.length);
  for (const cell of path) walked[indexOf(maze, cell)] = 1;
  return path.every((cell) => neighbours(maze, cell).every((next) => walked[indexOf(maze, next)]));
}

/** Whether listing the two ends, walking blindly or marking every cell would give this route too. */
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
  const directions = directionsOf(maze);
  const walked = new Set<number>();
  /** For each direction, a bit for each direction that was taken in preference to it. */
  const beatenBy = directions.map(() => 0);
  for (const [at, cell] of path.slice(0, -1).entries()) {
    walked.add(indexOf(maze, cell));
    const taken = directions.findIndex((direction) => sameCell(stepFrom(cell, direction), path[at + 1]!));
    for (const [other, direction] of directions.entries()) {
      const next = neighbourIndex(maze, ...cell, STEPS[direction]);
      const wasFree = next !== NO_CELL && !walked.has(next);
      if (wasFree && other !== taken) beatenBy[other]! |= 1 << taken;
    }
  }
  // An order exists if every direction can be ranked after all those that beat it.
  let ranked = 0;
  for (const _round of directions)
    for (const [direction, rivals] of beatenBy.entries()) if ((rivals & ~ranked) === 0) ranked |= 1 << direction;
  return ranked === 2 ** directions.length - 1;
}
