import { generateMaze } from "../maze/generate.ts";
import type { Maze } from "../maze/maze.ts";
import { solve } from "../maze/solve.ts";
import type { Assignment, Group } from "../model/assignment.ts";
import type { JudgeOptions } from "../model/judgement.ts";
import type { TestCase } from "../model/judged-run.ts";
import { hashOf } from "../util/hash.ts";

/** All that decides how programs are run and judged. It holds no weights. */
export interface TestPlan
  extends Pick<Assignment, "layouts" | "infersInput" | "limits" | "build" | "encoding" | "savedOutputs"> {
  readonly groups: readonly Group[];
  readonly cases: readonly TestCase[];
  readonly judging: JudgeOptions;
  /** Public mazes of growing size, and the runs on each. */
  readonly benchmark: { readonly mazes: readonly Maze[]; readonly repeats: number };
  readonly diagnosis: boolean;
  readonly similarity: boolean;
  readonly hash: string;
}

/** The feedback to work out besides the marks. */
export interface Feedback {
  readonly benchmark?: boolean;
  readonly diagnosis?: boolean;
  readonly similarity?: boolean;
}

const BENCHMARK_SEED = "benchmark ladder";

/** Under the rules of `model`. */
function benchmarkMazes(sizes: readonly number[], { moves, squeeze, goal, wall, open, exit }: Maze): Maze[] {
  const rules = { moves, squeeze, goal, wall, open };
  const request = {
    family: "simple",
    seed: BENCHMARK_SEED,
    rules,
    exit: exit === "border" ? exit : undefined,
  } as const;
  return sizes
    .map((size) => generateMaze({ ...request, rows: size, columns: size }))
    .filter((maze) => goal !== "all" || solve(maze).kind === "solved");
}

/** `changes` narrows the plan, as to one layout. */
export function testPlanOf(
  assignment: Assignment,
  feedback: Feedback,
  changes: Partial<Pick<Assignment, "groups" | "layouts" | "build">> = {},
): TestPlan {
  const { layouts, infersInput, limits, build, encoding, savedOutputs, output, rubric, benchmark, groups } = {
    ...assignment,
    ...changes,
  };
  const cases = groups.flatMap(({ name: group, hidden, fixtures }) =>
    fixtures.map(({ name: fixture, maze }): TestCase => ({ fixture, group, hidden, maze })),
  );
  const sizes = feedback.benchmark ? benchmark.sizes : [];
  const judging = { ...output, parts: rubric !== null };
  const settings = {
    layouts,
    infersInput,
    limits,
    build,
    encoding,
    savedOutputs,
    judging,
    diagnosis: feedback.diagnosis ?? false,
  };
  const mazeParts = cases.flatMap(({ maze: { walls, ...shape }, ...names }) => [names, shape, walls]);
  return {
    ...settings,
    groups,
    cases,
    similarity: feedback.similarity ?? false,
    benchmark: { mazes: sizes.length > 0 ? benchmarkMazes(sizes, cases[0]!.maze) : [], repeats: benchmark.repeats },
    hash: hashOf(settings, sizes, benchmark.repeats, ...mazeParts),
  };
}
