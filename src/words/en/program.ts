import type { Direction } from "../../maze/directions.ts";
import type { Layout } from "../../model/layout.ts";
import type { Accommodation, Limits } from "../../model/program.ts";
import type { Bug } from "../../model/results.ts";
import type { Advice } from "../phrases.ts";

const direction: Record<Direction, string> = {
  E: "right",
  SE: "down-right",
  S: "down",
  SW: "down-left",
  W: "left",
  NW: "up-left",
  N: "up",
  NE: "up-right",
};

const bug: Record<Exclude<Bug["kind"], "missing-direction">, Advice> = {
  "no-diagonals": {
    title: "Never moves diagonally",
    hint: "This lab allows eight directions. Add the four diagonals to your table of moves, and loop over all eight.",
  },
  "illegal-diagonals": {
    title: "Moves diagonally where that is not allowed",
    hint: "Check your table of moves against the directions that this lab allows.",
  },
  "no-bounds-check": {
    title: "No bounds check",
    hint: "Before you look at a neighbour, test that its row and its column are both inside the maze.",
  },
  "off-by-one-bounds": {
    title: "The bounds check is off by one",
    hint: "Your program never enters some edge of the maze. Counting from 0, a row is inside when 0 <= row < rows.",
  },
  "stops-in-exit-line": {
    title: "Stops on reaching the exit's row or column",
    hint: "A cell is the exit only if its row and its column both match. Check && and || in your loop's condition.",
  },
  "swapped-axes": {
    title: "Rows and columns are swapped",
    hint: "The row comes first, then the column. Check how you read the size and the endpoints, and how you index the grid.",
  },
  "first-path": {
    title: "Stops at the first path, not the shortest",
    hint: "Search breadth-first with a queue, or keep searching after the first route and remember the best.",
  },
  "marks-never-undone": {
    title: "Marks are never undone",
    hint: "A cell that one route has used stays closed to the others. Unmark it when you back out of it.",
  },
  "dead-ends-kept": {
    title: "Dead ends are left on the stack",
    hint: "When a cell has no way forward, pop it. The route is what remains on the stack, not every cell visited.",
  },
  "exit-in-entry-line": {
    title: "Misses an exit in the entry's row or column",
    hint: "A cell differs from the entry if its row or its column differs. Your test probably has && where it needs ||.",
  },
  "hard-coded-corner": {
    title: "Assumes that the entry and exit are corners",
    hint: "Use the entry and the exit from the input. They can be anywhere in the maze.",
  },
  "wall-as-exit": {
    title: "Accepts a wall as the exit",
    hint: "Test that a cell is open before you test whether it is the exit.",
  },
  "entry-is-exit": {
    title: "Fails when the entry is the exit",
    hint: "Test for the exit before the first move. The route is then that one cell.",
  },
  "silent-no-path": {
    title: "Says nothing when there is no path",
    hint: 'When the search ends without reaching the exit, print "no path".',
  },
};

const accommodation: Record<Accommodation["kind"], string> = {
  "windows-header": "Supplied a stand-in for a Windows header",
  "secure-functions": "Supplied Visual Studio's _s functions",
  "windows-functions": "Supplied functions that standard C lacks",
  "nonstandard-main": "Accepted a non-standard main",
  "no-waiting": "Made pauses, screen clearing and sleeps return at once",
  "typed-input": "Gave the input a line at a time, as a keyboard does",
  "include-path": "Found an included file whose name is spelt differently",
  "data-path": "Looked in the working folder for a file named by a Windows path",
  "source-encoding": "Converted the source's text encoding",
  "file-extension": "Accepted an unusual file extension",
  "c-as-cpp": "Compiled a .c file as C++",
  "shared-globals": "Merged globals that are defined more than once",
  "included-source": "Left an included source file out of the link",
  "implicit-headers": "Added standard headers that were not included",
  "missing-return": "Allowed a function that ends without returning a value",
  "lenient-compiler": "Compiled with looser rules",
  "stale-prototype": "Made a prototype match its function's definition",
  "chosen-main": "Chose where the program starts",
  "skipped-files": "Left out files that are not part of the program",
  "package-folders": "Accepted packages that do not match their folders",
  "module-format": "Chose the module format",
  "recursion-limit": "Raised the recursion limit",
};

/** A program: its bugs, and how it was built and run. */
export const program = {
  refusals: {
    noSource: "no source files were found",
    noMainFunction: "no file has a main function",
    noMainMethod: "no class has a method `public static void main(String[] args)`",
    notAscii: "is not ASCII, so it belongs only in a comment or a string",
    noMessage: "the compiler failed without a message",
    overLimit: "the compiler went over its limit of time, memory or file size",
    tooComplex: "the program is too complex to compile",
  },
  direction,
  bug,
  missingDirection: (directions: readonly string[]): Advice => ({
    title: `Never moves ${directions.join(" or ")}`,
    hint: "Check each entry in your table of moves, and that your loop covers all of them.",
  }),
  accommodation,
  accommodated:
    "To make it work here, the grader did the following. Your files are unchanged, and none of it costs marks.",
  language: (name: string): string => `Language: ${name}.`,
  limits: ({ cpuSeconds, memoryMb }: Limits): string =>
    `Each maze allows ${cpuSeconds} s of CPU time and ${memoryMb} MB of memory.`,
  source: {
    "built-in": "The maze is written into the source, so the grader swapped other mazes into a copy of it.",
    random: "The program draws its own maze, so it was run under many seeds and judged on the mazes that it printed.",
    "saved-outputs": "The submission holds saved outputs, so nothing was run.",
  },
  typedInput: "What is typed on standard input",
  readsLayout: "The input that your program reads",
  layout: ({
    base,
    ring,
    file,
    argument,
    answerFile,
    wall,
    open,
    entryMark,
    exitMark,
    size,
    doors,
    fit,
  }: Layout): string[] => [
    `Rows and columns in the input count from ${base}.`,
    ...(ring ? ["The grid comes inside a ring of walls, which the sizes and coordinates include."] : []),
    ...(wall && open ? [`Walls are written as "${wall}", and open cells as "${open}".`] : []),
    ...(entryMark ? [`The entry is marked "${entryMark}" in the grid, and the exit "${exitMark}".`] : []),
    ...(size ? [`Every maze has ${size.rows} rows and ${size.columns} columns.`] : []),
    ...(doors
      ? [`The ends are the gaps in the ${doors === "top-bottom" ? "top and bottom" : "left and right"} walls.`]
      : []),
    ...(fit ? ["A maze that this input cannot express is replaced by one of the same kind that it can."] : []),
    ...(file ? [`The input is also in the file ${file}.`] : []),
    ...(argument ? ["The input is also in a file whose name is the program's argument."] : []),
    ...(answerFile ? [`The answer is read from ${answerFile} if the program writes it.`] : []),
  ],
  placeholders: {
    rows: "<rows>",
    cols: "<columns>",
    n: "<side of the square>",
    grid: "<the grid, with spaces between cells>",
    packedGrid: "<the grid, with no spaces>",
    commaGrid: "<the grid, with commas between cells>",
    markedGrid: "<the grid, with the entry and the exit marked>",
    cellPerLine: "<the cells, one on each line>",
    walls: "<each wall's row and column, one wall on each line>",
    commaWalls: "<each wall as row,column, one on each line>",
    wallCount: "<number of walls>",
    entry: "<entry row> <entry column>",
    entryRow: "<entry row>",
    entryCol: "<entry column>",
    exit: "<exit row> <exit column>",
    exitRow: "<exit row>",
    exitCol: "<exit column>",
  },
};
