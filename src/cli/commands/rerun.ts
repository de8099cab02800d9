import { loadAssignment } from "../../assignment/load.ts";
import { testPlanOf } from "../../assignment/test-plan.ts";
import { openExecutor } from "../../execution/executor.ts";
import { assess } from "../../grading/assess.ts";
import { mainOf } from "../../grading/class.ts";
import { recoverSources } from "../../languages/recover/recover.ts";
import type { Protection } from "../../model/program.ts";
import type { CaseOutcome } from "../../model/results.ts";
import { print, say } from "../../report/log.ts";
import { renderRun } from "../../report/rerun.ts";
import { UsageError } from "../../words/usage-error.ts";
import { openClass, staffFiles } from "../course.ts";

interface Options {
  readonly config: string;
  readonly roster?: string;
  readonly sandbox: Protection;
}

/** Students know a hidden maze only by its number, as in "Hidden 3". */
function indexOfCase(cases: readonly CaseOutcome[], name: string): number {
  const number = Number(/^(?:hidden|隐藏)?[ -]?(\d+)$/i.exec(name)?.[1]);
  const found = cases.find(({ fixture }) => fixture === name) ?? cases.filter(({ hidden }) => hidden)[number - 1];
  if (found) return cases.indexOf(found);
  throw new UsageError(({ cli }) => cli.noSuchMaze(name, cases.map(({ fixture }) => fixture).join(", ")));
}

export default async function rerun(path: string, id: string, fixture: string, options: Options): Promise<number> {
  const assignment = await loadAssignment(options.config);
  const intake = await openClass(path, assignment, options.roster, []);
  const student = intake.submissions.find((submission) => submission.id === id);
  if (!student) throw new UsageError(({ cli }) => cli.noSuchStudent(path, id));
  const contents = await student.load?.();
  if (contents?.kind !== "files")
    throw new UsageError(({ cli }) => cli.cannotRun(id, contents?.cause ?? cli.nothingHandedIn));

  const privatePaths = [...staffFiles(assignment), path];
  await using executor = await openExecutor({ protection: options.sandbox, jobs: 1, cache: false, privatePaths });
  // The layout and the dialect come from all of a student's runs, so all are made again.
  const files = recoverSources(contents.files, assignment.build);
  const { assessment, runs } = await assess(
    files,
    testPlanOf(assignment, { diagnosis: true }),
    executor,
    mainOf(assignment, id),
  );
  const run = runs[indexOfCase(assessment.cases, fixture)];
  const { compileError, dialect } = assessment;
  if (run) print(renderRun(run, dialect!, assignment.locale));
  else say(({ cli }) => compileError?.log || (compileError?.message ?? cli.noBuiltInMaze));
  return run?.verdict === "pass" ? 0 : 1;
}
