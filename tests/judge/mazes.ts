import { directionsFor, STEPS } from "../../src/maze/directions.ts";
import { canStep, DEFAULT_RULES, isExit, isOpen } from "../../src/maze/maze.ts";
import { solve } from "../../src/maze/solve.ts";
import { drawn } from "../maze/mazes.ts";

/** A maze from rows of 0 and 1, from corner to corner unless `rest` says otherwise. */
export const mazeOf = (grid, rest = {}) => drawn(grid.replaceAll("0", ".").replaceAll("1", "#").split(" "), rest);

export function randomMaze(random, { moves, border = false }) {
  const [rows, columns] = [4 + random.below(9), 4 + random.below(9)];
  const walls = Uint8Array.from({ length: rows * columns }, () => Number(random.below(100) < (moves === 8 ? 42 : 28)));
  const anywhere = () => [random.below(rows), random.below(columns)];
  const [entry, exit] =
    random.below(2) || border
      ? [anywhere(), anywhere()]
      : [
          [0, 0],
          [rows - 1, columns - 1],
        ];
  for (const [row, column] of [entry, exit]) walls[row * columns + column] = 0;
  return { ...DEFAULT_RULES, moves, rows, columns, walls, entry, exit: border ? "border" : exit };
}

export function routeThrough(maze, order = directionsFor(maze.moves), algorithm = "stack") {
  return solve({ ...maze, goal: "any" }, { algorithm, order }).paths?.[0] ?? null;
}

/** The cells in the order that a search first reaches them, until it finds an exit. */
export function visitOrder(maze, order = directionsFor(maze.moves), breadthFirst = false) {
  const visited = new Map();
  for (const waiting = [maze.entry]; waiting.length > 0; ) {
    const [row, column] = breadthFirst ? waiting.shift() : waiting.pop();
    if (visited.has(`${row} ${column}`)) continue;
    visited.set(`${row} ${column}`, [row, column]);
    if (isExit(maze, row, column)) break;
    for (const direction of breadthFirst ? order : order.toReversed()) {
      const [down, right] = STEPS[direction];
      if (canStep(maze, row, column, down, right)) waiting.push([row + down, column + right]);
    }
  }
  return [...visited.values()];
}

export function openCells(maze) {
  return Array.from(maze.walls, (_, at) => [Math.floor(at / maze.columns), at % maze.columns]).filter((cell) =>
    isOpen(maze, ...cell),
  );
}

/** Each returns the maze and the route with one kind of damage, or null if this route cannot have it. */
export const DAMAGE = {
  wall(maze, path, random) {
    const [row, column] = path[1 + random.below(path.length - 2)];
    return { maze: { ...maze, walls: maze.walls.with(row * maze.columns + column, 1) }, path };
  },
  jump(maze, path, random) {
    const at = 1 + random.below(path.length - 2);
    const far = Math.max(...[0, 1].map((axis) => Math.abs(path[at - 1][axis] - path[at + 1][axis]))) > 1;
    return far ? { maze, path: path.toSpliced(at, 1) } : null;
  },
  revisit(maze, path, random) {
    const at = 1 + random.below(path.length - 2);
    return { maze, path: path.toSpliced(at + 1, 0, path[at - 1], path[at]) };
  },
  bounds(maze, path) {
    const at = path.findIndex(([row], step) => row === maze.rows - 1 && step < path.length - 1);
    return at < 0 ? null : { maze, path: path.toSpliced(at + 1, 0, [maze.rows, path[at][1]], path[at]) };
  },
  start(maze, path) {
    // Starting next to the entry would only be leaving the entry out.
    const far = [2, 3].every((at) => Math.max(...[0, 1].map((axis) => Math.abs(path[at][axis] - path[0][axis]))) > 1);
    return far ? { maze, path: path.slice(2) } : null;
  },
  end(maze, path) {
    const short = path.slice(0, -2);
    return isExit(maze, ...short.at(-1)) ? null : { maze, path: short };
  },
};

export const listed = (cells) => cells.map((cell) => `(${cell})`).join(" ");
