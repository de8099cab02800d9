import type { Adjustment } from "../../grading/results.ts";
import type { CaseView, StudentView } from "../../grading/student-view.ts";
import { type Advice, decimal, outOf } from "../words/phrases.ts";
import type { Words } from "../words/words.ts";
import { adviceFor, adviceForRun, explainRun, toneOf } from "./answer.ts";
import { explainBenchmark } from "./benchmark.ts";
import { type Block, type CaseLine, present, quiet, section, text, type Tone } from "./blocks.ts";
import { commonestFirst, groupBy } from "./group-by.ts";
import { bugAdvice, explainCompileError, explainCrash, explainProgram } from "./program.ts";

export function studentLabel({ id, name }: Pick<StudentView, "id" | "name">): string {
  return name && !id.includes(name) ? `${name} (${id})` : id;
}

export function caseName({ maze }: Pick<CaseView, "maze">, words: Words): string {
  return typeof maze === "string" ? maze : words.report.hiddenCase(maze);
}

export function passCount(cases: readonly Pick<CaseView, "verdict">[]): number {
  return cases.filter(({ verdict }) => verdict === "pass").length;
}

function anyVisible(cases: readonly CaseView[]): boolean {
  return cases.some(({ maze }) => typeof maze === "string");
}

/** Failures by their advice. Visible causes come first, since only they can be explained. */
function causesOf({ cases }: StudentView, words: Words): [Advice, CaseView[]][] {
  const failures = cases.filter(({ verdict }) => verdict !== "pass");
  return commonestFirst(failures, (outcome) => adviceFor(outcome, words)).sort(
    ([, a], [, b]) => Number(anyVisible(b)) - Number(anyVisible(a)),
  );
}

/** The rubric's parts that some passed maze lost points for. */
function missingParts(cases: readonly CaseView[], words: Words): string[] {
  const short = cases.filter(({ verdict, unearned, points, maxPoints }) => {
    return verdict === "pass" && !unearned && points < maxPoints;
  });
  return (["maze", "length", "drawing"] as const)
    .filter((part) => short.some(({ parts }) => parts?.[part] === false))
    .map((part) => words.report.part[part]);
}

function callout(tone: Tone, advice: Advice): Block {
  return { kind: "callout", tone, ...advice };
}

/** Why passed mazes earned less than their points. */
function shortfalls({ cases }: StudentView, words: Words): Block[] {
  const parts = missingParts(cases, words);
  return present(
    cases.some(({ unearned }) => unearned) && callout("unsure", words.report.shortcut),
    parts.length > 0 && callout("unsure", words.report.missingParts(words.answer.list(parts))),
  );
}

function mainProblem(view: StudentView, [advice, cases]: [Advice, CaseView[]], words: Words): Advice {
  const { bug, smallest } = view.detail?.diagnosis ?? {};
  if (view.ignoresInput)
    return view.detail?.layout === "built-in" ? words.report.fixedAnswer : words.report.ignoresInput;
  if (bug) {
    const { title, hint } = bugAdvice(bug, words);
    return { title: words.report.likelyBug(title), hint };
  }
  if (anyVisible(cases)) return advice;
  return smallest ? adviceForRun(smallest, words) : words.report.onlyHidden;
}

/** The layout is chosen by what passes, so with no pass it is a guess. */
function mayMisreadInput({ cases, detail, ignoresInput }: StudentView): boolean {
  const explained = ignoresInput || Boolean(detail?.diagnosis?.bug);
  return !explained && typeof detail?.layout === "object" && passCount(cases) === 0 && anyVisible(cases);
}

