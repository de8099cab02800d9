// Grades the one submission in Gradescope's folder. Its script has already written results for the case that we fail.
import { testPlanOf } from "../../assignment/test-plan.ts";
import { openExecutor } from "../../execution/executor.ts";
import { gradeClass } from "../../grading/class.ts";
import { readSubmission } from "../../intake/folder.ts";
import type { Student } from "../../model/submission.ts";
import { renderGradescope } from "../../report/ci/gradescope.ts";
import { describeHold } from "../../report/content/class.ts";
import { print } from "../../report/log.ts";
import { studentViewer } from "../../report/student-view.ts";
import { loadAdjuster } from "../../scoring/adjust.ts";
import { totalOf } from "../../scoring/student-result.ts";
import { printable } from "../../util/printable.ts";
import { WORDS } from "../../words/words.ts";
import { FROZEN_FILE, thaw } from "./frozen.ts";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeFileSync } from "atomically";

interface Dated {
  readonly assignment?: { readonly due_date?: string };
}

interface Metadata extends Dated {
  readonly created_at?: string;
  readonly users?: readonly Dated[];
}

const ID = "submission";

/** A student's own due date differs from the assignment's only if they have an extension. */
function lateness(metadataFile: string): Pick<Student, "submittedAt" | "lmsKeys"> {
  const { created_at, assignment, users = [] }: Metadata = JSON.parse(readFileSync(metadataFile, "utf8"));
  if (Number.isNaN(Date.parse(created_at!))) throw new Error(`${metadataFile} gives no time of submission`);
  const due = ({ assignment: dates }: Dated): number => Date.parse(dates?.due_date ?? "");
  const extended = users.map(due).filter((time) => time > due({ assignment }));
  const lmsKeys = extended.length > 0 ? { extension: new Date(Math.max(...extended)).toISOString() } : undefined;
  return { submittedAt: created_at!, lmsKeys: lmsKeys ?? {} };
}

export async function runAutograder(root: string): Promise<number> {
  const at = (...path: string[]): string => resolve(join(root, ...path));
  const assignment = thaw(at("source", FROZEN_FILE));
  const student = {
    id: ID,
    folder: ID,
    name: null,
    markedLate: false,
    ...(assignment.course.late ? lateness(at("submission_metadata.json")) : { submittedAt: null, lmsKeys: {} }),
    load: () => readSubmission(at("submission"), [], assignment.locale),
  };
  const adjust = await loadAdjuster(assignment.course, "plain", [ID]);
  // One program at a time: the container's memory is small, and its share of the cores is not what it sees.
  await using executor = await openExecutor({ protection: "uid", jobs: 1, cache: false, privatePaths: [at()] });
  const [graded] = await gradeClass(
    [student],
    assignment,
    testPlanOf(assignment, { benchmark: true, diagnosis: true }),
    executor,
    () => {},
  );
  const result = adjust(graded!.result);

  // Only staff see what is printed.
  if (result.hold) print(printable(describeHold(result.hold, WORDS[assignment.locale])));
  const view = studentViewer({ assignment, students: [], reference: [] })(result, graded!.detail());
  const seconds = Math.round(process.uptime());
  const score = result.score ?? result.hold?.suggestedScore ?? totalOf(result.cases);
  writeFileSync(at("results", "results.json"), renderGradescope(view, score, assignment.benchmark.sizes, seconds));
  return result.status === "ungraded" ? 3 : 0;
}
