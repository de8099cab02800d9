// A TA may choose one student's main file, or the layout of their input.
import { assumedEnds, canExpress, templateProblem, whyInexpressible } from "../assignment/layout.ts";
import type { TestPlan } from "../assignment/test-plan.ts";
import { casesFor } from "../harness/input/fitted-cases.ts";
import { isFor, type Overrides } from "../intake/override-rows.ts";
import type { Course } from "../model/assignment.ts";
import { type Layout, parseTemplate } from "../model/layout.ts";
import type { RunChoice, StudentResult } from "../model/results.ts";
import { hashOf } from "../util/hash.ts";
import { UsageError } from "../words/usage-error.ts";

/** By normalised id. The ids are not checked, since a shard does not know the whole class. */
export async function readChoices({ overrides, handMarked }: Course): Promise<ReadonlyMap<string, Overrides>> {
  if (!overrides) return new Map();
  const { readOverrides } = await import("../intake/overrides.ts");
  return (await readOverrides(overrides, null, { maxScore: Infinity, handMarked })).overrides;
}

/** A choice that was made for other work is not used. */
export function choiceFor(chosen: Overrides["choice"], work: Pick<StudentResult, "sourceHash">): RunChoice | undefined {
  return chosen && work.sourceHash !== null && isFor(work)(chosen)
    ? { main: chosen.main, input: chosen.input }
    : undefined;
}

export function layoutOf({ template, ...stated }: NonNullable<RunChoice["input"]>, { cases }: TestPlan): Layout {
  if (stated.file !== undefined && !/^[^./\\][^/\\]*$/.test(stated.file))
    throw new UsageError(({ review }) => review.notFileName);
  if (cases.length === 0) throw new UsageError((words) => words.cases.noMazeToWrite);
  const layout = { ...stated, parts: parseTemplate(template) };
  const model = cases.find(({ hidden }) => !hidden) ?? cases[0]!;
  return { ...layout, ...assumedEnds(layout, model.maze) };
}

/** The plan with the chosen layout alone. A maze that it cannot express is replaced by a like one that it can. */
export function planWith(plan: TestPlan, choice: RunChoice | undefined): TestPlan {
  if (!choice?.input) return plan;
  const stated = layoutOf(choice.input, plan);
  const needsFitting = plan.cases.some(({ maze }) => !canExpress(stated, maze));
  const layout = needsFitting ? { ...stated, assumed: undefined, fit: true } : stated;
  const problem =
    templateProblem(layout.parts) ??
    casesFor(plan)(layout)
      .map(({ maze }) => whyInexpressible(layout, maze))
      .find(Boolean);
  if (problem) throw new UsageError((words) => words.review.cannotGradeWith(problem(words)));
  return { ...plan, layouts: [layout], infersInput: false, isLayoutChosen: true, hash: hashOf(plan.hash, layout) };
}
