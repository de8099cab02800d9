import { shortestLength } from "../maze/reference.ts";
import { DIAGONALS, type Direction, directionsFor } from "../maze/directions.ts";
import { type Maze, sameCell } from "../maze/maze.ts";
import { shortestPath } from "../maze/solve.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import { withoutDirections } from "./catalogue.ts";
import { directionsOf, stepFrom } from "../maze/neighbours.ts";
import { categoryOf } from "../maze/shapes.ts";
import { spread } from "./shrink.ts";
import { hasLegalRoute, symptomOf } from "./symptoms.ts";
import { firstFew } from "./traps.ts";
import { gaveUp, showsIf, type Hypothesis, type Weight } from "./hypothesis.ts";

const DIRECTION_CONTROLS = 4;

function directionsUsed(run: JudgedRun): Direction[] {
  const { path, form } = run.judgement;
  // The order of a drawing's cells is the judge's guess, unless no shorter way leads through them.
  if (!path || (form === "drawing" && !(hasLegalRoute(run) && path.length === shortestLength(run.maze)))) return [];
  return directionsOf(run.maze).filter((direction) =>
    path.some((cell, at) => at > 0 && sameCell(cell, stepFrom(path[at - 1]!, direction))),
  );
}

/** Supposes that the directions which no route has used are missing. Names only those that some failed maze needs. */
export function missingDirections(runs: readonly JudgedRun[], moves: Maze["moves"]): Hypothesis[] {
  const used = new Set(runs.flatMap(directionsUsed));
  const unused = directionsFor(moves).filter((direction) => !used.has(direction));
  // A program that has shown no step at all may simply not print its routes.
  if (unused.length === 0 || used.size === 0) return [];
  const lengthWith = (maze: Maze, ...more: Direction[]): number | undefined =>
    shortestPath(maze, [...used, ...more])?.length;
  const weigh = (run: JudgedRun): Weight => {
    const [best, believed] = [shortestLength(run.maze), lengthWith(run.maze)];
    if (best === null || run.verdict !== "wrong-answer") return "unrelated";
    if (symptomOf(run) === "missing-paths") return "fits";
    if (symptomOf(run) === "not-shortest") return showsIf(run.judgement.path?.length === believed);
    return showsIf(gaveUp(run) && believed === undefined);
  };
  const needs = (direction: Direction) => (maze: Maze) =>
    categoryOf(maze) === "solvable" &&
    lengthWith(maze, direction) !== undefined &&
    lengthWith(maze, ...unused.filter((other) => other !== direction)) === undefined;
  const shown = runs.filter((run) => weigh(run) === "shows").map(({ maze }) => maze);
  const proven = unused.filter((direction) => shown.some(needs(direction)));
  // From corner to corner, no small maze needs every diagonal.
  const isDiagonals = proven.every((one) => DIAGONALS.includes(one)) && DIAGONALS.every((one) => unused.includes(one));
  const isWithinReach = (maze: Maze): boolean => categoryOf(maze) === "solvable" && lengthWith(maze) !== undefined;
  const plan: Hypothesis["plan"] = (pool) => ({
    traps: unused.flatMap((direction) => firstFew(pool, unused.length > 2 ? 1 : 2, needs(direction))),
    // A program that cannot find these either has some other bug.
    controls: spread(pool.filter(isWithinReach), DIRECTION_CONTROLS),
  });
  return [{ bug: withoutDirections(isDiagonals ? DIAGONALS : proven).bug, weigh, plan }];
}
