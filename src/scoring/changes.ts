import type { ChangeCause, ExplainedChange, MarkChange, Results } from "../model/class-results.ts";
import type { StudentResult } from "../model/results.ts";
import { assignmentEdits, changeCauses } from "./change-causes.ts";

/** Past this many changes in all, the oldest lists are dropped. The folder's history still has them. */
const MAX_KEPT_CHANGES = 10_000;

type Current = Pick<Results, "students" | "uploads"> & Partial<Pick<Results, "assignment">>;

/** The short form in `Results.changes`. */
const REASONS: Partial<Record<ChangeCause["kind"], MarkChange["reasons"][number]>> = {
  submission: "submission",
  withdrawn: "submission",
  "mazes-edited": "mazes",
  "mazes-added": "mazes",
  "mazes-removed": "mazes",
  verdicts: "verdicts",
  weights: "weights",
  late: "adjustments",
  "late-rule": "adjustments",
  override: "adjustments",
  "override-removed": "adjustments",
  "hand-marks": "adjustments",
  deduction: "adjustments",
  "code-rules": "adjustments",
  other: "adjustments",
};

const byId = (students: readonly StudentResult[]): Map<string, StudentResult> =>
  new Map(students.map((student) => [student.id, student]));

function explainedChanges(previous: Results, { students, assignment, uploads }: Current): ExplainedChange[] {
  const [earlier, current] = [byId(previous.students), byId(students)];
  const [oldUploads, newUploads] = [new Map(previous.uploads), new Map(uploads)];
  const edits = assignmentEdits(previous.assignment, assignment);
  return [...new Set([...current.keys(), ...earlier.keys()])].flatMap((id): ExplainedChange[] => {
    const [old, now] = [earlier.get(id), current.get(id)];
    const [before, after] = [old?.score ?? null, now?.score ?? null];
    const [from, to] = [oldUploads.get(id), newUploads.get(id)];
    const upload = from === undefined || to === undefined ? undefined : ([from, to] as const);
    const isUploadChanged = from !== to && upload?.some((value) => typeof value === "number");
    if (before === after && !isUploadChanged) return [];
    const causes = before === after ? [{ kind: "upload" } as const] : changeCauses(old, now, edits);
    return [{ id, name: (now ?? old)!.name, before, after, causes, upload }];
  });
}

/** Whose mark differs from the previous results, and why. A student who has joined or left has a null on that side. */
export function markChanges(
  previous: Results | null,
  students: readonly StudentResult[],
  assignment?: Results["assignment"],
): MarkChange[] {
  if (previous === null) return [];
  const [earlier, current] = [byId(previous.students), byId(students)];
  return explainedChanges(previous, { students, assignment }).map(({ id, before, after, causes }) => {
    const reasons = new Set(causes.flatMap(({ kind }) => REASONS[kind] ?? []));
    if (earlier.get(id)?.status !== current.get(id)?.status) reasons.add("status");
    return { id, before, after, reasons: [...reasons] };
  });
}

/** This run's changes to marks and uploaded values, put before those of earlier runs. */
export function trackChanges(
  previous: Results | null,
  current: Current,
  time: Date = new Date(),
): Pick<Results, "changes" | "changeLists" | "hasNewChanges"> {
  const changes = previous ? explainedChanges(previous, current) : [];
  const hasNewChanges = changes.length > 0;
  const lists = [...(hasNewChanges ? [{ time: time.toISOString(), changes }] : []), ...(previous?.changeLists ?? [])];
  let room = MAX_KEPT_CHANGES;
  const changeLists = lists.filter((list, index) => (room -= list.changes.length) >= 0 || index === 0);
  return { changes: markChanges(previous, current.students, current.assignment), changeLists, hasNewChanges };
}
