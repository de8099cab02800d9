// Makes mazes that a layout can express, for programs that read no size, one size or no ends.
import type { Direction } from "../maze/directions.ts";
import { misleadsDepthFirst } from "../maze/flaws.ts";
import { directionsOf } from "../maze/neighbours.ts";
import { opposite } from "../maze/directions.ts";
import { type Family, generateMaze } from "../maze/generate.ts";
import { type Cell, indexOf, isOpen, type Maze, withRing } from "../maze/maze.ts";
import { shortestLength } from "../maze/reference.ts";
import { hasLoop, isExamined, keyOf, openEdgeCells } from "../maze/shapes.ts";
import { shortestPath, solve } from "../maze/solve.ts";
import type { Group } from "../model/assignment.ts";
import type { Layout } from "../model/layout.ts";
import { hashOf } from "../util/hash.ts";
import { type SetTrap, trapSetter } from "./depth-first-traps.ts";
import { visibleFirst } from "./fixture-names.ts";
import { assumedIn, canExpress, givesEnd, marksEnds, needsSquare } from "./layout.ts";

/** The maze that is wanted, if the layout allows. */
export interface Wish {
  /** Gives the rules, and says whether the exit is the border and whether the maze is walled in. */
  readonly model: Maze;
  readonly family: Family;
  readonly rows: number;
  readonly columns: number;
  readonly ends: "corners" | "random";
}

/** A smaller maze has no room for a dead end, so a shortcut would solve it. */
const MIN_SIDE = 5;
export const MIN_FIXED_SIDE = 3;
const MAX_DRAWS = 20;
/** Repeating a maze is worse than lacking any number of directions. */
const TAKEN = 10;

export const isWalledIn = (maze: Maze): boolean => maze.exit !== "border" && openEdgeCells(maze).length === 0;

/** The maze in the layout's symbols, which is how the program will draw it. */
export function inSymbolsOf(layout: Layout, maze: Maze): Maze {
  const { wall = maze.wall, open = maze.open } = layout;
  return wall === maze.wall && open === maze.open ? maze : { ...maze, wall, open };
}

/** The same wish, layout and seed give the same maze. The layout may still be unable to express it. */
export function mazeFor(layout: Layout, { model, family, ends, ...wished }: Wish, seed: string): Maze {
  const side = Math.max(wished.rows, wished.columns);
  const { rows, columns } = layout.size ?? (needsSquare(layout) ? { rows: side, columns: side } : wished);
  const request = { family, seed, rules: inSymbolsOf(layout, model), rows, columns };
  if (model.exit === "border") return generateMaze({ ...request, exit: "border" });

  const { entry, exitFromCorner } = assumedIn(layout);
  const exit: Cell = [rows - 1 - exitFromCorner[0], columns - 1 - exitFromCorner[1]];
  const inner = { ...request, rows: rows - 2, columns: columns - 2 };
  if (layout.doors) {
    const maze = { ...withRing(generateMaze(inner)), entry, exit };
    for (const door of [entry, exit]) maze.walls[indexOf(maze, door)] = 0;
    return maze;
  }
  const [givesEntry, givesExit] = [givesEnd(layout, "entry"), givesEnd(layout, "exit")];
  const anywhere = givesExit && ends === "random" ? "random" : undefined;
  const isInset = [...entry, ...exitFromCorner].every((offset) => offset === 1);
  if (isWalledIn(model) && ((givesEntry && givesExit) || isInset) && Math.min(rows, columns) > 3)
    return withRing(generateMaze({ ...inner, exit: anywhere }));
  if (givesEntry && givesExit) return generateMaze({ ...request, exit: anywhere });
  if (!givesEntry || ends === "corners") return generateMaze({ ...request, entry, exit: anywhere ?? exit });
  const { moves } = model;
  const backwards = { ...request.rules, moves: typeof moves === "number" ? moves : moves.map(opposite) };
  const turned = generateMaze({ ...request, rules: backwards, entry: exit, exit: "random" });
  return { ...turned, moves, entry: turned.exit as Cell, exit };
}

/** The directions without which a search would miss the route, or the shortest one if that is the goal. */
function directionsNeeded(maze: Maze): Direction[] {
  const length = isExamined(maze) ? shortestLength(maze) : null;
  if (length === null) return [];
  const all = directionsOf(maze);
  return all.filter((direction) => {
    const path = shortestPath(
      maze,
      all.filter((other) => other !== direction),
    );
    return path === null || (maze.goal !== "any" && path.length > length);
  });
}

