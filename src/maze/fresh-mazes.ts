// Extra mazes to probe programs with. They come from a public seed, so they reveal nothing about hidden mazes.
import { growTrees } from "./dig.ts";
import { hasDiagonals } from "./directions.ts";
import { draftMaze, generateMaze } from "./generate.ts";
import { type Cell, type Maze, rulesOf, sameCell } from "./maze.ts";
import { ENTRY_SIDE, EXIT_SIDE, FENCE, newPlot, spotOf, wallsOf } from "./plot.ts";
import { type Random, seededRandom } from "./random.ts";
import { bySize, isOnEdge, keyOf, onlyOpen, reachable, rewalled, rulesKeyOf } from "./shapes.ts";
import { shortestPath } from "./solve.ts";

const SEED = "fresh mazes";
const MAX_LISTING_CELLS = { straight: 18, diagonal: 10 };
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

/** Passages without loops. Some run from corner to corner, for the layouts that give no endpoints. */
function drawTree(model: Maze, rows: number, columns: number, random: Random): Maze {
  const anywhere = (): Cell => [random.below(rows), random.below(columns)];
  if (model.exit === "border") {
    const family = random.pick([model.moves === 8 ? "diagonal" : "simple", "exits"] as const);
    return draftMaze({ family, rows, columns, seed: SEED, rules: model, entry: anywhere(), exit: "border" }, random);
  }
  const inCorners = random.below(3) === 0;
  if (typeof model.moves !== "number") {
    const ends = inCorners ? undefined : "random";
    return draftMaze({ family: "simple", rows, columns, seed: SEED, rules: model, exit: ends }, random);
  }
  const entry: Cell = inCorners ? [0, 0] : anywhere();
  const exit: Cell = inCorners ? [rows - 1, columns - 1] : anywhere();
  const plot = newPlot(rows, columns, 0);
  // The exit is opened last, so that several passages may lead to it.
  plot.ground[spotOf(plot, exit)] = FENCE;
  plot.ground[spotOf(plot, entry)] = ENTRY_SIDE;
  growTrees(plot, [spotOf(plot, entry)], model.moves === 8 ? "slanting" : "straight", random);
  plot.ground[spotOf(plot, exit)] = EXIT_SIDE;
  return { ...model, rows, columns, walls: wallsOf(plot), entry, exit };
}

/** The tree and its variants: with loops, as a bare corridor, cut in two, with a walled exit, and with the exit at the entry. */
function variations(tree: Maze, random: Random): Maze[] {
  const keepsWall = (cell: Cell): boolean => (tree.exit === "border" && isOnEdge(tree, cell)) || random.below(2) === 0;
  const mazes = [tree, rewalled(tree, (cell, wall) => wall && keepsWall(cell))];
  const path = shortestPath(tree);
  if (path === null || path.length < 3) return mazes;
  const walled = (at: number): Maze => rewalled(tree, (cell, wall) => wall || sameCell(cell, path.at(at)!));
  mazes.push(onlyOpen(tree, path), walled(-2));
  if (random.below(4) === 0) mazes.push(walled(-1));
  if (random.below(4) === 0 && tree.exit !== "border") mazes.push({ ...tree, exit: tree.entry });
  return mazes;
}

const cache = new Map<string, readonly Maze[]>();

/** With many more cells to wander in, a right program could not list every path in time. */
function canListPaths(maze: Maze): boolean {
  return (
    maze.goal !== "all" ||
    reachable(maze).length <= MAX_LISTING_CELLS[hasDiagonals(maze.moves) ? "diagonal" : "straight"]
  );
}

/** Small mazes with the rules of `model`, smallest first. The same rules always give the same mazes. */
export function freshMazes(model: Maze): readonly Maze[] {
  const key = rulesKeyOf(model);
  if (!cache.has(key)) {
    const random = seededRandom(SEED);
    const mazes = SHAPES.flatMap(([rows, columns, drafts]) =>
      Array.from({ length: drafts }, () => drawTree(model, rows, columns, random)),
    ).flatMap((tree) => variations(tree, random));
    const distinct = new Map(mazes.filter(canListPaths).map((maze) => [keyOf(maze), maze]));
    cache.set(key, [...distinct.values()].sort(bySize));
  }
  return cache.get(key)!;
}

/** The two largest round sizes within `maxSide`, less `margin` for a ring that is yet to be added. */
export function largerMazes(model: Maze, maxSide: number, margin: number): Maze[] {
  const { moves, goal } = model;
  // Even a corridor has two ways round each corner, which soon makes too many to list.
  if (goal === "all" && moves === 8) return [];
  const request = { seed: SEED, rules: rulesOf(model) };
  const exit = model.exit === "border" ? model.exit : undefined;
  const families = goal === "all" ? (["serpentine"] as const) : (["simple", "serpentine", "rooms"] as const);
  return LARGER_SIDES.filter((side) => side <= maxSide)
    .slice(-2)
    .map((side) => side - margin)
    .flatMap((side) => families.map((family) => generateMaze({ ...request, exit, family, rows: side, columns: side })));
}
