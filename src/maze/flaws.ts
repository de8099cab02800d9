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

function commonOrders(maze: Maze): Direction[][] {
  const legal = directionsOf(maze);
  return COMMON_ORDERS.map((straight) => [...straight, ...DIAGONALS].filter((direction) => legal.includes(direction)));
}

/** Whether a depth-first search, in some common order, first finds a route longer than `shortest` cells. */
export function misleadsDepthFirst(maze: Maze, shortest: number): boolean {
  return commonOrders(maze).some((order) => {
    const solution = solve(maze, { algorithm: "stack", order });
    return solution.kind === "solved" && (solution.paths[0]?.length ?? 0) > shortest;
  });
}

/** The share of likely wrong orders of directions that find the same first route as `tieBreak` does. */
export function shareOfWrongOrdersPassing(maze: Maze): number {
  const required = directionsOf(maze);
  // Every other order reverses some two directions that are neighbours in the required one.
  const nearMisses = required.slice(1).map((later, at) => required.toSpliced(at, 2, later, required[at]!));
  const wrong = [...nearMisses, ...commonOrders(maze)].filter((order) => String(order) !== String(required));
  const algorithm = maze.goal === "shortest" ? "queue" : "stack";
  const firstRoute = (order: readonly Direction[]): string => JSON.stringify(solve(maze, { algorithm, order }));
  const right = firstRoute(required);
  return wrong.filter((order) => firstRoute(order) === right).length / Math.max(1, wrong.length);
}
