// Changed marks, and the decisions that the upload file does not carry.
import type { ChangeCause, ExplainedChange, Results, UploadValue } from "../../model/class-results.ts";
import type { StudentResult } from "../../model/results.ts";
import { decimal } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { awaitsHandMark, shortened } from "./class.ts";

const MAX_NAMES = 5;

export interface ChangeRow {
  readonly id: string;
  readonly name: string | null;
  readonly mark: string;
  /** Empty if there is no upload file. */
  readonly upload: string;
  readonly why: string;
}

function describeCause(cause: ChangeCause, { staff, answer, report }: Words): string {
  const listed = (names: readonly string[]): string => answer.list(shortened(names, MAX_NAMES, staff.more));
  if (cause.kind === "late") return staff.lateChange(cause.daysBefore, cause.days);
  const title = staff.changeCause[cause.kind];
  if ("settings" in cause && cause.settings.length > 0)
    return answer.labelled(staff.afterEditing(listed(cause.settings)), listed(cause.names));
  if ("names" in cause) return answer.labelled(title, listed(cause.names));
  if ("limit" in cause) return answer.labelled(title, report.limit[cause.limit]);
  if ("hold" in cause) return answer.labelled(title, staff.hold[cause.hold]);
  return "reason" in cause && cause.reason ? answer.labelled(title, cause.reason) : title;
}

function fromTo(values: readonly (UploadValue | null)[], { staff }: Words): string {
  const shown = values.map((value) => (typeof value === "number" ? decimal(value) : staff.noValue[value ?? "no-mark"]));
  return [...new Set(shown)].join(" → ");
}

export function changeRows(changes: readonly ExplainedChange[], words: Words): ChangeRow[] {
  return changes.map(({ id, name, before, after, causes, upload = [] }) => ({
    id,
    name,
    mark: fromTo([before, after], words),
    upload: fromTo(upload, words),
    why: words.staff.clauses(causes.map((cause) => describeCause(cause, words))),
  }));
}

/** The changes that this run made. Results without `changeLists` have only short reasons. */
export function latestChangeRows(results: Results, words: Words): ChangeRow[] {
  const { changes, changeLists, hasNewChanges, students } = results;
  if (changeLists) return changeRows(hasNewChanges ? changeLists[0]!.changes : [], words);
  const names = new Map(students.map(({ id, name }) => [id, name]));
  return changes.map(({ id, before, after, reasons }) => ({
    id,
    name: names.get(id) ?? null,
    mark: fromTo([before, after], words),
    upload: "",
    why: words.staff.clauses(reasons.map((reason) => words.staff.change[reason])),
  }));
}

export interface StuckDecision {
  readonly student: StudentResult;
  /** The TA's reasons. */
  readonly decision: string;
  readonly why: string;
}

/** A TA's overrides that leave the upload file as it would be without them. */
export function stuckDecisions({ students, uploads }: Results, { staff }: Words): StuckDecision[] {
  const uploadOf = new Map(uploads);
  return students.flatMap((student) => {
    // These decisions will count once the last item is marked.
    if (awaitsHandMark(student)) return [];
    const overrides = student.adjustments.filter(({ kind }) => kind === "override");
    const value = student.score === null ? "no-mark" : uploadOf.get(student.id);
    const isLeftOut = typeof value === "string";
    const stuck = overrides.filter(
      ({ points, origin }) => isLeftOut || (points === 0 && /^adjust (?!0:)/.test(origin?.row ?? "")),
    );
    if (stuck.length === 0) return [];
    const decision = staff.clauses(stuck.flatMap(({ reason }) => reason || []));
    return { student, decision, why: staff.notUploaded[isLeftOut ? value : "at-limit"] };
  });
}
