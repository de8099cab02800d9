// Most random mazes are blocked at once or yield to any walk. This picks out those that test a search, by the maze alone.
import { DIAGONALS } from "../../maze/directions.ts";
import { hasDeadEnd, misleadsDepthFirst } from "../../maze/flaws.ts";
import { greedyWalk } from "../../maze/greedy-walk.ts";
import { cellAt, type Maze } from "../../maze/maze.ts";
import { STRAIGHT_ORDERS } from "../../maze/move-orders.ts";
import { seededRandom } from "../../maze/random.ts";
import { shortestLength } from "../../maze/reference.ts";
import { reachable } from "../../maze/shapes.ts";
import { memoize } from "../../util/memoize.ts";
import type { EndPair } from "./printed-maze.ts";

const MIN_ROUTE_CELLS = 5;
const TRIED_ENDS = 60;

export const hasRoute = (maze: Maze): boolean => shortestLength(maze) !== null;

/** For each order of moves, whether a walk that never backtracks misses the maze's route. */
const trapsIn = memoize((maze: Maze): boolean[] =>
  STRAIGHT_ORDERS.map((order) => hasRoute(maze) && greedyWalk(maze, [...DIAGONALS, ...order]) === null),
);

export function needsSearch(maze: Maze): boolean {
  return (shortestLength(maze) ?? 0) >= MIN_ROUTE_CELLS && trapsIn(maze).includes(true);
}

export function trapEveryWalk(mazes: readonly Maze[]): boolean {
  return STRAIGHT_ORDERS.every((_order, at) => mazes.some((maze) => trapsIn(maze)[at]));
}

/** Of use only between two mazes that both have a route, or both have none. */
export const difficultyOf = memoize((maze: Maze): number => {
  const length = shortestLength(maze);
  if (length === null) return reachable(maze).length;
  const misleads = maze.goal !== "any" && misleadsDepthFirst(maze, length);
  const traps = trapsIn(maze).filter(Boolean).length;
  return traps + STRAIGHT_ORDERS.length * Number(misleads) + Number(hasDeadEnd(maze)) + length / maze.walls.length;
});

/** The hardest first, except that a maze moves up if it is the first to trap some walk. */
export function hardestFirst<Item extends { readonly maze: Maze }>(items: readonly Item[]): Item[] {
  const sorted = items.toSorted((a, b) => difficultyOf(b.maze) - difficultyOf(a.maze));
  const firstTraps = STRAIGHT_ORDERS.map((_order, at) => sorted.find(({ maze }) => trapsIn(maze)[at]));
  return [...new Set([...sorted.filter((item) => firstTraps.includes(item)), ...sorted])];
}

/** Open cells to type as the ends: far apart with a route between them, or with none if `blocked` and it can be. */
export function chooseEnds(grid: Maze, seed: number, blocked: boolean): EndPair | null {
  const random = seededRandom(`ends ${seed}`);
  const open = [...grid.walls.keys()].filter((index) => !grid.walls[index]).map((index) => cellAt(grid, index));
  if (open.length < 2) return null;
  const tried = Array.from({ length: TRIED_ENDS }, () => {
    const entry = random.pick(open);
    const near = reachable({ ...grid, entry, exit: [-1, -1] });
    const exit = random.pick(blocked ? open : near.slice(-Math.ceil(near.length / 3)));
    return { maze: { ...grid, entry, exit }, ends: [entry, exit] as const };
  });
  const wanted = tried.filter(({ maze }) => hasRoute(maze) !== blocked);
  return hardestFirst(wanted.length > 0 ? wanted : tried)[0]!.ends;
}
