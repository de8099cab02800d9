// What a program answered, as cells, and whether that is right. Nothing in this folder knows how answers are written.
import type { Goal, Maze, Path } from "../../maze/maze.ts";
import { checkNumber } from "./numbers.ts";
import { checkOrder } from "./order.ts";
import { checkComplete, checkNoPath, checkRoute, checkShortest, type Flaw } from "./routes.ts";

export interface Route {
  readonly path: Path;
  /** Its first illegal step, if the reader has looked already. Null means that it is legal. */
  readonly flaw?: Flaw | null;
  /** The cells were given in no order, as in a drawing, and `path` is one order that fits. */
  readonly unordered?: boolean;
  /** The search for such an order ran out of steps. */
  readonly undecided?: boolean;
}

/** `Given` lets the reader keep its own facts on each route, such as its line. */
export type Answer<Given extends Route = Route> =
  /** At least one route. Every one has to be legal. */
  | { readonly kind: "routes"; readonly routes: readonly Given[] }
  /** `line` counts from 0. */
  | { readonly kind: "no-path"; readonly line?: number }
  | { readonly kind: "nothing" };

/** Why an answer does not pass, and which of its routes shows that. */
export interface Failure<Given extends Route = Route> {
  readonly flaw: Flaw | "undecided";
  readonly route?: Given;
}

/** No paths at all is the answer "no path". */
export function answerOf(paths: readonly Path[]): Answer {
  return paths.length === 0 ? { kind: "no-path" } : { kind: "routes", routes: paths.map((path) => ({ path })) };
}

/** The route that stands for a whole answer: the last one, or under `shortest` the last of the shortest. */
export function mainRoute<Given extends Route>(maze: Maze, routes: readonly Given[]): Given {
  return maze.goal === "shortest" ? routes.reduce((a, b) => (b.path.length <= a.path.length ? b : a)) : routes.at(-1)!;
}

type GoalChecker = (maze: Maze, main: Route, routes: readonly Route[]) => Flaw | "undecided" | null;

/** One checker for each goal. Each is given legal routes only. */
const GOAL_CHECKERS: Readonly<Record<Goal, GoalChecker>> = {
  any: () => null,
  shortest: (maze, { path }) => checkShortest(maze, path),
  all: (maze, _main, routes) =>
    checkComplete(
      maze,
      routes.map(({ path }) => path),
      !routes.some(({ unordered }) => unordered),
    ),
};

function checkRoutes<Given extends Route>(maze: Maze, routes: readonly Given[]): Failure<Given> | null {
  for (const route of routes) {
    const flaw = route.flaw === undefined ? checkRoute(maze, route.path) : route.flaw;
    if (flaw && !route.undecided) return { flaw, route };
  }
  if (routes.some(({ undecided }) => undecided)) return { flaw: "undecided", route: routes[0]! };
  const route = mainRoute(maze, routes);
  const flaw = GOAL_CHECKERS[maze.goal](maze, route, routes);
  if (flaw) return { flaw, route };
  return maze.tieBreak ? checkOrder(maze, maze.goal === "all" ? routes : [route]) : null;
}

/** Where the answer is a number, routes stand for the number that a program which found them would print. */
function checkAsNumber<Given extends Route>(maze: Maze, routes: readonly Given[]): Failure<Given> | null {
  const flaw = checkNumber(
    maze,
    maze.answer === "count" ? routes.length : mainRoute(maze, routes).path.length,
    "cells",
  );
  return flaw && { flaw };
}

/** Null if the answer is right. */
export function checkAnswer<Given extends Route>(maze: Maze, answer: Answer<Given>): Failure<Given> | null {
  switch (answer.kind) {
    case "routes":
      return (maze.answer ? checkAsNumber : checkRoutes)(maze, answer.routes);
    case "no-path": {
      const flaw = checkNoPath(maze);
      return flaw && { flaw };
    }
    case "nothing":
      return { flaw: { fault: "no-answer" } };
  }
}
