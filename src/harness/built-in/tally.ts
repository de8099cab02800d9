// Two wrong searches pass or fail by their order of directions, so no single swap catches every order. The tally
// records how each order has done so far, and the next swap is drawn to catch those that have done best.
import { type Direction, studentOrders } from "../../maze/directions.ts";
import { greedyWalk } from "../../maze/greedy-walk.ts";
import { type Cell, type Maze, sameCell } from "../../maze/maze.ts";
import { shortestPath } from "../../maze/solve.ts";
import { stepFrom } from "../../maze/neighbours.ts";
import { markingSearch } from "../../maze/marking-search.ts";
import { answerOf, checkAnswer } from "../../judge/check/answer.ts";

export interface Tally {
  /** The orders in which a search that never marks its entry has passed every swap, and could yet be caught. */
  readonly uncaught: readonly (readonly Direction[])[];
  /** For each order, how many swaps a walk that never backtracks has passed. */
  readonly walked: readonly number[];
}

const MAX_WALKED = 2;

/** `loose` are the cells that a swap may open. A route can return through the entry only if it has two ways on. */
export function startTally({ entry, exit, moves }: Maze, loose: readonly Cell[]): Tally {
  const orders = studentOrders(moves);
  const usable = exit === "border" ? loose : [...loose, exit];
  const ways = orders[0]!.filter((way) => usable.some((cell) => sameCell(cell, stepFrom(entry, way))));
  return { uncaught: ways.length > 1 ? orders : [], walked: orders.map(() => 0) };
}

function revisitsEntry(maze: Maze, order: readonly Direction[]): boolean {
  const [route = []] = markingSearch(maze, order, true, false).routes;
  return route.slice(1).some((cell) => sameCell(cell, maze.entry));
}

function walkedWith({ walked }: Tally, maze: Maze): number[] {
  return studentOrders(maze.moves).map((order, at) => {
    const route = greedyWalk(maze, order);
    return walked[at]! + Number(Array.isArray(route) && !checkAnswer(maze, answerOf([route])));
  });
}

export function sparesUnmarkedEntry({ uncaught }: Tally, maze: Maze): boolean {
  return uncaught.length > 0 && !uncaught.some((order) => revisitsEntry(maze, order));
}

/** How far over `MAX_WALKED` this maze would take the best walk that passes it. */
export function walkExcess(tally: Tally, maze: Maze): number {
  const raised = walkedWith(tally, maze).filter((count, at) => count > tally.walked[at]!);
  return Math.max(MAX_WALKED, ...raised) - MAX_WALKED;
}

export function tallyWith(tally: Tally, maze: Maze): Tally {
  // This maze was the best of many drafts. If it catches none of the remaining orders, no maze will.
  const hopeless = shortestPath(maze) !== null && sparesUnmarkedEntry(tally, maze);
  const uncaught = hopeless ? [] : tally.uncaught.filter((order) => !revisitsEntry(maze, order));
  return { uncaught, walked: walkedWith(tally, maze) };
}
