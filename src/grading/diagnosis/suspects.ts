// What counts as evidence for and against each bug of the catalogue. No rule assumes a direction order or a kind of search.
import { judge } from "../../judge/judge.ts";
import { shortestLength } from "../../judge/reference.ts";
import { checkRoute } from "../../judge/validate.ts";
import { type Direction, directionsFor } from "../../maze/directions.ts";
import { indexOf, isExit, isInside, isOpen, type Maze, sameCell, withRing } from "../../maze/maze.ts";
import { shortestPath } from "../../maze/solve.ts";
import type { Bug } from "../results.ts";
import type { Trial } from "../trial.ts";
import { CATALOGUE, DIAGONALS, isRight, type Solver, type Specimen, withoutDirections } from "./catalogue.ts";
import { remembered } from "./remembered.ts";
import { hasLoop, isOnEdge, neighbours, reachable, sharesLine, sortOf, stepFrom } from "./shapes.ts";
import { spread } from "./shrink.ts";
import { hasLegalRoute, isFailure, stepsOffGrid, symptomOf } from "./symptoms.ts";
import { firstFew, harmlessFor, trapsFor } from "./traps.ts";

/** `shows`: just what the bug would do. `fits`: with the bug, anything may happen here. `refutes`: not with that bug. */
export type Weight = "shows" | "fits" | "unrelated" | "refutes";

export interface Suspect {
  readonly bug: Bug;
  readonly weigh: (trial: Trial) => Weight;
  /** Mazes on which the bug would show, and mazes on which a look-alike would fail and the bug would not. */
  readonly plan: (stock: readonly Maze[]) => { readonly traps: readonly Maze[]; readonly controls: readonly Maze[] };
}

const DIRECTION_CONTROLS = 4;

const showsIf = (holds: boolean): Weight => (holds ? "shows" : "unrelated");

function solverOf(kind: Bug["kind"]): Solver {
  return CATALOGUE.find(({ bug }) => bug.kind === kind)!.solver;
}

/** Ordinary mazes where possible, so that one bug is not tested on another's edge case. */
function usualPlan(solver: Solver, suits: (maze: Maze) => boolean = () => true): Suspect["plan"] {
  return (stock) => {
    const among = (...sorts: string[]): Maze[] =>
      trapsFor(
        solver,
        stock.filter((maze) => sorts.includes(sortOf(maze)) && suits(maze)),
      );
    const traps = among("solvable");
    return {
      traps: traps.length > 0 ? traps : among("unsolvable", "walled-exit", "entry-is-exit"),
      controls: harmlessFor(solver, stock),
    };
  };
}

/** An output with numbers in it may hold a route that we could not read. */
function gaveUp(trial: Trial): boolean {
  return trial.judgement.form === "no-path" || (symptomOf(trial) === "no-answer" && !/\d/.test(trial.output));
}

/** The bug shows when a wrong answer is the right one for the maze that the program believes it was given. */
function misreader({ bug, solver }: Specimen, misread: (maze: Maze) => Maze): Suspect {
  const isSane = (believed: Maze): boolean =>
    isOpen(believed, ...believed.entry) && (believed.exit === "border" || isInside(believed, ...believed.exit));
  const weigh = (trial: Trial): Weight => {
    const believed = misread(trial.maze);
    if (believed === trial.maze) return "unrelated";
    if (!isSane(believed) || isExit(believed, ...believed.entry)) return isFailure(trial) ? "fits" : "unrelated";
    if (trial.verdict !== "pass" && trial.verdict !== "wrong-answer") return "unrelated";
    const { path } = trial.judgement;
    const agrees = gaveUp(trial)
      ? shortestLength(believed) === null
      : (path !== null && isRight(believed, [path])) || judge(believed, trial.output).verdict === "pass";
    if (trial.verdict === "pass") return agrees ? "unrelated" : "refutes";
    // Silence on a maze that has no path anyway says nothing of how the maze was read.
    return showsIf(agrees && !(gaveUp(trial) && shortestLength(trial.maze) === null));
  };
  // With other endpoints, a route between them is far stronger evidence than "no path".
  const tells = (maze: Maze): boolean => {
    const believed = misread(maze);
    const moved = believed.entry !== maze.entry || believed.exit !== maze.exit;
    return !moved || (isSane(believed) && sortOf(believed) === "solvable");
  };
  return { bug, weigh, plan: usualPlan(solver, tells) };
}

