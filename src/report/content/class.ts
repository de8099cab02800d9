// What the class page and the terminal summary both say about a class.
import type { Results } from "../../model/class-results.ts";
import type { Hold, HoldCause, StudentResult } from "../../model/results.ts";
import { median } from "../../util/median.ts";
import { sumOf } from "../../util/sum.ts";
import { decimal, outOf } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";

function detailsOf(cause: HoldCause, { staff, report }: Words): readonly string[] {
  if ("limits" in cause) return cause.limits.map((limit) => report.limit[limit]);
  if ("subject" in cause) return cause.subject ? [cause.subject] : [];
  if ("solved" in cause) return [staff.swaps(cause.solved, cause.tried)];
  if ("programs" in cause) return cause.programs.map(({ main, passed, tried }) => `${main} (${passed}/${tried})`);
  return "fixtures" in cause ? cause.fixtures : "files" in cause ? cause.files : [];
}

/** It leaves out the suggested mark, so an export may hold it. */
export function describeHold({ cause }: Hold, words: Words): string {
  const [title, details] = [words.staff.hold[cause.kind], detailsOf(cause, words)];
  if (details.length === 0) return title;
  return words.answer.labelled(title, words.answer.list(shortened(details, 5, words.staff.more)));
}

/** The first `limit` items, then a count of the rest. */
export function shortened(items: readonly string[], limit: number, more: (amount: number) => string): string[] {
  return items.length <= limit ? [...items] : [...items.slice(0, limit), more(items.length - limit)];
}

export function reportLink({ folder }: StudentResult): string {
  return `students/${encodeURIComponent(folder)}/report.html`;
}

/** The students whom the LMS's gradebook excuses from this assignment. */
export function excusedIds({ uploads = [] }: Results): Set<string> {
  return new Set(uploads.filter(([, value]) => value === "excused").map(([id]) => id));
}

/** Nothing holds the student but an item that is still to be marked by hand. */
export function awaitsHandMark({ status, hold }: StudentResult): boolean {
  return status === "ungraded" && !hold;
}

/** The student's runs count, though their total may be incomplete. */
export function isJudged(student: StudentResult): boolean {
  return student.status === "graded" || awaitsHandMark(student);
}

export function scoreText(student: StudentResult, isExcused: boolean, { staff }: Words): string {
  const { score, maxScore, status } = student;
  if (awaitsHandMark(student)) return staff.toMark;
  if (score !== null) return outOf(score, maxScore);
  return isExcused && status === "missing" ? staff.excused : staff.status[status];
}

export function tagsOf({ flags, status }: StudentResult, isExcused: boolean, { staff }: Words): string[] {
  return [...flags.map((flag) => staff.flag[flag]), ...(isExcused && status !== "missing" ? [staff.excusedTag] : [])];
}

/** Each student is counted once. One who is both held and excused counts as held. */
export interface Headcount extends Record<StudentResult["status"] | "excused" | "toMark", number> {
  /** Of the graded students; null if there are none. */
  readonly averages: { readonly mean: string; readonly median: string } | null;
}

export function headcount(results: Results): Headcount {
  const excused = excusedIds(results);
  const scores = results.students.flatMap(({ id, score }) => (excused.has(id) ? [] : (score ?? [])));
  const middle = median(scores);
  const mean = sumOf(scores, (score) => score) / scores.length;
  const counts = { graded: 0, missing: 0, ungraded: 0, excused: 0, toMark: 0 };
  for (const student of results.students) {
    if (excused.has(student.id) && !student.hold) counts.excused++;
    else counts[awaitsHandMark(student) ? "toMark" : student.status]++;
  }
  return { ...counts, averages: middle === null ? null : { mean: decimal(mean), median: decimal(middle) } };
}

interface PassCount {
  tried: number;
  passed: number;
}

export interface MazeTally {
  readonly fixture: string;
  readonly group: string;
  readonly hidden: boolean;
  /** Among the graded students. */
  readonly all: PassCount;
  /** Among those who pass at least half of their mazes, whose failures say something about a maze. */
  readonly capable: PassCount;
  readonly suspect: boolean;
}

const SUSPECT_PASS_RATE = 0.15;
const MIN_STUDENTS_TO_SUSPECT = 3;

const noRuns = (): PassCount => ({ tried: 0, passed: 0 });
const isSuspect = ({ tried, passed }: PassCount): boolean =>
  tried >= MIN_STUDENTS_TO_SUSPECT && passed <= SUSPECT_PASS_RATE * tried;

/** Every maze that anyone was run on, in the order of the assignment's groups. */
export function tallyMazes(results: Results): MazeTally[] {
  const { students, assignment } = results;
  const excused = excusedIds(results);
  const tallies = new Map<string, Omit<MazeTally, "suspect">>();
  for (const student of students) {
    const { id, cases } = student;
    const isCapable = 2 * cases.filter(({ verdict }) => verdict === "pass").length >= cases.length;
    for (const { fixture, group, hidden, verdict } of cases) {
      const tally = tallies.get(fixture) ?? { fixture, group, hidden, all: noRuns(), capable: noRuns() };
      tallies.set(fixture, tally);
      if (!isJudged(student) || excused.has(id)) continue;
      for (const count of isCapable ? [tally.all, tally.capable] : [tally.all]) {
        count.tried++;
        if (verdict === "pass") count.passed++;
      }
    }
  }
  const groups = assignment.groups.map(({ name }) => name);
  return [...tallies.values()]
    .sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group))
    .map((tally) => ({ ...tally, suspect: isSuspect(tally.capable) }));
}
