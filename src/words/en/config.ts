const QUOTE_IT = 'Put the value in double quotes, as in wall: "@".';
const NOT_A_PAIR = 'Write "key: value" with a space after the colon, or start the line with # if it is a comment.';
const LINE_UP = "Line the key up with its neighbours, and close any bracket or quote above it.";

/** Mistakes in the config, maze files and sample declarations. */
export const config = {
  // Reading a file
  cannotRead: (role: string, file: string, cause: string): string => `Cannot read the ${role} ${file}: ${cause}.`,
  roles: { config: "config", maze: "maze file" },
  readFailures: { ENOENT: "there is no such file", EISDIR: "it is a folder", EACCES: "permission is denied" } as Record<
    string,
    string
  >,
  fileTooLarge: (mb: number): string => `it is larger than the limit of ${mb} MB`,
  notText: "it is not plain text. Save it as UTF-8 text",
  cannotWrite: (file: string, cause: string): string => `Cannot write ${file} (${cause}). Choose another folder.`,

  // YAML syntax
  /** By the parser's error code. Its own messages can quote the text, which may be secret. */
  syntax: {
    TAB_AS_INDENT: "YAML cannot be indented with tabs. Use spaces.",
    DUPLICATE_KEY: "This key is given twice. Remove one.",
    BAD_DQ_ESCAPE: "A backslash in double quotes starts an escape. Write paths with forward slashes.",
    BAD_SCALAR_START: `A value cannot start with this symbol. ${QUOTE_IT}`,
    BAD_ALIAS: `A value cannot start with * or &. ${QUOTE_IT}`,
    MULTIPLE_DOCS: "A second YAML document starts here. Remove the --- line.",
    MULTILINE_IMPLICIT_KEY: NOT_A_PAIR,
    BLOCK_AS_IMPLICIT_KEY: `This is not one key and its value. ${LINE_UP} Put text that holds ": " in double quotes.`,
    BAD_INDENT: `The indentation is wrong. ${LINE_UP}`,
    MISSING_CHAR: `A quote, bracket, comma or colon is missing. ${NOT_A_PAIR}`,
  },
  notAPair: NOT_A_PAIR,
  lookalike: (mark: string, code: string, plain: string): string =>
    ` This line has "${mark}" (U+${code}): type ${plain} instead.`,
  plainMarks: {
    "：": '": "',
    "，": '", "',
    "【": '"["',
    "“": "a straight quote",
    "\u00a0": "a plain space",
    "\u3000": "a plain space",
  },
  notYaml: "This is not valid YAML. Put text that holds { } [ ] , : or # in double quotes.",
  spaceAfterColon: "Put a space after the colon.",

  // Keys and values that do not fit a schema
  unknownKey: (fix: string): string => `Unknown key. ${fix}`,
  didYouMean: (name: string): string => `Did you mean "${name}"?`,
  useOneOf: (names: string): string => `Use one of: ${names}.`,
  unknownValue: (value: string, fix: string): string => `Unknown value "${value}". ${fix}`,
  types: {
    string: "text",
    number: "a number",
    integer: "a whole number",
    boolean: "true or false",
    array: "a list",
    object: "a set of keys",
  },
  wrongType: (types: readonly string[]): string => `Must be ${types.join(" or ")}.`,
  quote: " Put it in quotes.",
  unquote: " Remove the quotes.",
  missing: "Is missing. Add it.",
  notOneOf: (values: string): string => `Must be one of: ${values}.`,
  minimum: (limit: number): string => `Must be at least ${limit}.`,
  maximum: (limit: number): string => `Must be at most ${limit}.`,
  exclusiveMinimum: (limit: number): string => `Must be above ${limit}.`,
  empty: "Must not be empty.",
  maxItems: (limit: number): string => `Must have at most ${limit} items.`,
  malformed: "Is not written as expected.",
  /** A schema names these under `phrases`. */
  schema: {
    ruleKeys: "Must hold keys, as in { moves: 4, wall: 1 }.",
    wallSymbol: 'Must be one character, in quotes unless it is a digit, as in wall: "#".',
    openSymbol: 'Must be one character, in quotes unless it is a digit, as in open: "#".',
    markSymbol: "Must be one character, as in entryMark: A.",
    moves: "Must be 4, 8, or a list of directions such as [E, S]. The directions are N, NE, E, SE, S, SW, W and NW.",
    directions: "Must be a list of directions, such as [S, W, E, N]. The diagonals are NE, SE, SW and NW.",
    word: "Must be a word.",
    oneValue: "Must be one value, not a list.",
    points: "Must be a number of points.",
  },

  // The config
  newerVersion: (version: number): string =>
    `This config is for a newer grade. This one reads version ${version}: update it.`,
  unknownEncoding: "Is not a known encoding. Use a name such as utf-8, gbk or big5.",
  unknownTimeZone: "Is not a known time zone. Use an IANA name, such as Asia/Shanghai.",
  repeatedGroup: "Another group has this name. Rename one.",
  noMazes: "Has no mazes. Add fixtures or generate.",
  missingPoints: "Is missing, though other groups have points. Add it.",
  noMatch: (pattern: string): string => `No file matches ${pattern}. Paths start from the config's folder.`,
  groupTooLarge: (limit: number): string => `A group may generate ${limit} cells in all. Lower the count or the size.`,
  noWeight: "Every maze weighs 0, so nothing can earn the points. Raise one.",
  noPoints: "No group has points. Give one some.",
  generatedMaze: (name: string): string => `the generated maze ${name}`,
  tooManyRoutes: (maze: string): string =>
    `There are too many routes to list in ${maze}. Use a smaller maze, one with fewer loops, or another goal.`,

  // Generated mazes
  badSize: "Must be a side, such as 12, or rows by columns, such as 9x15, with two cells or more.",
  sideTooLong: (limit: number): string => `Has a side longer than the limit of ${limit}.`,
  sizeTooLarge: (side: number): string => `Has more cells than the limit of ${side}x${side}.`,
  tooSmallForBorder: "A maze whose exit is the border needs a size of at least 4.",
  needsEightMoves:
    "The family diagonal needs eight moves that may squeeze between walls. Set moves to 8, or choose another family.",
  missingSeed: (command: string): string =>
    `Is missing, and hidden generated mazes need it. Add 32 random hex digits in quotes, as from: ${command}`,
  seedNotSet: (variable: string): string =>
    `Says env, but ${variable} is not set. Set it to the seed; in CI, from a secret.`,
  badSeed: (variable: string): string => `${variable} must hold 32 hex digits and nothing else.`,
  sameSeeds: "Must differ from visibleSeed, which students may see.",

  // Input layouts
  unknownPlaceholder: (name: string, fix: string): string => `Unknown placeholder {${name}}. ${fix}`,
  needsGrid:
    'The template needs {grid}, as in "{rows} {cols}\\n{grid}\\n{entry} {exit}\\n". For programs that read no maze, write input: built-in.',
  needsBothAxes: (end: string): string => `The template needs both {${end}Row} and {${end}Col}.`,
  notSquare: "it gives one size, and the maze is not square",
  noSolution: (path: string): string => `--from needs your solution's file or folder, and there is none at ${path}.`,
  solutionFails: (path: string, message: string): string => `${path} does not build: ${message}`,
  solutionNotRead: (path: string, preset: string): string =>
    `${path} solved none of the ${preset} preset's mazes in any input format that was tried, so nothing was written. Try another --preset, or leave out --from and write the input yourself.`,
  otherSize: "it is for mazes of another size",
  noDoors: "the maze's ends are not two gaps in its outer wall",
  typedNeedsFile: "Is for programs that read the maze from a file. Add file or argument, or put this in the template.",
  badSymbols: "Give entryMark and exitMark together, and make wall, open and the marks all differ.",
  sizeTooSmall: (side: number): string => `Must have at least ${side} rows and ${side} columns.`,
  spacesAreCells: "it puts spaces between cells, and spaces are the open cells",
  entriesDiffer: "it has no {entry}, and the mazes have their entries in different places",
  exitsDiffer: "it has no {exit}, and the mazes have their exits in different places",
  ringClosesBorder: "its ring of walls would close the border",
  cannotMarkExit: "it cannot mark an exit that is a wall or the entry",
  sameFiles: "Must differ from the file that holds the maze.",
  defaultLayout: "The default layout",
  thisLayout: "This layout",
  cannotExpress: (layout: string, maze: string, reason: string): string =>
    `${layout} cannot express ${maze}: ${reason}. Change the layout or the maze, or remove one of them.`,

  // Maze files
  sameSymbols: "Must differ from the wall symbol.",
  tooMuchYaml: 'This is too much YAML. Write a large grid as "grid: |" with one row on each line below it.',
  endpointsInTitle: "Write the endpoints on two lines, as in entry: [0, 0] and exit: [2, 3].",
  tooManyLines: (limit: number): string => `A maze file may have ${limit} lines. Use a smaller maze.`,
  badEntry: "Must be [row, column], as in [0, 0].",
  badExit: "Must be [row, column], as in [0, 0], or border.",
  outsideGrid: "Lies outside the grid. Write [row, column], both counted from 0.",
  differsFromMark: "Differs from the mark in the grid. Remove one of them.",
  unknownBase:
    "The numbers in this file could count rows and columns from 0 or from 1. Say which under rules, as in fileBase: 1.",
  listedOutside: (cell: string, base: number): string =>
    `The cell ${cell} lies outside a maze of this size, counting from ${base}. Correct it, or set fileBase under rules.`,
  sameMarks: "The wall, the open symbol, entryMark and exitMark must all differ.",
  unorderedMoves: (moves: string): string => `Must put every move in order. Add ${moves}.`,
  needsGoalAll: "Applies only when every route is listed. Add goal: all, or use goal: shortest for the shortest alone.",
  cannotMarkEntry: "it cannot mark an entry that is a wall",
  needsPlaceholder: (name: string): string => `Must hold the answer. Add {${name}}.`,
  exactWithShortest: "Cannot describe a listing followed by its shortest route. Remove exact or alsoShortest.",
  cornerOnWall: (wall: string): string =>
    `The entry is taken to be the top left cell, which is a wall ("${wall}" is the wall symbol). Mark the entry with S, or add a line such as entry: [0, 1].`,
  noGrid: 'There is no grid. Write "grid: |" with one row on each line below it.',
  raggedRow: (cells: number, usual: number): string =>
    `This row has ${cells} cells, but others have ${usual}. Make all rows as long.`,
  ifNoRow: " If it is no row, remove it: endpoints are written entry: [0, 0] and exit: [2, 3].",
  mazeTooLarge: (side: number): string =>
    `The maze has more cells than the limit of ${side}×${side}. Use a smaller one.`,
  markedTwice: { entry: "The entry is marked twice. Keep one mark.", exit: "The exit is marked twice. Keep one mark." },
  thirdSymbol: (cell: number, symbol: string, wall: string, open: string): string =>
    `Cell ${cell} of this row is a third symbol, "${symbol}". Write "${wall}" for a wall and "${open}" for an open cell.`,
  otherWall: (wall: string, symbol: string): string =>
    `The grid is not written with the wall symbol "${wall}". Name its own, as in wall: "${symbol}".`,

  // A sample's expected.yaml
  missingVerdict: "Is missing. Add it, as in verdict: pass.",
  goesOnlyWith: (setting: string): string => `Goes only with ${setting}.`,

  // The Gradescope zip
  inTheWay: (file: string): string =>
    `${file} is in the way, and the grader did not write it. Move it, or choose another --out.`,
  wroteAutograder: (file: string, points: number): string =>
    `Wrote ${file}. Upload it under Configure Autograder, and set the autograder's points to ${points}.\nIt holds the hidden mazes, so keep it from students.`,
  overridesLeftOut: "Overrides are left out: set extensions and marks in Gradescope.",
  severalOverrides: (names: string): string =>
    `there are several tables of overrides: ${names}. Keep one, or name it under overrides in the config.`,
};
