// What makes a maze a poor test. The generator draws again while it finds any.
import { type Direction, directionsFor, STEPS } from "./directions.ts";
import { canStep, cellAt, indexOf, isExit, type Maze } from "./maze.ts";
import { solve } from "./solve.ts";

/** Whether a flood from the entry fills a cell with one neighbour. No route has one, so the two can be told apart. */
export function hasDeadEnd(maze: Maze): boolean {
  const steps = directionsFor(maze.moves).map((direction) => STEPS[direction]);
  const seen = new Uint8Array(maze.walls.length);
  const queue = [indexOf(maze, maze.entry)];
  seen[queue[0]!] = 1;
  for (const index of queue) {
    const [row, column] = cellAt(maze, index);
    if (isExit(maze, row, column)) continue;
    let neighbours = 0;
    for (const step of steps) {
      if (!canStep(maze, row, column, step[0], step[1])) continue;
      neighbours++;
      const next = index + step[0] * maze.columns + step[1];
      if (!seen[next]) queue.push(next);
      seen[next] = 1;
    }
    if (neighbours === 1 && index !== queue[0]) return true;
  }
  return false;
}

const COMMON_ORDERS: readonly (readonly Direction[])[] = [
  ["E", "S", "W", "N"],
  ["N", "E", "S", "W"],
  ["N", "S", "W", "E"],
  ["S", "W", "N", "E"],
];

/** Whether a depth-first search, in some common order, first finds a route longer than `shortest` cells. */
export function misleadsDepthFirst(maze: Maze, shortest: number): boolean {
  return COMMON_ORDERS.some((straight) => {
    const order = [...straight, ...directionsFor(maze.moves).slice(4)];
    const solution = solve(maze, { algorithm: "stack", order });
    return solution.kind === "solved" && (solution.paths[0]?.length ?? 0) > shortest;
  });
}
