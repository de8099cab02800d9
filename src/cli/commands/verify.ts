import { loadAssignment } from "../../assignment/load.ts";
import { testPlanOf } from "../../assignment/test-plan.ts";
import { type Executor, openExecutor } from "../../execution/executor.ts";
import type { Assignment } from "../../model/assignment.ts";
import type { Protection } from "../../model/program.ts";
import type { Submission } from "../../model/submission.ts";
import { print } from "../../report/log.ts";
import { startProgress } from "../../report/progress.ts";
import { problemCount, renderVerification, type Verification } from "../../report/verification.ts";
import { UsageError } from "../../words/usage-error.ts";
import { checkCoverage } from "../../verify/coverage.ts";
import { MUST_PASS } from "../../verify/declaration.ts";
import { checkReference } from "../../verify/reference.ts";
import { checkSamples, declarationOf, type Sample } from "../../verify/samples.ts";
import { bestWalk } from "../../verify/walker.ts";
import { openClass, staffFiles, warnOfOverruledRules } from "../course.ts";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";

interface Options {
  readonly config: string;
  readonly sandbox: Protection;
}

/** A folder that was not named may hold real students, so only those who declare a result count. */
async function samplesAmong(submissions: readonly Submission[], folder: string, named: boolean): Promise<Sample[]> {
  if (named && submissions.length === 0) throw new UsageError(({ cli }) => cli.noSamples(folder));
  const samples: Sample[] = [];
  for (const submission of submissions) {
    const declaration = await declarationOf(submission, folder);
    if (declaration || named) samples.push({ submission, declaration: declaration ?? MUST_PASS });
  }
  return samples;
}

/** Our own reference is a whole program that reads mazes, so it gets neither the staff's files nor their arguments. */
async function checkMazes(given: Assignment, executor: Executor): Promise<Omit<Verification, "samples"> | null> {
  const groups = given.groups.filter(({ cases }) => !cases).map((group) => ({ ...group, args: undefined }));
  if (groups.length === 0) return null;
  const assignment = { ...given, groups, provided: undefined };
  const reference = await checkReference(assignment, executor);
  const { layouts } = assignment;
  // Each built-in maze has swaps of its own.
  const caseLists = layouts.length === 0 ? reference.map(({ asked }) => asked) : [testPlanOf(assignment, {}).cases];
  const mazes = caseLists.flat().map(({ maze }) => maze);
  const [walk] = caseLists.map((cases) => bestWalk(cases, assignment)).sort((a, b) => b.percent - a.percent);
  return { reference, coverage: checkCoverage(mazes, layouts), walk: walk! };
}

export default async function verify(path: string | undefined, options: Options): Promise<number> {
  if (path !== undefined && !existsSync(path)) throw new UsageError(({ cli }) => cli.noSampleFolder(path));
  const assignment = await loadAssignment(options.config);
  warnOfOverruledRules(assignment);
  const folder = path ?? join(dirname(options.config), "submissions");
  // Samples are on no roster.
  const unlisted = { ...assignment, course: { ...assignment.course, roster: undefined } };
  const intake = existsSync(folder) ? await openClass(folder, unlisted, undefined, []) : null;
  const declared = await samplesAmong(intake?.submissions ?? [], folder, path !== undefined);

  await using executor = await openExecutor({
    protection: options.sandbox,
    jobs: availableParallelism(),
    cache: true,
    privatePaths: [...staffFiles(assignment), ...(intake ? [folder] : [])],
  });
  const progress = startProgress(declared.length + 1);
  const ofMazes = await checkMazes(assignment, executor).finally(() => progress.tick());
  const samples = await checkSamples(declared, assignment, executor, () => progress.tick());
  progress.stop();
  const hasLiteral = assignment.groups.some(({ cases }) => cases);
  const passesAll = samples.some(({ result }) => result.cases.every(({ verdict }) => verdict === "pass"));
  const lacksSolution = (hasLiteral || assignment.provided !== undefined) && !passesAll;
  const verification = { reference: [], ...ofMazes, samples, hasLiteral, lacksSolution };
  print(renderVerification(verification, assignment.locale));
  return problemCount(verification) > 0 ? 1 : 0;
}
