// Runs a student's stored work in the sandbox, in the way that the TA chooses.
import { existsSync } from "node:fs";
import { testPlanOf, type TestPlan } from "../assignment/test-plan.ts";
import type { Executor } from "../execution/executor.ts";
import { assess, jobFor } from "../grading/assess.ts";
import { layoutOf, planWith } from "../grading/choices.ts";
import { gradeClass, type Graded, mainOf } from "../grading/class.ts";
import { feederFor } from "../harness/input/feed.ts";
import type { Assignment, Locale } from "../model/assignment.ts";
import type { Assessed, JudgedRun } from "../model/judged-run.ts";
import type { Dialect } from "../model/judgement.ts";
import type { RunChoice } from "../model/results.ts";
import { caseRunnerFor } from "../runner/case-runner.ts";
import { toEvidence, toLiteralEvidence } from "../runner/evidence.ts";
import { studentResult } from "../scoring/student-result.ts";
import { hashOf } from "../util/hash.ts";
import { memoize } from "../util/memoize.ts";
import { UsageError } from "../words/usage-error.ts";
import type { ShownRun, Trial } from "./protocol.ts";
import { describeError } from "./writer.ts";

export interface Trials extends AsyncDisposable {
  /** Throws if the student could not be graded with this choice, or not on this machine. */
  check(assignment: Assignment, choice: RunChoice): Promise<void>;
  /** As a class run would, with the choice that the overrides file holds. */
  regrade(assignment: Assignment, record: Graded): Promise<Graded>;
  /** Shows the run on this maze, or else the first that fails. It changes no mark. */
  run(assignment: Assignment, record: Graded, choice: RunChoice, fixture?: string): Promise<Trial>;
}

const MAX_OUTPUT_LENGTH = 200_000;

const trialPlan = memoize((assignment: Assignment) => testPlanOf(assignment, { diagnosis: true }));
const classPlan = memoize((assignment: Assignment) =>
  testPlanOf(assignment, { benchmark: true, diagnosis: true, similarity: assignment.course.similarity }),
);

function shown(run: JudgedRun, fixture: string, dialect: Dialect | null): ShownRun {
  const evidence = toEvidence(run, fixture);
  const whole = { firstLine: 1, lines: run.output.trimEnd().split(/\r?\n/) };
  return { evidence: run.output.length > MAX_OUTPUT_LENGTH ? evidence : { ...evidence, output: whole }, dialect };
}

/** Input that cannot stand for every maze is given once, and the output is read against one maze. */
async function runOnce(
  record: Graded,
  plan: TestPlan,
  executor: Executor,
  choice: RunChoice,
  fixture?: string,
): Promise<Pick<Trial, "run" | "compileError">> {
  const [files, layout] = [await record.files(), layoutOf(choice.input!, plan)];
  const item = plan.cases.find((each) => each.fixture === fixture) ?? plan.cases[0]!;
  const job = jobFor(files, plan, choice.main);
  await using built = await executor.build(job);
  if (built.kind !== "program") return { run: null, compileError: built.error };
  const fed = feederFor(files)(item, layout);
  const { runs, dialect } = await caseRunnerFor(built, job, plan, executor).run([fed], {
    ...plan.judging,
    ringed: layout.ring,
  });
  return { run: shown(runs[0]!, item.fixture, dialect), compileError: null };
}

/** The sandbox is opened when it is first needed, so that marks can be settled on a machine that has none. */
export function openTrials(openExecutor: (assignment: Assignment) => Promise<Executor>, locale: Locale): Trials {
  let opened: Promise<Executor> | undefined;
  /** Kept, so that the TA can step through its mazes at once. */
  let last: { key: string; assessed: Assessed } | undefined;
  const executorFor = (assignment: Assignment): Promise<Executor> => (opened ??= openExecutor(assignment));
  return {
    async check(assignment, choice) {
      planWith(trialPlan(assignment), choice);
      await executorFor(assignment);
    },
    async regrade(assignment, { result, files, fingerprint, skipped = [] }) {
      const stored = await files();
      const student = { ...result, load: async () => ({ kind: "files", files: stored, skipped }) as const };
      const { overrides } = assignment.course;
      const course = { ...assignment.course, overrides: existsSync(overrides!) ? overrides : undefined };
      const executor = await executorFor(assignment);
      const [graded] = await gradeClass(
        [student],
        { ...assignment, course },
        classPlan(assignment),
        executor,
        () => {},
      );
      return { ...graded!, fingerprint };
    },
    async run(assignment, record, given, fixture) {
      const executor = await executorFor(assignment);
      const choice = { ...given, main: given.main ?? mainOf(assignment, record.result.id) };
      let plan = trialPlan(assignment);
      try {
        plan = planWith(plan, choice);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        const once = await runOnce(record, plan, executor, choice, fixture);
        return { ...once, cases: [], outcome: null, whyNoRegrade: describeError(error, locale) };
      }
      const key = hashOf(plan.hash, record.result.sourceHash, choice.main);
      if (last?.key !== key) last = { key, assessed: await assess(await record.files(), plan, executor, choice.main) };
      const { assessment, runs, literalRuns } = last.assessed;
      const { cases, compileError, dialect } = assessment;
      const item =
        cases.find((each) => each.fixture === fixture) ?? cases.find(({ verdict }) => verdict !== "pass") ?? cases[0]!;
      const run = runs[cases.indexOf(item)];
      const { score, maxScore, hold } = studentResult(record.result, assessment, assignment);
      const outcome = { score, maxScore, hold };
      const literal = literalRuns?.find((each) => each.fixture === item.fixture);
      const ofLiteral = literal ? { evidence: toLiteralEvidence(literal), dialect: null } : null;
      return {
        run: run ? shown(run, item.fixture, dialect) : ofLiteral,
        compileError,
        cases,
        outcome,
        whyNoRegrade: null,
      };
    },
    async [Symbol.asyncDispose]() {
      await (await opened?.catch(() => undefined))?.[Symbol.asyncDispose]();
    },
  };
}
