// A run of `grade class`, as its output folder sees it: what it takes from earlier runs, and what it saves.
import { testPlanOf } from "../assignment/test-plan.ts";
import { similarAmong, similarityGapsAmong } from "../grading/class-similarity.ts";
import type { Assignment } from "../model/assignment.ts";
import type { Results } from "../model/class-results.ts";
import type { SourceFile } from "../model/program.ts";
import type { Intake } from "../model/submission.ts";
import { chooseColumn, type UploadSheet } from "../report/exports/mark-column.ts";
import { assignmentFacts } from "../scoring/change-causes.ts";
import { hashOf } from "../util/hash.ts";
import { UsageError } from "../words/usage-error.ts";
import { type Earlier, joinEarlier, type Run } from "./earlier.ts";
import type { OutFolder } from "./folder.ts";
import { publish, type Published } from "./publish.ts";
import { addRecords } from "./records.ts";

export function describeAssignment(assignment: Assignment): Results["assignment"] {
  const { name, locale, limits, rubric, mains, deductions, codeRules, course } = assignment;
  // An item marked by hand is listed as a group with no mazes, so that the groups add up to the full marks.
  const groups = [...assignment.groups, ...course.handMarked.map((item) => ({ ...item, hidden: false }))].map(
    (group) => ({ name: group.name, points: group.points, hidden: group.hidden }),
  );
  const weights = assignment.groups.map(({ fixtures, cases = [] }) =>
    [...fixtures, ...cases].map(({ weight }) => weight),
  );
  const prices = [weights, rubric, deductions, codeRules, course.late];
  const hash = hashOf(testPlanOf(assignment, {}).hash, name, groups, mains, prices);
  return { name, locale, hash, limits, groups, ...assignmentFacts(assignment) };
}

interface ClassList extends Pick<Results, "lms"> {
  /** Of these submissions and of earlier runs. */
  readonly knownIds: readonly string[];
  readonly column: string | undefined;
  readonly sheet: UploadSheet | null;
}

/** Fills in what the submissions and the command leave out from the earlier runs, if they count. */
export function classList(intake: Intake, name: string, givenColumn: string | undefined, earlier?: Earlier): ClassList {
  const previous = earlier?.results;
  const column = givenColumn ?? (previous?.assignment.name === name ? earlier?.column : undefined);
  const sheet = intake.sheet && { ...intake.sheet, column };
  // A column that cannot be found is refused now, and not after the class has run.
  if (sheet) chooseColumn(sheet, name);
  else if (givenColumn) throw new UsageError(({ cli }) => cli.columnNeedsGradebook);
  const knownIds = [...new Set([...intake.submissions, ...(previous?.students ?? [])].map(({ id }) => id))];
  // A late student's work often comes outside the LMS, and the class is still the LMS's.
  const isPartial = knownIds.length > intake.submissions.filter(({ load }) => load).length;
  const lms = intake.lms === "plain" && isPartial ? (previous?.lms ?? "plain") : intake.lms;
  return { knownIds, lms, column, sheet };
}

/** Its `graded` are as yet without late penalties and overrides. */
interface ClassRun extends Required<Run>, Pick<Results, "protection" | "shard" | "lms" | "unmatched" | "reference"> {
  readonly sheet: UploadSheet | null;
  readonly starter: readonly SourceFile[];
}

export async function saveClass(out: OutFolder, earlier: Earlier, run: ClassRun): Promise<Published> {
  const { assignment, protection, shard, lms, reference } = run;
  const adjusted = run.graded.map((student) => ({ ...student, result: run.adjust(student.result) }));
  const whole = joinEarlier(out, earlier, { ...run, graded: adjusted });
  const fresh = run.graded.filter(({ result }) => !whole.kept.has(result.id));
  await addRecords(out, fresh);
  const allUnmatched = [...(whole.kept.size > 0 ? earlier.results!.unmatched : []), ...run.unmatched];
  const unmatched = [...new Map(allUnmatched.map((each) => [each.file, each])).values()];
  // Similarity and the LMS's sheet need the whole class, so a shard leaves them to `grade merge`.
  const similar = shard ? [] : await similarAmong(whole.graded, run.starter);
  const similarityGaps = shard ? undefined : await similarityGapsAmong(whole.graded, run.starter);
  const about = { assignment, protection, shard, lms, unmatched, reference, similar, similarityGaps };
  return publish(out, { ...whole, about, sheet: shard ? null : run.sheet, previous: earlier.results });
}
