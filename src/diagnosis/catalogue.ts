// The classic bugs, each as a solver that has it. `grade verify` checks that the fixtures catch each one, and the
// diagnosis uses them to choose mazes that would expose a bug.
import { CLOCKWISE, DIAGONALS, type Direction } from "../maze/directions.ts";
import { type Cell, isExit, isInside, isOpen, type Maze, type Path, sameCell, withRing } from "../maze/maze.ts";
import type { Bug } from "../model/results.ts";
import { flip, isOnEdge, rewalled, sharesLine } from "../maze/shapes.ts";
import { markingSearch } from "../maze/marking-search.ts";
import { type Answer, answerOf, checkAnswer } from "../judge/check/answer.ts";
import { directionsOf } from "../maze/neighbours.ts";
import { solve } from "../maze/solve.ts";

export type Solver = (maze: Maze, order: readonly Direction[]) => Answer;

/** A solver with one bug put in. */
export interface Mutant {
  readonly bug: Bug;
  readonly solver: Solver;
  /** For a bug that amounts to solving another maze correctly: that maze. */
  readonly misread?: (maze: Maze) => Maze;
}

/** What a program answers when it crashes or stays silent. */
const NOTHING: Answer = { kind: "nothing" };

function rightAnswer(maze: Maze, order: readonly Direction[]): Answer {
  if (!isInside(maze, ...maze.entry)) return NOTHING;
  // A program that is told the order of directions uses it.
  const solution = solve(maze, {
    order: maze.tieBreak ? directionsOf(maze).filter((way) => order.includes(way)) : order,
  });
  return solution.kind === "solved" ? answerOf(solution.paths) : NOTHING;
}

function editRoutes(answer: Answer, edit: (path: Path) => Path): Answer {
  return answer.kind === "routes" ? answerOf(answer.routes.map(({ path }) => edit(path))) : answer;
}

export function withoutDirections(directions: readonly Direction[]): Mutant {
  const noDiagonals = directions.length === 4 && DIAGONALS.every((diagonal) => directions.includes(diagonal));
  const isKept = (direction: Direction): boolean => !directions.includes(direction);
  return {
    bug: noDiagonals ? { kind: "no-diagonals" } : { kind: "missing-direction", directions },
    solver: (maze, order) => rightAnswer(maze, order.filter(isKept)),
  };
}

type Kind = Exclude<Bug["kind"], "missing-direction">;

function misreading(kind: Kind, misread: (maze: Maze) => Maze): Mutant {
  const solver: Solver = (maze, order) => {
    const believed = misread(maze);
    return rightAnswer(believed, believed.moves === 8 && order.length < 8 ? [...order, ...DIAGONALS] : order);
  };
  return { bug: { kind }, solver, misread };
}

function mutant(kind: Kind, solver: Solver): Mutant {
  return { bug: { kind }, solver };
}

function moveExit(maze: Maze, move: (exit: Cell) => Cell): Maze {
  return maze.exit === "border" ? maze : { ...maze, exit: move(maze.exit) };
}

function wallOff(maze: Maze, isLost: (cell: Cell) => boolean): Maze {
  return rewalled(maze, (cell, wall) => wall || isLost(cell));
}

function swappedAxes(): Mutant {
  const plain = misreading("swapped-axes", (maze) => moveExit({ ...maze, entry: flip(maze.entry) }, flip));
  // The judge may take such a program for one that prints the column first. It can then pass wherever some route
  // is open in the maze and in its mirror image alike.
  const solver: Solver = (maze, order) => {
    const openInBoth = wallOff(maze, (cell) => !isOpen(maze, ...flip(cell)));
    const symmetric = rightAnswer(openInBoth, order);
    const mayPass = isOpen(maze, ...flip(maze.entry)) && symmetric.kind === "routes" && !checkAnswer(maze, symmetric);
    return mayPass ? symmetric : plain.solver(maze, order);
  };
  return { ...plain, solver };
}

