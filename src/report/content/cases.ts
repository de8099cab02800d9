import type { CaseView, StudentView } from "../student-view.ts";
import { commonestFirst } from "../../util/group-by.ts";
import type { Advice } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { adviceFor } from "./answer.ts";

export function anyVisible(cases: readonly CaseView[]): boolean {
  return cases.some(({ maze }) => typeof maze === "string");
}

export function adviceForCase(
  outcome: Pick<CaseView, "verdict" | "fault" | "literal" | "pointsOnly">,
  words: Words,
): Advice {
  if (outcome.verdict !== "wrong-answer") return adviceFor(outcome, words);
  return outcome.pointsOnly
    ? words.cases.pointsLost
    : outcome.literal
      ? words.cases.rejected
      : adviceFor(outcome, words);
}

/** Failures by their advice. Visible causes come first, since only they can be explained. */
export function causesOf({ cases }: StudentView, words: Words): [Advice, CaseView[]][] {
  const failures = cases.filter(({ verdict }) => verdict !== "pass");
  return commonestFirst(failures, (outcome) => adviceForCase(outcome, words)).sort(
    ([, a], [, b]) => Number(anyVisible(b)) - Number(anyVisible(a)),
  );
}
