import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { loadAssignment } from "../../assignment/load.ts";
import { overruledRules } from "../../assignment/overruled-rules.ts";
import { paperOf } from "../../assignment/test-plan.ts";
import type { Protection } from "../../model/results.ts";
import { checkCoverage } from "../../verify/coverage.ts";
import { MUST_PASS } from "../../verify/declaration.ts";
import { checkReference } from "../../verify/reference.ts";
import { checkSamples, declarationOf, type Sample } from "../../verify/samples.ts";
import { bestWalk } from "../../verify/walker.ts";
import type { Submission } from "../../model/submission.ts";
import { startProgress } from "../../report/progress.ts";
import { problemCount, renderVerification } from "../../report/verification.ts";
import { WORDS } from "../../words/words.ts";
import { openWorkshop } from "../../execution/workshop.ts";
import { UsageError } from "../../util/usage-error.ts";
import { openClass, staffFiles } from "../course.ts";

interface Options {
  readonly config: string;
  readonly sandbox: Protection;
}

/** A folder that was not named may hold real students, so only those who declare a result count. */
async function samplesAmong(submissions: readonly Submission[], folder: string, named: boolean): Promise<Sample[]> {
  if (named && submissions.length === 0)
    throw new UsageError(`${folder} holds no samples. Each file or folder in it should be one.`);
  const samples: Sample[] = [];
  for (const submission of submissions) {
    const declaration = await declarationOf(submission, folder);
    if (declaration || named) samples.push({ submission, declaration: declaration ?? MUST_PASS });
  }
  return samples;
}

export default async function verify(path: string | undefined, options: Options): Promise<number> {
  if (path !== undefined && !existsSync(path)) throw new UsageError(`there is no folder of samples at ${path}.`);
  const assignment = await loadAssignment(options.config);
  for (const rule of overruledRules(assignment))
    console.error(`grade: ${WORDS[assignment.locale].verify.overruled(rule)}`);
  const folder = path ?? join(dirname(options.config), "submissions");
  // Samples are on no roster.
  const unlisted = { ...assignment, course: { ...assignment.course, roster: undefined } };
  const intake = existsSync(folder) ? await openClass(folder, unlisted, undefined, []) : null;
  const declared = await samplesAmong(intake?.submissions ?? [], folder, path !== undefined);

  await using workshop = await openWorkshop({
    protection: options.sandbox,
    jobs: availableParallelism(),
    cache: true,
    privatePaths: [...staffFiles(assignment), ...(intake ? [folder] : [])],
  });
  const progress = startProgress(declared.length + 1);
  const reference = await checkReference(assignment, workshop).finally(() => progress.tick());
  const samples = await checkSamples(declared, assignment, workshop, () => progress.tick());
  progress.stop();
  const { input, locale } = assignment;
  // Each built-in maze has swaps of its own.
  const papers = input === "built-in" ? reference.map(({ asked }) => asked) : [paperOf(assignment).cases];
  const mazes = papers.flat().map(({ maze }) => maze);
  const [walk] = papers.map((cases) => bestWalk(cases, assignment)).sort((a, b) => b.percent - a.percent);
  const verification = { reference, samples, coverage: checkCoverage(mazes, input), walk: walk! };
  console.log(renderVerification(verification, locale));
  return problemCount(verification) > 0 ? 1 : 0;
}
