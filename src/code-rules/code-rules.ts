// Checks one program against the config's `codeRules`.
import type { TestPlan } from "../assignment/test-plan.ts";
import type { Executor, Job } from "../execution/executor.ts";
import type { CodeFinding } from "../model/code-rules.ts";
import type { Assessment } from "../model/results.ts";
import { groupBy } from "../util/group-by.ts";
import { findInRuns, type Tested } from "./memory-rules.ts";
import { findInSource } from "./source-rules.ts";

/** For each thing that is forbidden. */
const MAX_FINDINGS = 3;

const isAboutMemory = (name: string): boolean => name === "memory-errors" || name === "leaks";

function firstLines(findings: readonly CodeFinding[]): CodeFinding[] {
  const lines = new Map(findings.map((each) => [`${each.forbidden} ${each.file}:${each.line}`, each]));
  const sorted = [...lines.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  return [...groupBy(sorted, ({ forbidden }) => forbidden).values()].flatMap((some) => some.slice(0, MAX_FINDINGS));
}

/** Adds the findings to the assessment. If a rule cannot be checked, the student is held. */
export async function withCodeFindings(
  assessment: Assessment,
  tested: readonly Tested[],
  job: Job,
  plan: TestPlan,
  executor: Executor,
): Promise<Assessment> {
  const { forbidden } = plan;
  const { provided = [] } = job.options;
  const own = job.files.filter(({ path }) => !provided.includes(path));
  const inSource = forbidden.every(isAboutMemory) ? [] : await findInSource(job.files, own, job.options, forbidden);
  const isBuiltByUs = !job.options.languages.some(({ name }) => name === assessment.language);
  const runsChecked = forbidden.some(isAboutMemory) && /^C(?:\+\+)?$/.test(assessment.language ?? "");
  const inRuns = !runsChecked ? [] : isBuiltByUs ? await findInRuns(job, own, tested, plan, executor) : null;
  const unchecked = inSource && inRuns ? null : ({ kind: "code-unchecked" } as const);
  const codeFindings = firstLines([...(inSource ?? []), ...(inRuns ?? [])]);
  return { ...assessment, codeFindings, hold: assessment.hold ?? unchecked };
}