/** The one most useful thing to do, with the place in the source where that is known. */
export function nextStep(view: StudentView, words: Words): Block[] {
  const { report, answer } = words;
  const { compileError, diagnosis } = view.detail ?? {};
  if (view.status === "missing") return [callout("unsure", report.missing)];
  if (view.status === "ungraded")
    return present(callout("unsure", report.ungraded), view.noMazeLiteral && callout("unsure", report.noMazeLiteral));
  if (compileError)
    return present(
      callout("bad", answer.verdict["compile-error"]),
      section(report.firstError, explainCompileError(compileError, words)),
    );
  const lost = shortfalls(view, words);
  const [commonest] = causesOf(view, words);
  if (!commonest) return lost.length > 0 ? lost : [callout("good", report.allPassed)];
  return present(
    callout("bad", mainProblem(view, commonest, words)),
    ...lost,
    mayMisreadInput(view) && callout("unsure", report.checkInput),
    diagnosis?.crash && section(report.crashSite, explainCrash(diagnosis.crash, words)),
  );
}

export function smallestFailure({ detail }: StudentView, words: Words): Block | null {
  const smallest = detail?.diagnosis?.smallest;
  if (!smallest) return null;
  const hint = smallest.input !== "" && quiet(words.report.smallestHint);
  const aside = `${smallest.maze.rows}×${smallest.maze.columns}`;
  return section(words.report.smallest, present(hint, ...explainRun(smallest, detail.dialect, words)), { aside });
}

function failures(view: StudentView, words: Words): Block[] {
  const { detail } = view;
  if (!detail || detail.compileError || view.cases.some(({ verdict }) => verdict === "grader-error")) return [];
  const evidence = new Map<unknown, (typeof detail.evidence)[number]>(detail.evidence.map((run) => [run.fixture, run]));
  return causesOf(view, words).flatMap(([{ title, hint }, cases]) => {
    const aside = words.report.mazes(cases.length);
    if (!anyVisible(cases))
      return present(section(words.report.onHidden(title), [quiet(words.report.keptSecret)], { aside }));
    const runs = cases.flatMap(({ maze }) => evidence.get(maze) ?? []);
    const others = cases.filter(({ maze }) => !evidence.has(maze)).map((outcome) => caseName(outcome, words));
    const drawn = runs.map((run, index) =>
      section(run.fixture!, explainRun(run, detail.dialect, words), {
        aside: `${run.maze.rows}×${run.maze.columns}`,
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
    result: outcome.unearned ? words.report.unearned : adviceFor(outcome, words).title,
    points: scored ? outOf(outcome.points, outcome.maxPoints) : "",
  }));
}

function adjustmentLine({ kind, points, reason, daysLate }: Adjustment, { report }: Words): string {
  const why = kind === "late" ? report.late(daysLate) : report.override;
  return report.adjustment(why, `${points > 0 ? "+" : ""}${decimal(points)}`, reason);
}

function marks({ cases, score }: StudentView, words: Words): Block[] {
  const groups = [...groupBy(cases, ({ group }) => group)].map(([name, members]) => {
    const sum = (key: "points" | "maxPoints"): number => members.reduce((total, outcome) => total + outcome[key], 0);
    const title = anyVisible(members) ? name : words.report.hiddenGroup(name);
    const aside = score === null ? undefined : outOf(sum("points"), sum("maxPoints"));
    return section(title, [{ kind: "cases", cases: caseLines(members, score !== null, words) }], { aside });
  });
  const notes = new Set(cases.flatMap(({ verdict, note }) => (verdict === "pass" && note) || []));
  return present(...groups, ...[...notes].map((note) => quiet(words.answer.note[note])));
}

/** The report below its title and score. */
export function studentReport(view: StudentView, words: Words): Block[] {
  const { report } = words;
  const adjustments = view.adjustments.map((adjustment) => adjustmentLine(adjustment, words));
  return present(
    view.score !== null && adjustments.length > 0 && { kind: "list", items: adjustments },
    ...nextStep(view, words),
    smallestFailure(view, words),
    section(report.failures, failures(view, words)),
    !view.detail?.compileError && section(report.marks, marks(view, words)),
    section(report.benchmark.title, explainBenchmark(view.benchmark, words)),
    section(report.howRead, explainProgram(view, words)),
  );
}
