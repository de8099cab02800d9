import { loadAssignment } from "../../assignment/load.ts";
import { testPlanOf } from "../../assignment/test-plan.ts";
import { openExecutor } from "../../execution/executor.ts";
import { assess } from "../../grading/assess.ts";
import { choiceFor, planWith, readChoices } from "../../grading/choices.ts";
import { mainOf } from "../../grading/class.ts";
import { nameKeys } from "../../intake/roster/match.ts";
import { recoverSources } from "../../languages/recover/recover.ts";
import type { Protection } from "../../model/program.ts";
import type { CaseOutcome } from "../../model/results.ts";
import type { Submission } from "../../model/submission.ts";
import { print, say } from "../../report/log.ts";
import { renderLiteralRun, renderRun } from "../../report/rerun.ts";
import { ROSTER_COPY } from "../../store/earlier.ts";
import { hashFiles } from "../../util/hash.ts";
import { translateRefusal } from "../../words/refusals.ts";
import { UsageError } from "../../words/usage-error.ts";
import { groupsFile, openClass, staffFiles } from "../course.ts";
import { existsSync } from "node:fs";
import { join } from "node:path";

interface Options {
  readonly config: string;
  readonly roster?: string;
  /** Where the class was graded, which remembers its roster. */
  readonly out?: string;
  readonly sandbox: Protection;
}

/** Students know a hidden maze only by its number, as in "Hidden 3". */
function indexOfCase(cases: readonly CaseOutcome[], name: string): number {
  const number = Number(/^(?:hidden|隐藏)?[ -]?(\d+)$/i.exec(name)?.[1]);
  const found = cases.find(({ fixture }) => fixture === name) ?? cases.filter(({ hidden }) => hidden)[number - 1];
  if (found) return cases.indexOf(found);
  throw new UsageError(({ cli }) => cli.noSuchMaze(name, cases.map(({ fixture }) => fixture).join(", ")));
}

function findStudent(students: readonly Submission[], idOrName: string, path: string): Submission {
  const [wanted = ""] = nameKeys(idOrName);
  const withId = students.filter(({ id }) => id === idOrName);
  const found = withId.length > 0 ? withId : students.filter(({ id, name }) => nameKeys(name ?? id).includes(wanted));
  if (found.length === 1) return found[0]!;
  const ids = found.map(({ id }) => id);
  throw new UsageError(({ cli, intake }) =>
    ids.length > 0 ? intake.namesakes(idOrName, ids) : cli.noSuchStudent(path, idOrName),
  );
}

export default async function rerun(path: string, who: string, fixture: string, options: Options): Promise<number> {
  const assignment = await loadAssignment(options.config);
  const remembered = join(options.out ?? "reports", ROSTER_COPY);
  const roster = options.roster ?? assignment.course.roster ?? (existsSync(remembered) ? remembered : undefined);
  const intake = await openClass(path, assignment, roster, [], groupsFile(assignment));
  const student = findStudent(intake.submissions, who, path);
  const { id } = student;
  const contents = await student.load?.();
  if (contents?.kind !== "files")
    throw new UsageError(({ cli }) => cli.cannotRun(id, contents?.cause ?? cli.nothingHandedIn));

  const privatePaths = [...staffFiles(assignment), path, ...(roster ? [roster] : [])];
  await using executor = await openExecutor({ protection: options.sandbox, jobs: 1, cache: false, privatePaths });
  // The layout and the dialect come from all of a student's runs, so all are made again.
  const files = recoverSources(contents.files, assignment.build);
  const chosen = (await readChoices(assignment.course)).get(id.normalize())?.choice ?? null;
  const choice = choiceFor(chosen, { sourceHash: hashFiles(contents.files) });
  const plan = planWith(testPlanOf(assignment, { diagnosis: true }), choice);
  const { assessment, runs, literalRuns } = await assess(files, plan, executor, choice?.main ?? mainOf(assignment, id));
  const index = indexOfCase(assessment.cases, fixture);
  const literal = literalRuns?.find((each) => each.fixture === assessment.cases[index]!.fixture);
  if (literal) {
    print(renderLiteralRun(literal, assignment.locale));
    return literal.verdict === "pass" ? 0 : 1;
  }
  const run = runs[index];
  const { compileError, dialect } = assessment;
  if (run) print(renderRun(run, dialect!, assignment.locale));
  else if (compileError) say((words) => compileError.log || translateRefusal(compileError.message, words));
  else say(({ cli }) => cli.noBuiltInMaze);
  return run?.verdict === "pass" ? 0 : 1;
}
