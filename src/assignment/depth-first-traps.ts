// In a small maze a depth-first search nearly always finds the shortest route. This moves walls until it does not.
import { type Direction, directionsFor } from "../maze/directions.ts";
import { cellAt, isExit, type Maze, sameCell } from "../maze/maze.ts";
import { STRAIGHT_ORDERS } from "../maze/move-orders.ts";
import { seededRandom } from "../maze/random.ts";
import { keyOf, openEdgeCells } from "../maze/shapes.ts";
import { shortestPath, solve } from "../maze/solve.ts";
import { hashOf } from "../util/hash.ts";

/** The maze, or one like it that `isAllowed` and that misleads a depth-first search. */
export type SetTrap = (maze: Maze, isAllowed: (changed: Maze) => boolean) => Maze;

/** The generator has room to mislead a search in a larger maze. */
const MAX_CELLS = 64;
const MAX_TRIES = 400;
const MAX_CHANGED_CELLS = 8;

function ordersMisled(maze: Maze, orders: typeof STRAIGHT_ORDERS): (readonly Direction[])[] {
  const shortest = shortestPath(maze)?.length;
  if (shortest === undefined) return [];
  return orders.filter((straight) => {
    const solution = solve(maze, { algorithm: "stack", order: [...straight, ...directionsFor(maze.moves).slice(4)] });
    return solution.kind === "solved" && (solution.paths[0]?.length ?? 0) > shortest;
  });
}

/** The maze, then copies with a few cells changed. The ends and an outer wall stay as they are. */
function* variantsOf(maze: Maze): Generator<Maze> {
  yield maze;
  const random = seededRandom(hashOf(keyOf(maze)));
  const margin = Number(openEdgeCells(maze).length <= 2);
  const free = [...maze.walls.keys()].filter((index) => {
    const [row, column] = cellAt(maze, index);
    const isInside = Math.min(row, column, maze.rows - 1 - row, maze.columns - 1 - column) >= margin;
    return isInside && !sameCell([row, column], maze.entry) && !isExit(maze, row, column);
  });
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const walls = maze.walls.slice();
    const count = 1 + Math.floor((tries * MAX_CHANGED_CELLS) / MAX_TRIES);
    for (const index of random.shuffled(free).slice(0, count)) walls[index] = Number(!walls[index]);
    yield { ...maze, walls };
  }
}

/** Each maze is to mislead an order of moves that those before it did not, until all have had their turn. */
export function trapSetter(): SetTrap {
  let left = STRAIGHT_ORDERS;
  return (maze, isAllowed) => {
    if (maze.walls.length > MAX_CELLS) return maze;
    for (const variant of variantsOf(maze)) {
      const misled = ordersMisled(variant, left);
      if (misled.length === 0 || !isAllowed(variant)) continue;
      left = misled.length === left.length ? STRAIGHT_ORDERS : left.filter((order) => !misled.includes(order));
      return variant;
    }
    return maze;
  };
}
