import type { LiteralEvidence } from "../../model/literal.ts";
import type { Adjustment, Evidence } from "../../model/results.ts";
import { groupBy } from "../../util/group-by.ts";
import { sumOf } from "../../util/sum.ts";
import { decimal, outOf } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import type { CaseView, StudentView } from "../student-view.ts";
import { explainRun, printedIn, toneOf } from "./answer.ts";
import { explainBenchmark } from "./benchmark.ts";
import { type Block, type CaseLine, present, quiet, section, text } from "./blocks.ts";
import { adviceForCase, anyVisible, causesOf } from "./cases.ts";
import { explainLiteralRun } from "./literal.ts";
import { brokenRule, explainFindings } from "./code-rules.ts";
import { nextStep } from "./next-step.ts";
import { explainCrash, explainProgram, placeOf } from "./program.ts";

export function studentLabel({ id, name }: Pick<StudentView, "id" | "name">): string {
  return name && !id.includes(name) ? `${name} (${id})` : id;
}

export function caseName({ maze }: Pick<CaseView, "maze">, words: Words): string {
  return typeof maze === "string" ? maze : words.report.hiddenCase(maze);
}

export function passCount(cases: readonly Pick<CaseView, "verdict">[]): number {
  return cases.filter(({ verdict }) => verdict === "pass").length;
}

function sizeOf({ maze }: Evidence): string {
  return `${maze.rows}×${maze.columns}`;
}

export function smallestFailure({ detail }: StudentView, words: Words): Block | null {
  const smallest = detail?.diagnosis?.smallest;
  if (!smallest) return null;
  const hint = smallest.input !== "" && quiet(words.report.smallestHint);
  const aside = sizeOf(smallest);
  return section(words.report.smallest, present(hint, ...explainRun(smallest, detail.dialect, words)), { aside });
}

export function withoutRing({ detail }: StudentView, words: Words): Block | null {
  const found = detail?.diagnosis?.withoutRing;
  if (!found) return null;
  const blocks = [
    text(words.report.withoutRingHint),
    ...explainCrash(found.crash, words),
    ...explainRun(found.run, null, words),
  ];
  return section(words.report.withoutRing, blocks, { aside: sizeOf(found.run) });
}

function failures(view: StudentView, words: Words): Block[] {
  const { detail } = view;
  if (!detail || detail.compileError || view.cases.some(({ verdict }) => verdict === "grader-error")) return [];
  const evidence = new Map<unknown, Evidence | LiteralEvidence>(
    [...detail.evidence, ...(detail.literalEvidence ?? [])].map((run) => [run.fixture, run]),
  );
  return causesOf(view, words).flatMap(([{ title, hint }, cases]) => {
    const aside = words.report.mazes(cases.length);
    if (!anyVisible(cases))
      return present(section(words.report.onHidden(title), [quiet(words.report.keptSecret)], { aside }));
    const runs = cases.flatMap(({ maze }) => evidence.get(maze) ?? []);
    const others = cases.filter(({ maze }) => !evidence.has(maze)).map((outcome) => caseName(outcome, words));
    const drawn = runs.map((run, index) =>
      section(run.fixture!, "maze" in run ? explainRun(run, detail.dialect, words) : explainLiteralRun(run, words), {
        aside: "maze" in run ? sizeOf(run) : undefined,
        fold: index === 0 ? "open" : "closed",
      }),
    );
    const blocks = present(
      runs.length > 0 && text(hint),
      ...drawn,
      others.length > 0 && quiet(words.answer.labelled(words.report.alsoOn, words.answer.list(others))),
    );
    return present(section(title, blocks, { aside }));
  });
}

export function caseLines(cases: readonly CaseView[], scored: boolean, words: Words): CaseLine[] {
  return cases.map((outcome) => ({
    name: caseName(outcome, words),
    tone: outcome.unearned ? "unsure" : toneOf(outcome.verdict),
    result: outcome.unearned
      ? words.report.unearned
      : outcome.pointsOnly
        ? words.cases.pointsOnly
        : adviceForCase(outcome, words).title,
    points: scored ? outOf(outcome.points, outcome.maxPoints) : "",
  }));
}

export function adjustmentLine({ kind, points, reason, daysLate, limit, forbidden }: Adjustment, words: Words): string {
  const { report } = words;
  if (forbidden) return report.adjustment(brokenRule(forbidden, words), decimal(points), null);
  if (kind === "override" && points === 0) return report.checked(reason);
  const why = kind === "late" ? report.late(daysLate) : limit ? report.limit[limit] : report.override;
  return report.adjustment(why, `${points > 0 ? "+" : ""}${decimal(points)}`, reason);
}

function marks({ cases }: StudentView, words: Words): Block[] {
  const groups = [...groupBy(cases, ({ group }) => group)].map(([name, members]) => {
    const sum = (key: "points" | "maxPoints"): number => sumOf(members, (outcome) => outcome[key]);
    const title = anyVisible(members) ? name : words.report.hiddenGroup(name);
    const aside = outOf(sum("points"), sum("maxPoints"));
    return section(title, [{ kind: "cases", cases: caseLines(members, true, words) }], { aside });
  });
  const notes = new Set(cases.flatMap(({ verdict, note }) => (verdict === "pass" && note) || []));
  return present(...groups, ...[...notes].map((note) => quiet(words.answer.note[note])));
}

/** What a TA wrote for this student. */
function fromStaff({ handMarks = [], comments = [] }: StudentView, { report, answer }: Words): Block[] {
  const items = handMarks.map(({ name, points, maxPoints, reason }) =>
    answer.labelled(name, points === null ? report.notMarkedYet : report.withReason(outOf(points, maxPoints), reason)),
  );
  const quoted = comments
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
    .flatMap((comment): Block[] => [
      { kind: "code", title: placeOf(comment), lines: [comment.source], firstLine: comment.line },
      text(comment.text),
    ]);
  return present(
    items.length > 0 && section(report.byHand, [{ kind: "list", items }]),
    section(report.comments, quoted),
  );
}

/** The report below its title and score. */
export function studentReport(view: StudentView, words: Words): Block[] {
  const { report } = words;
  const adjustments = view.adjustments
    .filter(({ kind }) => kind !== "hand")
    .map((adjustment) => adjustmentLine(adjustment, words));
  // The runs of held work may say nothing of the program, so they are not shown as its failures.
  if (view.hold) {
    const [run] = view.detail?.evidence ?? [];
    const example = run && section(run.fixture!, printedIn(run, words));
    return present(
      ...nextStep(view, words),
      ...fromStaff(view, words),
      example,
      section(report.howRead, explainProgram(view, words)),
    );
  }
  return present(
    view.status !== "missing" && adjustments.length > 0 && { kind: "list", items: adjustments },
    ...nextStep(view, words),
    ...fromStaff(view, words),
    explainFindings(view.detail?.codeFindings, words),
    smallestFailure(view, words),
    withoutRing(view, words),
    section(report.failures, failures(view, words)),
    !view.detail?.compileError && section(report.marks, marks(view, words)),
    section(report.benchmark.title, explainBenchmark(view.benchmark, words)),
    section(report.howRead, explainProgram(view, words)),
  );
}
