// Why one student's mark differs between two runs.
import type { Assignment } from "../model/assignment.ts";
import type { AssignmentFacts, ChangeCause, Results } from "../model/class-results.ts";
import type { StaffCode } from "../model/literal.ts";
import type { Adjustment, CaseResult, StudentResult } from "../model/results.ts";
import { hashFiles, hashOf } from "../util/hash.ts";

/** Stored with the results, so that the next run can say what was edited. */
export function assignmentFacts(assignment: Assignment): AssignmentFacts {
  const { groups, layouts, infersInput, limits, output, encoding, build, mains, course } = assignment;
  const mazeHashes = groups.flatMap(({ fixtures, cases = [] }) => [
    ...fixtures.map(({ name, maze: { walls, ...shape } }) => [name, hashOf(shape, walls)] as const),
    ...cases.map(({ name, input, answer }) => [name, hashOf(input, answer)] as const),
  ]);
  const codeOf = (code?: StaffCode): unknown => code && [code.main, hashFiles(code.files)];
  const staffCode = {
    provided: codeOf(assignment.provided),
    args: groups.flatMap(({ args = [] }) => args),
    checker: groups.flatMap(({ checker, checkerArgs }) =>
      checker || checkerArgs ? [codeOf(checker), checkerArgs] : [],
    ),
  };
  const settings = { input: [layouts, infersInput], limits, output, encoding, ...build, ...staffCode, mains };
  const settingHashes = Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, hashOf(value)]));
  return { mazeHashes, settingHashes, deadline: course.late?.deadline, timeZone: course.late?.timeZone };
}

/** What was edited in the assignment, as far as both runs recorded it. */
export interface AssignmentEdits {
  readonly mazes: ReadonlySet<string>;
  readonly settings: readonly string[];
  /** The groups whose points differ. */
  readonly groups: ReadonlySet<string>;
}

type Entries = readonly (readonly [string, unknown])[];

function editedKeys(before: Entries = [], after: Entries = []): string[] {
  const old = new Map(before);
  return after.filter(([key, value]) => old.has(key) && old.get(key) !== value).map(([key]) => key);
}

export function assignmentEdits(old?: Results["assignment"], now?: Results["assignment"]): AssignmentEdits {
  const points = [old, now].map((each) => each?.groups.map((group) => [group.name, group.points] as const));
  const settings = [old, now].map((each) => Object.entries(each?.settingHashes ?? {}));
  return {
    mazes: new Set(editedKeys(old?.mazeHashes, now?.mazeHashes)),
    settings: editedKeys(...settings),
    groups: new Set(editedKeys(...points)),
  };
}

function caseCauses(old: StudentResult, now: StudentResult, edits: AssignmentEdits): ChangeCause[] {
  if (old.cases.length === 0 || now.cases.length === 0) return [];
  const isSameWork = old.sourceHash === now.sourceHash;
  const [oldCases, newCases] = [old, now].map(({ cases }) => new Map(cases.map((each) => [each.fixture, each])));
  const added = now.cases.filter(({ fixture }) => !oldCases!.has(fixture));
  const removed = old.cases.filter(({ fixture }) => !newCases!.has(fixture));
  const differing = (key: keyof CaseResult): CaseResult[] =>
    now.cases.filter((each) => oldCases!.has(each.fixture) && oldCases!.get(each.fixture)![key] !== each[key]);

  const rejudged = differing("verdict");
  const edited = rejudged.filter(({ fixture }) => edits.mazes.has(fixture));
  // New work is expected to get new verdicts.
  const unexplained = isSameWork ? rejudged.filter((each) => !edited.includes(each)) : [];
  // A group's points are shared among its mazes, so one more maze changes the worth of the others.
  const resized = new Set([...added, ...removed].map(({ group }) => group));
  const reweighted = differing(isSameWork && rejudged.length === 0 ? "points" : "maxPoints")
    .map(({ group }) => group)
    .filter((group) => edits.groups.has(group) || !resized.has(group));

  const namesOf = (cases: readonly CaseResult[]): string[] => cases.map(({ fixture }) => fixture);
  const causes = [
    { kind: "mazes-edited", names: namesOf(edited) },
    { kind: "mazes-added", names: namesOf(added) },
    { kind: "mazes-removed", names: namesOf(removed) },
    { kind: "verdicts", names: namesOf(unexplained), settings: edits.settings },
    { kind: "weights", names: [...new Set(reweighted)] },
  ] as const;
  return causes.filter(({ names }) => names.length > 0);
}

