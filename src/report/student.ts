import type { StudentView } from "./student-view.ts";
import { growthOf } from "./content/benchmark.ts";
import { present, text } from "./content/blocks.ts";
import { passCount, studentLabel, studentReport } from "./content/student.ts";
import { renderStudentPage } from "./html/student-page.tsx";
import { renderMarkdown } from "./text/markdown.ts";
import { outOf } from "../words/phrases.ts";
import { WORDS } from "../words/words.ts";

/** The student's folder, by file name. */
export function renderStudentFiles(view: StudentView): Record<string, string> {
  const { assignment, score, maxScore, cases, benchmark } = view;
  const words = WORDS[assignment.locale];
  const { report, answer } = words;
  const blocks = studentReport(view, words);
  const scoreLine = present(
    text(score === null ? report.noScore : answer.labelled(report.score, outOf(score, maxScore))),
    score !== null && text(report.passed(passCount(cases), cases.length)),
  );
  const figures = {
    id: view.id,
    language: view.language,
    growth: growthOf(benchmark.yours),
    student: benchmark.yours,
    classMedian: benchmark.median,
    reference: benchmark.reference,
  };
  return {
    "report.html": renderStudentPage(view, blocks, words),
    "report.md": renderMarkdown(answer.labelled(assignment.name, studentLabel(view)), [...scoreLine, ...blocks], words),
    "benchmark.json": `${JSON.stringify(figures, null, 2)}\n`,
  };
}
