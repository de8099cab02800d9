import type { VNode } from "preact";
import type { Fields } from "../../intake/override-rows.ts";
import type { StudentResult } from "../../model/results.ts";
import { describeHold } from "../../report/content/class.ts";
import { adjustmentLine, passCount } from "../../report/content/student.ts";
import type { StudentPage } from "../../review/protocol.ts";
import { decimal, outOf } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { addressOf, useAnswer } from "./api.ts";
import { useKeys } from "./keys.tsx";

function describeDecision(row: Fields, { review: { decision }, report, answer }: Words): string[] {
  const parts = [
    row.score && decision.score(row.score),
    row.adjust && decision.adjust(row.adjust),
    row.accept && decision.accept(row.less?.replace(/\s*[%％]$/, "") ?? ""),
    row.points && answer.labelled(row.item!, row.points),
    row.main && decision.main(row.main),
    row.input && decision.input,
    row.submitted && decision.submitted(row.submitted),
    row.extension && decision.extension(row.extension),
  ].filter((part): part is string => Boolean(part));
  return parts.length > 0 ? [report.withReason(answer.list(parts), row.reason ?? "")] : [];
}

const markOf = ({ score, hold, partialScore }: StudentResult): number | null =>
  score ?? hold?.suggestedScore ?? partialScore ?? null;

function Documents({ id, words }: { id: string; words: Words }): VNode | null {
  const { answer: paths = [], problem } = useAnswer<string[]>("documents", { id });
  const isReport = (path: string): number => Number(/\.(pdf|docx?|wps|odt)$/i.test(path));
  const sorted = paths.toSorted((a, b) => isReport(b) - isReport(a));
  useKeys({ o: () => document.querySelector<HTMLElement>(".documents a")?.click() });
  if (paths.length === 0) return problem ? <p class="quiet">{problem}</p> : null;
  return (
    <p class="documents">
      <span class="quiet">
        {words.review.documents} <kbd>o</kbd>
      </span>
      {sorted.map((path) => (
        <a href={addressOf("document", { id, path })} target="_blank" rel="noopener" title={path}>
          {path.split("/").at(-1)}
        </a>
      ))}
    </p>
  );
}

export function StudentHeader({
  page: { result, earned, decisions },
  words,
}: {
  page: StudentPage;
  words: Words;
}): VNode {
  const { review, report, staff } = words;
  const { id, name, hold, cases, status } = result;
  const listed = (isStale: boolean): string[] =>
    decisions.filter((row) => row.isStale === isStale).flatMap((row) => describeDecision(row, words));
  const [old, current] = [listed(true), listed(false)];
  const mark = markOf(old.length > 0 && hold ? earned : result);
  const label = hold
    ? old.length > 0
      ? review.newWork
      : review.suggested
    : result.score === null
      ? review.soFar
      : review.mark;
  const facts = [
    result.language,
    result.language && report.passed(passCount(cases), cases.length),
    ...result.adjustments
      .filter(({ kind }) => kind === "late" || kind === "limit")
      .map((each) => adjustmentLine(each, words)),
  ];
  return (
    <header>
      <div class="who">
        <h1>
          {name ?? id} {name && <small>{id}</small>}
        </h1>
        <p>
          {hold && <span class="cause">{describeHold(hold, words)}</span>}
          <span class="quiet">{facts.filter(Boolean).join(" · ")}</span>
        </p>
        <Documents id={id} words={words} />
      </div>
      {(
        [
          [review.oldDecision, old],
          [review.decisions, current],
        ] as const
      ).map(
        ([title, lines]) =>
          lines.length > 0 && (
            <div class="decisions">
              <small>{title}</small>
              {lines.map((line) => (
                <p>{line}</p>
              ))}
            </div>
          ),
      )}
      <div class="mark">
        {mark === null ? (
          <small>{status === "missing" ? staff.status.missing : review.noSuggested}</small>
        ) : (
          <>
            <small>{label}</small>
            <p title={outOf(mark, result.maxScore)}>
              <b>{decimal(mark)}</b> / {decimal(result.maxScore)}
            </p>
          </>
        )}
      </div>
    </header>
  );
}
