import type { JudgedRun, TestCase } from "../model/judged-run.ts";
import type { Dialect } from "../model/judgement.ts";
import type { Assessment, CaseOutcome, Verdict } from "../model/results.ts";
import { toEvidence } from "../runner/evidence.ts";

export const MAX_EVIDENCE = 60;

/** An assessment in which nothing ran, and every case has the one verdict. */
export function uniformAssessment(
  cases: readonly Pick<CaseOutcome, "fixture" | "group" | "hidden" | "literal">[],
  verdict: Verdict,
): Assessment {
  return {
    language: null,
    accommodations: [],
    compileError: null,
    source: null,
    dialect: null,
    cases: cases.map(({ fixture, group, hidden, literal }) => ({
      fixture,
      group,
      hidden,
      verdict,
      fault: null,
      ...(literal && { literal }),
    })),
    evidence: [],
    diagnosis: null,
    benchmark: [],
    limits: [],
    hold: null,
  };
}

function outcomeOf({ fixture, group, hidden }: TestCase, { verdict, note, judgement }: JudgedRun): CaseOutcome {
  const fault = verdict === "wrong-answer" ? judgement.fault : null;
  const earned = verdict === "pass" ? { shortcut: judgement.shortcut || undefined, parts: judgement.parts } : {};
  return { fixture, group, hidden, verdict, fault, note, ...earned };
}

/** The assessment of one run for each case. Runs on hidden mazes leave nothing in it but their verdicts. */
export function assessmentOf(cases: readonly TestCase[], runs: readonly JudgedRun[], dialect: Dialect): Assessment {
  const shown = [...cases.keys()].filter((index) => !cases[index]!.hidden && runs[index]!.verdict !== "pass");
  return {
    ...uniformAssessment([], "pass"),
    dialect,
    cases: cases.map((item, index) => outcomeOf(item, runs[index]!)),
    evidence: shown.slice(0, MAX_EVIDENCE).map((index) => toEvidence(runs[index]!, cases[index]!.fixture)),
  };
}
