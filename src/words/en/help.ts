/** `--help`, and what is said of a bad option. It is kept out of `Words`, which the pages bundle. */
export const help = {
  config: "the assignment",
  optionalConfig: "take the rules from this assignment (default: grader.config.yaml, if there is one)",
  out: "where to write",
  roster: "a CSV or xlsx class list, or the LMS's own sheet",
  replace: "drop the students in --out who are not graded now",
  locale: "en or zh-CN",
  sandbox: "how programs are confined",
  jobs: "programs run at once (default: one more than the cores)",
  shard: "grade only part i of n, for `grade merge` to join",
  badShard: "Give the part and the number of parts, such as 1/4. Parts count from 1.",
  minScore: "exit with 1 if any student scores less",
  badPercent: "Give a percentage from 0 to 100.",
  badJobs: (max: number): string => `Give a whole number from 1 to ${max}.`,
  examples: "Examples:",
  overview: `
Examples:
  grade init --preset lab           start an assignment in this folder
  grade submissions/                grade a class into reports/
  grade download.zip --roster r.csv grade an LMS download
  grade review                      settle the students who need a person
  grade test maze.c                 try your own program
  grade check maze.yaml out.txt     judge one saved output
  grade class --help                the options for grading a class

Exit codes:
  0  finished, even if students failed
  1  a check failed, or a score is under --min-score
  2  a mistake in the command, the config or the set-up
  3  a student could not be graded`,
  grade: "Grades the maze lab: builds each student's program, runs it in a sandbox and checks its path.",
  afterError: "Add --help for the options.",
  class: "grade a class (the default command)",
  submissions: "a folder or archive, each of whose children is a student",
  column: "the gradebook column for the marks (default: the one titled as the assignment)",
  noCache: "rebuild and rerun every submission",
  test: "run your own program on the visible mazes, with no sandbox",
  testPath: "your source file or project folder",
  watch: "run again whenever a file changes",
  check: "judge one saved output",
  maze: "a maze file",
  output: "what the program printed, or - for standard input",
  checkJson: "print {verdict, fault, path, message}",
  solve: "solve a maze with the reference solver",
  algorithm: "stack, recursive, queue, labels or all",
  order: "the order in which to try moves, such as E,S,W,N",
  solveJson: "print {paths}",
  init: "write a working assignment",
  initFrom: "infer the input format from the staff's own solution",
  initDir: "where to write it",
  preset: "lab, border or classic",
  ci: "add files for github, gitlab or slurm, to a new or an existing assignment",
  shards: "with --ci, grade the class in this many jobs",
  generate: "make mazes from a seed",
  family: "simple, exits, loops, rooms, unsolvable, diagonal or serpentine",
  size: "such as 15, or 10x20",
  seed: "any text; the same seed gives the same mazes",
  count: "how many",
  moves: "4 or 8",
  wall: "the symbol for a wall",
  goal: "any, shortest or all",
  exit: "corner, random or border",
  generateOut: "write files here, not to standard output",
  verify: "test the assignment before it is released",
  samples: "a folder of sample submissions that declare their results",
  handout: "write the students' kit, which holds nothing hidden",
  review: "settle held students and mark by hand, in the browser",
  reviewConfig: "the assignment (default: that of the last class run from this folder)",
  reviewOut: "the class's reports (default: those of the last class run from this folder)",
  noOpen: "print the address, and open no browser",
  port: "listen on this port of 127.0.0.1 (default: any free one)",
  rerun: "show one student's run on one maze, for an appeal",
  rerunSubmissions: "the class's folder or archive",
  student: "the student's id or name",
  mazeName: "the maze's name, as in the report",
  merge: "join the shards of one class",
  shardDirs: "each shard's output folder",
  gradescope: "build a Gradescope autograder",
  zip: "the zip to write",
  run: "grade the submission in this /autograder folder",
  setup: "install the sandbox and compilers, and test each language",
  checkOnly: "test only, and install nothing",
};
