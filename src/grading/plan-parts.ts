import type { TestPlan } from "../assignment/test-plan.ts";
import type { CaseOutcome } from "../model/results.ts";
import { namesFile } from "../runner/arguments.ts";
import { groupBy } from "../util/group-by.ts";
import { memoize } from "../util/memoize.ts";

/** A plan for each set of arguments that the mazes are run with. Only the first has benchmarks. */
export const mazePlansOf = memoize((plan: TestPlan): TestPlan[] => {
  const withMazes = plan.groups.filter(({ fixtures }) => fixtures.length > 0);
  if (plan.groups.every(({ args, cases }) => !args && !cases)) return [plan];
  return [...groupBy(withMazes, ({ args = [] }) => JSON.stringify(args)).values()].map((groups, index) => {
    const { args } = groups[0];
    return {
      ...plan,
      args,
      groups,
      cases: plan.cases.filter(({ group }) => groups.some(({ name }) => name === group)),
      layouts: namesFile(args ?? []) ? plan.layouts.map((layout) => ({ ...layout, argument: true })) : plan.layouts,
      benchmark: index === 0 ? plan.benchmark : { ...plan.benchmark, mazes: [] },
    };
  });
});

/** The mazes, then the literal cases. */
export function everyCaseOf({
  cases,
  groups,
}: TestPlan): Pick<CaseOutcome, "fixture" | "group" | "hidden" | "literal">[] {
  const literal = groups.flatMap(({ name: group, cases: items = [] }) =>
    items.map(({ name: fixture, hidden }) => ({ fixture, group, hidden, literal: true as const })),
  );
  return [...cases, ...literal];
}
