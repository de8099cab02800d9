// The class under review. The files are the truth: whatever changes them, the marks here follow.
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import { loadAssignment } from "../assignment/load.ts";
import { choiceFor } from "../grading/choices.ts";
import type { Graded } from "../grading/class.ts";
import type { Fields, MarkLimits } from "../intake/override-rows.ts";
import type { Assignment } from "../model/assignment.ts";
import type { StudentResult } from "../model/results.ts";
import { adjustStudent } from "../scoring/adjust.ts";
import { type LateRule, loadLateRule } from "../scoring/lateness.ts";
import { maxScoreOf } from "../scoring/score.ts";
import { describeAssignment } from "../store/class.ts";
import { type LastRun, loadLastRun } from "../store/last-run.ts";
import { recordOf } from "../store/records.ts";
import { hashOf } from "../util/hash.ts";
import { UsageError } from "../words/usage-error.ts";
import { isDecision, rowsAfter, withOldSubmission } from "./actions.ts";
import { type DecisionFile, openDecisionFile, parseRows } from "./decision-file.ts";
import type { Decision, Row, Saved, Update } from "./protocol.ts";
import type { Trials } from "./trials.ts";
import type { Writer } from "./writer.ts";

export interface Reviewed {
  readonly record: Graded;
  readonly result: StudentResult;
  readonly row: Row;
}

/** One class run, with the decisions about it. */
export interface OpenClass {
  readonly assignment: Assignment;
  readonly last: LastRun;
  readonly limits: MarkLimits;
  readonly lateRule: LateRule;
  readonly decisions: DecisionFile;
  readonly students: Map<string, Reviewed>;
}

export interface Session {
  /** The class, after any change that a class run or an edit by hand has made. */
  current(): Promise<OpenClass>;
  changesSince(version: number): Pick<Update, "version" | "isWhole" | "rows">;
  decide(decision: Decision): Promise<Saved>;
  undo(number: number): Promise<readonly string[]>;
}

export function studentIn({ students }: OpenClass, id: string): Reviewed {
  const student = students.get(id);
  if (!student) throw new UsageError(({ review }) => review.changedElsewhere);
  return student;
}

export function resultWith(
  open: OpenClass,
  { record, result }: Omit<Reviewed, "row">,
  rows: readonly Fields[],
): StudentResult {
  // A later roster may have granted an extension.
  const scored = { ...record.result, lmsKeys: result.lmsKeys };
  return adjustStudent(scored, parseRows(rows, open.limits), result, open.lateRule, open.limits.handMarked);
}

function rowOf(result: StudentResult, rows: readonly Fields[]): Row {
  const { id, name, status, score, hold, partialScore } = result;
  const cause = hold?.cause.kind ?? (partialScore === undefined ? null : "by-hand");
  const suggested = hold?.suggestedScore ?? null;
  return {
    id,
    name,
    status,
    score,
    cause,
    suggested,
    isDecided: rows.some(isDecision),
    revision: hashOf(result, rows),
  };
}

const decisionsAbout = (
  { results, records, sheet }: LastRun,
  path: string,
  limits: MarkLimits,
): Promise<DecisionFile> =>
  openDecisionFile(path, [...records.keys()], limits, [results.lms, sheet?.lms].includes("brightspace"));

async function readClass(configFile: string, folder: string): Promise<OpenClass> {
  const last = loadLastRun(folder);
  const loaded = await loadAssignment(configFile);
  const overrides = loaded.course.overrides ?? join(dirname(loaded.configFile), "overrides.csv");
  const { results, records } = last;
  if (results.shard) throw new UsageError(({ review }) => review.isShard(folder));
  if (records.size < results.students.length || describeAssignment(loaded).hash !== results.assignment.hash)
    throw new UsageError(({ review }) => review.gradeAgain(folder, configFile));
  const limits = { maxScore: maxScoreOf(loaded), handMarked: loaded.course.handMarked };
  const decisions = await decisionsAbout(last, overrides, limits);
  const students = results.students.map((result) => {
    const row = rowOf(result, []);
    return [result.id, { record: records.get(result.id)!, result, row }] as const;
  });
  const lateRule = await loadLateRule(loaded.course.late, results.lms);
  const assignment = { ...loaded, course: { ...loaded.course, overrides } };
  return { assignment, last, limits, lateRule, decisions, students: new Map(students) };
}

