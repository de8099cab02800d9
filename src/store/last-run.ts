// Changes one student's mark in an output folder, from its records alone: no program is run again.
import { join } from "node:path";
import type { Graded } from "../grading/class.ts";
import type { Results } from "../model/class-results.ts";
import type { StudentResult } from "../model/results.ts";
import type { OutFolder } from "./folder.ts";
import { previousResults, publish, type Published, SHEET_FILE } from "./publish.ts";
import { readJson, readRecord, recordFile } from "./records.ts";

export interface LastRun {
  readonly results: Results;
  /** By id, before late penalties and overrides. Release 0.1.0 kept no records. */
  readonly records: ReadonlyMap<string, Graded>;
}

export function loadLastRun(out: OutFolder): LastRun | null {
  const results = previousResults(out);
  if (!results) return null;
  const recorded = results.students.filter(({ folder }) => out.keep(recordFile(folder)));
  const records = new Map(recorded.map(({ id, folder }) => [id, readRecord(join(out.path, recordFile(folder)))]));
  return { results, records };
}

/** Rewrites this student's report, the class's pages and the exports. Open the folder afresh for each change. */
export function reviseStudent(
  out: OutFolder,
  { results, records }: LastRun,
  record: Graded,
  adjust: (student: StudentResult) => StudentResult,
): Promise<Published> {
  const { version: _version, changes: _changes, students, ...about } = results;
  const graded = students.map((result) => ({
    detail: records.get(result.id)?.detail ?? (() => null),
    // A later roster may have granted an extension.
    result: result.id === record.result.id ? adjust({ ...record.result, lmsKeys: result.lmsKeys }) : result,
  }));
  const others = new Set(students.map(({ id }) => id).filter((id) => id !== record.result.id));
  out.keepFolders(new Set(["records"]));
  const sheet = out.keep(SHEET_FILE) ? readJson<Published["sheet"]>(join(out.path, SHEET_FILE)) : null;
  return publish(out, { about, graded, sheet, kept: new Set(), frozen: others, previous: results });
}
