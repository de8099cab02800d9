// The mazes that a program is marked on, given the layout that it reads.
import { fitGroups } from "../../assignment/fit.ts";
import { canExpress, givesEnd, needsSquare } from "../../assignment/layout.ts";
import type { TestPlan } from "../../assignment/test-plan.ts";
import type { InputLimit } from "../../model/assignment.ts";
import type { TestCase } from "../../model/judged-run.ts";
import type { Layout } from "../../model/layout.ts";
import { memoize } from "../../util/memoize.ts";

function fitCases({ cases, groups }: TestPlan, layout: Layout): readonly TestCase[] {
  if (!layout.fit && layout.wall === undefined && layout.open === undefined) return cases;
  const fixtures = fitGroups(groups, layout).flatMap((group) => group.fixtures);
  return cases.map((item, at) => ({ ...item, maze: fixtures[at]!.maze }));
}

/** A class shares them. */
export const casesFor = memoize((plan: TestPlan) => {
  const known = new Map<string, readonly TestCase[]>();
  return memoize((layout: Layout) => {
    const key = JSON.stringify(layout);
    return known.get(key) ?? known.set(key, fitCases(plan, layout)).get(key)!;
  });
});

/** What an inferred layout spares a program that the assignment would have asked of it. */
export function limitsOf({ cases, infersInput }: TestPlan, layout: Layout): InputLimit[] {
  const { size } = layout;
  const anySize = {
    ...layout,
    size: undefined,
    square: undefined,
    parts: layout.parts.filter(({ kind }) => kind !== "size"),
    typed: layout.typed?.filter(({ kind }) => kind !== "size"),
  };
  const lacksEnd = !givesEnd(layout, "entry") || !givesEnd(layout, "exit");
  const has = {
    fixedSize: cases.some(({ maze: { rows, columns } }) =>
      size ? rows !== size.rows || columns !== size.columns : needsSquare(layout) && rows !== columns,
    ),
    fixedEnds: lacksEnd && cases.some(({ maze }) => !canExpress(anySize, maze)),
    otherInput: !infersInput,
  };
  return (["fixedSize", "fixedEnds", "otherInput"] as const).filter((limit) => has[limit]);
}
