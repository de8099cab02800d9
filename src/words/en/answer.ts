import type { RunNote, Verdict } from "../../model/results.ts";
import type { Dialect, Fault } from "../../model/judgement.ts";
import type { Algorithm, Solution } from "../../maze/solve.ts";
import { type Advice, count, type StepFacts } from "../phrases.ts";

const verdict: Record<Verdict, Advice> = {
  pass: { title: "Passed", hint: "There is nothing to fix." },
  "wrong-answer": { title: "Wrong answer", hint: "Follow your route on the maze, one step at a time." },
  "compile-error": { title: "Does not compile", hint: "Fix the first error; later ones often follow from it." },
  crash: {
    title: "Crashed",
    hint: "Check every array index against the maze's size, and never pop an empty stack.",
  },
  "time-limit": {
    title: "Ran out of time",
    hint: "Mark each cell as you enter it, or the search will go round in circles.",
  },
  "memory-limit": {
    title: "Ran out of memory",
    hint: "Mark each cell as you push it, or the stack or queue will grow without end.",
  },
  "output-limit": { title: "Printed too much", hint: "Look for printing inside a loop that never ends." },
  undecided: {
    title: "Undecided",
    hint: "The grader cannot tell whether this is right. Printing the route as a list of cells settles it.",
  },
  "grader-error": { title: "Grader error", hint: "The grader failed here. It is not your fault." },
};

const fault: Record<Fault, Advice> = {
  wall: {
    title: "The route goes through a wall",
    hint: "Test that a cell is open before you enter it, and check which symbol means a wall.",
  },
  jump: {
    title: "The route makes an illegal move",
    hint: "Print only the cells still on the stack, in order, and check your table of moves.",
  },
  bounds: {
    title: "The route leaves the maze",
    hint: "Check that the row and the column are inside the maze before you look at a cell.",
  },
  start: {
    title: "The route does not start at the entry",
    hint: "Start from the entry that is given, and print the route from there.",
  },
  end: {
    title: "The route does not end at an exit",
    hint: "Check your test for the exit, and print the exit as part of the route.",
  },
  revisit: {
    title: "The route enters a cell twice",
    hint: "Mark each cell as you enter it, the entry too, and leave dead ends out of the route.",
  },
  "not-shortest": {
    title: "The route is not the shortest",
    hint: "Search breadth-first with a queue, or keep searching after the first route and remember the best.",
  },
  "missing-paths": {
    title: "Some routes are missing",
    hint: "Carry on after each route, and unmark a cell when you back out of it.",
  },
  "repeated-path": {
    title: "A route is listed twice",
    hint: "Print a route once, when the search reaches the exit, and check that no direction is tried twice.",
  },
  "false-no-path": {
    title: "Says there is no path, but there is one",
    hint: "Check that you try every direction, and that you can reach the first and last rows and columns.",
  },
  "wrong-length": {
    title: "The stated length is wrong",
    hint: "Count the cells or the steps of the final route only, without dead ends.",
  },
  "wrong-count": {
    title: "The number of routes is wrong",
    hint: "Count a route each time that you reach the exit, and unmark a cell when you back out of it.",
  },
  "several-numbers": {
    title: "The output gives more than one answer",
    hint: "Print one number, once the search has ended. Put words beside any other number to say what it is.",
  },
  "wrong-order": {
    title: "The route is not the one that the required order gives",
    hint: "Try the directions in the order that the assignment gives, starting from the entry.",
  },
  "shortest-missing": {
    title: "The shortest route is not picked out",
    hint: 'After all the routes, print "Shortest:" and a shortest route again.',
  },
  "wrong-format": {
    title: "The answer is not in the required format",
    hint: "Print exactly what the assignment asks for, with no prompts or other text.",
  },
  "no-answer": {
    title: "No answer was found in the output",
    hint: 'Print the route as cells, such as (0,0) (0,1) (1,1), or the number if one is asked for. If there is no route, print "no path".',
  },
};

const note: Record<RunNote, string> = {
  "exit-code": "The program returned a code other than 0. That costs nothing.",
  "waits-for-key": "The program waited for a key after answering. That costs nothing.",
  "reads-past-end": "The program kept asking for input after the input had ended.",
  "stack-overflow": "The call stack overflowed: the recursion is too deep, or never ends.",
  idle: "The program was waiting, not computing, when it was stopped.",
  "scratch-full": "The program filled its working folder with files.",
  "right-before-failure": "The answer was right, but the program failed after printing it.",
};

const form: Record<NonNullable<Dialect["form"]>, string> = {
  list: "a list of cells",
  moves: "a list of directions",
  drawing: "a drawing on the maze",
  number: "a number",
};

const algorithm: Record<Algorithm, string> = {
  stack: "depth-first, with a stack",
  recursive: "depth-first, by recursion",
  queue: "breadth-first, with a queue",
  labels: "depth-first, labelling depths",
  all: "every simple path",
};

const bound: Record<Extract<Solution, { kind: "too-large" }>["bound"], (limit: number) => string> = {
  depth: (limit) => `The recursion would pass its bound of ${limit} calls deep. Use --algorithm stack.`,
  steps: (limit) => `The search would pass its bound of ${limit} steps. Use --algorithm queue.`,
  paths: (limit) => `This maze has more paths than the bound of ${limit}. Use --algorithm queue or stack.`,
};

