import { loadAssignment } from "../../assignment/load.ts";
import { overruledRules } from "../../assignment/overruled-rules.ts";
import { testPlanOf } from "../../assignment/test-plan.ts";
import { openExecutor } from "../../execution/executor.ts";
import { similarAmong } from "../../grading/class-similarity.ts";
import { gradeClass } from "../../grading/class.ts";
import { safeFolderNames } from "../../intake/folder-names.ts";
import { readSubmission } from "../../intake/folder.ts";
import type { Assignment } from "../../model/assignment.ts";
import type { Protection, SourceFile } from "../../model/program.ts";
import type { BenchmarkPoint, Results } from "../../model/results.ts";
import { chooseColumn } from "../../report/exports/mark-column.ts";
import { startProgress } from "../../report/progress.ts";
import { benchmarkReference } from "../../runner/benchmark.ts";
import { loadAdjuster } from "../../scoring/adjust.ts";
import { lateRuleWarning } from "../../scoring/lateness.ts";
import { maxScoreOf } from "../../scoring/score.ts";
import { joinEarlier, noteKept, readEarlier, rememberRoster, withoutStaleTimes } from "../../store/earlier.ts";
import { openOutFolder } from "../../store/folder.ts";
import { exitCodeOf, publish } from "../../store/publish.ts";
import { addRecords } from "../../store/records.ts";
import { addShard, shareOf } from "../../store/shard.ts";
import type { Cache } from "../../util/cache.ts";
import { hashOf } from "../../util/hash.ts";
import { UsageError } from "../../words/usage-error.ts";
import { WORDS } from "../../words/words.ts";
import { annotateClass } from "../ci/github.ts";
import { openClass, staffFiles } from "../course.ts";
import type { Maze } from "../../maze/maze.ts";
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

function describe(assignment: Assignment): Results["assignment"] {
  const { name, locale, limits, rubric, mains, course } = assignment;
  const groups = assignment.groups.map((group) => ({ name: group.name, points: group.points, hidden: group.hidden }));
  const weights = assignment.groups.map(({ fixtures }) => fixtures.map(({ weight }) => weight));
  return {
    name,
    locale,
    hash: hashOf(testPlanOf(assignment, {}).hash, name, groups, weights, rubric, mains, course.late),
    limits,
    groups,
  };
}

/** Cached, so that a regrade rewrites no report for the sake of a new timing. */
async function referenceFigures(mazes: readonly Maze[], cache: Cache): Promise<BenchmarkPoint[]> {
  const key = hashOf(
    "reference",
    mazes.map(({ walls: _walls, ...shape }) => shape),
  );
  const known = cache.get<BenchmarkPoint[]>(key);
  if (known) return known;
  const points = await benchmarkReference(mazes);
  cache.set(key, points);
  return points;
}

async function readStarter({ course: { starter, similarity } }: Assignment): Promise<readonly SourceFile[]> {
  if (!starter || !similarity) return [];
  const contents = await readSubmission(starter);
  if (contents.kind === "unreadable") throw new UsageError(`the starter code cannot be read: ${contents.cause}`);
  return contents.files;
}

export default async function gradeSubmissions(path: string, options: Options): Promise<number> {
  if (!existsSync(path)) throw new UsageError(`${path} is no command, folder or archive. See \`grade --help\`.`);
  const assignment = await loadAssignment(options.config);
  for (const rule of overruledRules(assignment))
    console.error(`grade: ${WORDS[assignment.locale].verify.overruled(rule)}`);
  const starter = await readStarter(assignment);
  using out = openOutFolder(options.out);
  const earlier = readEarlier(out);
  const previous = earlier.results;
  const shard = options.shard ?? null;
  if (shard && previous && !previous.shard && !options.replace)
    throw new UsageError(`${options.out} holds a whole class. Give the shard its own --out, or add --replace.`);
  const remembered = options.replace ? null : earlier;
  const roster = options.roster ?? assignment.course.roster ?? remembered?.roster;
  const intake = await openClass(path, assignment, roster, [out.path, ...out.ownPaths]);
  const { submissions } = intake;
  const column = options.column ?? (previous?.assignment.name === assignment.name ? remembered?.column : undefined);
  const sheet = intake.sheet && { ...intake.sheet, column };
  // A column that cannot be found is refused now, and not after the class has run.
  if (sheet) chooseColumn(sheet, assignment.name);
  else if (options.column) throw new UsageError("--column needs the LMS's gradebook as the --roster.");
  rememberRoster(out, roster);
  if (submissions.length === 0)
    throw new UsageError(`${path} holds no submissions. Each file or folder in it should be one student's.`);
  // Left alone, V8 lets its heap grow to four times what a large class needs.
  if (submissions.length > LARGE_CLASS) setFlagsFromString("--heap-growing-percent=30");
  const ids = submissions.map(({ id }) => id);
  const earlierIds = remembered?.results?.students.map(({ id }) => id) ?? [];
  const knownIds = [...new Set([...ids, ...earlierIds])];
  // A late student's work often comes outside the LMS, and the class is still the LMS's.
  const isPartial = knownIds.length > submissions.filter(({ load }) => load).length;
  const lms = intake.lms === "plain" && isPartial ? (remembered?.results?.lms ?? "plain") : intake.lms;
  const adjust = await loadAdjuster(assignment.course, lms, knownIds, { previous, maxScore: maxScoreOf(assignment) });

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
  const assessed = await gradeClass(students, assignment, plan, executor, () => progress.tick());
  progress.stop();
  const hasStaleTimes = assignment.course.late && sheet?.lms === "moodle" && roster === remembered?.roster;
  const unadjusted = hasStaleTimes ? withoutStaleTimes(assessed, previous) : assessed;
  const source = relative(dirname(assignment.configFile), path);
  const description = describe(assignment);
  const whole = joinEarlier(out, earlier, {
    assignment: description,
    graded: unadjusted.map((student) => ({ ...student, result: adjust(student.result) })),
    source,
    column,
    replace: options.replace,
    adjust,
  });
  const { graded, kept, frozen } = whole;
  await addRecords(
    out,
    unadjusted.filter(({ result }) => !kept.has(result.id)),
  );
  const unmatched = [...(kept.size > 0 ? previous!.unmatched : []), ...intake.unmatched];

  // Similarity and the LMS's sheet need the whole class, so a shard leaves them to `grade merge`.
  if (shard) addShard(out, { ids, sheet, source, starter });
  const similar = shard ? [] : await similarAmong(graded, starter);
  const about = {
    assignment: description,
    protection: options.sandbox,
    shard,
    lms,
    unmatched: [...new Map(unmatched.map((each) => [each.file, each])).values()],
    reference,
    similar,
  };
  const results = await publish(out, options.out, { about, graded, sheet: shard ? null : sheet, frozen, previous });
  noteKept(whole);
  annotateClass(results, graded, path);
  const warning = lateRuleWarning(assignment.course, lms, results.students);
  if (warning) console.error(`grade: ${warning}`);
  return exitCodeOf(results, options.minScore);
}
