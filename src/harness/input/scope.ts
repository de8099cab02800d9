// The mazes that a program may fairly be asked: those that ask nothing of it which the assignment does not.
import { freshMazesFor } from "../../assignment/fit.ts";
import { canExpress, sizesGiven } from "../../assignment/layout.ts";
import { freshMazes, largerMazes } from "../../maze/fresh-mazes.ts";
import { isOpen, type Maze, sameCell, withRing } from "../../maze/maze.ts";
import { shortestLength } from "../../maze/reference.ts";
import { bySize, hasLoop, isExamined, keyOf, onePerRules, openEdgeCells, sameRules } from "../../maze/shapes.ts";
import type { Layout } from "../../model/layout.ts";
import { memoize } from "../../util/memoize.ts";
import type { Scope } from "../harness.ts";

const endsAt = ({ exit, rows, columns }: Maze, inset: number): boolean =>
  exit === "border" || sameCell(exit, [rows - 1 - inset, columns - 1 - inset]);

/** Cases that a student need handle only if the assignment has one. */
const EDGE_CASES: readonly ((maze: Maze) => boolean)[] = [
  ({ rows, columns }) => rows !== columns,
  ({ rows, columns }) => rows === 1 || columns === 1,
  ...[0, 1].flatMap((inset) => [
    ({ entry }: Maze) => !sameCell(entry, [inset, inset]),
    (maze: Maze) => !endsAt(maze, inset),
  ]),
  ({ entry, exit }) => exit !== "border" && sameCell(entry, exit),
  (maze) => maze.exit !== "border" && !isOpen(maze, ...maze.exit),
  (maze) => shortestLength(maze) === null,
  (maze) => openEdgeCells(maze).length > 0,
  (maze) => !isExamined(maze) || hasLoop(maze),
];

export function scopeOf(mazes: readonly Maze[], layout: Layout): Scope {
  const absent = EDGE_CASES.filter((has) => !mazes.some(has));
  // A program that is told no size may have the assignment's built in.
  const isSized = sizesGiven(layout) > 0 || new Set(mazes.map(({ rows }) => rows)).size > 1;
  const fitsIn = (maze: Maze, own: Maze): boolean =>
    isSized ? maze.rows <= own.rows && maze.columns <= own.columns : maze.rows === own.rows && bySize(maze, own) === 0;
  const fits = (maze: Maze): boolean => mazes.some((own) => fitsIn(maze, own));
  const isFair = (maze: Maze): boolean => fits(maze) && canExpress(layout, maze) && !absent.some((has) => has(maze));
  // A small hidden maze could be drawn again by chance.
  const taken = new Set(mazes.filter(isExamined).map(keyOf));
  // Whether a ring cures a crash is worth asking even where the assignment's own mazes all start in the corner.
  const controls = new WeakSet<Maze>();
  const ringed = memoize((maze: Maze): Maze | null => {
    const control = withRing(maze);
    if (maze.exit === "border" || !fits(control) || !canExpress(layout, control)) return null;
    controls.add(control);
    return control;
  });
  const accepts = (maze: Maze): boolean => (isFair(maze) || controls.has(maze)) && !taken.has(keyOf(maze));
  const isWalledIn = mazes.every((maze) => maze.exit !== "border" && openEdgeCells(maze).length === 0);
  const fitted = (fresh: readonly Maze[]): Maze[] => (isWalledIn ? fresh.map(withRing) : fresh).filter(accepts);

  const larger = memoize((model: Maze) => {
    const sides = mazes.filter((maze) => sameRules(maze, model)).map(({ rows, columns }) => Math.min(rows, columns));
    return fitted(largerMazes(model, Math.max(...sides), isWalledIn ? 2 : 0));
  });
  return {
    accepts,
    ringed,
    stocks: onePerRules(mazes).map((model) => ({
      small: [...fitted(freshMazes(model)), ...freshMazesFor(layout, model).filter(accepts)],
      larger: () => larger(model),
    })),
  };
}
