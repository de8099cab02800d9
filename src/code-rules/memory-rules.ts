// The rules that are decided by running a C or C++ program under the sanitizers: memory errors and leaks.
import type { TestPlan } from "../assignment/test-plan.ts";
import type { Executor, Job } from "../execution/executor.ts";
import type { TestResult } from "../harness/harness.ts";
import { testLiteralCases } from "../harness/literal/harness.ts";
import { readCrash } from "../languages/errors/crash.ts";
import { locate } from "../languages/errors/locate.ts";
import type { CodeFinding } from "../model/code-rules.ts";
import type { SourceFile } from "../model/program.ts";
import { type CaseRunner, caseRunnerFor } from "../runner/case-runner.ts";
import type { FedMaze } from "../runner/run.ts";
import { decodeText } from "../util/decode.ts";
import leakCheck from "./leak-check.c?raw";

/** How a program did on the mazes of one plan. */
export interface Tested {
  readonly plan: TestPlan;
  readonly result: TestResult;
}

const MAX_VISIBLE = 24;
const MAX_FRESH = 12;
/** Each maze that is written into the source needs a build of its own. */
const MAX_BUILDS = 3;
/** Running out of stack or memory is left out, since the sanitizers themselves use much of both. */
const MEMORY_ERROR =
  /buffer-(?:over|under)flow|use-after|free|mismatch|param-overlap|negative-size|SEGV|out of bounds for type/;
const LEAK = /^ERROR: leaked block\n[^]*?^allocated by .*\n([^]*?)\n\n/gm;
const FRAME = /^ +#\d+ 0x\w+ in .* (\S+?):(\d+)(?::\d+)?$/gm;

/** Up to `most` items, from the whole list and not just its start. */
function spread<Item>(items: readonly Item[], most: number): Item[] {
  const step = Math.ceil(items.length / most);
  return items.filter((_item, index) => index % step === 0);
}

/** The error output of runs on visible and fresh mazes. */
async function reportsOf(runner: CaseRunner, { cases, judged, supply }: TestResult): Promise<string[]> {
  // A run that hit a limit would only hit it again.
  const ended = (judged?.runs ?? []).filter((run, index) => !cases[index]!.hidden && !run.verdict.endsWith("-limit"));
  const visible = spread(ended, MAX_VISIBLE);
  if (!supply) {
    // The program has its own maze, so all that it was given is what was typed.
    const reports: string[] = [];
    for (const { maze, input } of visible.slice(0, MAX_BUILDS)) {
      const { execution } = await runner.watch({ maze, hidden: false, input: { text: input } }, { stdinOpen: true });
      reports.push(decodeText(execution.stderr));
    }
    return reports;
  }
  const { feed, judging, stocks, accepts } = await supply();
  const fresh = spread(
    stocks.flatMap(({ small }) => small),
    MAX_FRESH,
  );
  const fed: FedMaze[] = [...visible.map(({ maze }) => maze), ...fresh].filter(accepts).map(feed);
  const { runs } = await runner.run(fed[0]?.files ? spread(fed, MAX_BUILDS) : fed, judging, "probing");
  return runs.map(({ stderr }) => stderr);
}

/** An error counts only if the innermost line of the program's is in one of the student's `own` files. */
function findingsIn(report: string, files: readonly SourceFile[], own: readonly SourceFile[]): CodeFinding[] {
  const crash = readCrash(report, files);
  const error =
    crash?.frames[0] && MEMORY_ERROR.test(crash.error)
      ? [{ ...crash.frames[0], forbidden: "memory-errors", subject: crash.error }]
      : [];
  const leaks = [...report.matchAll(LEAK)].flatMap(([, stack]) => {
    const [place] = [...stack!.matchAll(FRAME)].flatMap(([, file, line]) => locate(file!, Number(line), files) ?? []);
    return place ? [{ ...place, forbidden: "leaks" }] : [];
  });
  return [...error, ...leaks].filter(({ file }) => own.some(({ path }) => path === file));
}

/** Null if the program cannot be built or run with the sanitizers. */
export async function findInRuns(
  job: Job,
  own: readonly SourceFile[],
  tested: readonly Tested[],
  plan: TestPlan,
  executor: Executor,
): Promise<CodeFinding[] | null> {
  const checksLeaks = plan.forbidden.includes("leaks") && process.platform === "linux";
  const checked = { ...job, options: { ...job.options, sanitize: true, ...(checksLeaks && { leakCheck }) } };
  await using built = await executor.build(checked);
  if (built.kind !== "program") return null;
  const reports: string[] = [];
  for (const each of tested)
    reports.push(...(await reportsOf(caseRunnerFor(built, checked, each.plan, executor), each.result)));
  // Only the error output matters, so no checker is needed.
  const groups = plan.groups
    .filter(({ hidden }) => !hidden)
    .map((group) => ({
      ...group,
      checker: undefined,
      checkerArgs: undefined,
      cases: spread(group.cases?.filter(({ hidden }) => !hidden) ?? [], MAX_VISIBLE),
    }));
  const literal = await testLiteralCases(built, checked, { ...plan, groups }, executor);
  reports.push(...literal.runs.map(({ stderr }) => stderr));
  if (reports.length === 0 && tested.length === 0) return null;
  if (reports.some((report) => /ReserveShadowMemoryRange failed|Shadow memory range interleaves/.test(report)))
    return null;
  return reports
    .flatMap((report) => findingsIn(report, job.files, own))
    .filter(({ forbidden }) => plan.forbidden.includes(forbidden));
}