const from = (before: string | null): string => (before ? ` from ${before}` : "");

/** One answer on one maze. */
export const answer = {
  verdict,
  fault,
  note,
  step: {
    wall: ({ cell, before }: StepFacts): string => `The route steps${from(before)} into ${cell}, which is a wall.`,
    bounds: ({ cell, before }: StepFacts): string => `The route steps${from(before)} to ${cell}, outside the maze.`,
    jump: ({ cell, before }: StepFacts): string =>
      `The route jumps${from(before)} to ${cell}, which is not next to it.`,
    diagonal: ({ cell, before }: StepFacts): string =>
      `The route moves diagonally${from(before)} to ${cell}, but only four directions are allowed.`,
    direction: ({ cell, before }: StepFacts): string =>
      `The route moves${from(before)} to ${cell}, in a direction that the rules do not allow.`,
    "wrong-order": ({ cell, before }: StepFacts): string =>
      `The route steps${from(before)} to ${cell}, but the required order gives another step there.`,
    squeeze: ({ cell, before }: StepFacts): string =>
      `The route squeezes between two walls${from(before)} to ${cell}, which the rules forbid.`,
    revisit: ({ cell, before }: StepFacts): string => `The route returns${from(before)} to ${cell} a second time.`,
    start: ({ cell, entry }: StepFacts): string => `The route starts at ${cell}, but the entry is ${entry}.`,
    end: ({ cell, exit }: StepFacts): string =>
      `The route stops at ${cell}, ${exit ? `but the exit is ${exit}` : "which is not an exit on the border"}.`,
  },
  amount: {
    "not-shortest": (found: number, expected: number): string =>
      `The route has ${found} cells, but the shortest has ${expected}.`,
    "missing-paths": (found: number, expected: number): string =>
      `The output gives ${found} of the maze's ${expected} routes.`,
    "wrong-length": (found: number, expected: number): string =>
      `The stated length is ${found}, but the route has ${count(expected, "cell")} (${count(expected - 1, "step")}).`,
  },
  number: {
    right: (found: number): string => `Right: the answer is ${found}.`,
    wrong: (found: number, expected: number): string => `The output gives ${found}, but the answer is ${expected}.`,
    impossible: (found: number): string => `The output gives ${found}, but no route reaches the exit.`,
    lookedFor: 'The grader looked for one number, and for the words "no path".',
    read: (unit: Dialect["lengthIn"]): string =>
      unit ? `Lengths were read as counting ${unit}.` : "Answers were read as numbers.",
  },
  difference(line: number, column: number, wanted: string | null, printed: string | null): string {
    if (wanted === null) return `The output should end before line ${line}, but goes on with "${printed}".`;
    if (printed === null) return `The output ends before line ${line}, which should be "${wanted}".`;
    return `Line ${line} differs from column ${column}: it should be "${wanted}", but is "${printed}".`;
  },
  sentence: (text: string): string => `${text}.`,
  labelled: (label: string, text: string): string => `${label}: ${text}`,
  list: (items: readonly string[]): string => items.join(", "),
  rightRoute: (cells: number): string => `The route is right: ${count(cells, "cell")} from the entry to the exit.`,
  routeAndNoPath: 'The output gives a route, and also says "no path". Say that only when the search finds nothing.',
  rightNoPath: "Right: this maze has no path.",
  reallyNoPath: 'This maze has no path, so the right answer is "no path".',
  lookedFor: 'The grader looked for a list of cells, a list of directions, a drawn route and the words "no path".',
  truncated: "The output was cut short, as Node does after 100 array items. Print the cells one by one.",
  ended: (ending: string): string => `The program ended with ${ending}.`,
  crash: {
    memory: "It touched memory that is not its own, most often through an array index out of range.",
    abort: "It was aborted: an exception went uncaught, an assertion failed, or memory was found damaged.",
    division: "It divided by zero.",
  },
  dialect(dialect: Dialect): string {
    if (!dialect.form) return "No route was found in the output.";
    if (dialect.form === "number") return answer.number.read(dialect.lengthIn);
    const cells = [
      dialect.axes === "row-first" ? "written as (row, column)" : "written as (column, row)",
      `counted from ${dialect.base}`,
      dialect.order === "entry-first" ? "from the entry to the exit" : "from the exit back to the entry",
      ...(dialect.omitsEntry ? ["without the entry"] : []),
    ];
    return `Routes were read as ${[form[dialect.form], ...(dialect.form === "list" ? cells : [])].join(", ")}.`;
  },
  input: "Input",
  output: "Output",
  noOutput: "The program printed nothing.",
  stderr: "Error output",
  copy: "Copy",
  picture: {
    maze: "Maze",
    yours: "Your route",
    correct: "A correct route",
    bad: "First bad step",
    entry: "Entry",
    exit: "Exit",
    wall: "Wall",
    route: "Route",
    replay: "Replay",
    part: (rows: number, columns: number): string => `Part of the ${rows}×${columns} maze is shown.`,
  },
  solve: {
    algorithm,
    bound,
    path: "Path",
    length: (cells: number): string => `Length: ${count(cells, "cell")}`,
    noPath: "There is no path.",
  },
};
