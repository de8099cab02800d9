import { type Family, generateMaze } from "../../maze/generate.ts";
import { type Cell, cellAt, indexOf, isOpen, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import { shortestPath, solve } from "../../maze/solve.ts";
import { kindOf } from "./kinds.ts";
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

/** What a cramped maze may have to do without, the worst lack weighing most. */
function lacksOf(maze: Maze, shortest: Path | null, { route }: Mould, { family, trap }: Order): number {
  const sameAnswer = route?.every((cell) => isOpen(maze, ...cell)) === true;
  if (maze.exit !== "border") return 4 * Number(sameAnswer);
  return 4 * Number(sameAnswer) + 2 * Number(kindOf(maze) !== family) + Number(!isSet(trap, maze, shortest!));
}

/** One maze for each order, or null if the mould leaves no room for them. Each depends only on the orders before it. */
export function drawMazes(mould: Mould, orders: readonly Order[]): Maze[] | null {
  const taken = new Set([mould.maze.walls.join("")]);
  const mazes: Maze[] = [];
  for (const order of orders) {
    let best: { maze: Maze; lacks: number } | undefined;
    for (let draw = 0; draw < MAX_DRAWS && best?.lacks !== 0; draw++) {
      const maze = dig(mould, order, `${order.seed} ${draw}`);
      const shortest = shortestPath(maze);
      if (!isSound(maze, shortest, order)) continue;
      const lacks = lacksOf(maze, shortest, mould, order) + 3 * Number(taken.has(maze.walls.join("")));
      if (!best || lacks < best.lacks) best = { maze, lacks };
    }
    if (!best) return null;
    taken.add(best.maze.walls.join(""));
    mazes.push(best.maze);
  }
  return taken.size > orders.length / 2 ? mazes : null;
}
