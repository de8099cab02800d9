// Checks legal routes against the rules' `tieBreak`.
import { type Maze, type Path, sameCell } from "../../maze/maze.ts";
import { solve } from "../../maze/solve.ts";
import { memoize } from "../../util/memoize.ts";
import type { Failure, Route } from "./answer.ts";

/** The solvers try directions in the order of `tieBreak`, so they find routes in the required order. */
const routesInOrder = memoize((maze: Maze) => solve(maze));

const firstDifference = (path: Path, wanted: Path): number =>
  path.findIndex((cell, step) => !wanted[step] || !sameCell(cell, wanted[step]));

function isSameRoute({ path, unordered }: Route, wanted: Path): boolean {
  if (!unordered) return firstDifference(path, wanted) < 0;
  const cells = new Set(wanted.map(String));
  return path.length === wanted.length && path.every((cell) => cells.has(String(cell)));
}

/** `routes` meet the goal. Under `all` they start with the listing; otherwise there is one. */
export function checkOrder<Given extends Route>(maze: Maze, routes: readonly Given[]): Failure<Given> | null {
  const solution = routesInOrder(maze);
  if (solution.kind !== "solved") return { flaw: "undecided", route: routes[0]! };
  const at = solution.paths.findIndex((wanted, place) => !isSameRoute(routes[place]!, wanted));
  if (at < 0) return null;
  const route = routes[at]!;
  return { route, flaw: { fault: "wrong-order", step: firstDifference(route.path, solution.paths[at]!) } };
}
