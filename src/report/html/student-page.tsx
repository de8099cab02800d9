import type { StudentView } from "../student-view.ts";
import { printable } from "../../util/printable.ts";
import type { Block } from "../content/blocks.ts";
import { passCount, studentLabel } from "../content/student.ts";
import { decimal } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { Blocks } from "./blocks.tsx";
import { printableCopy, renderPage } from "./page.tsx";

export function renderStudentPage(view: StudentView, blocks: readonly Block[], words: Words): string {
  const { assignment, score, maxScore, cases } = view;
  const student = printable(studentLabel(view));
  return renderPage(
    { name: "student", locale: assignment.locale, title: `${student} · ${assignment.name}` },
    <>
      <header>
        <div>
          <p class="quiet">{printable(assignment.name)}</p>
          <h1>{student}</h1>
        </div>
        {score === null ? (
          <p class="score quiet">{words.report.noScore}</p>
        ) : (
          <div class="score">
            <p>
              <b>{decimal(score)}</b> / {decimal(maxScore)}
            </p>
            <progress value={score} max={maxScore} aria-label={words.report.score} />
            <p class="quiet">{words.report.passed(passCount(cases), cases.length)}</p>
          </div>
        )}
      </header>
      <Blocks blocks={printableCopy(blocks)} words={words} />
    </>,
  );
}
