// Walls up cells of a maze until a plain backtracking search can list all its routes in time.
import { bothWays } from "./directions.ts";
import { type Cell, cellAt, indexOf, isExit, isOpen, type Maze } from "./maze.ts";
import { directionsOf, neighbours } from "./neighbours.ts";
import { reachable } from "./shapes.ts";
import { shortestPath } from "./solve.ts";
import { depthFirst } from "./traverse.ts";

/** Cells entered, and cells printed, beyond one sweep of the maze. A slow interpreter does this well within a second. */
const MAX_WORK = 10_000;
const MAX_REFUSED_CELLS = 8;
const MAX_TRIED_CELLS = 200;

function isQuickToList(maze: Maze): boolean {
  const onTrail = new Uint8Array(maze.walls.length);
  let left = MAX_WORK + 2 * maze.walls.length;
  depthFirst(maze, directionsOf(maze), {
    mayEnter: (index) => onTrail[index] === 0,
    enter(index, depth, atExit) {
      onTrail[index] = 1;
      left -= atExit ? depth : 1;
      return left < 0 ? "stop" : atExit ? "skip" : "expand";
    },
    leave: (index) => (onTrail[index] = 0),
  });
  return left >= 0;
}

/** Under the goal `all`, the maze with few enough loops. It keeps a shortest route, and as many dead ends as it can. */
export function withFewRoutes(maze: Maze): Maze {
  if (maze.goal !== "all" || isQuickToList(maze)) return maze;
  const path = shortestPath(maze) ?? [maze.entry];
  // Where squeezing is forbidden, a diagonal step needs an open cell beside it.
  const beside = (maze.squeeze ? [] : path.slice(1)).map(([row, column], at): Cell => {
    const [rowBefore, columnBefore] = path[at]!;
    return isOpen(maze, row, columnBefore) ? [row, columnBefore] : [rowBefore, column];
  });
  const route = new Set([...path, ...beside].map((cell) => indexOf(maze, cell)));
  const others = reachable(maze)
    .map((cell) => indexOf(maze, cell))
    .filter((index) => !route.has(index));
  const thinned = { ...maze, walls: maze.walls.slice() };
  for (const index of others) thinned.walls[index] = 1;

  // A cell that touches only one open cell makes no loop.
  const undirected = { ...thinned, moves: bothWays(maze.moves), squeeze: true };
  const closing: number[] = [];
  for (const index of others) {
    const touched = neighbours(undirected, cellAt(maze, index));
    if (touched.length === 1 && !isExit(maze, ...touched[0]!)) thinned.walls[index] = 0;
    else closing.push(index);
  }
  let refused = 0;
  for (const index of closing.slice(0, MAX_TRIED_CELLS)) {
    thinned.walls[index] = 0;
    if (isQuickToList(thinned)) continue;
    thinned.walls[index] = 1;
    if (++refused === MAX_REFUSED_CELLS) break;
  }
  return thinned;
}
