// What a run takes over from the earlier runs in its output folder: the roster, and the students it does not grade.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Graded } from "../grading/class.ts";
import type { Results, StudentResult } from "../model/results.ts";
import { byText } from "../intake/tree.ts";
import { buildId } from "../util/package-file.ts";
import { groupBy } from "../util/group-by.ts";
import { printable } from "../util/printable.ts";
import { UsageError } from "../words/usage-error.ts";
import type { OutFolder } from "./folder.ts";
import { previousResults } from "./publish.ts";
import { readJson, readRecord, recordFile, toJson } from "./records.ts";

const RUN_FILE = "records/run.json";
export const ROSTER_COPY = "records/roster";

interface StoredRun {
  readonly column?: string;
  /** For each student's id, the folder or archive that held their work. */
  readonly sources: readonly (readonly [id: string, source: string])[];
}

export interface Earlier extends StoredRun {
  readonly results: Results | null;
  /** The path of the folder's copy of the last roster. */
  readonly roster?: string;
}

export function readEarlier(out: OutFolder): Earlier {
  const run = out.read(RUN_FILE) ? readJson<StoredRun>(join(out.path, RUN_FILE)) : { sources: [] };
  const roster = out.read(ROSTER_COPY) ? join(out.path, ROSTER_COPY) : undefined;
  return { ...run, roster, results: previousResults(out) };
}

export function rememberRoster(out: OutFolder, file: string | undefined): void {
  if (file && existsSync(file)) out.add(ROSTER_COPY, readFileSync(file));
}

/** A remembered worksheet's times are those of the earlier work, so work that came since is late by an unknown time. */
export function withoutStaleTimes(graded: readonly Graded[], previous: Results | null): Graded[] {
  const earlier = new Map(previous?.students.map((student) => [student.id, student]));
  return graded.map((student) => {
    const { result } = student;
    const before = earlier.get(result.id);
    const isKnown = before?.sourceHash === result.sourceHash && !(before.markedLate && before.submittedAt === null);
    if (isKnown || result.sourceHash === null) return student;
    return { ...student, result: { ...result, submittedAt: null, markedLate: true } };
  });
}

export interface Run {
  readonly assignment: Results["assignment"];
  readonly graded: readonly Graded[];
  /** Names the folder or archive that was graded. */
  readonly source: string;
  readonly column: string | undefined;
  /** Drops every earlier student whom this run does not grade. */
  readonly replace: boolean;
  readonly adjust?: (student: StudentResult) => StudentResult;
}

/** Not so for a missing student, even one whom an override gives a score. */
const handedIn = ({ sourceHash, status }: StudentResult): boolean => sourceHash !== null || status === "ungraded";

/**
 * Whether `now` is the set of submissions that `before` came from, so that whoever is gone was removed or renamed:
 * half of them are there unchanged, or all their work is there under whatever ids. A late download has neither.
 */
function isRegrade(before: readonly StudentResult[], now: readonly StudentResult[]): boolean {
  const nowByHash = groupBy(now, ({ sourceHash }) => sourceHash);
  const unchanged = before.filter(({ id, sourceHash }) => nowByHash.get(sourceHash)?.some((each) => each.id === id));
  const beforeByHash = [...groupBy(before, ({ sourceHash }) => sourceHash)];
  return (
    2 * unchanged.length >= before.length ||
    beforeByHash.every(([hash, { length }]) => (nowByHash.get(hash)?.length ?? 0) >= length)
  );
}

/** A roster changes a student's id, but not what the LMS knows them by. */
function identities({ id, lmsKeys }: StudentResult): string[] {
  const keys = ["canvas", "moodle", "blackboard"].flatMap((lms) => (lmsKeys[lms] ? `${lms} ${lmsKeys[lms]}` : []));
  return [`id ${id}`, ...keys];
}

