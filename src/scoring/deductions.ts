// What a program's limits cost, such as a maze that is built in.
import type { Assignment, InputLimit } from "../model/assignment.ts";
import type { Adjustment, Assessment, HoldCause, StudentResult } from "../model/results.ts";
import { roundPoints } from "./score.ts";

export interface Charge {
  readonly percent: number;
  readonly cause: Pick<Adjustment, "kind" | "limit" | "forbidden">;
}

export function limitCharges(limits: readonly InputLimit[], deductions: Assignment["deductions"]): Charge[] {
  return limits.map((limit) => ({ percent: deductions[limit] ?? 0, cause: { kind: "limit", limit } }));
}

/** Each charge costs its percentage of what the mazes earned. */
export function withDeductions(student: StudentResult, charges: readonly Charge[]): StudentResult {
  const earned = student.score!;
  return charges.reduce((priced, { percent, cause }) => {
    const cost = roundPoints(Math.min(priced.score!, (earned * percent) / 100));
    if (cost === 0) return priced;
    const adjustments = [...priced.adjustments, { ...cause, points: -cost, reason: null }];
    return { ...priced, score: roundPoints(priced.score! - cost), adjustments };
  }, student);
}

/** Where the config fixes the input, a program that takes its maze in another way is held unless that has a price. */
export function unpricedLimits(
  { limits, cases }: Assessment,
  { infersInput, layouts, deductions }: Assignment,
): HoldCause | null {
  const isAsked = (limit: InputLimit): boolean => limit === "builtIn" && layouts.length === 0;
  const unpriced = limits.filter((limit) => !infersInput && !isAsked(limit) && deductions[limit] === undefined);
  if (!unpriced.includes("builtIn")) return unpriced.length > 0 ? { kind: "other-input", limits: unpriced } : null;
  // The first case is the program's own maze.
  const swaps = cases.slice(1);
  return {
    kind: "ignores-input",
    solved: swaps.filter(({ verdict }) => verdict === "pass").length,
    tried: swaps.length,
  };
}
