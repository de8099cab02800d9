// Courses regrade old work, so a request must give the same maze in every release: add families, never alter one.
import { digExits, digLoops, digRooms, digSerpentine, growTrees, joinTrees, type Passages } from "./dig.ts";
import { withFewRoutes } from "./few-routes.ts";
import { hasDeadEnd, misleadsDepthFirst, shareOfWrongOrdersPassing } from "./flaws.ts";
import { yieldsToGreedyWalk } from "./greedy-walk.ts";
import { type Cell, indexOf, type Maze, type Rules, rulesOf, sameCell } from "./maze.ts";
import { draftForMoveSet } from "./move-set.ts";
import { borderCells, ENTRY_SIDE, EXIT_SIDE, newPlot, spotOf, wallsOf } from "./plot.ts";
import { type Random, seededRandom } from "./random.ts";
import { shortestPath } from "./solve.ts";

export const FAMILIES = ["simple", "exits", "loops", "rooms", "unsolvable", "diagonal", "serpentine", "forks"] as const;
export type Family = (typeof FAMILIES)[number];

export interface MazeRequest {
  readonly family: Family;
  readonly rows: number;
  readonly columns: number;
  readonly seed: string;
  readonly rules: Rules;
  /** By default the top left, or drawn at random when the exit is `random` or `border`. */
  readonly entry?: Cell;
  /** By default the bottom right, or `border` for the family `exits`. */
  readonly exit?: Cell | "border" | "random";
}

/** Each loop takes away a dead end that a walk could get stuck in. */
const FORKS_LOOPS = 2;

const distance = (a: Cell, b: Cell): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const farthestFirst = (cells: readonly Cell[], from: Cell): Cell[] =>
  cells.toSorted((a, b) => distance(b, from) - distance(a, from));

function chooseEndpoints(request: MazeRequest, random: Random): Pick<Maze, "entry" | "exit"> {
  const { rows, columns, family, exit = family === "exits" ? "border" : [rows - 1, columns - 1] } = request;
  if (exit === "border") return { entry: request.entry ?? random.pick(borderCells(request)), exit };
  if (exit !== "random") return { entry: request.entry ?? [0, 0], exit };
  const anywhere = (): Cell => [random.below(rows), random.below(columns)];
  const entry = request.entry ?? anywhere();
  return { entry, exit: farthestFirst([anywhere(), anywhere(), anywhere()], entry)[0]! };
}

function choosePassages({ family, rules }: MazeRequest): Passages {
  if (family === "diagonal") return "slanting";
  if (rules.moves === 4) return "straight";
  if (family === "forks" && rules.squeeze) return "slanting";
  // Every corner that a diagonal can cut doubles the number of routes.
  return rules.goal === "all" && rules.squeeze && family === "simple" ? "slanting" : "sealed";
}

/** One attempt at the request, which may have flaws or even no way out. */
export function draftMaze(request: MazeRequest, random: Random): Maze {
  const { family, rows, columns, rules } = request;
  if (typeof rules.moves !== "number") return draftForMoveSet(request, random);
  const { entry, exit } = chooseEndpoints(request, random);
  const plot = newPlot(rows, columns, exit === "border" ? 1 : 0);
  const passages = choosePassages(request);
  const roots = (exit === "border" ? [entry] : [entry, exit]).map((cell) => spotOf(plot, cell));
  roots.forEach((root, end) => plot.ground.fill(end === 0 ? ENTRY_SIDE : EXIT_SIDE, root, root + 1));

  if (family === "serpentine") digSerpentine(plot, random);
  else growTrees(plot, roots, passages, random);

  const waysOut = family === "unsolvable" ? 0 : family === "exits" ? 2 + random.below(2) : 1;
  if (exit === "border") {
    const border = random.shuffled(borderCells(request));
    digExits(plot, family === "serpentine" ? farthestFirst(border, entry) : border, waysOut, passages);
  } else joinTrees(plot, waysOut, passages, random);

  const loops = 1 + Math.floor((rows * columns) / 30);
  if (family === "loops") digLoops(plot, rules.goal === "all" ? Math.min(loops, 4) : loops, random);
  if (family === "forks") digLoops(plot, Math.min(loops, FORKS_LOOPS), random);
  if (family === "rooms") digRooms(plot, random);
  return { ...rulesOf(rules), rows, columns, walls: wallsOf(plot), entry, exit };
}

