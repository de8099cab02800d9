import type { CaseView, StudentView } from "../student-view.ts";
import type { Advice } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { adviceForRun } from "./answer.ts";
import { type Block, present, section, type Tone } from "./blocks.ts";
import { anyVisible, causesOf } from "./cases.ts";
import { bugAdvice, explainCompileError, explainCrash } from "./program.ts";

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
  if (view.detail?.isHardCoded) return words.report.hold["fixed-answer"];
  if (bug) {
    const { title, hint } = bugAdvice(bug, words);
    return { title: words.report.likelyBug(title), hint };
  }
  if (anyVisible(cases)) return advice;
  return smallest ? adviceForRun(smallest, words) : words.report.onlyHidden;
}

/** Why the work is held, and what the student can do about it. */
export function holdAdvice({ kind, subject }: NonNullable<StudentView["hold"]>, words: Words): Block {
  const { title, hint } = words.report.hold[kind];
  return callout("unsure", { title: subject ? words.answer.labelled(title, subject) : title, hint });
}

/** The one most useful thing to do, with the place in the source where that is known. */
export function nextStep(view: StudentView, words: Words): Block[] {
  const { report, answer } = words;
  const { compileError, diagnosis } = view.detail ?? {};
  if (view.status === "missing") return [callout("unsure", report.missing)];
  if (view.hold) return [callout("unsure", report.ungraded), holdAdvice(view.hold, words)];
  if (compileError)
    return present(
      callout("bad", answer.verdict["compile-error"]),
      section(report.firstError, explainCompileError(compileError, words)),
    );
  const lost = shortfalls(view, words);
  const [commonest] = causesOf(view, words);
  const hasMoreToFix = diagnosis?.withoutRing || view.detail?.codeFindings?.length;
  const allPassed = hasMoreToFix ? { ...report.allPassed, hint: "" } : report.allPassed;
  if (!commonest) return lost.length > 0 ? lost : [callout("good", allPassed)];
  return present(
    callout("bad", mainProblem(view, commonest, words)),
    ...lost,
    diagnosis?.crash && section(report.crashSite, explainCrash(diagnosis.crash, words)),
  );
}
