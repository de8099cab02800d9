import type { Assignment, Rubric } from "../model/assignment.ts";
import { sumOf } from "../util/sum.ts";
import type { CaseOutcome, CaseResult } from "../model/results.ts";

export function roundPoints(points: number, digits = 2): number {
  return Number(points.toFixed(digits));
}

export function maxScoreOf({ groups }: Assignment): number {
  return roundPoints(sumOf(groups, ({ points }) => points));
}

function rubricShare(rubric: Rubric | null, { parts }: CaseOutcome): number {
  if (!rubric || !parts) return 1;
  const extras = ["maze", "length", "drawing"] as const;
  const total = (shown: (part: (typeof extras)[number]) => boolean): number =>
    extras.filter(shown).reduce((sum, part) => sum + rubric[part], rubric.path);
  return total((part) => parts[part]) / total(() => true);
}

/** Shares each group's points among the cases that this student had in it, which for a built-in maze are swaps. */
export function scoreCases(cases: readonly CaseOutcome[], { groups, rubric }: Assignment): CaseResult[] {
  const weights = new Map(
    groups.flatMap(({ fixtures, cases: literal = [] }) =>
      [...fixtures, ...literal].map(({ name, weight }) => [name, weight] as const),
    ),
  );
  const weightOf = ({ fixture }: CaseOutcome): number => weights.get(fixture) ?? 1;
  const pointsPerWeight = new Map(
    groups.map(({ name, points }) => {
      const weight = sumOf(cases, (item) => (item.group === name ? weightOf(item) : 0));
      return [name, weight > 0 ? points / weight : 0];
    }),
  );
  const mazes = cases.filter(({ literal }) => !literal);
  const passes = mazes.filter(({ verdict }) => verdict === "pass");
  const shortcutsCount = passes.length === mazes.length || passes.some(({ shortcut }) => !shortcut);
  return cases.map((item) => {
    const maxPoints = weightOf(item) * pointsPerWeight.get(item.group)!;
    const points =
      item.verdict === "pass" && (item.literal || shortcutsCount) ? maxPoints * rubricShare(rubric, item) : 0;
    const pointsOnly = item.hidden && groups.some(({ name, show }) => name === item.group && show === "points");
    return {
      ...item,
      ...(pointsOnly && { pointsOnly }),
      points: roundPoints(points, 8),
      maxPoints: roundPoints(maxPoints, 8),
    };
  });
}
