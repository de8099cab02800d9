// What a run takes over from the earlier runs in its output folder: the roster, and the students it does not grade.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Graded } from "../grading/class.ts";
import { byText } from "../intake/tree.ts";
import type { Results } from "../model/class-results.ts";
import type { StudentResult } from "../model/results.ts";
import { sumOf } from "../util/sum.ts";
import { UsageError } from "../words/usage-error.ts";
import type { OutFolder } from "./folder.ts";
import { previousResults } from "./publish.ts";
import { readJson, readRecord, recordFile, toJson } from "./records.ts";

export const RUN_FILE = "records/run.json";
export const ROSTER_COPY = "records/roster";

export interface StoredRun {
  readonly column?: string;
  /** For each student's id, the folder or archive that held their work. */
  readonly sources: readonly (readonly [id: string, source: string])[];
  readonly superseded?: readonly string[];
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
const handedIn = ({ sourceHash, hold }: StudentResult): boolean =>
  sourceHash !== null || hold?.cause.kind === "grader-error";

/** A roster changes a student's id, but not what the LMS knows them by. */
function identities({ id, lmsKeys }: StudentResult): string[] {
  const keys = ["canvas", "moodle", "blackboard", "brightspace"].flatMap((lms) =>
    lmsKeys[lms] ? `${lms} ${lmsKeys[lms]}` : [],
  );
  return [`id ${id}`, ...keys];
}

/** Earlier students who have no work in this run. Work that is here under a new id, from the same source, was renamed. */
function absentStudents({ results, sources }: Earlier, run: Run): StudentResult[] {
  if (!results || results.shard || run.replace) return [];
  const before = results.students.filter(handedIn);
  const now = run.graded.map(({ result }) => result).filter(handedIn);
  const [known, present] = [before, now].map((students) => new Set(students.flatMap(identities)));
  const newcomers = now.filter((student) => !identities(student).some((key) => known!.has(key)));
  const [movedWork, sourceOf] = [new Set(newcomers.map(({ sourceHash }) => sourceHash)), new Map(sources)];
  const isRenamed = ({ id, sourceHash }: StudentResult): boolean =>
    sourceHash !== null && movedWork.has(sourceHash) && (sourceOf.get(id) ?? run.source) === run.source;
  return before.filter((student) => !isRenamed(student) && !identities(student).some((key) => present!.has(key)));
}

const workKey = ({ id, sourceHash }: StudentResult, source: string): string => JSON.stringify([id, sourceHash, source]);

/** The work that other work has taken the place of, from this run or before. It must not come back with a regrade. */
function supersededWork({ results, sources, superseded = [] }: Earlier, run: Run): Set<string> {
  if (run.replace) return new Set();
  const [sourceOf, now] = [new Map(sources), new Map(run.graded.map(({ result }) => [result.id, result]))];
  const older = new Set(superseded);
  const replaced = (results?.students ?? []).filter((student) => {
    const [other, source] = [now.get(student.id), sourceOf.get(student.id) ?? run.source];
    const isNewer =
      other?.sourceHash && other.sourceHash !== student.sourceHash && !older.has(workKey(other, run.source));
    return isNewer && source !== run.source;
  });
  return new Set([...older, ...replaced.map((student) => workKey(student, sourceOf.get(student.id)!))]);
}

function checkSameAssignment(out: OutFolder, results: Results, run: Run, absent: readonly StudentResult[]): void {
  const hashes = new Set(results.students.flatMap(({ sourceHash }) => sourceHash ?? []));
  // A new name over the same work is only a new name.
  const sharesWork = run.graded.some(({ result }) => hashes.has(result.sourceHash ?? ""));
  if (results.assignment.name !== run.assignment.name && !sharesWork)
    throw new UsageError(({ cli }) => cli.holdsOtherAssignment(out.path, results.assignment.name));
  if (absent.length > 0 && results.assignment.hash !== run.assignment.hash) {
    throw new UsageError(({ cli }) =>
      cli.holdsOlderMarks(
        out.path,
        absent.map(({ id }) => id),
      ),
    );
  }
}

function unadjusted({ score, adjustments }: StudentResult): Partial<StudentResult> {
  return { score: score === null ? null : score - sumOf(adjustments, ({ points }) => points), adjustments: [] };
}

export interface WholeClass {
  /** Sorted by id. */
  readonly graded: readonly Graded[];
  /** The ids of those taken over from earlier runs. */
  readonly kept: ReadonlySet<string>;
  /** Those of them who have no record, as release 0.1.0 kept none, and whose reports stay as they are. */
  readonly frozen: ReadonlySet<string>;
}

/** This run's students, and those of earlier runs who have no work in it. */
export function joinEarlier(out: OutFolder, earlier: Earlier, given: Run): WholeClass {
  const superseded = supersededWork(earlier, given);
  const run = { ...given, graded: given.graded.filter(({ result }) => !superseded.has(workKey(result, given.source))) };
  const absent = absentStudents(earlier, run);
  if (earlier.results && !run.replace) checkSameAssignment(out, earlier.results, run, absent);
  const byId = new Map(run.graded.map((student) => [student.result.id, student]));
  const frozen = new Set<string>();
  for (const result of absent) {
    const file = recordFile(result.folder);
    const record = out.keep(file) ? readRecord(join(out.path, file)) : null;
    if (record) {
      // A newer roster may grant an extension.
      const lmsKeys = { ...result.lmsKeys, ...byId.get(result.id)?.result.lmsKeys };
      byId.set(result.id, { ...record, result: run.adjust?.({ ...record.result, lmsKeys }) ?? result });
    } else {
      const before = { ...result, ...unadjusted(result) };
      if (run.adjust && run.adjust(before).score !== result.score)
        throw new UsageError(({ cli }) => cli.mustRegrade(result.id));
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
  out.add(RUN_FILE, toJson({ column: run.column, sources, superseded: [...superseded] } satisfies StoredRun));
  return { graded, kept, frozen };
}
