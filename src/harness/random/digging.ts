// A program that digs a route, or builds a barrier, knows its answer with no search. Its mazes show that.
import { cellAt, isExit, isOpen, type Maze, sameCell } from "../../maze/maze.ts";
import { type Random, seededRandom } from "../../maze/random.ts";
import { reachable, rewalled } from "../../maze/shapes.ts";
import { shortestPath } from "../../maze/solve.ts";
import { groupBy } from "../../util/group-by.ts";
import { hasRoute } from "./difficulty.ts";

const MAX_MAZES = 400;
const SHUFFLES = 8;
/** In standard deviations. Chance passes the second about once in four hundred programs. */
const EXCESS = { doubtful: 1.3, dug: 3 };
/** With fewer mazes of one size, many cells are the same in all by chance. */
const MIN_ALIKE = 10;

const bySize = (mazes: readonly Maze[]): Maze[][] => [
  ...groupBy(mazes, ({ rows, columns }) => `${rows}x${columns}`).values(),
];

/** Cells on the edge stay on it. The ends stay as they are, and so does a cell that is the same in all of `alike`. */
function shufflesOf(maze: Maze, alike: readonly Maze[], random: Random): Maze[] {
  const free = [...maze.walls.keys()].filter((index) => {
    const cell = cellAt(maze, index);
    const varies = alike.length < MIN_ALIKE || alike.some(({ walls }) => walls[index] !== maze.walls[index]);
    return varies && !sameCell(cell, maze.entry) && (maze.exit === "border" || !isExit(maze, ...cell));
  });
  const zones = groupBy(free, (index) => {
    const [row, column] = cellAt(maze, index);
    return row % (maze.rows - 1) === 0 || column % (maze.columns - 1) === 0;
  });
  return Array.from({ length: SHUFFLES }, () => {
    const walls = maze.walls.slice();
    for (const zone of zones.values())
      for (const [at, from] of random.shuffled(zone).entries()) walls[zone[at]!] = maze.walls[from]!;
    return { ...maze, walls };
  });
}

/** How many steps the walls add to the route, or null if they block it. Walls that never move do not count. */
function detoursIn(mazes: readonly Maze[], bare: Maze): (number | null)[] {
  const direct = shortestPath(bare)?.length ?? 0;
  return mazes.map((maze) => shortestPath(maze)).map((path) => path && path.length - direct);
}

/** The z-score of two proportions. */
function excessOf(real: readonly boolean[], shuffled: readonly boolean[]): number {
  const shareOf = (some: readonly boolean[]): number => some.filter(Boolean).length / some.length;
  const pooled = shareOf([...real, ...shuffled]);
  const deviation = Math.sqrt(pooled * (1 - pooled) * (1 / real.length + 1 / shuffled.length));
  return (shareOf(real) - shareOf(shuffled)) / deviation || 0;
}

function withSharedWalls(maze: Maze, alike: readonly Maze[]): Maze {
  return { ...maze, walls: maze.walls.map((_wall, index) => Number(alike.every(({ walls }) => walls[index]))) };
}

/** Whether the mazes have a route, or one with no detour, more often than they do with their cells shuffled. */
export function signsOfDigging(mazes: readonly Maze[]): "none" | "some" | "clear" {
  const random = seededRandom("shuffles");
  const detours = bySize(mazes.slice(0, MAX_MAZES)).flatMap((alike) =>
    alike.map((maze) => {
      const bare = alike.length < MIN_ALIKE ? rewalled(maze, () => false) : withSharedWalls(maze, alike);
      return detoursIn([maze, ...shufflesOf(maze, alike, random)], bare);
    }),
  );
  const [real, shuffled] = [detours.map(([own]) => own ?? null), detours.flatMap((each) => each.slice(1))];
  const routed = (some: typeof real): boolean[] => some.map((detour) => detour !== null);
  const direct = (some: typeof real): boolean[] => some.flatMap((detour) => (detour === null ? [] : detour === 0));
  const excess = Math.max(...[routed, direct].map((trait) => excessOf(trait(real), trait(shuffled))));
  return excess > EXCESS.dug ? "clear" : excess > EXCESS.doubtful ? "some" : "none";
}

/** A look at an end and its neighbours shows that such a maze has no route. */
function hasSealedEnd(maze: Maze): boolean {
  const { entry, exit } = maze;
  const isSealed = (from: Maze): boolean => reachable(from).length < 2 || !isOpen(from, ...from.entry);
  return isSealed(maze) || (exit !== "border" && isSealed({ ...maze, entry: exit, exit: entry }));
}

/** Whether it takes a search to see that these mazes have no route: no one barrier or sealed end explains them all. */
export function areBlockedByChance(blocked: readonly Maze[]): boolean {
  const groups = bySize(blocked).filter((alike) => alike.length > 1);
  const shareBarrier = groups.length > 0 && groups.every((alike) => !hasRoute(withSharedWalls(alike[0]!, alike)));
  return !shareBarrier && !blocked.every(hasSealedEnd);
}
