// Literal cases, checkers, staff files, and what hidden mazes show.
export const cases = {
  rejected: { title: "Wrong answer", hint: "Run your program on the input below, and compare the two outputs." },
  pointsLost: { title: "Points lost", hint: "The course shows only the points for these." },
  pointsOnly: "Points only",
  expected: "Expected output",
  answerFile: "The course's answer",
  checkerSaid: "The checker's message",
  args: "Arguments",
  differs: (line: number, expected: string, found: string): string =>
    `Line ${line} of the output has ${found} where ${expected} was expected.`,
  endOfOutput: "the end of the output",
  kit: {
    title: "Test cases",
    about: "Each case is in cases/. Your program gets the .in file on standard input, and the .ans file is the answer.",
    test: "Run grade test PATH in this folder, where PATH is your source file or folder.",
    notOnPage: "index.html cannot check the test cases. Use grade test for them.",
    columns: ["Group", "Cases", "Points", "Judged by", "Arguments"],
    comparison: "Comparison with the answer",
    checker: "The course's checker",
    hidden: (points: string): string => `Hidden tests are worth ${points} more points.`,
    provided: "The course's files",
    replaced: "The files in provided/ are added to your work, and replace any copy of them that you hand in.",
    main: (file: string): string => `The program starts in ${file}, which calls your code.`,
    args: (group: string, args: string): string => `In ${group}, your program is run with the arguments ${args}.`,
    file: "{file} stands for the name of a file that holds the input.",
  },
  kitHasChecker: (files: string): string =>
    `grade test needs the checker, so students can read it in the kit: ${files}.`,
  noReference: "The built-in reference and the bug checks need mazes, so they leave out the literal cases.",
  needsSample: "No sample passes every test, so nothing shows that the course's own files work. Add a right solution.",
  noMazeToWrite: "This assignment has only literal cases, so its input cannot be changed.",
  config: {
    mixedGroup: "A group has either cases or mazes. Put them in two groups.",
    needsCases: "This key applies only to a group that has cases.",
    needsHidden: "This key applies only to a hidden group.",
    noAnswer: (file: string): string => `${file} has no .ans or .out file beside it.`,
    noFiles: (path: string): string => `There are no files at ${path}.`,
    tooLarge: (megabytes: number): string => `These files are larger than ${megabytes} MB in all.`,
    notCode: (path: string): string => `${path} holds no source file in a language that the grader knows.`,
    mainNotProvided: (names: string): string =>
      `main must name a source file under provided. Those are: ${names || "none"}.`,
    holdsSecret: (file: string): string =>
      `Students can read this folder, and it holds ${file}. Use a folder of its own.`,
    badFlag: (flag: string): string =>
      `"${flag}" is not case_sensitive, space_change_sensitive, or a float tolerance followed by its number.`,
  },
};
