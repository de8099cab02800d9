// What makes a maze a poor test. The generator draws again while it finds any.
import { DIAGONALS, type Direction } from "./directions.ts";
import { cellAt, indexOf, type Maze } from "./maze.ts";
import { directionsOf, linksFrom } from "./neighbours.ts";
import { solve } from "./solve.ts";
import { breadthFirst } from "./traverse.ts";

/** Whether a reachable cell leads nowhere but back. Without one, a list of all visited cells could pass for a route. */
export function hasDeadEnd(maze: Maze): boolean {
  const entry = indexOf(maze, maze.entry);
  let found = false;
  breadthFirst(maze, {
    visit(index, atExit) {
      if (atExit) return "skip";
      found = index !== entry && linksFrom(maze, cellAt(maze, index)) < 1;
      return found ? "stop" : "expand";
    },
  });
  return found;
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
    const order = [...straight, ...DIAGONALS].filter((direction) => directionsOf(maze).includes(direction));
    const solution = solve(maze, { algorithm: "stack", order });
    return solution.kind === "solved" && (solution.paths[0]?.length ?? 0) > shortest;
  });
}
