import { generateMaze } from "../maze/generate.ts";
import type { Maze } from "../maze/maze.ts";
import { solve } from "../maze/solve.ts";
import type { Assignment, Group } from "../model/assignment.ts";
import { forbiddenBy } from "../model/code-rules.ts";
import type { JudgeOptions } from "../model/judgement.ts";
import type { TestCase } from "../model/judged-run.ts";
import { hashFiles, hashOf } from "../util/hash.ts";

/** All that decides how programs are run and judged. It holds no weights. */
export interface TestPlan
  extends Pick<
    Assignment,
    "layouts" | "infersInput" | "limits" | "build" | "encoding" | "savedOutputs" | "provided" | "starter"
  > {
  readonly groups: readonly Group[];
  /** The mazes. Literal cases stay in their groups. */
  readonly cases: readonly TestCase[];
  /** Set in a part of a plan; see `grading/plan-parts.ts`. */
  readonly args?: readonly string[];
  readonly judging: JudgeOptions;
  /** Public mazes of growing size, and the runs on each. */
  readonly benchmark: { readonly mazes: readonly Maze[]; readonly repeats: number };
  /** All that the code rules forbid. */
  readonly forbidden: readonly string[];
  readonly diagnosis: boolean;
  readonly similarity: boolean;
  /** A TA chose the one layout for this program, so no other is tried. */
  readonly isLayoutChosen?: true;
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
function benchmarkMazes(sizes: readonly number[], rules: Maze): Maze[] {
  const { goal, exit } = rules;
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

/** For the hash: the staff's code and literal cases, and the group settings that change an assessment. */
function staffParts(groups: readonly Group[], { provided, starter }: Assignment): unknown[] {
  const ofGroups = groups.flatMap(({ name, args, show, cases, checker, checkerArgs }) => {
    const isReleased = show === "everything";
    if (!args && !cases && !isReleased) return [];
    const texts = (cases ?? []).flatMap((item) => [item.name, item.hidden, item.input, item.answer]);
    return [[name, args, isReleased, checkerArgs, checker && hashFiles(checker.files)], ...texts];
  });
  return provided ? [...ofGroups, provided.main, hashFiles(provided.files), hashFiles(starter ?? [])] : ofGroups;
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
  const sizes = feedback.benchmark && cases.length > 0 ? benchmark.sizes : [];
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
    forbidden: forbiddenBy(assignment.codeRules),
  };
  const mazeParts = cases.flatMap(({ maze: { walls, ...shape }, ...names }) => [names, shape, walls]);
  const { provided, starter } = assignment;
  return {
    ...settings,
    provided,
    starter,
    groups,
    cases,
    similarity: feedback.similarity ?? false,
    benchmark: { mazes: sizes.length > 0 ? benchmarkMazes(sizes, cases[0]!.maze) : [], repeats: benchmark.repeats },
    hash: hashOf(settings, sizes, benchmark.repeats, ...mazeParts, ...staffParts(groups, assignment)),
  };
}