function testsShortest(maze: Maze): boolean {
  const length = maze.goal === "shortest" && isExamined(maze) ? shortestLength(maze) : null;
  return length !== null && misleadsDepthFirst(maze, length);
}

/** For a maze that was drawn by hand. */
function familyLike(maze: Maze): Family {
  if (shortestLength(maze) === null) return "unsolvable";
  if (maze.moves === 8 && maze.squeeze && shortestPath({ ...maze, moves: 4 }) === null) return "diagonal";
  return !isExamined(maze) || hasLoop(maze) ? "forks" : "simple";
}

/**
 * The maze itself if the layout can express it, or else one like it that is not among `taken`.
 * The seed is a one-way hash of the maze, so a hidden maze's stand-in is as hard to foresee as the maze.
 */
function fitMaze(
  layout: Layout,
  maze: Maze,
  family: Family | undefined,
  taken: ReadonlySet<string>,
  setTrap: SetTrap,
): Maze {
  if (canExpress(layout, maze)) return inSymbolsOf(layout, maze);
  const [rows, columns] = [Math.max(MIN_SIDE, maze.rows), Math.max(MIN_SIDE, maze.columns)];
  const wish: Wish = { model: maze, family: family ?? familyLike(maze), rows, columns, ends: "random" };
  const hasWalledExit = maze.exit !== "border" && !isOpen(maze, ...maze.exit) && !marksEnds(layout) && !layout.doors;
  const needed = directionsNeeded(maze);
  const needsTrap = testsShortest(maze);
  const lackingIn = (fitted: Maze): number => {
    // From corner to corner, a search that never goes up or left would pass most mazes.
    const kept = directionsNeeded(fitted);
    const lost = needed.filter((direction) => !kept.includes(direction)).length;
    return lost + Number(needsTrap && !testsShortest(fitted)) + (taken.has(keyOf(fitted)) ? TAKEN : 0);
  };
  let best: { maze: Maze; lacking: number } | undefined;
  for (let draw = 1; draw <= MAX_DRAWS && best?.lacking !== 0; draw++) {
    const fitted = mazeFor(layout, wish, hashOf(keyOf(maze), draw));
    if (hasWalledExit && fitted.exit !== "border") fitted.walls[indexOf(fitted, fitted.exit)] = 1;
    if (!canExpress(layout, fitted) || (fitted.goal === "all" && solve(fitted).kind === "too-large")) continue;
    const lacking = lackingIn(fitted);
    if (!best || lacking < best.lacking) best = { maze: fitted, lacking };
  }
  if (best && needsTrap) {
    const { lacking } = best;
    return setTrap(best.maze, (changed) => canExpress(layout, changed) && lackingIn(changed) <= lacking);
  }
  const plainest = wish.family === "unsolvable" ? wish.family : "simple";
  return best?.maze ?? mazeFor(layout, { ...wish, family: plainest }, hashOf(keyOf(maze)));
}

/** The groups with each maze fitted to the layout. Visible mazes are the same with or without the hidden ones. */
export function fitGroups(groups: readonly Group[], layout: Layout): readonly Group[] {
  const taken = new Set<string>();
  const setTrap = trapSetter();
  const fitted = new Map<Group, Group>();
  for (const group of visibleFirst(groups)) {
    const fixtures = group.fixtures.map((fixture) => {
      const maze = fitMaze(layout, fixture.maze, fixture.family, taken, setTrap);
      if (isExamined(maze)) taken.add(keyOf(maze));
      return maze === fixture.maze ? fixture : { ...fixture, maze };
    });
    fitted.set(group, { ...group, fixtures });
  }
  return groups.map((group) => fitted.get(group)!);
}

const FRESH_FAMILIES: readonly Family[] = ["simple", "loops", "unsolvable"];
const FRESH_PER_FAMILY = 8;

/** Mazes from a public seed, for a layout that can express few of the usual fresh ones. */
export function freshMazesFor(layout: Layout, model: Maze): Maze[] {
  if (!layout.size && !layout.doors) return [];
  const side = MIN_SIDE + 2;
  const mazes = FRESH_FAMILIES.flatMap((family) =>
    Array.from({ length: FRESH_PER_FAMILY }, (_, at) =>
      mazeFor(layout, { model, family, rows: side, columns: side, ends: "random" }, `fresh ${at}`),
    ),
  );
  return mazes.filter((maze) => maze.goal !== "all" || solve(maze).kind !== "too-large");
}