function directionsUsed(trial: Trial): Direction[] {
  const { path, form } = trial.judgement;
  // The order of a drawing's cells is the judge's guess, unless no shorter way leads through them.
  if (!path || (form === "drawing" && !(hasLegalRoute(trial) && path.length === shortestLength(trial.maze)))) return [];
  return directionsFor(trial.maze.moves).filter((direction) =>
    path.some((cell, at) => at > 0 && sameCell(cell, stepFrom(path[at - 1]!, direction))),
  );
}

/** Suspects the directions that no route so far has used, and names those that a failure pins down singly. */
function missingDirections(trials: readonly Trial[], moves: 4 | 8): Suspect[] {
  const used = new Set(trials.flatMap(directionsUsed));
  const unused = directionsFor(moves).filter((direction) => !used.has(direction));
  if (unused.length === 0) return [];
  const lengthWith = (maze: Maze, ...more: Direction[]): number | undefined =>
    shortestPath(maze, [...used, ...more])?.length;
  const weigh = (trial: Trial): Weight => {
    const [best, believed] = [shortestLength(trial.maze), lengthWith(trial.maze)];
    if (best === null || trial.verdict !== "wrong-answer") return "unrelated";
    if (symptomOf(trial) === "missing-paths") return "fits";
    if (symptomOf(trial) === "not-shortest") return showsIf(trial.judgement.path?.length === believed);
    return showsIf(gaveUp(trial) && believed === undefined);
  };
  const needs = (direction: Direction) => (maze: Maze) =>
    sortOf(maze) === "solvable" &&
    lengthWith(maze, direction) !== undefined &&
    lengthWith(maze, ...unused.filter((other) => other !== direction)) === undefined;
  const shown = trials.filter((trial) => weigh(trial) === "shows").map(({ maze }) => maze);
  const proven = unused.filter((direction) => shown.some(needs(direction)));
  // From corner to corner, no small maze needs every diagonal.
  const isDiagonals = proven.every((one) => DIAGONALS.includes(one)) && DIAGONALS.every((one) => unused.includes(one));
  const isWithinReach = (maze: Maze): boolean => sortOf(maze) === "solvable" && lengthWith(maze) !== undefined;
  const plan: Suspect["plan"] = (stock) => ({
    traps: unused.flatMap((direction) => firstFew(stock, unused.length > 2 ? 1 : 2, needs(direction))),
    // A program that cannot find these either has some other bug.
    controls: spread(stock.filter(isWithinReach), DIRECTION_CONTROLS),
  });
  return [{ bug: withoutDirections(isDiagonals ? DIAGONALS : proven).bug, weigh, plan }];
}

const INDEX_ERROR = /index out of range|IndexOutOfBounds|properties of undefined|out_of_range/;

const meetsEdge = (maze: Maze): boolean => reachable(maze).some((cell) => isOnEdge(maze, cell));

/** Mazes on which a search looks past the edge. */
export const edgeTraps = remembered((stock: readonly Maze[]): Maze[] => {
  // With no way out a search must look past every edge that it reaches, and one that walks on finds a false route.
  const isExhaustive = (maze: Maze): boolean =>
    sortOf(maze) === "unsolvable" && maze.exit !== "border" && isOnEdge(maze, maze.exit) && meetsEdge(maze);
  return [...usualPlan(solverOf("no-bounds-check"))(stock).traps, ...firstFew(stock, 2, isExhaustive)];
});

/** A crash counts only if walls around the same maze cure it or, where none can be added, it is a bad index. */
function noBoundsCheck(accepts: (maze: Maze) => boolean): Suspect {
  const canRing = (maze: Maze): boolean => maze.exit !== "border" && accepts(withRing(maze));
  const weigh = (trial: Trial): Weight => {
    if (stepsOffGrid(trial)) return "shows";
    if (trial.verdict !== "crash" || trial.note === "stack-overflow" || !meetsEdge(trial.maze)) return "unrelated";
    const isBadIndex = INDEX_ERROR.test(trial.stderr) && sortOf(trial.maze) === "solvable";
    return canRing(trial.maze) || isBadIndex ? "shows" : "fits";
  };
  const plan: Suspect["plan"] = (stock) => {
    const traps = edgeTraps(stock);
    return { traps, controls: traps.filter(canRing).map(withRing) };
  };
  return { bug: { kind: "no-bounds-check" }, weigh, plan };
}

