// One submission, from its files to its verdicts: build, find how the program takes a maze, test it, explain failures.
import type { TestPlan } from "../assignment/test-plan.ts";
import type { Executor, Job } from "../execution/executor.ts";
import type { Harness, TestResult } from "../harness/harness.ts";
import { harnessesFor } from "../harness/harnesses.ts";
import { savedOutputsHarness } from "../harness/saved-outputs/harness.ts";
import { candidateMains } from "../languages/choose/entry.ts";
import { unknownLanguageIn } from "../languages/choose/unknown-language.ts";
import type { Assessed } from "../model/judged-run.ts";
import type { SourceFile } from "../model/program.ts";
import type { Assessment, Diagnosis } from "../model/results.ts";
import { benchmarkPoints, timeProgram } from "../runner/benchmark.ts";
import { type CaseRunner, caseRunnerFor } from "../runner/case-runner.ts";
import { assessmentOf, uniformAssessment } from "../scoring/assessment.ts";
import { chooseProgram } from "../scoring/choose-program.ts";
import { doubtAboutAnswers } from "../scoring/holds.ts";

export function jobFor(files: readonly SourceFile[], { build, limits }: TestPlan, main?: string): Job {
  return { files, options: { ...build, main }, limits };
}

function assessed({ source }: Harness, result: TestResult, more: Partial<Assessment> = {}): Assessed {
  const { cases, judged, isHardCoded, limits = [] } = result;
  const runs = judged?.runs ?? [];
  const verdicts = judged ? assessmentOf(cases, runs, judged.dialect) : uniformAssessment(cases, "undecided");
  const hold = result.hold ?? doubtAboutAnswers(cases, runs, more.diagnosis?.bug ?? null);
  return { runs, assessment: { ...verdicts, source, limits, isHardCoded, hold, ...more } };
}

async function diagnoseFailures({ cases, judged, supply }: TestResult, runner: CaseRunner): Promise<Diagnosis | null> {
  if (!supply || !judged?.runs.some(({ verdict }) => verdict !== "pass")) return null;
  const [{ diagnose }, { probeFor }] = await Promise.all([
    import("../diagnosis/diagnose.ts"),
    import("../diagnosis/probe.ts"),
  ]);
  const visible = judged.runs.filter((_run, index) => !cases[index]!.hidden);
  return diagnose(visible, probeFor(await supply(), runner));
}

async function testProgram(runner: CaseRunner, plan: TestPlan): Promise<Assessed> {
  let best: Assessed | undefined;
  for (const open of harnessesFor(plan)) {
    const harness = await open(runner, plan);
    // Before the hidden mazes, since no run that a student sees may follow those in the same sandbox.
    const timed = await timeProgram(runner, plan.benchmark, (maze) => harness.feedBenchmark(maze));
    const result = await harness.test();
    const benchmark = result.judged && !result.hold ? benchmarkPoints(timed, result.judged, plan.encoding) : [];
    const diagnosis = plan.diagnosis ? await diagnoseFailures(result, runner) : null;
    if (!best || result.judged) best = assessed(harness, result, { benchmark, diagnosis });
    else if (result.hold && result.hold.kind !== "no-maze-literal")
      best = { ...best, assessment: { ...best.assessment, hold: result.hold } };
    if (!result.triesAnother) break;
  }
  return best!;
}

async function assessProgram(job: Job, plan: TestPlan, executor: Executor): Promise<Assessed> {
  await using built = await executor.build(job);
  const { accommodations } = built;
  if (built.kind === "program") {
    const { assessment, runs } = await testProgram(caseRunnerFor(built, job, plan, executor), plan);
    return { runs, assessment: { ...assessment, language: built.program.language, accommodations } };
  }
  const { language, error: compileError, obstacle: hold = null } = built;
  const saved = plan.savedOutputs && language === null && savedOutputsHarness(job.files, plan);
  if (saved) return assessed(saved, await saved.test());
  const failed = uniformAssessment(plan.cases, "compile-error");
  return { runs: [], assessment: { ...failed, language, accommodations, compileError, hold } };
}

/** `main` is the file that the TA chose. It throws if the fault is ours. */
export async function assess(
  files: readonly SourceFile[],
  plan: TestPlan,
  executor: Executor,
  main?: string,
): Promise<Assessed> {
  const mains = candidateMains(files, { ...plan.build, main });
  const programs = [];
  for (const each of mains.length > 1 ? mains : [main])
    programs.push({ ...(await assessProgram(jobFor(files, plan, each), plan, executor)), main: each ?? "" });
  return chooseProgram(programs, main === undefined ? unknownLanguageIn(files, plan.build) : null);
}
