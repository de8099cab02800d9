import type { Dialect } from "../model/judgement.ts";
import type { Case } from "../assignment/test-plan.ts";
import type { Assessment, CaseOutcome, Verdict } from "../model/results.ts";
import { type Trial, toEvidence } from "../model/judged-run.ts";

const MAX_EVIDENCE = 60;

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
    hold: null,
  };
}

function outcomeOf({ fixture, group, hidden }: Case, { verdict, note, judgement }: Trial): CaseOutcome {
  const fault = verdict === "wrong-answer" ? judgement.fault : null;
  const earned = verdict === "pass" ? { shortcut: judgement.shortcut || undefined, parts: judgement.parts } : {};
  return { fixture, group, hidden, verdict, fault, note, ...earned };
}

/** The assessment of one trial for each case. Runs on hidden mazes leave nothing in it but their verdicts. */
export function assessmentOf(cases: readonly Case[], trials: readonly Trial[], dialect: Dialect): Assessment {
  const shown = [...cases.keys()].filter((index) => !cases[index]!.hidden && trials[index]!.verdict !== "pass");
  return {
    ...uniformAssessment([], "pass"),
    dialect,
    cases: cases.map((item, index) => outcomeOf(item, trials[index]!)),
    evidence: shown.slice(0, MAX_EVIDENCE).map((index) => toEvidence(trials[index]!, cases[index]!.fixture)),
  };
}
