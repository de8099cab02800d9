import type { StudentView } from "./student-view.ts";
import { explainRun } from "./content/answer.ts";
import { type Block, present, quiet, section, text } from "./content/blocks.ts";
import { explainFindings } from "./content/code-rules.ts";
import { explainLiteralRun } from "./content/literal.ts";
import { holdAdvice, nextStep } from "./content/next-step.ts";
import { explainCompileError } from "./content/program.ts";
import { caseLines, passCount, smallestFailure, withoutRing } from "./content/student.ts";
import { renderTerminal } from "./text/terminal.ts";
import { WORDS } from "../words/words.ts";

export function selfTestBlocks(view: StudentView): Record<"runs" | "advice" | "total", Block[]> {
  const words = WORDS[view.assignment.locale];
  const { report } = words;
  const { cases, detail } = view;
  const first = detail?.evidence[0];
  const firstLiteral = detail?.literalEvidence?.[0];
  const smallest = detail?.diagnosis?.smallest;
  const isSmaller = !first || (smallest && smallest.maze.grid.join().length < first.maze.grid.join().length);
  const runs = present(
    !detail?.compileError && { kind: "cases", cases: caseLines(cases, false, words) },
    first && section(report.test.firstFailure(first.fixture!), explainRun(first, detail.dialect, words)),
    !first &&
      firstLiteral &&
      section(report.test.firstFailure(firstLiteral.fixture), explainLiteralRun(firstLiteral, words)),
    isSmaller && smallestFailure(view, words),
    withoutRing(view, words),
  );
  const error = detail?.compileError && section(report.firstError, explainCompileError(detail.compileError, words));
  const advice = view.hold
    ? present(error, holdAdvice(view.hold, words), text(report.test.wouldBeHeld))
    : nextStep(view, words);
  const total = [text(report.passed(passCount(cases), cases.length)), quiet(report.test.hiddenRemain)];
  return { runs, advice: present(...advice, explainFindings(detail?.codeFindings, words)), total };
}

/** For `grade test`. The advice comes last, where a terminal leaves the eye. */
export function renderSelfTest(view: StudentView): string {
  const words = WORDS[view.assignment.locale];
  const { runs, advice, total } = selfTestBlocks(view);
  return [runs, advice, total]
    .map((blocks) => renderTerminal(blocks, words))
    .filter(Boolean)
    .join("\n\n");
}
