// What the class page and the terminal summary both say about a class.
import type { Results } from "../../model/class-results.ts";
import type { Hold, HoldCause, StudentResult } from "../../model/results.ts";
import { commonestFirst } from "../../util/group-by.ts";
import { median } from "../../util/median.ts";
import { sumOf } from "../../util/sum.ts";
import { decimal, outOf } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { adviceFor } from "./answer.ts";
import { bugAdvice } from "./program.ts";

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

/** Why a graded student failed mazes, in a few words; empty if they failed none. */
export function mainCause({ cases, bug }: StudentResult, words: Words): string {
  const failures = cases.filter(({ verdict }) => verdict !== "pass");
  const [commonest] = commonestFirst(failures, (outcome) => adviceFor(outcome, words).title);
  if (!commonest) return "";
  return bug ? bugAdvice(bug, words).title : commonest[0];
}

export function scoreText({ score, maxScore, status }: StudentResult, words: Words): string {
  return score === null ? words.staff.status[status] : outOf(score, maxScore);
}

export interface Headcount extends Record<StudentResult["status"], number> {
  /** Of the graded students; null if there are none. */
  readonly averages: { readonly mean: string; readonly median: string } | null;
}

export function headcount(students: readonly StudentResult[]): Headcount {
  const scores = students.flatMap(({ score }) => score ?? []);
  const middle = median(scores);
  const mean = sumOf(scores, (score) => score) / scores.length;
  const counts = { graded: 0, missing: 0, ungraded: 0 };
  for (const { status } of students) counts[status]++;
  return { ...counts, averages: middle === null ? null : { mean: decimal(mean), median: decimal(middle) } };
}

/** Each cause with its students, commonest first. */
export function causeGroups(students: readonly StudentResult[], words: Words): [string, StudentResult[]][] {
  const graded = students.filter(({ status }) => status === "graded");
  return commonestFirst(graded, (student) => mainCause(student, words)).filter(([cause]) => cause !== "");
}

export interface MazeTally {
  readonly fixture: string;
  readonly group: string;
  readonly hidden: boolean;
  /** Among the students who pass at least half of their mazes, whose failures say something about a maze. */
  readonly tried: number;
  readonly passed: number;
  readonly suspect: boolean;
}

const SUSPECT_PASS_RATE = 0.15;
const MIN_STUDENTS_TO_SUSPECT = 3;

/** Every maze that anyone was run on, in the order of the assignment's groups. */
export function tallyMazes({ students, assignment }: Results): MazeTally[] {
  const tallies = new Map<string, { fixture: string; group: string; hidden: boolean; tried: number; passed: number }>();
  for (const { cases, status } of students) {
    const capable = status === "graded" && 2 * cases.filter(({ verdict }) => verdict === "pass").length >= cases.length;
    for (const { fixture, group, hidden, verdict } of cases) {
      const tally = tallies.get(fixture) ?? { fixture, group, hidden, tried: 0, passed: 0 };
      tallies.set(fixture, tally);
      if (capable) tally.tried++;
      if (capable && verdict === "pass") tally.passed++;
    }
  }
  const groups = assignment.groups.map(({ name }) => name);
  return [...tallies.values()]
    .sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group))
    .map((tally) => ({
      ...tally,
      suspect: tally.tried >= MIN_STUDENTS_TO_SUSPECT && tally.passed <= SUSPECT_PASS_RATE * tally.tried,
    }));
}

export function changeRows({ changes }: Results, words: Words): string[][] {
  const mark = (score: number | null): string => (score === null ? "-" : decimal(score));
  return changes.map(({ id, before, after, reasons }) => [
    id,
    mark(before),
    mark(after),
    words.answer.list(reasons.map((reason) => words.staff.change[reason])),
  ]);
}
