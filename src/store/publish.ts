import { statSync } from "node:fs";
import { join } from "node:path";
import type { Graded } from "../grading/class.ts";
import { type Results, RESULTS_VERSION } from "../model/class-results.ts";
import { renderClassFiles } from "../report/class.ts";
import { renderExports } from "../report/exports/exports.ts";
import type { UploadSheet } from "../report/exports/mark-column.ts";
import { studentViewer } from "../report/student-view.ts";
import { renderStudentFiles } from "../report/student.ts";
import { uploadValues } from "../report/upload-values.ts";
import { trackChanges } from "../scoring/changes.ts";
import { UsageError } from "../words/usage-error.ts";
import { HISTORY, type OutFolder } from "./folder.ts";
import { toJson } from "./records.ts";
import { upgradeStudent } from "./upgrade-results.ts";

export const RESULTS_FILE = "results.json";
export const SHEET_FILE = "records/sheet.json";

export function parseResults(bytes: Buffer, path: string): Results {
  let results: Partial<Results> | null = null;
  try {
    results = JSON.parse(bytes.toString());
  } catch {
    // Refused below.
  }
  if (!Array.isArray(results?.students)) throw new UsageError(({ cli }) => cli.notResults(path));
  if (results.version !== RESULTS_VERSION) throw new UsageError(({ cli }) => cli.newerVersion(path));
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
  readonly graded: readonly Pick<Graded, "result" | "detail">[];
  readonly sheet: UploadSheet | null;
  /** The ids of students taken over from earlier runs. */
  readonly kept: ReadonlySet<string>;
  /** The ids of students whose reports stay as they are. */
  readonly frozen: ReadonlySet<string>;
  readonly previous: Results | null;
  /** Whether the results on disk go into the history. Unset, they do if a mark changes. */
  readonly archives?: boolean;
}

export interface Published extends Publication {
  readonly results: Results;
  /** The new names of reports that someone had edited. */
  readonly edited: readonly string[];
}

/** Writes every report and export. */
export async function publish(out: OutFolder, publication: Publication): Promise<Published> {
  const { about, graded, sheet, frozen, previous } = publication;
  const students = graded.map(({ result }) => result);
  const current = { ...about, uploads: uploadValues(sheet, about.assignment.name, students), students };
  const results: Results = { version: RESULTS_VERSION, ...current, ...trackChanges(previous, current) };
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
  if (sheet) out.add(SHEET_FILE, toJson(sheet));

  const ids = new Set(students.map(({ id }) => id));
  const dropped = previous?.students.some(({ id }) => !ids.has(id));
  if (publication.archives ?? (results.changes.length > 0 || dropped)) {
    const written = statSync(join(out.path, RESULTS_FILE)).mtime.toISOString().replaceAll(":", "-");
    out.add(`${HISTORY}results-${written}.json`, out.read(RESULTS_FILE)!);
  }
  // Last, so that results.json is never newer than the reports beside it.
  out.add(RESULTS_FILE, formatResults(results));
  return { ...publication, results, edited: out.commit() };
}
