import type { Assignment } from "../model/assignment.ts";
import type { Maze } from "../maze/maze.ts";
import { hashOf } from "../util/hash.ts";
import { remembered } from "../util/memoize.ts";
import { ladderFor } from "../runner/benchmark.ts";
import type { Question } from "../runner/case-runner.ts";

export interface Case extends Question {
  readonly fixture: string;
  readonly group: string;
}

/** What every student of an assignment is asked, worked out once. */
export interface Paper {
  readonly cases: readonly Case[];
  readonly visible: readonly Case[];
  readonly hidden: readonly Case[];
  readonly ladder: readonly Maze[];
  /** Of the mazes and of all that decides how runs on them are made and judged; not of any weight. */
  readonly hash: string;
}

export const paperOf = remembered((assignment: Assignment): Paper => {
  const { groups, input, limits, output, encoding, rubric, benchmark, build, rules, savedOutputs } = assignment;
  const cases = groups.flatMap(({ name: group, hidden, fixtures }) =>
    fixtures.map(({ name: fixture, maze }): Case => ({ fixture, group, hidden, maze })),
  );
  const mazeParts = cases.flatMap(({ maze: { walls, ...shape }, ...names }) => [names, shape, walls]);
  return {
    cases,
    visible: cases.filter(({ hidden }) => !hidden),
    hidden: cases.filter(({ hidden }) => hidden),
    ladder: input === "built-in" ? [] : ladderFor(assignment),
    hash: hashOf(
      { input, limits, output, encoding, benchmark, build, rules, savedOutputs, parts: rubric !== null },
      ...mazeParts,
    ),
  };
});
