import type { MarkChange } from "../../model/class-results.ts";
import type { Protection } from "../../model/program.ts";
import type { HoldCause, StudentResult } from "../../model/results.ts";
import { count } from "../phrases.ts";

const status: Record<StudentResult["status"], string> = { graded: "Graded", missing: "Missing", ungraded: "Held" };

const flag: Record<StudentResult["flags"][number], string> = { review: "held", late: "late", override: "override" };

const protection: Record<Protection, string> = {
  bubblewrap: "Programs ran in a bubblewrap sandbox.",
  uid: "Programs ran under a separate user id with limits, and without namespaces.",
  none: "Programs ran with no sandbox.",
};

const hold: Record<HoldCause["kind"], string> = {
  "no-code": "no code was found",
  "unknown-language": "the language is not set up",
  "missing-library": "needs a library or a display that is not available here",
  "other-toolchain": "needs another compiler or version",
  "staff-command": "a command in the config failed",
  "grader-error": "could not be graded",
  undecided: "the answer could not be decided",
  "answer-not-read": "may give an answer that was not read",
  "never-ends": "answers correctly, then never ends",
  "ignores-input": "ignores its input",
  "other-input": "takes its maze in another way than the config's",
  "input-not-read": "nothing shows that it reads the input as given",
  "no-maze-literal": "no built-in maze could be identified in the source",
  "fixed-answer": "prints the same answer for every maze",
  "several-programs": "several programs, with different results",
  "skipped-files": "some files were skipped",
  "stale-override": "the submission has changed since its override",
  "late-unknown-time": "marked late, but the time is unknown",
};

const change: Record<MarkChange["reasons"][number], string> = {
  submission: "new submission",
  verdicts: "different verdicts",
  mazes: "mazes changed",
  weights: "weights changed",
  adjustments: "lateness or override",
  status: "status changed",
};

/** The class page and the summary of a run. */
export const staff = {
  status,
  flag,
  protection,
  hold,
  change,
  swaps: (solved: number, tried: number): string => `solves ${solved} of ${tried} swapped-in mazes`,
  suggested: "Suggested mark",
  classReport: "Class report",
  staffOnly: "For staff only.",
  shard: (index: number, total: number): string => `Shard ${index} of ${total}.`,
  students: "Students",
  student: "Student",
  language: "Language",
  mean: "Mean",
  median: "Median",
  passed: "Passed",
  remark: "Main problem",
  distribution: "Score distribution",
  percentOfMarks: "% of full marks",
  causes: "Failures by cause",
  noFailures: "No graded student failed a maze.",
  group: "Group",
  suspect: "Suspect mazes",
  suspectHint:
    "Nearly everyone who solves other mazes fails these. Check the maze and the handout before releasing marks.",
  holdHint: "No mark is exported for these students until you give one.",
  appeal: "A run on a hidden maze is not kept. To see one, use grade rerun.",
  similar: "Similar pairs",
  similarHint: "Starter code, and code that most of the class shares, is left out. Similarity never changes a mark.",
  upload: "To upload",
  filledColumn: (title: string, points: number): string => `marks are in the column "${title}", out of ${points}`,
  addedColumn: (title: string): string =>
    `no column is clearly this assignment's, so "${title}" was added; to fill one, name it with --column`,
  changes: "Changed marks",
  changeColumns: ["Student", "Before", "After", "Why"],
  unmatched: "Unmatched files",
  unmatchedColumns: ["File", "Why"],
  search: "Search by student, language or problem",
  previous: "Previous",
  next: "Next",
  more: (amount: number): string => `and ${amount} more`,
  headcount: (total: number, graded: number, missing: number, ungraded: number): string =>
    `${count(total, "student")}: ${graded} graded, ${missing} missing, ${ungraded} held.`,
  averages: (mean: string, median: string): string => `Mean ${mean}, median ${median}.`,
  reports: "Reports",
};
