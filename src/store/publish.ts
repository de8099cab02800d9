import { statSync } from "node:fs";
import { join } from "node:path";
import { markChanges } from "../scoring/changes.ts";
import type { Graded } from "../grading/class.ts";
import { RESULTS_VERSION, type Results, type StudentResult } from "../model/results.ts";
import { studentViewer } from "../report/student-view.ts";
import { upgradeStudent } from "./upgrade-results.ts";
import { renderClassSummary } from "../report/ci/job-summary.ts";
import { renderClassFiles } from "../report/class.ts";
import { describeUploads, renderExports } from "../report/exports/exports.ts";
import type { UploadSheet } from "../report/exports/mark-column.ts";
import { renderStudentFiles } from "../report/student.ts";
import { renderSummary } from "../report/summary.ts";
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";
import { addJobSummary } from "../cli/ci/github.ts";
import { HISTORY, type OutFolder } from "./folder.ts";

export const RESULTS_FILE = "results.json";

export function parseResults(bytes: Buffer, path: string): Results {
  let results: Partial<Results> | null = null;
  try {
    results = JSON.parse(bytes.toString());
  } catch {
    // Refused below.
  }
  if (!Array.isArray(results?.students))
    throw new UsageError(`${path} is not the grader's results. Restore it, or move it away.`);
  if (results.version !== RESULTS_VERSION)
    throw new UsageError(`${path} was written by a newer grade. Upgrade, or choose another --out.`);
  return { ...(results as Results), students: results.students.map(upgradeStudent) };
}

export function previousResults(out: OutFolder): Results | null {
  const bytes = out.read(RESULTS_FILE);
  return bytes && parseResults(bytes, join(out.path, RESULTS_FILE));
}

/** One student to a line, so that a diff or a search shows whole students. */
function formatResults({ students, ...rest }: Results): string {
  const lines = students.map((student) => JSON.stringify(student));
  return `${JSON.stringify(rest).slice(0, -1)},"students":[\n${lines.join(",\n")}\n]}\n`;
}

export interface Publication {
  readonly about: Omit<Results, "version" | "students" | "changes">;
  readonly graded: readonly Graded[];
  readonly sheet: UploadSheet | null;
  /** The ids of students whose reports stay as they are. */
  readonly frozen: ReadonlySet<string>;
  readonly previous: Results | null;
}

/** Writes every report, prints the summary, and returns the results. */
export async function publish(
  out: OutFolder,
  shownPath: string,
  { about, graded, sheet, frozen, previous }: Publication,
): Promise<Results> {
  const students = graded.map(({ result }) => result);
  const results: Results = { version: RESULTS_VERSION, ...about, changes: markChanges(previous, students), students };
  const addAll = (files: Record<string, string | Uint8Array>, prefix = ""): void => {
    for (const [name, content] of Object.entries(files)) out.add(prefix + name, content);
  };

  const viewOf = studentViewer(results);
  out.keepFolders(new Set(students.filter(({ id }) => frozen.has(id)).map(({ folder }) => `students/${folder}`)));
  for (const { result, detail } of graded.filter(({ result: { id } }) => !frozen.has(id)))
    addAll(renderStudentFiles(viewOf(result, detail())), `students/${result.folder}/`);
  const details = new Map(graded.map(({ result, detail }) => [result, detail]));
  addAll(renderClassFiles(results, (student) => details.get(student)?.() ?? null));
  addAll(await renderExports(results, sheet, async ({ folder }) => out.read(`students/${folder}/report.html`)));

  const ids = new Set(students.map(({ id }) => id));
  const dropped = previous?.students.some(({ id }) => !ids.has(id));
  if (results.changes.length > 0 || dropped) {
    const written = statSync(join(out.path, RESULTS_FILE)).mtime.toISOString().replaceAll(":", "-");
    out.add(`${HISTORY}results-${written}.json`, out.read(RESULTS_FILE)!);
  }
  // Last, so that results.json is never newer than the reports beside it.
  out.add(RESULTS_FILE, formatResults(results));
  const kept = out.commit();

  console.log(renderSummary(results, shownPath));
  if (!results.shard) addJobSummary(() => renderClassSummary(results));
  for (const line of describeUploads(results, sheet, shownPath)) console.log(line);
  for (const path of kept) console.error(`grade: a report had been edited, and is kept as ${printable(path)}`);
  return results;
}

/** 3 if anyone is ungraded, else 1 if anyone is below `minPercent`. */
export function exitCodeOf({ students }: Results, minPercent?: number): number {
  if (students.some(({ status }) => status === "ungraded")) return 3;
  const isBelow = ({ score, maxScore }: StudentResult): boolean =>
    (score ?? 0) * 100 < (minPercent ?? 0) * maxScore - 1e-6;
  return students.some(isBelow) ? 1 : 0;
}
