import { type Family, generateMaze } from "../../maze/generate.ts";
import { type Cell, cellAt, indexOf, isExit, isOpen, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import { seededRandom } from "../../maze/random.ts";
import { shortestPath, solve } from "../../maze/solve.ts";
import { kindOf } from "./kinds.ts";
import { sparesUnmarkedEntry, startTally, type Tally, tallyWith, walkExcess } from "./tally.ts";
import { isSet, type Trap } from "./traps.ts";

/** What every swap has in common with the student's maze. */
export interface Mould {
  readonly maze: Maze;
  /** For the top, bottom, left and right: 1 if that side stays solid but for the ends, since the program may count on it. */
  readonly solidSides: readonly [number, number, number, number];
  /** What the unchanged program answers. It must not be right again. */
  readonly route: Path | null;
}

export interface Order extends Pick<Maze, "goal"> {
  readonly family: Family;
  /** Only where any way out will do. */
  readonly trap: Trap;
  readonly seed: string;
}

export const NO_SOLID_SIDES = [0, 0, 0, 0] as const;
const MAX_DRAWS = 60;
const VARIANTS = 3;
const LOOSE_REACH = 2;

export function solidSidesOf(maze: Maze): Mould["solidSides"] {
  const ends = maze.exit === "border" ? [maze.entry] : [maze.entry, maze.exit];
  const gaps = Array.from(maze.walls, (_, index) => cellAt(maze, index)).filter(
    (cell) => isOpen(maze, ...cell) && !ends.some((end) => sameCell(end, cell)),
  );
  const solid = (axis: 0 | 1, line: number): number => Number(gaps.every((cell) => cell[axis] !== line));
  return [solid(0, 0), solid(0, maze.rows - 1), solid(1, 0), solid(1, maze.columns - 1)];
}

/** Digs within the solid sides. An end that lies in one of them is a door to the nearest cell inside. */
function dig({ maze, solidSides: [top, bottom, left, right] }: Mould, { family, goal }: Order, seed: string): Maze {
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

/** Without these a swap would be unfair. */
function isSound(maze: Maze, shortest: Path | null, { family }: Order): boolean {
  if ((shortest === null) !== (family === "unsolvable")) return false;
  if (maze.goal === "all" && solve(maze).kind === "too-large") return false;
  // A program for loops must cope with the plainer kinds too, but not the other way round.
  return maze.exit !== "border" || family === "loops" || [family, "simple"].includes(kindOf(maze));
}

const canDefeat = (route: Path | null, maze: Maze): boolean => !route?.every((cell) => isOpen(maze, ...cell));

/** The cells near the entry that a swap may open or close. Where any way out will do, the border is left as dug. */
function looseCells({ maze, solidSides }: Mould): Cell[] {
  const { rows, columns, entry, exit } = maze;
  const [top, bottom, left, right] = exit === "border" ? [1, 1, 1, 1] : solidSides;
  return Array.from(maze.walls, (_, index) => cellAt(maze, index))
    .filter(([row, column]) => row >= top && row < rows - bottom && column >= left && column < columns - right)
    .filter((cell) => cell.every((line, axis) => Math.abs(line - entry[axis]!) <= LOOSE_REACH))
    .filter((cell) => !sameCell(cell, entry) && !isExit(maze, ...cell));
}

/** Digging gives a small maze few shapes, and seldom a fork at the entry. So each dug maze is also varied there. */
function* drafts(mould: Mould, order: Order): Generator<Maze> {
  const loose = looseCells(mould);
  const random = seededRandom(order.seed);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const dug = dig(mould, order, `${order.seed} ${draw}`);
    yield dug;
    for (let left = VARIANTS; left > 0; left--) {
      const walls = dug.walls.slice();
      for (const cell of loose) if (random.below(3) === 0) walls[indexOf(dug, cell)]! ^= 1;
      yield { ...dug, walls };
    }
  }
}

/** Null if the mould has no room for a maze of the order's family. */
function drawMaze(mould: Mould, order: Order, taken: ReadonlySet<string>, tally: Tally): Maze | null {
  let best: { maze: Maze; lacks: number } | undefined;
  for (const maze of drafts(mould, order)) {
    const shortest = shortestPath(maze);
    if (!isSound(maze, shortest, order)) continue;
    // What a cramped maze may have to do without, the worst lack weighing most.
    const lacks =
      9 * Number(shortest !== null && sparesUnmarkedEntry(tally, maze)) +
      8 * Number(!canDefeat(mould.route, maze)) +
      6 * Number(taken.has(maze.walls.join(""))) +
      4 * Number(maze.exit === "border" && kindOf(maze) !== order.family) +
      2 * Number(maze.exit === "border" && !isSet(order.trap, maze, shortest!)) +
      walkExcess(tally, maze);
    if (!best || lacks < best.lacks) best = { maze, lacks };
    if (lacks === 0) break;
  }
  return best?.maze ?? null;
}

/**
 * One maze for each order, or null if the mould leaves too little room. Each depends only on the orders before it.
 * A small mould may give one maze more than once.
 */
export function drawMazes(mould: Mould, orders: readonly Order[]): Maze[] | null {
  const taken = new Set([mould.maze.walls.join("")]);
  const mazes: Maze[] = [];
  let tally = startTally(mould.maze, looseCells(mould));
  for (const order of orders) {
    const maze = drawMaze(mould, order, taken, tally) ?? drawMaze(mould, { ...order, family: "simple" }, taken, tally);
    if (!maze) return null;
    taken.add(maze.walls.join(""));
    mazes.push(maze);
    tally = tallyWith(tally, maze);
  }
  // Otherwise a right program could not be told from one that prints a fixed answer.
  return mazes.filter((maze) => canDefeat(mould.route, maze)).length >= orders.length / 3 ? mazes : null;
}
