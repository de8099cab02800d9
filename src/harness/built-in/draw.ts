import { type Family, generateMaze } from "../../maze/generate.ts";
import { type Cell, cellAt, indexOf, isExit, isOpen, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import { seededRandom } from "../../maze/random.ts";
import { shortestPath, solve } from "../../maze/solve.ts";
import { kindOf } from "./kinds.ts";
import { sparesUnmarkedEntry, startTally, type Tally, tallyWith, walkExcess } from "./tally.ts";
import { isSet, type Trap } from "./traps.ts";

/** What every swap has in common with the student's maze. */
export interface Constraints {
  readonly maze: Maze;
  /** For the top, bottom, left and right: 1 if that side stays solid but for the ends, since the program may count on it. */
  readonly solidSides: readonly [number, number, number, number];
  /** What the unchanged program answers. It must not be right again. */
  readonly route: Path | null;
}

/** What one swap is to be. */
export interface SwapRequest extends Pick<Maze, "goal"> {
  readonly family: Family;
  /** Only where any way out will do. */
  readonly trap: Trap;
  readonly seed: string;
}

export const NO_SOLID_SIDES = [0, 0, 0, 0] as const;
const MAX_DRAWS = 60;
const VARIANTS = 3;
const LOOSE_REACH = 2;

export function solidSidesOf(maze: Maze): Constraints["solidSides"] {
  const ends = maze.exit === "border" ? [maze.entry] : [maze.entry, maze.exit];
  const gaps = Array.from(maze.walls, (_, index) => cellAt(maze, index)).filter(
    (cell) => isOpen(maze, ...cell) && !ends.some((end) => sameCell(end, cell)),
  );
  const solid = (axis: 0 | 1, line: number): number => Number(gaps.every((cell) => cell[axis] !== line));
  return [solid(0, 0), solid(0, maze.rows - 1), solid(1, 0), solid(1, maze.columns - 1)];
}

/** Digs within the solid sides. An end that lies in one of them is a door to the nearest cell inside. */
function dig(
  { maze, solidSides: [top, bottom, left, right] }: Constraints,
  { family, goal }: SwapRequest,
  seed: string,
): Maze {
  const [rows, columns] = [maze.rows - top - bottom, maze.columns - left - right];
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));
  const inside = ([row, column]: Cell): Cell => [clamp(row - top, rows), clamp(column - left, columns)];
  const { entry, exit } = maze;
  const ends = { entry: inside(entry), exit: exit === "border" ? exit : inside(exit) };
  const dug = generateMaze({ family, rows, columns, seed, rules: { ...maze, goal }, ...ends });
  const walls = new Uint8Array(maze.walls.length).fill(1);
  for (let row = 0; row < rows; row++) {
    walls.set(dug.walls.subarray(row * columns, (row + 1) * columns), indexOf(maze, [row + top, left]));
  }
  for (const end of [entry, exit]) if (end !== "border") walls[indexOf(maze, end)] = 0;
  return { ...maze, goal, walls };
}

/** Whether the maze is a fair test of the program. */
function isFair(maze: Maze, shortest: Path | null, { family }: SwapRequest): boolean {
  if ((shortest === null) !== (family === "unsolvable")) return false;
  if (maze.goal === "all" && solve(maze).kind === "too-large") return false;
  // A program for loops must cope with the plainer kinds too, but not the other way round.
  return maze.exit !== "border" || family === "loops" || [family, "simple"].includes(kindOf(maze));
}

const canDefeat = (route: Path | null, maze: Maze): boolean => !route?.every((cell) => isOpen(maze, ...cell));

/** The cells near the entry that a swap may open or close. Where any way out will do, the border is left as dug. */
function looseCells({ maze, solidSides }: Constraints): Cell[] {
  const { rows, columns, entry, exit } = maze;
  const [top, bottom, left, right] = exit === "border" ? [1, 1, 1, 1] : solidSides;
  return Array.from(maze.walls, (_, index) => cellAt(maze, index))
    .filter(([row, column]) => row >= top && row < rows - bottom && column >= left && column < columns - right)
    .filter((cell) => cell.every((line, axis) => Math.abs(line - entry[axis]!) <= LOOSE_REACH))
    .filter((cell) => !sameCell(cell, entry) && !isExit(maze, ...cell));
}

/** Digging gives a small maze few shapes, and seldom a fork at the entry. So each dug maze is also varied there. */
function* drafts(constraints: Constraints, request: SwapRequest): Generator<Maze> {
  const loose = looseCells(constraints);
  const random = seededRandom(request.seed);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const dug = dig(constraints, request, `${request.seed} ${draw}`);
    yield dug;
    for (let left = VARIANTS; left > 0; left--) {
      const walls = dug.walls.slice();
      for (const cell of loose) if (random.below(3) === 0) walls[indexOf(dug, cell)]! ^= 1;
      yield { ...dug, walls };
    }
  }
}

/** Null if the constraints leave no room for a maze of the requested family. */
function drawMaze(
  constraints: Constraints,
  request: SwapRequest,
  taken: ReadonlySet<string>,
  tally: Tally,
): Maze | null {
  let best: { maze: Maze; penalty: number } | undefined;
  for (const maze of drafts(constraints, request)) {
    const shortest = shortestPath(maze);
    if (!isFair(maze, shortest, request)) continue;
    // Penalty for each trait that a small maze cannot have.
    const penalty =
      9 * Number(shortest !== null && sparesUnmarkedEntry(tally, maze)) +
      8 * Number(!canDefeat(constraints.route, maze)) +
      6 * Number(taken.has(maze.walls.join(""))) +
      4 * Number(maze.exit === "border" && kindOf(maze) !== request.family) +
      2 * Number(maze.exit === "border" && !isSet(request.trap, maze, shortest!)) +
      walkExcess(tally, maze);
    if (!best || penalty < best.penalty) best = { maze, penalty };
    if (penalty === 0) break;
  }
  return best?.maze ?? null;
}

/**
 * One maze for each request, or null if the constraints leave too little room. Each depends only on the requests
 * before it. Tight constraints may give one maze more than once.
 */
export function drawMazes(constraints: Constraints, requests: readonly SwapRequest[]): Maze[] | null {
  const taken = new Set([constraints.maze.walls.join("")]);
  const mazes: Maze[] = [];
  let tally = startTally(constraints.maze, looseCells(constraints));
  for (const request of requests) {
    const maze =
      drawMaze(constraints, request, taken, tally) ??
      drawMaze(constraints, { ...request, family: "simple" }, taken, tally);
    if (!maze) return null;
    taken.add(maze.walls.join(""));
    mazes.push(maze);
    tally = tallyWith(tally, maze);
  }
  // Otherwise a right program could not be told from one that prints a fixed answer.
  return mazes.filter((maze) => canDefeat(constraints.route, maze)).length >= requests.length / 3 ? mazes : null;
}
