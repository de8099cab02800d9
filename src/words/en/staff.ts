import type { ChangeCause, MarkChange, UploadValue } from "../../model/class-results.ts";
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
  "staff-command": "a provided file, a checker or a command in the config failed",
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
  "random-unproven": "its random mazes do not show that it searches",
  "end-order": "it passes only when given the exit first",
  "code-unchecked": "the code rules could not be checked",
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

const changeCause: Record<Exclude<ChangeCause["kind"], "late">, string> = {
  joined: "new in the class",
  left: "no longer in the class",
  submission: "new submission",
  withdrawn: "the submission is gone",
  "mazes-edited": "maze edited",
  "mazes-added": "maze added",
  "mazes-removed": "maze removed",
  verdicts: "the same work got another verdict on",
  weights: "points changed in",
  "late-rule": "the late rule changed",
  override: "TA's decision",
  "override-removed": "TA's decision taken back",
  "hand-marks": "mark by hand",
  deduction: "deduction changed",
  "code-rules": "code rules changed",
  held: "now held",
  released: "no longer held",
  upload: "the gradebook changed",
  other: "the scoring changed",
};

type Counts = Readonly<Record<StudentResult["status"] | "toMark" | "excused", number>>;
type NoValue = Exclude<UploadValue, number>;

const noValue: Record<NoValue, string> = { excused: "excused", "no-mark": "none", "no-row": "not in the gradebook" };

const notUploaded: Record<NoValue | "at-limit", string> = {
  excused: "The gradebook excuses this student. To give a mark, remove the excuse and download the gradebook again.",
  "no-mark": "This student has no mark yet. Set a score with grade review.",
  "no-row": "The gradebook has no row for this student. Download it again, or enter the mark by hand.",
  "at-limit": "The adjustment changes nothing, since a mark stays between zero and full marks.",
};

/** The class page and the summary of a run. */
export const staff = {
  status,
  flag,
  protection,
  hold,
  change,
  changeCause,
  noValue,
  notUploaded,
  lateChange: (before: number, days: number): string => {
    if (days === 0) return `no late penalty now, was ${count(before, "day")} late`;
    return `${count(days, "day")} late${before > 0 ? `, was ${before}` : ""}`;
  },
  afterEditing: (keys: string): string => `the config's ${keys} changed the verdict on`,
  clauses: (items: readonly string[]): string => items.join("; "),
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
  causes: "Main problems",
  noFailures: "No graded student lost points.",
  partsMissing: "The route is right, but other parts of the answer are not",
  latePenalty: "Handed in late",
  byTa: "TA's decision",
  passRates: "Pass rate by maze",
  ofGraded: "of graded students",
  hiddenGroup: (name: string): string => `${name} (hidden)`,
  toMark: "To mark by hand",
  toMarkHint: "No total is exported for these students until each item has a mark. Run grade review to give them.",
  excused: "Excused",
  excusedTag: "excused",
  excusedHint: "The gradebook excuses these students, so the upload file leaves them out.",
  late: "Late",
  lateColumns: ["Student", "Handed in", "Days charged", "Points deducted"],
  deadline: "Deadline",
  unknownTime: "unknown",
  group: "Group",
  suspect: "Suspect mazes",
  suspectHint:
    "Nearly everyone who solves other mazes fails these. Check the maze and the handout before releasing marks.",
  holdHint: "No mark is exported for these students until you give one. Run grade review to do that.",
  reviewNext: (students: number): string =>
    `${count(students, "student needs", "students need")} a decision or a mark from you. Run: grade review`,
  openReport: "Open the student's report",
  appeal: "A run on a hidden maze is not kept. To see one, use grade rerun.",
  similar: "Similar pairs",
  similarHint:
    "Starter code, stacks, queues and code that most of the class shares do not count. Similarity never changes a mark.",
  starterUnused: "The starter code matches no submission, so none was discounted. Check starter in the config.",
  tooLarge: "Files too large to compare in full",
  tooLargeHint: "Only the first 64 KB of a file is compared, and 256 KB of a submission.",
  upload: "To upload",
  filledColumn: (title: string, points: number): string => `marks are in the column "${title}", out of ${points}`,
  addedColumn: (title: string): string =>
    `no column is clearly this assignment's, so "${title}" was added; to fill one, name it with --column`,
  changes: "Changed marks",
  earlierChanges: "Earlier changes",
  changeCount: (amount: number): string => count(amount, "mark"),
  uploaded: "Uploaded value",
  why: "Why",
  stuck: "Decisions that do not reach the upload",
  decision: "Decision",
  unmatched: "Unmatched files",
  file: "File",
  search: "Search by name, id, login or problem",
  previous: "Previous",
  next: "Next",
  more: (amount: number): string => `and ${amount} more`,
  headcount: (total: number, { graded, missing, ungraded, toMark, excused }: Counts): string =>
    `${count(total, "student")}: ${graded} graded, ${missing} missing, ${ungraded} held` +
    `${toMark ? `, ${toMark} to mark by hand` : ""}${excused ? `, ${excused} excused` : ""}.`,
  averages: (mean: string, median: string): string => `Mean ${mean}, median ${median}.`,
  reports: "Reports",
};
