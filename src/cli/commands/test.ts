import { loadAssignment } from "../../assignment/load.ts";
import { testPlanOf } from "../../assignment/test-plan.ts";
import { openExecutor } from "../../execution/executor.ts";
import { assess } from "../../grading/assess.ts";
import { fileKind, TOOL_FOLDERS } from "../../intake/file-kinds.ts";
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
import { staffFiles } from "../course.ts";
import { reportFailure } from "../exit.ts";
import { inputFile } from "../kit-paths.ts";
import { chooseLocale } from "../maze-settings.ts";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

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
/** An editor saves in several writes, and an IDE saves several files. */
const SETTLE_MS = 150;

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
  if (fixtures.length === 0) throw new UsageError(() => test.noMazes);
  const nothingThere = new UsageError(() => `${test.noProgram(resolve(path))} ${test.nameProgram}`);
  if (!existsSync(path)) throw nothingThere;
  // The kit's inputs are named as saved outputs would be.
  const inputs = fixtures.map(({ name }) => join(dirname(assignment.configFile), inputFile(name)));
  const contents = await readSubmission(path, [...staffFiles(assignment), ...inputs], assignment.locale);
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
  return result.cases.every(({ verdict, points, maxPoints }) => verdict === "pass" && points === maxPoints) ? 0 : 1;
}

/** Runs until it is interrupted. A change during a run brings one more run, after it. */
async function watchAndTest(path: string, first: Assignment, options: Options): Promise<never> {
  const { watch } = await import("chokidar");
  const { watching } = WORDS[first.locale].report.test;
  const extensions = first.build.languages.flatMap((language) => language.extensions);
  const isInput = (file: string): boolean =>
    ["source", "header"].includes(fileKind(file)) ||
    extensions.includes(extname(file)) ||
    [resolve(path), first.configFile].includes(resolve(file));
  const watcher = watch([path, first.configFile], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    ignored: (file) => TOOL_FOLDERS.includes(basename(file)),
  });
  let onChange: (() => void) | undefined;
  watcher.on("all", (_event, file) => isInput(file) && onChange?.()).on("error", reportFailure);
  await new Promise<void>((ready) => watcher.once("ready", ready));
  for (;;) {
    const changed = new Promise<void>((wake) => (onChange = wake));
    console.clear();
    await visibleAssignment(options)
      .then((assignment) => testOnce(path, assignment))
      .catch(reportFailure);
    print(`\n${watching}`);
    await changed;
    await sleep(SETTLE_MS);
  }
}

export default async function test(path: string | undefined, options: Options): Promise<number> {
  const assignment = await visibleAssignment(options);
  // Nothing is confined here, so a TA's folder of other people's programs is never run unasked.
  if (path === undefined && existsSync("submissions"))
    throw new UsageError(() => WORDS[assignment.locale].report.test.nameProgram);
  return options.watch ? watchAndTest(path ?? ".", assignment, options) : testOnce(path ?? ".", assignment);
}
