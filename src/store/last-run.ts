// Changes students' marks in an output folder, from its records alone.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Graded } from "../grading/class.ts";
import type { Results } from "../model/class-results.ts";
import type { StudentResult } from "../model/results.ts";
import { UsageError } from "../words/usage-error.ts";
import { RUN_FILE, type StoredRun } from "./earlier.ts";
import type { OutFolder } from "./folder.ts";
import { parseResults, previousResults, publish, type Published, RESULTS_FILE, SHEET_FILE } from "./publish.ts";
import { readJson, readRecord, recordFile, type StudentRecord, toJson } from "./records.ts";

export interface LastRun {
  readonly stamp: string;
  readonly results: Results;
  /** By id, before late penalties and overrides. Release 0.1.0 kept no records. */
  readonly records: ReadonlyMap<string, Graded>;
  /** By id, the folder or archive that held the work, relative to the config. */
  readonly sources: ReadonlyMap<string, string>;
  readonly sheet: Published["sheet"];
}

/** Changes whenever the file is written. */
export function stampOf(file: string): string {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : "";
}

export const resultsStamp = (folder: string): string => stampOf(join(folder, RESULTS_FILE));

const readIfThere = <Value>(path: string): Value | null => (existsSync(path) ? readJson<Value>(path) : null);

export const sourcesIn = (folder: string): LastRun["sources"] =>
  new Map(readIfThere<StoredRun>(join(folder, RUN_FILE))?.sources);

/** It only reads, so it takes no lock. */
export function loadLastRun(folder: string): LastRun {
  const [path, stamp] = [join(folder, RESULTS_FILE), resultsStamp(folder)];
  if (!stamp) throw new UsageError(({ review }) => review.noRun(folder));
  const results = parseResults(readFileSync(path), path);
  const records = results.students.flatMap((student) => {
    const file = join(folder, recordFile(student.folder));
    return existsSync(file) ? [[student.id, readRecord(file)] as const] : [];
  });
  const sources = sourcesIn(folder);
  return { stamp, results, records: new Map(records), sources, sheet: readIfThere(join(folder, SHEET_FILE)) };
}

export interface Revision {
  readonly result: StudentResult;
  /** For a student who was graded again. */
  readonly record?: StudentRecord;
}

/**
 * Rewrites these students' reports, the class's pages and the exports. Changed marks are listed against `baseline`.
 * Without one, they are listed against the results on disk, which then go into the history.
 */
export function reviseStudents(out: OutFolder, revisions: readonly Revision[], baseline?: Results): Promise<Published> {
  const results = previousResults(out)!;
  const { version: _version, changes: _changes, students, ...about } = results;
  const revised = new Map(revisions.map((revision) => [revision.result.id, revision]));
  out.keepUnder("records/");
  for (const { record } of revisions) if (record) out.add(recordFile(record.result.folder), toJson(record));
  const graded = students.map((student) => {
    const { result = student, record } = revised.get(student.id) ?? {};
    const stored = (): StudentRecord | null => readIfThere(join(out.path, recordFile(student.folder)));
    return { result, detail: () => (record ?? stored())?.detail ?? null };
  });
  const frozen = new Set(students.map(({ id }) => id).filter((id) => !revised.has(id)));
  const sheet = readIfThere<Published["sheet"]>(join(out.path, SHEET_FILE));
  const previous = baseline ?? results;
  return publish(out, { about, graded, sheet, kept: new Set(), frozen, previous, archives: !baseline });
}