const cornerEntry = (maze: Maze): Maze => (maze.exit === "border" ? maze : { ...maze, entry: [0, 0] });
const cornerExit = (maze: Maze): Maze => moveExit(maze, () => [maze.rows - 1, maze.columns - 1]);

/** Some of these are no bug under some rules, such as a diagonal under eight moves. That mutant then passes. */
export const CATALOGUE: readonly Mutant[] = [
  ...CLOCKWISE.map((direction) => withoutDirections([direction])),
  withoutDirections(DIAGONALS),
  // Makes diagonal moves that the rules forbid.
  misreading("illegal-diagonals", (maze) =>
    typeof maze.moves === "number" ? { ...maze, moves: 8, squeeze: true } : maze,
  ),
  // Crashes on looking past the edge.
  mutant("no-bounds-check", (maze, order) =>
    markingSearch(maze, order, maze.goal === "any").lookedOffGrid ? NOTHING : rightAnswer(maze, order),
  ),
  // Takes what lies past the edge for open cells.
  mutant("no-bounds-check", (maze, order) => {
    if (maze.exit === "border") return rightAnswer(maze, order);
    const ringed = withRing(maze);
    const margin = rewalled(ringed, (cell, wall) => wall && !isOnEdge(ringed, cell));
    return editRoutes(rightAnswer(margin, order), (path) => path.map(([row, column]) => [row - 1, column - 1]));
  }),
  // Never enters the first row or column.
  misreading("off-by-one-bounds", (maze) => wallOff(maze, (cell) => sharesLine(cell, [0, 0]))),
  // Never enters the last row or column.
  misreading("off-by-one-bounds", (maze) =>
    wallOff(maze, (cell) => sharesLine(cell, [maze.rows - 1, maze.columns - 1])),
  ),
  // Reads the entry and exit as column, then row.
  swappedAxes(),
  // Always starts at the top left.
  misreading("hard-coded-corner", cornerEntry),
  // Always heads for the bottom right.
  misreading("hard-coded-corner", cornerExit),
  // Always goes from corner to corner.
  misreading("hard-coded-corner", (maze) => cornerEntry(cornerExit(maze))),
  // Stops at the first path that it finds.
  mutant("first-path", (maze, order) => rightAnswer({ ...maze, goal: "any" }, order)),
  // Compares routes but never unmarks a cell.
  mutant("marks-never-undone", (maze, order) => {
    const { routes } = markingSearch(maze, order, maze.goal === "any");
    return answerOf(maze.goal === "all" ? routes : routes.toSorted((a, b) => a.length - b.length).slice(0, 1));
  }),
  // Prints every cell that it visited.
  mutant("dead-ends-kept", (maze, order) => {
    const { routes, visited } = markingSearch(maze, order, true);
    return visited.length > (routes[0]?.length ?? Infinity) ? answerOf([visited]) : rightAnswer(maze, order);
  }),
  // Misses an exit in the entry's row or column.
  misreading("exit-in-entry-line", (maze) =>
    maze.exit === "border" ? wallOff(maze, (cell) => isOnEdge(maze, cell) && sharesLine(cell, maze.entry)) : maze,
  ),
  // Stops on reaching the exit's row or column.
  mutant("stops-in-exit-line", (maze, order) => {
    const { exit } = maze;
    return editRoutes(rightAnswer(maze, order), (path) =>
      exit === "border" ? path : path.slice(0, path.findIndex((cell) => sharesLine(cell, exit)) + 1),
    );
  }),
  // Steps onto an exit that is a wall.
  misreading("wall-as-exit", (maze) => {
    const { exit } = maze;
    if (exit === "border" || isOpen(maze, ...exit)) return maze;
    return rewalled(maze, (cell, wall) => wall && !sameCell(cell, exit));
  }),
  // Finds no path when the entry is the exit.
  mutant("entry-is-exit", (maze, order) => (isExit(maze, ...maze.entry) ? answerOf([]) : rightAnswer(maze, order))),
  // Prints nothing when there is no path.
  mutant("silent-no-path", (maze, order) => {
    const answer = rightAnswer(maze, order);
    return answer.kind === "no-path" ? NOTHING : answer;
  }),
];