/** Every cell is open and touches an earlier one, and the list runs from the entry to an exit: the search's trail. */
function isTrail(trial: Trial): boolean {
  const { maze, judgement } = trial;
  const { path } = judgement;
  if (!path || !["jump", "revisit"].includes(symptomOf(trial))) return false;
  const seen = new Set([indexOf(maze, maze.entry)]);
  const grows = path.slice(1).every((cell) => {
    const touches = isOpen(maze, ...cell) && neighbours(maze, cell).some((other) => seen.has(indexOf(maze, other)));
    return seen.add(indexOf(maze, cell)) && touches;
  });
  return grows && seen.size > (shortestLength(maze) ?? Infinity) && path.some((cell) => isExit(maze, ...cell));
}

/** The route is legal from its last visit to the entry on, as it is when the entry is just never marked. */
function onlyReentersEntry({ maze, judgement: { path } }: Trial): boolean {
  const restart = path?.findLastIndex((cell) => sameCell(cell, maze.entry)) ?? 0;
  return restart > 0 && checkRoute(maze, path!.slice(restart)) === null;
}

const missesRoutes = (trial: Trial): boolean => ["not-shortest", "missing-paths"].includes(symptomOf(trial));
/** Without loops, marks that stay do no harm, so only stopping early can miss a route. */
const firstPathPlan = usualPlan(solverOf("first-path"), (maze) => !hasLoop(maze));

function simple(kind: Exclude<Bug["kind"], "missing-direction">, weigh: Suspect["weigh"]): Suspect {
  return { bug: { kind }, weigh, plan: usualPlan(solverOf(kind)) };
}

const STANDING: readonly Suspect[] = [
  ...CATALOGUE.flatMap((specimen) => (specimen.misread ? [misreader(specimen, specimen.misread)] : [])),
  {
    ...simple("first-path", (trial) => {
      if (symptomOf(trial) !== "missing-paths") return showsIf(missesRoutes(trial));
      return (trial.judgement.blame.found ?? 0) > 1 ? "refutes" : "shows";
    }),
    plan: firstPathPlan,
  },
  {
    ...simple("marks-never-undone", (trial) =>
      missesRoutes(trial) ? (hasLoop(trial.maze) ? "shows" : "refutes") : "unrelated",
    ),
    plan(stock) {
      const controls = firstPathPlan(stock).traps;
      return { traps: controls.length > 0 ? usualPlan(solverOf("marks-never-undone"))(stock).traps : [], controls };
    },
  },
  simple("dead-ends-kept", (trial) => (onlyReentersEntry(trial) ? "fits" : showsIf(isTrail(trial)))),
  {
    ...simple("stops-in-exit-line", (trial) => {
      const { exit } = trial.maze;
      const { path } = trial.judgement;
      if (exit === "border" || !isFailure(trial)) return "unrelated";
      if (sharesLine(trial.maze.entry, exit)) return "fits";
      const stop = path?.findIndex((cell) => sharesLine(cell, exit));
      return showsIf(symptomOf(trial) === "end" && stop === path!.length - 1);
    }),
    plan: usualPlan(solverOf("stops-in-exit-line"), ({ entry, exit }) => exit !== "border" && !sharesLine(entry, exit)),
  },
  simple("entry-is-exit", (trial) => {
    if (sortOf(trial.maze) !== "entry-is-exit") return "unrelated";
    return isFailure(trial) ? "shows" : "refutes";
  }),
];

const wordsIn = ({ output }: Trial): string[] => output.match(/\p{L}+/gu) ?? [];
const silencePlan = remembered(usualPlan(solverOf("silent-no-path")));

/** Words that no run with a route prints are a message that we could not read, and not silence. */
function silentNoPath(trials: readonly Trial[]): Suspect {
  const weigh = (trial: Trial): Weight => {
    if (shortestLength(trial.maze) !== null) return "unrelated";
    if (trial.verdict === "pass" && sortOf(trial.maze) === "unsolvable") return "refutes";
    if (symptomOf(trial) !== "no-answer") return "unrelated";
    const usual = new Set(trials.filter(({ judgement }) => judgement.path).flatMap(wordsIn));
    return showsIf(wordsIn(trial).every((word) => usual.has(word)));
  };
  return { bug: { kind: "silent-no-path" }, weigh, plan: silencePlan };
}

export function suspectsFor(trials: readonly Trial[], moves: 4 | 8, accepts: (maze: Maze) => boolean): Suspect[] {
  return [...missingDirections(trials, moves), noBoundsCheck(accepts), silentNoPath(trials), ...STANDING];
}
