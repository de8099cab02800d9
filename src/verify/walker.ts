// Finds the most that a walk which never backtracks can earn, over every order of directions.
import { answerOf, checkAnswer } from "../judge/check/answer.ts";
import { type Direction, directionsFor, movesOf } from "../maze/directions.ts";
import { greedyWalk } from "../maze/greedy-walk.ts";
import type { Maze } from "../maze/maze.ts";
import { directionsOf } from "../maze/neighbours.ts";
import { isExamined } from "../maze/shapes.ts";
import type { Assignment } from "../model/assignment.ts";
import type { TestCase } from "../model/judged-run.ts";
import { roundPoints } from "../scoring/score.ts";
import { sumOf } from "../util/sum.ts";

const MAX_WALK_PERCENT = 35;

export interface BestWalk {
  /** Of the full marks. */
  readonly percent: number;
  /** The most that it should earn. */
  readonly limit: number;
}

export type Asked = Pick<TestCase, "fixture" | "group" | "maze">;
type WeightedCase = Asked & { readonly percent: number };

function weighted(cases: readonly Asked[], { groups }: Pick<Assignment, "groups">): WeightedCase[] {
  const total = sumOf(groups, ({ points }) => points);
  return groups.flatMap(({ name, points, fixtures }) => {
    const weightOf = ({ fixture }: Asked): number => fixtures.find((own) => own.name === fixture)?.weight ?? 1;
    const members = cases.filter(({ group }) => group === name);
    const percentPerWeight = (100 * points) / total / (sumOf(members, weightOf) || 1);
    return members.map((member) => ({ ...member, percent: weightOf(member) * percentPerWeight }));
  });
}

/** Whether the walk passes the maze. Null if that depends on the rest of the order. */
function passes(maze: Maze, order: readonly Direction[]): boolean | null {
  if (!checkAnswer(maze, answerOf([]))) return true;
  // Each order costs a walk, so a large maze is tried in one.
  const route = greedyWalk(maze, isExamined(maze) ? order : directionsOf(maze));
  return route === "undecided" ? null : route !== null && !checkAnswer(maze, answerOf([route]));
}

/** Builds orders one direction at a time, and drops any that can no longer beat the best so far. */
export function bestWalk(cases: readonly Asked[], assignment: Pick<Assignment, "groups">): BestWalk {
  const directions = directionsFor(movesOf(cases.flatMap(({ maze }) => directionsOf(maze))));
  const worth = (items: readonly WeightedCase[]): number => sumOf(items, ({ percent }) => percent);
  let best = 0;
  const extend = (order: readonly Direction[], earned: number, waiting: readonly WeightedCase[]): void => {
    const results = waiting.map(({ maze }) => passes(maze, order));
    const won = earned + worth(waiting.filter((_, at) => results[at]));
    const open = waiting.filter((_, at) => results[at] === null);
    best = Math.max(best, won);
    for (const next of directions) {
      if (!order.includes(next) && won + worth(open) > best) extend([...order, next], won, open);
    }
  };
  extend([], 0, weighted(cases, assignment));
  return { percent: roundPoints(best, 1), limit: MAX_WALK_PERCENT };
}
