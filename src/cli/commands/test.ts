import { loadAssignment } from "../../assignment/load.ts";
import { testPlanOf } from "../../assignment/test-plan.ts";
import { openExecutor } from "../../execution/executor.ts";
import { assess } from "../../grading/assess.ts";
import { fileKind } from "../../intake/file-kinds.ts";
import { readSubmission } from "../../intake/folder.ts";
import { recoverSources } from "../../languages/recover/recover.ts";
import { MissingTool } from "../../languages/toolchain/tools.ts";
import type { Assignment } from "../../model/assignment.ts";
import { renderSelfTestSummary } from "../../report/ci/job-summary.ts";
import { print } from "../../report/log.ts";
import { renderSelfTest } from "../../report/self-test.ts";
import { studentViewer } from "../../report/student-view.ts";
import { studentResult } from "../../scoring/student-result.ts";
import { UsageError } from "../../words/usage-error.ts";
import { WORDS } from "../../words/words.ts";
import { addJobSummary, annotate } from "../ci/github.ts";
import { staffCode, staffFiles } from "../course.ts";
import { reportFailure } from "../exit.ts";
import { inputFile } from "../kit-paths.ts";
import { chooseLocale } from "../maze-settings.ts";
import { watchFrom } from "../watch.ts";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";

interface Options {
  readonly config: string;
  readonly watch?: boolean;
  readonly locale?: string;
}

const ANONYMOUS = {
  id: "",
  name: null,
  lmsKeys: {},
  submittedAt: null,
  markedLate: false,
  folder: "",
  sourceHash: null,
};

async function visibleAssignment({ config, locale }: Options): Promise<Assignment> {
  if (!existsSync(config)) throw new UsageError(({ report }) => report.test.noConfig(config));
  const assignment = await loadAssignment(config, { hidden: false });
  return {
    ...assignment,
    locale: chooseLocale(locale, assignment.locale),
    groups: assignment.groups.filter(({ hidden }) => !hidden),
  };
}

async function testOnce(path: string, assignment: Assignment): Promise<number> {
  const { test } = WORDS[assignment.locale].report;
  const fixtures = assignment.groups.flatMap((group) => group.fixtures);
  if (assignment.groups.length === 0) throw new UsageError(() => test.noMazes);
  const nothingThere = new UsageError(() => `${test.noProgram(resolve(path))} ${test.nameProgram}`);
  if (!existsSync(path)) throw nothingThere;
  // The kit's inputs are named as saved outputs would be.
  const inputs = fixtures.map(({ name }) => join(dirname(assignment.configFile), inputFile(name)));
  const contents = await readSubmission(
    path,
    [...staffFiles(assignment), ...staffCode(assignment), ...inputs],
    assignment.locale,
  );
  if (contents.kind === "unreadable") throw new UsageError(() => contents.cause);

  await using executor = await openExecutor({ protection: "none", jobs: availableParallelism(), cache: false });
  const plan = testPlanOf(assignment, { diagnosis: true });
  const { assessment } = await assess(recoverSources(contents.files, plan.build), plan, executor).catch(
    (error: unknown) => {
      throw error instanceof MissingTool ? new UsageError(() => test.missingTool(error.message)) : error;
    },
  );
  if (contents.files.length === 0 && assessment.hold?.kind === "no-code") throw nothingThere;
  const result = studentResult(ANONYMOUS, assessment, assignment);
  const view = studentViewer({ assignment, students: [], reference: [] })(result, assessment);
  print(renderSelfTest(view));
  addJobSummary(() => renderSelfTestSummary(view));
  annotate([view], () => [path]);
  if (result.status === "ungraded") return 3;
  if (assessment.codeFindings?.length) return 1;
  return result.cases.every(({ verdict, points, maxPoints }) => verdict === "pass" && points === maxPoints) ? 0 : 1;
}

/** Code may also be saved as `.txt` or in a notebook. Other text, such as this command's own log, must start no run. */
function isCodeFile(file: string, { build }: Assignment): boolean {
  const isConfigured = build.languages.some(({ extensions }) => extensions.includes(extname(file)));
  if (isConfigured || ["source", "header"].includes(fileKind(file))) return true;
  if (fileKind(file) !== "other") return false;
  try {
    const path = basename(file);
    return recoverSources([{ path, bytes: readFileSync(file) }], build)[0]!.path !== path;
  } catch {
    return false;
  }
}

/** Runs until it is interrupted. A change during a run brings one more run, after it. */
async function watchAndTest(path: string, first: Assignment, options: Options): Promise<never> {
  const { watching } = WORDS[first.locale].report.test;
  const named = [resolve(path), resolve(first.configFile)];
  for (;;) {
    const nextChange = watchFrom(named, (file) => named.includes(file) || isCodeFile(file, first));
    console.clear();
    await visibleAssignment(options)
      .then((assignment) => testOnce(path, assignment))
      .catch(reportFailure);
    print(`\n${watching}`);
    await nextChange();
  }
}

export default async function test(path: string | undefined, options: Options): Promise<number> {
  const assignment = await visibleAssignment(options);
  // Nothing is confined here, so a TA's folder of other people's programs is never run unasked.
  if (path === undefined && existsSync("submissions"))
    throw new UsageError(() => WORDS[assignment.locale].report.test.nameProgram);
  return options.watch ? watchAndTest(path ?? ".", assignment, options) : testOnce(path ?? ".", assignment);
}