function absentStudents({ results, sources }: Earlier, run: Run): StudentResult[] {
  if (!results || results.shard || run.replace) return [];
  const before = results.students.filter(handedIn);
  const now = run.graded.map(({ result }) => result).filter(handedIn);
  const sourceOf = new Map(sources);
  const fromHere = before.filter(({ id }) => (sourceOf.get(id) ?? run.source) === run.source);
  const removed = new Set(isRegrade(fromHere, now) ? fromHere : []);
  const present = new Set(now.flatMap(identities));
  return before.filter((student) => !removed.has(student) && !identities(student).some((key) => present.has(key)));
}

function checkSameAssignment(out: OutFolder, results: Results, run: Run, absent: readonly StudentResult[]): void {
  const refuse = (problem: string): UsageError =>
    new UsageError(printable(`${out.path} ${problem} choose another --out, or add --replace to drop what is there.`));
  const hashes = new Set(results.students.flatMap(({ sourceHash }) => sourceHash ?? []));
  // A new name over the same work is only a new name.
  const sharesWork = run.graded.some(({ result }) => hashes.has(result.sourceHash ?? ""));
  if (results.assignment.name !== run.assignment.name && !sharesWork)
    throw refuse(`holds the marks of another assignment, "${results.assignment.name}". Either`);
  if (absent.length > 0 && results.assignment.hash !== run.assignment.hash) {
    throw refuse(
      `holds marks from before the assignment changed, for students who are not in these submissions (${someIds(absent)}). Grade everyone together,`,
    );
  }
}

function someIds(students: readonly StudentResult[]): string {
  const shown = students.slice(0, 5).map(({ id }) => id);
  return shown.join(", ") + (students.length > shown.length ? ` and ${students.length - shown.length} more` : "");
}

export interface WholeClass {
  /** Sorted by id. */
  readonly graded: readonly Graded[];
  /** The ids of those taken over from earlier runs. */
  readonly kept: ReadonlySet<string>;
  /** Those of them whose records this version cannot read, and whose reports stay as they are. */
  readonly frozen: ReadonlySet<string>;
}

/** This run's students, and those of earlier runs who have no work in it. */
export function joinEarlier(out: OutFolder, earlier: Earlier, run: Run): WholeClass {
  const absent = absentStudents(earlier, run);
  if (earlier.results && !run.replace) checkSameAssignment(out, earlier.results, run, absent);
  const byId = new Map(run.graded.map((student) => [student.result.id, student]));
  const [build, frozen] = [buildId(), new Set<string>()];
  for (const result of absent) {
    const file = recordFile(result.folder);
    const record = out.keep(file) ? readRecord(join(out.path, file)) : null;
    if (record?.buildId === build) {
      // A newer roster may grant an extension.
      const lmsKeys = { ...result.lmsKeys, ...byId.get(result.id)?.result.lmsKeys };
      byId.set(result.id, { ...record, result: run.adjust?.({ ...record.result, lmsKeys }) ?? result });
    } else {
      frozen.add(result.id);
      byId.set(result.id, { result, detail: () => null, fingerprint: null, files: async () => [] });
    }
  }

  const kept = new Set(absent.map(({ id }) => id));
  const graded = [...byId.values()].sort((a, b) => byText(a.result.id, b.result.id));
  const sourceOf = new Map(earlier.sources);
  const sources = graded.map(
    ({ result: { id } }) => [id, kept.has(id) ? (sourceOf.get(id) ?? "") : run.source] as const,
  );
  out.add(RUN_FILE, toJson({ column: run.column, sources } satisfies StoredRun));
  return { graded, kept, frozen };
}

export function noteKept({ graded, kept }: WholeClass): void {
  const students = graded.map(({ result }) => result).filter(({ id }) => kept.has(id));
  if (students.length === 0) return;
  console.error(
    printable(
      `grade: kept the earlier results of ${someIds(students)}, who are not in these submissions. --replace drops them.`,
    ),
  );
}
