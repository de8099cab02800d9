// Mazes for a set of moves such as right and down. A dug tree seldom has a route under such moves, so a route is laid
// first, and other cells are opened around it at random.
import { directionsFor, hasDiagonals, opposite } from "./directions.ts";
import type { MazeRequest } from "./generate.ts";
import { type Cell, indexOf, type Maze, type Path, rulesOf } from "./maze.ts";
import { neighbours } from "./neighbours.ts";
import { borderCells } from "./plot.ts";
import type { Random } from "./random.ts";
import { isOnEdge, rewalled } from "./shapes.ts";
import { shortestPath } from "./solve.ts";
import { breadthFirst } from "./traverse.ts";

type Field = Maze & { readonly exit: Cell };

const OPEN_PERCENT = { straight: 58, diagonal: 38 };
/** Added for the families that have many routes. */
const LOOPS_PERCENT = 10;
const END_DRAWS = 12;

/** Pairs of ends that the request allows, the usual pair first. */
function possibleEnds(request: MazeRequest, byBorder: boolean, random: Random): [Cell, Cell][] {
  const { rows, columns, entry, exit } = request;
  if (byBorder || exit === "random") {
    const border = borderCells(request);
    const draw = (): Cell => (byBorder ? random.pick(border) : [random.below(rows), random.below(columns)]);
    return Array.from({ length: END_DRAWS }, () => [entry ?? draw(), draw()]);
  }
  const corners = [0, rows - 1].flatMap((row) => [0, columns - 1].map((column): Cell => [row, column]));
  const exits = typeof exit === "object" ? [exit] : corners.toReversed();
  return (entry ? [entry] : corners).flatMap((from) => exits.map((to): [Cell, Cell] => [from, to]));
}

/** A grid with no inner walls, and the ends that are farthest apart under the moves. */
function openField(request: MazeRequest, byBorder: boolean, random: Random): Field {
  const { rows, columns, rules } = request;
  const fields = possibleEnds(request, byBorder, random).map(([entry, exit]) => {
    const field = { ...rulesOf(rules), rows, columns, walls: new Uint8Array(rows * columns), entry, exit };
    if (byBorder) for (const cell of borderCells(request)) field.walls[indexOf(field, cell)] = 1;
    for (const end of [entry, exit]) field.walls[indexOf(field, end)] = 0;
    return { field, length: shortestPath(field)?.length ?? 0 };
  });
  return fields.reduce((best, other) => (other.length > best.length ? other : best)).field;
}

/** One of the shortest routes, or as much of one as there is. */
function randomRoute(field: Field, random: Random): Path {
  const nearestFirst: number[] = [];
  const backwards = { ...field, entry: field.exit, moves: directionsFor(field.moves).map(opposite) };
  const parents = breadthFirst(backwards, { visit: (index) => (nearestFirst.push(index), "expand") });
  const distances = new Int32Array(field.walls.length);
  for (const index of nearestFirst) distances[index] = distances[parents[index]!]! + 1;
  const route = [field.entry];
  for (let left = distances[indexOf(field, field.entry)]! - 1; left > 0; left--) {
    const nearer = neighbours(field, route.at(-1)!).filter((cell) => distances[indexOf(field, cell)] === left);
    route.push(random.pick(nearer));
  }
  return route;
}

/** One attempt at the request. It has no route if the moves cannot join the ends that were asked for. */
export function draftForMoveSet(request: MazeRequest, random: Random): Maze {
  const { family, rules } = request;
  const byBorder = request.exit === "border" || (request.exit === undefined && family === "exits");
  const field = openField(request, byBorder, random);
  const route = randomRoute(field, random);
  const kept = new Set([...route, field.exit].map((cell) => indexOf(field, cell)));
  const percent =
    OPEN_PERCENT[hasDiagonals(rules.moves) ? "diagonal" : "straight"] +
    (["loops", "rooms", "unsolvable"].includes(family) ? LOOPS_PERCENT : 0);
  const isWall = (cell: Cell): boolean =>
    !kept.has(indexOf(field, cell)) &&
    ((byBorder && family !== "exits" && isOnEdge(field, cell)) || random.below(100) >= percent);
  const maze = rewalled({ ...field, exit: byBorder ? "border" : field.exit }, isWall);
  if (family !== "unsolvable") return maze;
  // Each cut is in the route's second half, so that a search has some way to go first.
  for (let path = shortestPath(maze); path && path.length > 2; path = shortestPath(maze))
    maze.walls[indexOf(maze, path[path.length - 2 - random.below((path.length - 1) >> 1)]!)] = 1;
  return maze;
}