export function openSession(configFile: string, folder: string, writer: Writer, trials: Trials): Session {
  const inTurn = pLimit(1);
  let open: OpenClass | undefined;
  /** It stays set until the run has been read whole, since reading can fail half way. */
  let isNewRun = true;
  /** The ids of students as they changed. A version is a place in this list, which starts at `firstVersion`. */
  let changed: string[] = [];
  let firstVersion = Date.now();
  const history: { before: Map<string, readonly Fields[]>; after: Map<string, string> }[] = [];

  /** Brings a student in line with their rows. A new choice of main file or input means grading them again. */
  async function refresh(within: OpenClass, id: string): Promise<void> {
    const old = studentIn(within, id);
    const rows = within.decisions.rowsOf(id);
    const choice = choiceFor(parseRows(rows, within.limits).choice, old.result);
    const isRegraded = hashOf(choice) !== hashOf(old.record.choice);
    const record = isRegraded ? await trials.regrade(within.assignment, old.record) : old.record;
    const result = resultWith(within, { ...old, record }, rows);
    within.students.set(id, { record, result, row: rowOf(result, rows) });
    if (isRegraded) writer.add({ result, record: await recordOf(record) });
    else if (hashOf(result) !== hashOf(old.result)) writer.add({ result });
    changed.push(id);
  }

  async function reload(): Promise<OpenClass> {
    isNewRun ||= writer.isOutdated();
    if (open && !isNewRun && !open.decisions.isOutdated()) return open;
    let next: OpenClass;
    if (open && !isNewRun) {
      next = { ...open, decisions: await decisionsAbout(open.last, open.assignment.course.overrides!, open.limits) };
    } else {
      next = await readClass(configFile, folder);
      writer.reset(next.last.stamp);
    }
    for (const id of next.students.keys()) await refresh(next, id);
    [firstVersion, changed] = [firstVersion + changed.length + 1, []];
    isNewRun = false;
    return (open = next);
  }

  async function save(within: OpenClass, changes: ReadonlyMap<string, readonly Fields[]>): Promise<void> {
    await within.decisions.save(changes);
    try {
      for (const id of changes.keys()) await refresh(within, id);
    } catch (error) {
      // The file is now ahead of the marks here, which must not pass for up to date.
      isNewRun = true;
      throw error;
    }
  }

  async function decide({ students, action }: Decision): Promise<Saved> {
    const within = await reload();
    const changes = new Map<string, readonly Fields[]>();
    if (action.kind === "choose") await trials.check(within.assignment, action.choice);
    for (const { id, revision } of students) {
      const student = studentIn(within, id);
      if (student.row.revision !== revision) throw new UsageError(({ review }) => review.changedElsewhere);
      const rows = rowsAfter(action, within.decisions.rowsOf(id), student.result, (some) =>
        resultWith(within, student, some),
      );
      if (rows) changes.set(id, rows);
    }
    if (changes.size === 0) throw new UsageError(({ review }) => review.noSuggestion);
    const ids = [...changes.keys()];
    // Once a row is gone, nothing remembers the work that it was for, and an undo would apply it to the new work.
    const rowsBefore = (id: string): Fields[] =>
      within.decisions.rowsOf(id).map((row) => withOldSubmission(row, studentIn(within, id).result));
    const before = new Map(ids.map((id) => [id, rowsBefore(id)]));
    await save(within, changes);
    return { ids, undo: history.push({ before, after: new Map(ids.map((id) => [id, rowsKey(within, id)])) }) - 1 };
  }

  async function undo(number: number): Promise<readonly string[]> {
    const [within, step] = [await reload(), history[number]];
    if (!step || [...step.after].some(([id, key]) => rowsKey(within, id) !== key))
      throw new UsageError(({ review }) => review.changedElsewhere);
    await save(within, step.before);
    return [...step.before.keys()];
  }

  return {
    current: async () =>
      open && !isNewRun && !writer.isOutdated() && !open.decisions.isOutdated() ? open : inTurn(reload),
    changesSince(version) {
      const isWhole = !(version >= firstVersion);
      const ids = isWhole ? open!.students.keys() : new Set(changed.slice(version - firstVersion));
      return {
        version: firstVersion + changed.length,
        isWhole,
        rows: [...ids].flatMap((id) => open!.students.get(id)?.row ?? []),
      };
    },
    decide: (decision) => inTurn(decide, decision),
    undo: (number) => inTurn(undo, number),
  };
}

/** Equal for rows that say the same, whatever the order of the rows and of the columns. */
function rowsKey({ decisions }: OpenClass, id: string): string {
  const filled = (row: Fields): string[] =>
    Object.entries(row).flatMap(([key, text]) => (text ? `${key}=${text}` : []));
  return hashOf(
    decisions
      .rowsOf(id)
      .map((row) => hashOf(filled(row).sort()))
      .sort(),
  );
}
