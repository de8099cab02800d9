// Extra mazes to probe programs with. They come from a public seed, so they reveal nothing about hidden mazes.
import { neighbours } from "./neighbours.ts";
import { generateMaze } from "./generate.ts";
import { cellAt, indexOf, isOpen, type Maze, sameCell } from "./maze.ts";
import { seededRandom } from "./random.ts";
import { shortestPath } from "./solve.ts";
import { bySize, isOnEdge, keyOf, onlyOpen, reachable, rewalled, rulesKeyOf } from "./shapes.ts";

/** Gives a whole number from 0 up to, and not including, `bound`. */
type Draw = (bound: number) => number;

const SEED = "fresh mazes";
const MAX_LISTING_CELLS = { 4: 18, 8: 10 };
/** Round numbers, as the sizes of students' arrays are, so that none tells the size of a hidden maze. */
const LARGER_SIDES = [10, 12, 15, 20, 25, 30, 40, 50, 64];

const SHAPES = [
  [1, 5, 2],
  [2, 2, 4],
  [2, 4, 4],
  [3, 3, 36],
  [4, 3, 4],
  [3, 5, 4],
  [4, 4, 36],
  [5, 5, 36],
  [6, 6, 24],
  [7, 7, 16],
] as const satisfies readonly (readonly [rows: number, columns: number, drafts: number])[];

/** All walls but the entry. Some run from corner to corner, for the layouts that give no endpoints. */
function solidMaze({ exit, ...model }: Maze, rows: number, columns: number, draw: Draw): Maze {
  const walls = new Uint8Array(rows * columns).fill(1);
  const corners: Maze = { ...model, rows, columns, walls, entry: [0, 0], exit: [rows - 1, columns - 1] };
  const anywhere = (): Maze["entry"] => cellAt(corners, draw(walls.length));
  if (exit === "border") return onlyOpen({ ...corners, entry: anywhere(), exit }, []);
  return onlyOpen(draw(3) === 0 ? corners : { ...corners, entry: anywhere(), exit: anywhere() }, []);
}

/** Winding passages without loops. The exit is opened last, so that several passages may lead to it. */
function carveTree(solid: Maze, draw: Draw): Maze {
  const maze = { ...solid, walls: solid.walls.slice() };
  const anyStep = { ...rewalled(solid, () => false), squeeze: true };
  const touching = (cell: Maze["entry"]): number =>
    neighbours(anyStep, cell).filter((other) => isOpen(maze, ...other)).length;
  for (const trail = [maze.entry]; trail.length > 0; ) {
    const options = neighbours(anyStep, trail.at(-1)!).filter(
      (cell) =>
        !isOpen(maze, ...cell) && touching(cell) === 1 && (maze.exit === "border" || !sameCell(cell, maze.exit)),
    );
    if (options.length === 0) {
      trail.pop();
      continue;
    }
    const next = options[draw(options.length)]!;
    const isWayOut = maze.exit === "border" && isOnEdge(maze, next);
    // Few ways out, and none beside the entry, or every route would be one step long.
    if (isWayOut && (trail.length === 1 || draw(3) > 0)) {
      if (draw(4) === 0) trail.pop();
      continue;
    }
    maze.walls[indexOf(maze, next)] = 0;
    if (!isWayOut) trail.push(next);
  }
  if (maze.exit !== "border") maze.walls[indexOf(maze, maze.exit)] = 0;
  return maze;
}

/** The tree itself, and it with loops, as a bare corridor, cut in two, and with its exit walled or at the entry. */
function variations(tree: Maze, draw: Draw): Maze[] {
  const keepsWall = (cell: Maze["entry"]): boolean => (tree.exit === "border" && isOnEdge(tree, cell)) || draw(2) === 0;
  const mazes = [tree, rewalled(tree, (cell, wall) => wall && keepsWall(cell))];
  const path = shortestPath(tree);
  if (path === null || path.length < 3) return mazes;
  const walled = (at: number): Maze => rewalled(tree, (cell, wall) => wall || sameCell(cell, path.at(at)!));
  mazes.push(onlyOpen(tree, path), walled(-2));
  if (draw(4) === 0) mazes.push(walled(-1));
  if (draw(4) === 0 && tree.exit !== "border") mazes.push({ ...tree, exit: tree.entry });
  return mazes;
}

const cache = new Map<string, readonly Maze[]>();

/** With many more cells to wander in, a right program could not list every path in time. */
function canListPaths(maze: Maze): boolean {
  return maze.goal !== "all" || reachable(maze).length <= MAX_LISTING_CELLS[maze.moves];
}

/** Under the rules of `model`, smallest first, and always the same for the same rules. */
export function freshMazes(model: Maze): readonly Maze[] {
  const key = rulesKeyOf(model);
  if (!cache.has(key)) {
    const random = seededRandom(SEED);
    const draw: Draw = (bound) => random.below(bound);
    const mazes = SHAPES.flatMap(([rows, columns, drafts]) =>
      Array.from({ length: drafts }, () => carveTree(solidMaze(model, rows, columns, draw), draw)),
    ).flatMap((tree) => variations(tree, draw));
    const distinct = new Map(mazes.filter(canListPaths).map((maze) => [keyOf(maze), maze]));
    cache.set(key, [...distinct.values()].sort(bySize));
  }
  return cache.get(key)!;
}

/** The two largest round sizes within `maxSide`, less `margin` for a ring that is yet to be added. */
export function largerMazes(model: Maze, maxSide: number, margin: number): Maze[] {
  const { moves, squeeze, goal, wall, open } = model;
  // Even a corridor has two ways round each corner, which soon makes too many to list.
  if (goal === "all" && moves === 8) return [];
  const request = { seed: SEED, rules: { moves, squeeze, goal, wall, open } };
  const exit = model.exit === "border" ? model.exit : undefined;
  const families = goal === "all" ? (["serpentine"] as const) : (["simple", "serpentine", "rooms"] as const);
  return LARGER_SIDES.filter((side) => side <= maxSide)
    .slice(-2)
    .map((side) => side - margin)
    .flatMap((side) => families.map((family) => generateMaze({ ...request, exit, family, rows: side, columns: side })));
}
