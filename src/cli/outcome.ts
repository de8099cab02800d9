// How `grade class` and `grade merge` end.
import type { StudentResult } from "../model/results.ts";
import { renderClassSummary } from "../report/ci/job-summary.ts";
import { describeUploads } from "../report/exports/exports.ts";
import { print, warn } from "../report/log.ts";
import { renderSummary } from "../report/summary.ts";
import type { Published } from "../store/publish.ts";
import { sumOf } from "../util/sum.ts";
import { addJobSummary } from "./ci/github.ts";

export function printOutcome({ results, sheet, edited, kept }: Published, outDir: string): void {
  print([renderSummary(results, outDir), ...describeUploads(results, sheet, outDir)].join("\n"));
  if (!results.shard) addJobSummary(() => renderClassSummary(results));
  for (const path of edited) warn(({ cli }) => cli.keptEditedReport(path));
  const keptIds = results.students.map(({ id }) => id).filter((id) => kept.has(id));
  if (keptIds.length > 0) warn(({ cli }) => cli.keptStudents(keptIds));
}

/** A student who waits for a mark by hand is measured on the other parts. */
function isBelow({ score, partialScore, maxScore, handMarks = [] }: StudentResult, minPercent: number): boolean {
  const unmarked = sumOf(handMarks, ({ points, maxPoints }) => (points === null ? maxPoints : 0));
  return (score ?? partialScore ?? 0) * 100 < minPercent * (maxScore - unmarked) - 1e-6;
}

/** 3 if anyone is held, else 1 if anyone is below `minPercent`. */
export function exitCodeOf(students: readonly StudentResult[], minPercent: number = 0): number {
  if (students.some(({ hold }) => hold)) return 3;
  return students.some((student) => isBelow(student, minPercent)) ? 1 : 0;
}
