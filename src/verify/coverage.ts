// Tries each bug of the catalogue on the assignment's mazes, in every usual direction order.
import type { Assignment } from "../model/assignment.ts";
import { freshMazesFor } from "../assignment/fit.ts";
import { canExpress } from "../assignment/layout.ts";
import { formatMaze } from "../assignment/maze-file.ts";
import { type Maze, withRing } from "../maze/maze.ts";
import { memoize } from "../util/memoize.ts";
import { CATALOGUE } from "../diagnosis/catalogue.ts";
import { checkAnswer } from "../judge/check/answer.ts";
import { studentOrders } from "../maze/directions.ts";
import { freshMazes } from "../maze/fresh-mazes.ts";
import { bySize, isExamined, onePerRules, categoryOf } from "../maze/shapes.ts";
import type { Bug } from "../model/results.ts";

export interface Survivor {
  readonly bug: Bug;
  /** Some programs with the bug are caught and others not, by its form or their direction order. */
  readonly partly: boolean;
  /** Maze files, from a public seed, that between them would catch it. */
  readonly suggestedMazes: readonly string[];
}

export interface Coverage {
  /** The bugs that some maze could catch, under these rules and input layouts. */
  readonly tried: number;
  readonly survivors: readonly Survivor[];
}

/** Whether one mutant, in one direction order, fails a maze. */
type FailsOn = (maze: Maze) => boolean;

function mutantsByBug(): Map<Bug, FailsOn[]> {
  const byName = new Map<string, [Bug, FailsOn[]]>();
  for (const { bug, solver } of CATALOGUE) {
    const failsIn = (maze: Maze, at: number): boolean =>
      checkAnswer(maze, solver(maze, studentOrders(maze.moves)[at]!)) !== null;
    // On a large maze the order seldom decides, and each costs a search of it.
    const failsLarge = memoize((maze: Maze) => failsIn(maze, 0));
    // There are as many orders for eight moves as for four.
    const mutants = studentOrders(4).map(
      (_order, at): FailsOn =>
        (maze) =>
          isExamined(maze) ? failsIn(maze, at) : failsLarge(maze),
    );
    const name = JSON.stringify(bug);
    byName.set(name, [bug, [...(byName.get(name)?.[1] ?? []), ...mutants]]);
  }
  return new Map(byName.values());
}

/** A greedy cover: takes the smallest of the mazes that catch the most, until every mutant is caught. */
function mazesToCatch(mutants: readonly FailsOn[], possible: readonly Maze[]): Maze[] {
  if (mutants.length === 0) return [];
  const ranked = possible.filter(mutants[0]!).map((maze) => ({ maze, left: mutants.filter((fails) => !fails(maze)) }));
  const { maze, left } = ranked.sort((a, b) => a.left.length - b.left.length)[0]!;
  return [maze, ...mazesToCatch(left, possible)];
}

/** `mazes` are those that programs are really run on. */
export function checkCoverage(mazes: readonly Maze[], layouts: Assignment["layouts"]): Coverage {
  // Swaps are drawn like the student's own maze, so no fixture could add an edge case to them.
  const categories = layouts.length === 0 && new Set(mazes.map(categoryOf));
  const possible = onePerRules(mazes)
    .flatMap((model) => [...freshMazes(model), ...layouts.flatMap((layout) => freshMazesFor(layout, model))])
    // Where the input leaves out ends that lie inside a ring of walls, only such mazes can be added.
    .map((maze) => (layouts.some(({ assumed }) => assumed) ? withRing(maze) : maze))
    .filter((maze) =>
      categories ? categories.has(categoryOf(maze)) : layouts.every((layout) => canExpress(layout, maze)),
    )
    .sort(bySize);
  const isRinged = layouts.length > 0 && layouts.every(({ ring }) => ring);
  const smallestFirst = mazes.toSorted(bySize);
  const bugs = [...mutantsByBug()]
    .filter(([{ kind }]) => !(isRinged && kind.includes("bounds")))
    .map(([bug, mutants]) => ({ bug, mutants: mutants.filter((fails) => possible.some(fails)) }))
    .filter(({ mutants }) => mutants.length > 0);
  const survivors = bugs.flatMap(({ bug, mutants }): Survivor[] => {
    const alive = mutants.filter((fails) => !smallestFirst.some(fails));
    const suggestedMazes = categories ? [] : mazesToCatch(alive, possible).map(formatMaze);
    return alive.length > 0 ? [{ bug, partly: alive.length < mutants.length, suggestedMazes }] : [];
  });
  return { tried: bugs.length, survivors };
}
