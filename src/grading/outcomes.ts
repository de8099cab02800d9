import type { Dialect } from "../judge/judgement.ts";
import type { Case } from "./paper.ts";
import type { Assessment, CaseOutcome, Review, Verdict } from "./results.ts";
import { type Trial, toEvidence } from "./trial.ts";

const MAX_EVIDENCE = 60;
const MISSING_LIBRARY = /^ModuleNotFoundError|^Error.*: Cannot find (?:module|package) '[^./]/m;

/** An assessment in which nothing ran, and every case has the one verdict. */
export function uniformAssessment(cases: readonly Case[], verdict: Verdict): Assessment {
  return {
    language: null,
    accommodations: [],
    compileError: null,
    layout: null,
    dialect: null,
    cases: cases.map(({ fixture, group, hidden }) => ({ fixture, group, hidden, verdict, fault: null })),
    evidence: [],
    diagnosis: null,
    benchmark: [],
    reviews: [],
  };
}

function outcomeOf({ fixture, group, hidden }: Case, { verdict, note, judgement }: Trial): CaseOutcome {
  const fault = verdict === "wrong-answer" ? judgement.fault : null;
  const earned = verdict === "pass" ? { shortcut: judgement.shortcut || undefined, parts: judgement.parts } : {};
  return { fixture, group, hidden, verdict, fault, note, ...earned };
}

const DOUBTS = {
  "no-answer": ({ verdict, judgement }: Trial) => verdict === "wrong-answer" && judgement.fault === "no-answer",
  truncated: ({ verdict, judgement }: Trial) => verdict !== "pass" && judgement.truncated,
  "right-before-failure": ({ note }: Trial) => note === "right-before-failure",
  "missing-library": ({ verdict, stderr }: Trial) => verdict === "crash" && MISSING_LIBRARY.test(stderr),
} as const;

/** The assessment of one trial for each case. Runs on hidden mazes leave nothing in it but their verdicts. */
export function assessmentOf(cases: readonly Case[], trials: readonly Trial[], dialect: Dialect): Assessment {
  const reviews = Object.entries(DOUBTS).flatMap(([kind, applies]): Review[] => {
    const fixtures = cases.filter((_case, index) => applies(trials[index]!)).map(({ fixture }) => fixture);
    return fixtures.length > 0 ? [{ kind: kind as keyof typeof DOUBTS, fixtures }] : [];
  });
  const shown = [...cases.keys()].filter((index) => !cases[index]!.hidden && trials[index]!.verdict !== "pass");
  return {
    ...uniformAssessment([], "pass"),
    dialect,
    cases: cases.map((item, index) => outcomeOf(item, trials[index]!)),
    evidence: shown.slice(0, MAX_EVIDENCE).map((index) => toEvidence(trials[index]!, cases[index]!.fixture)),
    reviews,
  };
}
