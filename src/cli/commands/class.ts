import { loadAssignment } from "../../assignment/load.ts";
import { testPlanOf } from "../../assignment/test-plan.ts";
import { openExecutor } from "../../execution/executor.ts";
import { gradeClass, type Graded } from "../../grading/class.ts";
import { safeFolderNames } from "../../intake/folder-names.ts";
import type { Results } from "../../model/class-results.ts";
import type { Protection } from "../../model/program.ts";
import type { Submission } from "../../model/submission.ts";
import { warn } from "../../report/log.ts";
import { startProgress } from "../../report/progress.ts";
import { loadAdjuster } from "../../scoring/adjust.ts";
import { lateRuleWarning } from "../../scoring/lateness.ts";
import { maxScoreOf } from "../../scoring/score.ts";
import { classList, describeAssignment, saveClass } from "../../store/class.ts";
import { readEarlier, rememberRoster, withoutStaleTimes } from "../../store/earlier.ts";
import { openOutFolder } from "../../store/folder.ts";
import { referenceFigures } from "../../store/reference-figures.ts";
import { addShard, shareOf } from "../../store/shard.ts";
import { groupBy } from "../../util/group-by.ts";
import { UsageError } from "../../words/usage-error.ts";
import { WORDS } from "../../words/words.ts";
import { annotateClass } from "../ci/github.ts";
import { checkMains, groupsFile, openClass, readStarter, staffFiles, warnOfOverruledRules } from "../course.ts";
import { exitCodeOf, printOutcome } from "../outcome.ts";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, relative } from "node:path";
import { setFlagsFromString } from "node:v8";

interface Options {
  readonly config: string;
  readonly out: string;
  readonly jobs?: number;
  readonly cache: boolean;
  readonly shard?: NonNullable<Results["shard"]>;
  readonly minScore?: number;
  readonly roster?: string;
  readonly column?: string;
  readonly replace: boolean;
  readonly sandbox: Protection;
}

const LARGE_CLASS = 500;

/** A team's work is compared with others' under its first member alone, so that teammates are no similar pair. */
function withTeamsOnce(graded: readonly Graded[], submissions: readonly Submission[]): Graded[] {
  const teams = groupBy(submissions, ({ lmsKeys }) => lmsKeys.team);
  return graded.map((student) => {
    const { id, lmsKeys } = student.result;
    return lmsKeys.team && teams.get(lmsKeys.team)?.[0].id !== id ? { ...student, fingerprint: null } : student;
  });
}

export default async function gradeSubmissions(path: string, options: Options): Promise<number> {
  if (!existsSync(path)) throw new UsageError(({ cli }) => cli.noSuchCommand(path));
  const assignment = await loadAssignment(options.config);
  warnOfOverruledRules(assignment);
  const starter = await readStarter(assignment);
  using out = openOutFolder(options.out);
  const earlier = readEarlier(out);
  const previous = earlier.results;
  const shard = options.shard ?? null;
  if (shard && previous && !previous.shard && !options.replace)
    throw new UsageError(({ cli }) => cli.holdsWholeClass(options.out));
  const remembered = options.replace ? undefined : earlier;
  const roster = options.roster ?? assignment.course.roster ?? remembered?.roster;
  const intake = await openClass(path, assignment, roster, [out.path, ...out.ownPaths], groupsFile(assignment));
  const { submissions } = intake;
  const { knownIds, lms, column, sheet } = classList(intake, assignment.name, options.column, remembered);
  rememberRoster(out, roster);
  if (submissions.length === 0) throw new UsageError(({ cli }) => cli.noSubmissions(path));
  checkMains(assignment, knownIds);
  // Left alone, V8 lets its heap grow to four times what a large class needs.
  if (submissions.length > LARGE_CLASS) setFlagsFromString("--heap-growing-percent=30");
  const ids = submissions.map(({ id }) => id);
  const adjust = await loadAdjuster(assignment.course, lms, knownIds, {
    previous,
    maxScore: maxScoreOf(assignment),
    rosterLms: sheet?.lms,
  });

  await using executor = await openExecutor({
    protection: options.sandbox,
    // The spare one keeps the cores busy while this process judges.
    jobs: options.jobs ?? availableParallelism() + 1,
    cache: options.cache,
    privatePaths: [...staffFiles(assignment), path, out.path, ...(options.roster ? [options.roster] : [])],
  });
  const folders = safeFolderNames(shard ? ids : knownIds);
  const students = shareOf(submissions, shard).map((student) => ({ ...student, folder: folders.get(student.id)! }));
  const plan = testPlanOf(assignment, { benchmark: true, diagnosis: true, similarity: assignment.course.similarity });
  const reference = await referenceFigures(plan.benchmark.mazes, executor.cache);

  const progress = startProgress(students.length);
  const assessed = withTeamsOnce(
    await gradeClass(students, assignment, plan, executor, () => progress.tick()),
    submissions,
  );
  progress.stop();
  const hasStaleTimes = assignment.course.late && sheet?.lms === "moodle" && roster === remembered?.roster;
  const source = relative(dirname(assignment.configFile), path);
  if (shard) addShard(out, { ids, sheet, source, starter });
  const published = await saveClass(out, earlier, {
    assignment: describeAssignment(assignment),
    graded: hasStaleTimes ? withoutStaleTimes(assessed, previous) : assessed,
    protection: options.sandbox,
    replace: options.replace,
    unmatched: intake.unmatched,
    source,
    column,
    adjust,
    shard,
    lms,
    reference,
    sheet,
    starter,
  });
  const { results, graded } = published;
  printOutcome(published, options.out);
  annotateClass(results, graded, path);
  const warning = lateRuleWarning(assignment.course, lms, results.students, WORDS[assignment.locale]);
  if (warning) warn(() => warning);
  return exitCodeOf(results.students, options.minScore);
}
