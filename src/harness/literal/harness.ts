// Gives a program the course's own inputs, and judges its output by the answers or by a checker.
import type { TestPlan } from "../../assignment/test-plan.ts";
import type { BuiltProgram } from "../../execution/built-program.ts";
import type { Executor, Job } from "../../execution/executor.ts";
import { type Comparison, firstDifference, parseFlags } from "../../judge/tokens.ts";
import type { LiteralRun } from "../../model/literal.ts";
import type { CaseOutcome, HoldCause } from "../../model/results.ts";
import { withArgs } from "../../runner/arguments.ts";
import { describeEnding } from "../../runner/run-status.ts";
import { decodeText } from "../../util/decode.ts";
import { dataFiles } from "../data-files.ts";
import { obstacleIn } from "../obstacles.ts";
import { buildChecker, check } from "./checker.ts";
import { type CaseRun, literalRunner } from "./run-case.ts";

export interface LiteralResult {
  readonly cases: readonly CaseOutcome[];
  /** One for each case. */
  readonly runs: readonly LiteralRun[];
  readonly hold: HoldCause | null;
}

/** An exit code alone fails nothing, since a handout may ask for one on invalid input. */
function verdictOf(
  { failure, note, unanswered }: CaseRun,
  output: string,
  accepted: boolean,
): Pick<LiteralRun, "verdict" | "note"> {
  if (failure) return { verdict: failure, note };
  if (accepted) return { verdict: "pass", note: note === "exit-code" ? undefined : note };
  const gaveUp = unanswered?.failure && output.trim() === "";
  return gaveUp ? { verdict: unanswered.failure, note: unanswered.note } : { verdict: "wrong-answer" };
}

export async function testLiteralCases(
  built: BuiltProgram,
  job: Job,
  { groups, limits, encoding }: TestPlan,
  executor: Executor,
): Promise<LiteralResult> {
  const runCase = literalRunner(built, limits);
  const data = dataFiles(job.files);
  const textOf = (bytes: Uint8Array): string => decodeText(bytes, encoding ?? undefined).replaceAll("\r\n", "\n");
  const [cases, runs]: [CaseOutcome[], LiteralRun[]] = [[], []];
  let problem: string | undefined;
  for (const { name: group, cases: items = [], checker, checkerArgs = [], args } of groups) {
    await using judge = checker && (await buildChecker(checker, job, executor));
    for (const item of items) {
      const { name: fixture, input, answer, hidden } = item;
      const given = withArgs({ text: input, files: data.length > 0 ? data : undefined }, args);
      const run = await runCase(item, given);
      const output = textOf(run.execution.stdout);
      const isJudged = !run.failure;
      const difference =
        isJudged && !judge ? firstDifference(answer, output, parseFlags(checkerArgs) as Comparison) : null;
      const checked =
        isJudged && judge ? await check(judge, checker!, checkerArgs, item, output, limits.cpuSeconds) : null;
      if (checked?.kind === "failed") problem ??= checked.problem;
      const outcome =
        checked?.kind === "failed"
          ? ({ verdict: "grader-error" } as const)
          : verdictOf(run, output, checked ? checked.kind === "accepted" : !difference);
      const checkerMessage = checked ? ("message" in checked ? checked.message : checked.problem) : checker ? "" : null;
      const facts = {
        args: given.args ?? [],
        stderr: textOf(run.execution.stderr),
        ending: describeEnding(run.execution),
      };
      cases.push({ fixture, group, hidden, fault: null, literal: true, ...outcome });
      runs.push({ fixture, input, answer, output, difference, checkerMessage, ...facts, ...outcome });
    }
  }
  const hold =
    problem === undefined
      ? obstacleIn(cases, runs, built.program)
      : ({ kind: "staff-command", subject: problem } as const);
  return { cases, runs, hold };
}