const lateOf = ({ adjustments }: StudentResult): Adjustment | undefined =>
  adjustments.find(({ kind }) => kind === "late");

/** The overrides that `other` lacks. */
function overridesOnlyOf({ adjustments }: StudentResult, other: StudentResult): Adjustment[] {
  const rows = new Set(other.adjustments.map(({ origin }) => origin?.row));
  return adjustments.filter(({ origin }) => origin && !rows.has(origin.row));
}

/** The items marked by hand that were added, dropped or given other points. */
function handMarkCauses(old: StudentResult, now: StudentResult): ChangeCause[] {
  const [before, after] = [old, now].map(
    ({ handMarks = [] }) => new Map(handMarks.map(({ name, points }) => [name, points])),
  );
  const names = [...new Set([...before!.keys(), ...after!.keys()])].filter(
    (name) => before!.get(name) !== after!.get(name),
  );
  return names.length > 0 ? [{ kind: "hand-marks", names }] : [];
}

/** What was decided about the student: their lateness and the TA's overrides. */
function decisionCauses(old: StudentResult, now: StudentResult): ChangeCause[] {
  const added = overridesOnlyOf(now, old);
  const removed = overridesOnlyOf(old, now).filter(({ reason }) => !added.some((each) => each.reason === reason));
  const [daysBefore, days] = [lateOf(old)?.daysLate ?? 0, lateOf(now)?.daysLate ?? 0];
  // A score that a TA sets is final, so the penalty goes though the work is as late as before.
  const isSetByHand = [...added, ...removed].some(({ origin }) => origin!.row.startsWith("score"));
  return [
    ...(days === daysBefore || isSetByHand ? [] : [{ kind: "late", daysBefore, days } as const]),
    ...added.map(({ reason }) => ({ kind: "override", reason: reason ?? "" }) as const),
    ...removed.map(({ reason }) => ({ kind: "override-removed", reason: reason ?? "" }) as const),
  ];
}

/** The points of a deduction follow the score, so they point to a new rate only if nothing else changed. */
function rateCauses(old: StudentResult, now: StudentResult): ChangeCause[] {
  const costOf = ({ adjustments }: StudentResult, limit: Adjustment["limit"]): number | undefined =>
    adjustments.find((each) => each.limit === limit)?.points;
  const limits = [...new Set([...old.adjustments, ...now.adjustments].flatMap(({ limit }) => limit ?? []))];
  const repriced = limits.filter((limit) => costOf(old, limit) !== costOf(now, limit));
  if (repriced.length > 0) return repriced.map((limit) => ({ kind: "deduction", limit }));
  const [before, after] = [old, now].map(({ adjustments }) => hashOf(adjustments.filter(({ forbidden }) => forbidden)));
  if (before !== after) return [{ kind: "code-rules" }];
  return [{ kind: lateOf(old)?.points === lateOf(now)?.points ? "other" : "late-rule" }];
}

export function changeCauses(
  old: StudentResult | undefined,
  now: StudentResult | undefined,
  edits: AssignmentEdits,
): ChangeCause[] {
  if (!old || !now) return [{ kind: now ? "joined" : "left" }];
  const causes: ChangeCause[] = [];
  if (old.sourceHash !== now.sourceHash) causes.push({ kind: now.status === "missing" ? "withdrawn" : "submission" });
  causes.push(...caseCauses(old, now, edits), ...handMarkCauses(old, now), ...decisionCauses(old, now));
  if (now.hold && !old.hold) causes.push({ kind: "held", hold: now.hold.cause.kind });
  if (causes.length > 0) return causes;
  return old.status === now.status ? rateCauses(old, now) : [{ kind: "released" }];
}
