import type { Judgement } from "../../../judge/judgement.ts";
import { type Advice, count } from "../phrases.ts";

const part: Record<keyof NonNullable<Judgement["parts"]>, string> = {
  maze: "the maze itself",
  length: "the route's length",
  drawing: "the maze with the same route drawn on it",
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
    hint: "The grader could not settle a mark. This is not your fault, and it is not a zero. Your TA will look at it.",
  },
  ignoresInput: {
    title: "Your program does not use its input",
    hint: "It is given a different maze on each run. Read the maze from standard input, and solve that one.",
  },
  fixedAnswer: {
    title: "The answer does not follow the maze",
    hint: "Other mazes were put into a copy of your source, and it printed the same answer. Search the array for the route.",
  },
  noMazeLiteral: {
    title: "No maze was found in your source",
    hint: "Write the maze as one array of numbers, with the entry in plain variables, so that other mazes can be put in its place.",
  },
  checkInput: {
    title: "Check how you read the input",
    hint: "No maze passed, which often means that the program expects another layout. Compare it with the input shown below.",
  },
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
    undecided:
      "The grader cannot tell whether some answers are right. Print the route as a list of cells, or ask your TA.",
    watching: "Watching for changes. Press Ctrl+C to stop.",
  },
};
