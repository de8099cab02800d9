// One submission, from its files to its verdicts: build, find how the program takes a maze, test it, explain failures.
import type { TestPlan } from "../assignment/test-plan.ts";
import type { RunRequest } from "../execution/box-pool.ts";
import type { BuiltProgram } from "../execution/built-program.ts";
import type { Tested } from "../code-rules/memory-rules.ts";
import type { Executor, Job } from "../execution/executor.ts";
import type { Harness, TestResult } from "../harness/harness.ts";
import { harnessesFor } from "../harness/harnesses.ts";
import { savedOutputsHarness } from "../harness/saved-outputs/harness.ts";
import { candidateMains } from "../languages/choose/entry.ts";
import { unknownLanguageIn } from "../languages/choose/unknown-language.ts";
import { languageOf, languagesIn } from "../languages/languages.ts";
import { ownFilesOf } from "../languages/provided.ts";
import type { Assessed } from "../model/judged-run.ts";
import type { SourceFile } from "../model/program.ts";
import type { Assessment, Diagnosis } from "../model/results.ts";
import { benchmarkPoints, timeProgram } from "../runner/benchmark.ts";
import { type CaseRunner, caseRunnerFor } from "../runner/case-runner.ts";
import { assessmentOf, uniformAssessment } from "../scoring/assessment.ts";
import { chooseProgram } from "../scoring/choose-program.ts";
import { joinAssessed, withLiteral, withReleased } from "../scoring/combine.ts";
import { doubtAboutAnswers } from "../scoring/holds.ts";
import { everyCaseOf, mazePlansOf } from "./plan-parts.ts";
import { recordingSignals, staffCompileFault, staffCrashFault } from "./staff-faults.ts";

/** A student who hands in their whole kit hands in its checkers too. */
function withoutCheckers(files: readonly SourceFile[], groups: TestPlan["groups"]): readonly SourceFile[] {
  const checkers = groups.flatMap(({ checker }) => checker?.files ?? []);
  const isChecker = ({ path, bytes }: SourceFile): boolean =>
    /(?:^|\/)checkers\/\d+\//.test(path) && checkers.some((file) => Buffer.compare(file.bytes, bytes) === 0);
  return checkers.length > 0 ? files.filter((file) => !isChecker(file)) : files;
}

export function jobFor(
  handedIn: readonly SourceFile[],
  { build, limits, provided, starter, groups }: TestPlan,
  main?: string,
): Job {
  const files = withoutCheckers(handedIn, groups);
  const showsHiddenRuns = groups.some(({ show }) => show === "everything");
  if (!provided) return { files, options: { ...build, main }, limits, showsHiddenRuns };
  const own = ownFilesOf(files, provided.files, starter);
  // With no code of the student's, the staff's is not built in its place.
  const hasCode = languagesIn(own, build.languages).length > 0 || own.some(({ path }) => languageOf(path));
  if (!hasCode) return { files: own, options: build, limits };
  const options = { ...build, main: provided.main ?? main, provided: provided.files.map(({ path }) => path) };
  return { files: [...provided.files, ...own], options, limits, showsHiddenRuns };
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

/** It adds the result that counts to `results`. */
async function testProgram(runner: CaseRunner, plan: TestPlan, results: Tested[]): Promise<Assessed> {
  let best: Assessed | undefined;
  const slot = results.length;
  for (const open of harnessesFor(plan)) {
    const harness = await open(runner, plan);
    // Before the hidden mazes, since no run that a student sees may follow those in the same sandbox.
    const timed = await timeProgram(runner, plan.benchmark, (maze) => harness.feedBenchmark(maze));
    const result = await harness.test();
    const benchmark = result.judged && !result.hold ? benchmarkPoints(timed, result.judged, plan.encoding) : [];
    const diagnosis = plan.diagnosis ? await diagnoseFailures(result, runner) : null;
    if (!best || result.judged) results[slot] = { plan, result };
    if (!best || result.judged) best = assessed(harness, result, { benchmark, diagnosis });
    else if (result.hold && result.hold.kind !== "no-maze-literal")
      best = { ...best, assessment: { ...best.assessment, hold: result.hold } };
    if (!result.triesAnother) break;
  }
  return best!;
}

async function testEveryGroup(
  given: BuiltProgram,
  job: Job,
  plan: TestPlan,
  executor: Executor,
  results: Tested[],
): Promise<Assessed> {
  const signalled: RunRequest[] = [];
  const built = plan.provided ? recordingSignals(given, signalled) : given;
  const parts = [];
  for (const part of mazePlansOf(plan))
    parts.push(await testProgram(caseRunnerFor(built, job, part, executor), part, results));
  let all = joinAssessed(parts);
  if (plan.groups.some(({ cases }) => cases?.length)) {
    const { testLiteralCases } = await import("../harness/literal/harness.ts");
    all = withLiteral(all, await testLiteralCases(built, job, plan, executor));
  }
  const hold = plan.provided && (await staffCrashFault(all, signalled, job, executor));
  return hold ? { ...all, assessment: { ...all.assessment, hold } } : all;
}

async function checkCode(
  assessment: Assessment,
  results: Tested[],
  job: Job,
  plan: TestPlan,
  executor: Executor,
): Promise<Assessment> {
  if (plan.forbidden.length === 0) return assessment;
  const { withCodeFindings } = await import("../code-rules/code-rules.ts");
  return withCodeFindings(assessment, results, job, plan, executor);
}

async function assessProgram(job: Job, plan: TestPlan, executor: Executor): Promise<Assessed> {
  await using built = await executor.build(job);
  const { accommodations } = built;
  if (built.kind === "program") {
    const results: Tested[] = [];
    const tested = await testEveryGroup(built, job, plan, executor, results);
    const assessment = { ...tested.assessment, language: built.program.language, accommodations };
    return { ...tested, assessment: await checkCode(assessment, results, job, plan, executor) };
  }
  const { language, error: compileError, obstacle } = built;
  const saved =
    plan.savedOutputs &&
    language === null &&
    everyCaseOf(plan).length === plan.cases.length &&
    savedOutputsHarness(job.files, plan);
  if (saved) return assessed(saved, await saved.test());
  const hold = obstacle ?? (await staffCompileFault(compileError, job, plan, executor));
  const failed = uniformAssessment(everyCaseOf(plan), "compile-error");
  return { runs: [], assessment: { ...failed, language, accommodations, compileError, hold } };
}

/** `main` is the file that the TA chose. It throws if the fault is ours. */
export async function assess(
  files: readonly SourceFile[],
  plan: TestPlan,
  executor: Executor,
  main?: string,
): Promise<Assessed> {
  const job = jobFor(files, plan, main);
  const mains = candidateMains(job.files, job.options);
  const programs = [];
  for (const each of mains.length > 1 ? mains : [main])
    programs.push({ ...(await assessProgram(jobFor(files, plan, each), plan, executor)), main: each ?? "" });
  const unknownLanguage = job.options.main === undefined ? unknownLanguageIn(files, plan.build) : null;
  return withReleased(chooseProgram(programs, unknownLanguage), plan.groups);
}
