// Small fresh mazes that test a guess at a layout. They come from a public seed, and owe nothing to hidden mazes.
import { inSymbolsOf, isWalledIn, mazeFor, type Wish } from "../../assignment/fit.ts";
import { assumedIn, canExpress, givesEnd, marksEnds, needsSquare, sizesGiven } from "../../assignment/layout.ts";
import type { TestPlan } from "../../assignment/test-plan.ts";
import { needsNoSearch } from "../../judge/check/shortcuts.ts";
import { isOpen, type Maze } from "../../maze/maze.ts";
import { shortestPath, solve } from "../../maze/solve.ts";
import type { Layout } from "../../model/layout.ts";
import { memoize } from "../../util/memoize.ts";

/**
 * The first is square and runs from corner to corner, so that many guesses give the same input and share one run.
 * The others tell rows from columns, and ends that are read from ends that are assumed.
 */
const SHAPES = [
  { family: "simple", rows: 5, columns: 5, ends: "corners" },
  { family: "simple", rows: 5, columns: 7, ends: "random" },
  { family: "loops", rows: 7, columns: 5, ends: "random" },
  { family: "simple", rows: 6, columns: 6, ends: "corners" },
  { family: "simple", rows: 5, columns: 5, ends: "random" },
] as const satisfies readonly Omit<Wish, "model">[];
export const PROBE_COUNT = SHAPES.length;
const MAX_DRAWS = 30;

/** How much a right answer on the maze could be luck. */
function weakness(maze: Maze, at: number): number {
  const path = shortestPath(maze);
  if (path === null || (maze.goal === "all" && solve(maze).kind !== "solved")) return Infinity;
  const ends = [path[0]!, path.at(-1)!];
  return (
    4 * Number(needsNoSearch(maze, path) || path.length < 5) +
    2 * Number(path.every(([row, column]) => isOpen(maze, column, row))) +
    // A search that lacks a direction should still solve the first.
    Number(at === 0 && path.length >= maze.rows + maze.columns) +
    Number(SHAPES[at]!.ends === "random" && ends.some(([row, column]) => row === column))
  );
}

/** A class shares its probes. */
const knownFor = memoize((_plan: TestPlan) => new Map<string, Maze>());

export function modelOf({ cases }: TestPlan): Maze {
  const [{ maze }] = cases.toSorted((a, b) => Number(a.hidden) - Number(b.hidden)) as [TestPlan["cases"][number]];
  return isWalledIn(maze) ? (cases.find((item) => !isWalledIn(item.maze))?.maze ?? maze) : maze;
}

/** Null if the layout cannot express the assignment's kind of maze. */
export function probeMaze(plan: TestPlan, given: Layout, at: number): Maze | null {
  const model = modelOf(plan);
  // A config that gives no size may rely on all its mazes having the same one.
  const isUniform = plan.cases.every(({ maze }) => maze.rows === model.rows && maze.columns === model.columns);
  const { rows, columns } = model;
  const layout = !given.fit && sizesGiven(given) === 0 && isUniform ? { ...given, size: { rows, columns } } : given;
  const ends = [givesEnd(layout, "entry"), givesEnd(layout, "exit"), marksEnds(layout), assumedIn(layout)];
  const key = JSON.stringify([at, needsSquare(layout), layout.size, ends]);
  const known = knownFor(plan);
  if (!known.has(key)) {
    const margin = layout.doors || isWalledIn(model) || model.exit === "border" ? 2 : 0;
    const shape = SHAPES[at]!;
    const wish = { ...shape, model, rows: shape.rows + margin, columns: shape.columns + margin };
    const plain = { ...layout, wall: undefined, open: undefined };
    const isFree = givesEnd(layout, "entry") && givesEnd(layout, "exit") && !layout.doors;
    const enough = shape.ends === "random" && !isFree ? 1 : 0;
    let best = { maze: model, weakness: Infinity };
    for (let draw = 0; draw < MAX_DRAWS && best.weakness > enough; draw++) {
      const maze = mazeFor(plain, wish, `probe ${at} ${draw}`);
      if (draw === 0 || weakness(maze, at) < best.weakness) best = { maze, weakness: weakness(maze, at) };
    }
    known.set(key, best.maze);
  }
  const maze = inSymbolsOf(layout, known.get(key)!);
  return canExpress(layout, maze) ? maze : null;
}