/** The family `diagonal` is dug for eight moves. Under rules that forbid its steps, it has no way out. */
function asDug(maze: Maze, family: Family): Maze {
  return family === "diagonal" ? { ...maze, moves: 8, squeeze: true } : maze;
}

const WRONG_ANSWER = 100;
const WALKABLE = 20;
const NOT_OF_FAMILY = 10;
const ORDER_UNTESTED = 7;

/** The sum of the penalties for each trait of its family that the maze lacks. */
function penalty(maze: Maze, family: Family): number {
  const length = shortestPath(maze)?.length ?? 0;
  if (length > 0 === (family === "unsolvable")) return WRONG_ANSWER;
  const notOfFamily =
    family === "diagonal"
      ? shortestPath({ ...maze, moves: 4 }) !== null
      : ["exits", "loops", "forks"].includes(family) && !misleadsDepthFirst(maze, length);
  // Under a set of moves, a maze with no route should have one for a program that uses the other moves too.
  const sparesOtherMoves = typeof maze.moves !== "number" && length === 0 && !shortestPath({ ...maze, moves: 4 });
  if (sparesOtherMoves) return NOT_OF_FAMILY;
  const tooShort = length > 0 && length < Math.min((maze.rows + maze.columns) / 3, 10);
  const walkable = family === "forks" && yieldsToGreedyWalk(maze, maze.goal === "any" ? Infinity : length);
  const testsOrder = maze.tieBreak && !maze.answer && ["loops", "forks", "rooms"].includes(family);
  return (
    (testsOrder ? ORDER_UNTESTED * shareOfWrongOrdersPassing(maze) : 0) +
    (walkable ? WALKABLE : 0) +
    (notOfFamily ? NOT_OF_FAMILY : 0) +
    Number(tooShort) +
    Number(!hasDeadEnd(maze))
  );
}

/** The last resort when the maze is too small for its family: walls up the exit, or digs straight to it. */
function forceAnswer(maze: Maze, solvable: boolean): Maze {
  const { entry, rows, columns } = maze;
  const corner: Cell = sameCell(entry, [0, 0]) ? [rows - 1, columns - 1] : [0, 0];
  const exit = maze.exit === "border" ? corner : maze.exit;
  const walls = maze.walls.slice();
  if (solvable) {
    let [row, column] = entry;
    while (!sameCell([row, column], exit)) {
      if (row === exit[0]) column += Math.sign(exit[1] - column);
      else row += Math.sign(exit[0] - row);
      walls[row * columns + column] = 0;
    }
  } else if (!sameCell(entry, exit)) walls[indexOf(maze, exit)] = 1;
  return { ...maze, walls };
}

/**
 * A maze with a way out, unless the family says otherwise. Where there is room it also has a dead end, a route
 * of some length and, for `exits`, `loops` and `forks`, a longer route that a depth-first search finds first.
 */
export function generateMaze(given: MazeRequest): Maze {
  const request = { ...given, rules: rulesOf(given.rules) };
  const { family, rows, columns } = request;
  const random = seededRandom(request.seed);
  let best: { maze: Maze; penalty: number } | undefined;
  // A large maze is nearly always right the first time; a small one is cheap to draw again.
  for (let left = rows * columns > 2500 ? 4 : 60; left > 0 && best?.penalty !== 0; left--) {
    const maze = draftMaze(request, random);
    const drawn = { maze, penalty: penalty(asDug(maze, family), family) };
    if (!best || drawn.penalty < best.penalty) best = drawn;
  }
  const maze = best!.penalty === WRONG_ANSWER ? forceAnswer(best!.maze, family !== "unsolvable") : best!.maze;
  return typeof maze.moves !== "number" || maze.answer === "count" ? withFewRoutes(maze) : maze;
}
