// Gradescope's results.json. Students may submit again and again, so until marks are published they see only what the
// visible mazes showed: not in the summary, nor on the leaderboard, do hidden ones count.
import type { Locale } from "../../model/assignment.ts";
import type { CaseView, StudentView } from "../student-view.ts";
import { sumOf } from "../../util/sum.ts";
import { type Block, present, quiet, text } from "../content/blocks.ts";
import { holdAdvice, nextStep } from "../content/next-step.ts";
import { caseLines, smallestFailure, studentReport } from "../content/student.ts";
import { renderTerminal } from "../text/terminal.ts";
import { toHundredths } from "../../words/phrases.ts";
import { WORDS, type Words } from "../../words/words.ts";

/** Gradescope would otherwise read a student's text as HTML. */
const FORMATS = { output_format: "text", test_output_format: "text", test_name_format: "text" };
const HIDDEN_UNTIL = "after_published";

const isVisible = ({ maze }: CaseView): boolean => typeof maze === "string";
const toJson = (results: object): string =>
  `${JSON.stringify({ ...FORMATS, stdout_visibility: "hidden", ...results }, null, 2)}\n`;

/** For a run of ours that fails. Gradescope demands a score, so the zero says that it is provisional. */
export function renderUngraded(locale: Locale): string {
  const { provisional, hold } = WORDS[locale].report;
  return toJson({
    score: 0,
    output: `${provisional}\n\n${hold["grader-error"].title}\n${hold["grader-error"].hint}`,
    extra_data: { status: "ungraded" },
  });
}

const provisional = ({ hold }: StudentView, words: Words): Block[] =>
  hold ? [text(words.report.provisional), holdAdvice(hold, words)] : [];

/** The student's report as if there were no hidden mazes. */
function visibleReport(view: StudentView, words: Words): Block[] {
  if (view.hold && !view.hold.onlyHidden) return provisional(view, words);
  const cases = view.cases.filter(isVisible);
  const failed = cases.some(({ verdict }) => verdict !== "pass");
  const remain = cases.length < view.cases.length && quiet(words.report.test.hiddenRemain);
  if (cases.length === 0 && !view.detail?.compileError) return present(remain);
  const visible: StudentView = {
    ...view,
    cases,
    hold: null,
    detail: view.detail && { ...view.detail, diagnosis: failed ? view.detail.diagnosis : null },
    // A penalty's points can tell the total, where it takes all of that.
    adjustments: [],
  };
  const late = view.adjustments
    .filter(({ kind }) => kind === "late")
    .map(({ daysLate }) => text(words.report.late(daysLate)));
  return present(remain, ...late, ...studentReport(visible, words));
}

function tests({ cases }: StudentView, words: Words): object[] {
  return caseLines(cases, true, words).map(({ name, result, tone }, index) => {
    const outcome = cases[index]!;
    return {
      name: `${outcome.group}/${name}`,
      score: outcome.points,
      max_score: outcome.maxPoints,
      status: tone === "good" ? "passed" : "failed",
      output: result,
      tags: [outcome.group],
      visibility: isVisible(outcome) ? "visible" : HIDDEN_UNTIL,
    };
  });
}

/** Time and memory are on the largest benchmark maze, and only for a program that solved it and every visible one. */
function leaderboard({ cases, benchmark }: StudentView, sizes: readonly number[], { report }: Words): object[] {
  const visible = cases.filter(isVisible);
  const top = benchmark.yours.find(({ size }) => size === sizes.at(-1));
  const points = { name: report.score, value: toHundredths(sumOf(visible, (outcome) => outcome.points)) };
  if (!top || visible.some(({ verdict }) => verdict !== "pass")) return [points];
  return [
    points,
    { name: report.benchmark.time, value: toHundredths(top.cpuMs), order: "asc" },
    ...(top.memoryKb
      ? [{ name: report.benchmark.memory, value: toHundredths(top.memoryKb / 1024), order: "asc" }]
      : []),
  ];
}

/** `score` is the student's or, if they are held, what their runs earned. */
export function renderGradescope(
  view: StudentView,
  score: number,
  benchmarkSizes: readonly number[],
  seconds: number,
): string {
  const words = WORDS[view.assignment.locale];
  const advice = {
    name: words.report.nextStep,
    output: renderTerminal(
      view.hold ? provisional(view, words) : present(...nextStep(view, words), smallestFailure(view, words)),
      words,
    ),
    visibility: HIDDEN_UNTIL,
  };
  return toJson({
    score,
    execution_time: seconds,
    output: renderTerminal(visibleReport(view, words), words),
    tests: [...tests(view, words), ...(view.cases.every(isVisible) ? [] : [advice])],
    leaderboard: view.hold && !view.hold.onlyHidden ? [] : leaderboard(view, benchmarkSizes, words),
    extra_data: { status: view.status },
  });
}
