// One assessment from the parts of a test plan, and what the course has released of it.
import type { Group } from "../model/assignment.ts";
import type { Assessed } from "../model/judged-run.ts";
import type { LiteralRun } from "../model/literal.ts";
import type { CaseOutcome, HoldCause } from "../model/results.ts";
import { toEvidence, toLiteralEvidence } from "../runner/evidence.ts";
import { MAX_EVIDENCE, uniformAssessment } from "./assessment.ts";

/** Of maze groups that were run with different arguments. */
export function joinAssessed([first, ...rest]: readonly Assessed[]): Assessed {
  if (!first) return { runs: [], assessment: uniformAssessment([], "pass") };
  return rest.reduce(({ assessment: a, runs }, { assessment: b, runs: more }) => {
    const [cases, evidence] = [a.cases.concat(b.cases), a.evidence.concat(b.evidence)];
    const limits = [...new Set([...a.limits, ...b.limits])];
    const all = runs.length + more.length === cases.length ? [...runs, ...more] : [];
    const assessment = { ...a, cases, evidence, limits, hold: a.hold ?? b.hold, diagnosis: a.diagnosis ?? b.diagnosis };
    return { runs: all, assessment };
  }, first);
}

/** Literal cases come after the mazes. A run on a hidden one leaves nothing in the assessment but its verdict. */
export function withLiteral(
  { assessment, runs }: Assessed,
  literal: { cases: readonly CaseOutcome[]; runs: readonly LiteralRun[]; hold: HoldCause | null },
): Assessed {
  const shown = literal.runs.filter(({ verdict }, at) => verdict !== "pass" && !literal.cases[at]!.hidden);
  return {
    runs,
    literalRuns: literal.runs,
    assessment: {
      ...assessment,
      cases: [...assessment.cases, ...literal.cases],
      literalEvidence: shown.slice(0, MAX_EVIDENCE).map(toLiteralEvidence),
      hold: literal.hold ?? assessment.hold,
    },
  };
}

/** Released mazes are still run as hidden ones, so that releasing them changes no mark. Only then are they shown. */
export function withReleased(assessed: Assessed, groups: readonly Group[]): Assessed {
  const released = new Set(groups.filter(({ show }) => show === "everything").map(({ name }) => name));
  if (released.size === 0) return assessed;
  const { assessment, runs, literalRuns = [] } = assessed;
  const isReleased = ({ hidden, group }: CaseOutcome): boolean => hidden && released.has(group);
  const failed = assessment.cases.filter((item) => isReleased(item) && item.verdict !== "pass").slice(0, MAX_EVIDENCE);
  const mazes = failed.flatMap((item) => {
    const run = item.literal ? undefined : runs[assessment.cases.indexOf(item)];
    return run ? [toEvidence(run, item.fixture)] : [];
  });
  const literal = literalRuns.filter(({ fixture }) => failed.some((item) => item.fixture === fixture));
  return {
    ...assessed,
    assessment: {
      ...assessment,
      cases: assessment.cases.map((item) => (isReleased(item) ? { ...item, hidden: false } : item)),
      evidence: [...assessment.evidence, ...mazes],
      literalEvidence: assessment.literalEvidence?.concat(literal.map(toLiteralEvidence)),
    },
  };
}
