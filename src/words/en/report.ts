import type { HoldCause } from "../../model/results.ts";
import type { Judgement } from "../../model/judgement.ts";
import { type Advice, count } from "../phrases.ts";

const part: Record<keyof NonNullable<Judgement["parts"]>, string> = {
  maze: "the maze itself",
  length: "the route's length",
  drawing: "the maze with the same route drawn on it",
};

const hold: Record<HoldCause["kind"], Advice> = {
  "no-code": {
    title: "No code was found",
    hint: "Hand in the source files themselves, not a document or a picture of them.",
  },
  "unknown-language": { title: "This language is not set up", hint: "Ask your TA whether the course accepts it." },
  "missing-library": {
    title: "Your program needs a library or a display that is not available",
    hint: "Print to the console with the standard library alone, or ask your TA.",
  },
  "other-toolchain": {
    title: "Your program needs another compiler or version",
    hint: "Ask your TA which version the course uses.",
  },
  "staff-command": {
    title: "One of the course's own files or commands failed",
    hint: "Tell your TA. If the course's code calls yours, check that your names and types are those in the handout.",
  },
  "grader-error": { title: "The grader could not run your work", hint: "Your TA can see why." },
  undecided: {
    title: "The grader cannot tell whether some answers are right",
    hint: "Print the route as a list of cells.",
  },
  "answer-not-read": {
    title: "Your answer could not be read",
    hint: "Print the route on the screen, as a list of cells such as (0,0) (0,1) (1,1).",
  },
  "never-ends": { title: "Your program answers, then never ends", hint: "Let it end once it has printed its answer." },
  "ignores-input": {
    title: "Your program does not use its input",
    hint: "It is given a different maze on each run. Read that maze, and solve it.",
  },
  "other-input": {
    title: "Your program does not take its maze as the assignment asks",
    hint: "Compare what it reads with the assignment's input.",
  },
  "input-not-read": {
    title: "Your program may expect another input layout",
    hint: "Compare what it reads with the assignment's input.",
  },
  "no-maze-literal": {
    title: "No maze was found in your source",
    hint: "Write the maze as one array of numbers, with the entry in plain variables, so that other mazes can be put in its place.",
  },
  "fixed-answer": {
    title: "The answer does not follow the maze",
    hint: "Your program printed the same answer for other mazes. Search the maze for the route.",
  },
  "several-programs": {
    title: "Several programs could be your answer",
    hint: "Hand in only the one that counts, or tell your TA which it is.",
  },
  "skipped-files": {
    title: "Some of your files could not be opened",
    hint: "Hand in the files themselves, not links to them.",
  },
  "random-unproven": {
    title: "Your random mazes could not be marked",
    hint: "Print the maze, and then its route or that it has none.",
  },
  "end-order": {
    title: "Your program passes only when given the exit first",
    hint: "Your TA will check which end it reads first.",
  },
  "code-unchecked": { title: "The code rules could not be checked", hint: "Your TA will read your code." },
  "stale-override": { title: "Your work changed after your TA marked it", hint: "Your TA will look at it again." },
  "late-unknown-time": {
    title: "Your work is marked late, but the time is unknown",
    hint: "Your TA will settle the penalty.",
  },
};

