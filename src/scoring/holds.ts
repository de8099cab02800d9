// A low mark needs evidence, as a high one does. These rules say when a program's runs do not give it.
import { shortestLength } from "../maze/reference.ts";
import type { Obstacle, Program } from "../model/program.ts";
import type { Case } from "../assignment/test-plan.ts";
import type { Bug, HoldCause } from "../model/results.ts";
import type { Trial } from "../model/judged-run.ts";

/** These bugs fail only mazes of their own kind, so they explain no failure on an ordinary maze. */
const EDGE_CASE_BUGS: readonly Bug["kind"][] = ["silent-no-path", "entry-is-exit", "wall-as-exit"];

const hasRoute = ({ maze }: Trial): boolean => shortestLength(maze) !== null;

/** What the runtime said that it lacks. Only a run on a visible maze is quoted. */
export function obstacleIn(cases: readonly Case[], trials: readonly Trial[], { signs }: Program): Obstacle | null {
  const visibleFirst = [...cases.keys()].sort((a, b) => Number(cases[a]!.hidden) - Number(cases[b]!.hidden));
  for (const index of visibleFirst.filter((at) => trials[at]!.verdict !== "pass")) {
    for (const { kind, pattern } of signs.obstacles ?? []) {
      const match = pattern.exec(trials[index]!.stderr);
      if (match) return { kind, subject: cases[index]!.hidden ? "" : (match[1] ?? "") };
    }
  }
  return null;
}

/** Why some failure may be an answer that we missed, or null. */
export function doubtAboutAnswers(cases: readonly Case[], trials: readonly Trial[], bug: Bug | null): HoldCause | null {
  const on = (kind: "undecided" | "answer-not-read" | "never-ends", applies: (trial: Trial) => boolean) => {
    const fixtures = cases.filter((_case, index) => applies(trials[index]!)).map(({ fixture }) => fixture);
    return fixtures.length > 0 ? { kind, fixtures } : null;
  };
  const isExplained = bug !== null && !EDGE_CASE_BUGS.includes(bug.kind);
  const isUnread = (trial: Trial): boolean =>
    trial.verdict === "wrong-answer" &&
    (trial.judgement.truncated ||
      (trial.judgement.fault === "no-answer" && trial.judgement.unread && hasRoute(trial) && !isExplained));
  // A program that never ends after any right answer may be keeping its window open.
  const everEnds = trials.some((trial) => trial.verdict === "pass" && hasRoute(trial));
  const runsOn = ({ verdict, note }: Trial): boolean =>
    !everEnds && note === "right-before-failure" && (verdict === "time-limit" || verdict === "output-limit");
  return (
    on("undecided", ({ verdict }) => verdict === "undecided") ??
    on("answer-not-read", isUnread) ??
    on("never-ends", runsOn)
  );
}
