import type { MarkChange, Results } from "../model/class-results.ts";
import type { CaseResult, StudentResult } from "../model/results.ts";

/** Whose mark differs from the previous results, and why. A student who has joined or left has a null on that side. */
export function markChanges(previous: Results | null, students: readonly StudentResult[]): MarkChange[] {
  if (previous === null) return [];
  const earlier = new Map(previous.students.map((student) => [student.id, student]));
  const current = new Map(students.map((student) => [student.id, student]));
  return [...new Set([...current.keys(), ...earlier.keys()])].flatMap((id): MarkChange[] => {
    const [old, now] = [earlier.get(id), current.get(id)];
    const [before, after] = [old?.score ?? null, now?.score ?? null];
    if (before === after) return [];
    return [{ id, before, after, reasons: old && now ? reasonsFor(old, now) : ["status"] }];
  });
}

function reasonsFor(old: StudentResult, now: StudentResult): MarkChange["reasons"] {
  const oldCases = new Map(old.cases.map((each) => [each.fixture, each]));
  const shared = now.cases.filter(({ fixture }) => oldCases.has(fixture));
  const differs = (valueOf: (each?: CaseResult) => unknown) =>
    shared.some((each) => valueOf(each) !== valueOf(oldCases.get(each.fixture)));
  const submission = old.sourceHash !== now.sourceHash;
  const bothRan = old.cases.length > 0 && now.cases.length > 0;
  const mazes = bothRan && (shared.length !== old.cases.length || shared.length !== now.cases.length);
  const verdicts = differs((each) => each?.verdict);
  const weights = !mazes && (differs((each) => each?.maxPoints) || (!verdicts && differs((each) => each?.points)));
  const causes = [
    ["submission", submission],
    ["mazes", mazes],
    // New work is expected to get new verdicts.
    ["verdicts", verdicts && !submission],
    ["weights", weights],
    ["adjustments", adjustedBy(old) !== adjustedBy(now)],
    ["status", old.status !== now.status],
  ] as const;
  const reasons = causes.filter(([, applies]) => applies).map(([reason]) => reason);
  // All that is left is a late penalty's rate.
  return reasons.length > 0 ? reasons : ["adjustments"];
}

/** What was decided, not the points that it came to, which follow the score. */
function adjustedBy({ adjustments }: StudentResult): string {
  return JSON.stringify(adjustments.map(({ daysLate, origin }) => [daysLate, origin?.row]));
}