/** The student's report. */
export const report = {
  score: "Score",
  noScore: "No score",
  passed: (passed: number, total: number): string => `${passed} of ${count(total, "maze")} passed`,
  nextStep: "Next step",
  likelyBug: (title: string): string => `Likely bug: ${title}`,
  allPassed: { title: "Every maze passed", hint: "Well done. There is nothing to fix." },
  missing: { title: "Nothing was submitted", hint: "If you did hand something in, tell your TA." },
  ungraded: {
    title: "Not graded yet",
    hint: "The grader could not settle a mark. This is not a zero. Your TA will look at it.",
  },
  hold,
  provisional: "This score is provisional. The grader could not settle a mark, so your TA will look at your work.",
  firstError: "The first error",
  shortcut: {
    title: "Some right answers earned no points",
    hint: 'They needed no search, as when "no path" happens to be true or no dead end was met. They count once you also solve a maze that needs one.',
  },
  unearned: "Right, but needed no search",
  onlyHidden: {
    title: "Only hidden mazes fail",
    hint: "Try mazes of your own: large ones, ones with no path, and ones whose entry and exit lie in odd places.",
  },
  part,
  missingParts: (parts: string): Advice => ({
    title: "Part of the output is missing",
    hint: `This lab also gives points for printing: ${parts}.`,
  }),
  compilerOutput: "Compiler output",
  withoutRing: "Also: your program needs the ring of walls",
  withoutRingHint:
    "It was marked on mazes inside a ring of walls, so this cost no marks. Without the ring it reads past the edge of the grid.",
  outOfRange: "An array index is out of range",
  crashSite: "Where it goes wrong",
  calledFrom: (place: string): string => `Called from ${place}`,
  smallest: "The smallest maze that fails",
  smallestHint: "Paste this input into your program, and trace it by hand.",
  failures: "What went wrong",
  mazes: (amount: number): string => count(amount, "maze"),
  alsoOn: "Not drawn here",
  onHidden: (verdict: string): string => `${verdict} on hidden mazes`,
  keptSecret: "These mazes, and what your program printed on them, stay secret.",
  hiddenCase: (number: number): string => `Hidden ${number}`,
  hiddenGroup: (name: string): string => `${name} (hidden)`,
  marks: "Marks",
  caseColumns: ["Maze", "Result", "Points"],
  late: (days: number | undefined): string => (days ? `Handed in ${count(days, "day")} late` : "Handed in late"),
  override: "Adjusted by your TA",
  adjustment: (why: string, points: string, reason: string | null): string =>
    `${why}: ${points} points${reason ? ` (${reason})` : ""}`,
  checked: (reason: string | null): string => `Checked by your TA${reason ? ` (${reason})` : ""}`,
  withReason: (mark: string, reason: string): string => (reason ? `${mark} (${reason})` : mark),
  byHand: "Marked by your TA",
  notMarkedYet: "not marked yet",
  comments: "Your TA's comments",
  howRead: "How your program was run and read",
  benchmark: {
    title: "Time and memory",
    time: "CPU time (ms)",
    memory: "Peak memory (MB)",
    yours: "Yours",
    median: "Class median",
    reference: "Reference",
    growth: {
      flat: "Your time hardly grows on these mazes: most of it goes on starting the program.",
      linear: "Your time grows no faster than the number of cells, as a good search should.",
      steep:
        "Your time grows much faster than the number of cells. Look for a route that is scanned or copied at each step.",
    },
    noMarks: "These figures do not affect your score. The reference's are of its search alone, without start-up.",
  },
  test: {
    firstFailure: (name: string): string => `First failure: ${name}`,
    hiddenRemain:
      "Only the visible mazes were run. Any hidden mazes remain for grading, so this is not your final mark.",
    nameProgram: "Name your source file or its folder, as in: grade test maze.c",
    noProgram: (path: string): string => `There is no program in ${path}.`,
    noConfig: (file: string): string =>
      `There is no ${file} here. Run this in the lab's kit, or name the kit's config with --config.`,
    missingTool: (detail: string): string => `Your compiler or interpreter must be on the PATH: ${detail}`,
    noMazes: "This assignment has no visible mazes to run.",
    wouldBeHeld: "As it is, this work would get no mark until a TA had looked at it.",
    watching: "Watching for changes. Press Ctrl+C to stop.",
  },
  limit: {
    builtIn: "The maze is written into the source",
    random: "The program draws its own maze",
    fixedSize: "The program takes mazes of only one size or shape",
    fixedEnds: "The program reads no entry or exit",
    otherInput: "The program reads another layout than the assignment's",
  },
};
