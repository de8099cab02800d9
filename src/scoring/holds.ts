// A low mark needs evidence, as a high one does. These rules say when a program's runs do not give it.
import { shortestLength } from "../maze/reference.ts";
import type { JudgedRun, TestCase } from "../model/judged-run.ts";
import type { Bug, HoldCause } from "../model/results.ts";

/** These bugs fail only mazes of their own kind, so they explain no failure on an ordinary maze. */
const EDGE_CASE_BUGS: readonly Bug["kind"][] = ["silent-no-path", "entry-is-exit", "wall-as-exit"];

const hasRoute = ({ maze }: JudgedRun): boolean => shortestLength(maze) !== null;

/** Why some failure may be an answer that we missed, or null. */
export function doubtAboutAnswers(
  cases: readonly TestCase[],
  runs: readonly JudgedRun[],
  bug: Bug | null,
): HoldCause | null {
  const on = (kind: "undecided" | "answer-not-read" | "never-ends", applies: (run: JudgedRun) => boolean) => {
    const fixtures = cases.filter((_case, index) => applies(runs[index]!)).map(({ fixture }) => fixture);
    return fixtures.length > 0 ? { kind, fixtures } : null;
  };
  const isExplained = bug !== null && !EDGE_CASE_BUGS.includes(bug.kind);
  const isUnread = (run: JudgedRun): boolean =>
    run.verdict === "wrong-answer" &&
    (run.judgement.truncated ||
      (run.judgement.fault === "no-answer" && run.judgement.unread && hasRoute(run) && !isExplained));
  // A program that never ends after any right answer may be keeping its window open.
  const everEnds = runs.some((run) => run.verdict === "pass" && hasRoute(run));
  const runsOn = ({ verdict, note }: JudgedRun): boolean =>
    !everEnds && note === "right-before-failure" && (verdict === "time-limit" || verdict === "output-limit");
  return (
    on("undecided", ({ verdict }) => verdict === "undecided") ??
    on("answer-not-read", isUnread) ??
    on("never-ends", runsOn)
  );
}
