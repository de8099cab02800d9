const someOf = (ids: readonly string[]): string =>
  ids.slice(0, 5).join(", ") + (ids.length > 5 ? ` and ${ids.length - 5} more` : "");

/** The commands, and the output folder. */
export const cli = {
  diskFull: (message: string): string => `the disk is full, so nothing new was saved (${message}).`,
  ourFault: (stack: string): string => `a fault in the grader, not in anyone's program.\n${stack}`,
  starterUnreadable: (cause: string): string => `the starter code cannot be read: ${cause}`,
  noSuchCommand: (path: string): string => `${path} is no command, folder or archive. See \`grade --help\`.`,
  holdsWholeClass: (out: string): string =>
    `${out} holds a whole class. Give the shard its own --out, or add --replace.`,
  noSubmissions: (path: string): string =>
    `${path} holds no submissions. Each file or folder in it should be one student's.`,
  columnNeedsGradebook: "--column needs the LMS's gradebook as the --roster.",
  keptEditedReport: (path: string): string => `a report had been edited, and is kept as ${path}`,
  keptStudents: (ids: readonly string[]): string =>
    `kept the earlier results of ${someOf(ids)}, who are not in these submissions. --replace drops them.`,
  shardsDiffer: (first: string, second: string, how: string): string =>
    `${first} and ${second} ${how}. Grade the shards again, alike.`,
  shardsDifferIn: {
    build: "were graded by different versions of grade",
    assignment: "are from different assignments, seeds or weights",
    sandbox: "were graded with different sandboxes",
    class: "are from different classes",
  },
  splitDifferently: (first: number, second: number): string =>
    `split the class differently, in ${first} and in ${second}`,
  shardRepeated: (index: number, count: number, first: string, second: string): string =>
    `shard ${index}/${count} is repeated: ${first} and ${second}.`,
  shardsMissing: (shards: readonly string[]): string => `shards are missing: ${shards.join(", ")}.`,
  outIsShard: (outDir: string): string => `--out ${outDir} is one of the shards. Choose another folder.`,
  mergeNeedsRoster: (outDir: string): string =>
    `${outDir} was graded with a roster. Grade the shards with --roster, or add --replace.`,
  notResults: (path: string): string => `${path} is not the grader's results. Restore it, or move it away.`,
  newerVersion: (path: string): string => `${path} was written by a newer grade. Upgrade, or choose another --out.`,
  manifestDamaged: (path: string): string =>
    `${path} is damaged, so the grader cannot tell its own files from yours. Choose another --out.`,
  inTheWay: (path: string): string =>
    `${path} is in the way, and the grader did not write it. Move it, or choose another --out.`,
  folderBusy: (folder: string, path: string): string =>
    `another run is writing to ${folder}. Wait for it, or choose another --out. If none is running, delete ${path}.`,
  shardUnfinished: (folder: string, file: string): string =>
    `${folder} holds no ${file}, so that shard did not finish.`,
  notShard: (folder: string): string => `${folder} is not a shard: it was graded without --shard.`,
  shardIncomplete: (path: string): string => `${path} does not hold its share of the class. Grade that shard again.`,
  noColumn: (title: string, headers: string): string =>
    `the gradebook has no column "${title}". Give --column the title or id of one of: ${headers}.`,
  severalColumns: (title: string, headers: string): string =>
    `the gradebook has several columns "${title}". Give --column the title or id of one of: ${headers}.`,
  noJobSummary: (cause: string): string => `the job summary was not written: ${cause}`,
  shardsNeedCi: "--shards needs --ci, as in: grade init --ci github --shards 4",
  wholeNumber: (option: string, max: number): string => `${option}: Must be a whole number from 1 to ${max}.`,
  badWorkflowFolder: (course: string): string =>
    `A workflow cannot name the folder ${course}. Rename it, without quotes, $ or \\.`,
  wrote: (file: string): string => `Wrote ${file}.`,
  keptDifferent: (file: string): string =>
    `Kept your ${file}, which differs. To get the new one, move it away and run this again.`,
  submitSlurm: "Submit it from that folder: bash grade-slurm.sh submissions/",
  commitAssignment: (studentRepo: string): string =>
    `Commit the assignment to a private repository. ${studentRepo} is the template for students' own.`,
  moveWorkflow: (file: string, repository: string): string =>
    `Move ${file} to the same path in ${repository}, where CI looks.`,
  outputUnreadable: (file: string, cause: string): string => `Cannot read the output ${file}: ${cause}.`,
  outputTooLarge: (file: string, maxMb: number): string =>
    `Cannot read the output ${file}: it is larger than the limit of ${maxMb} MB.`,
  mazesNeedFolder: "--count: Several mazes need a folder. Add --out DIR.",
  alreadyExists: (path: string): string => `${path} already exists. Remove it, or choose another --out.`,
  sameAgain: (seed: string): string => `To get the same again, add --seed ${seed}`,
  allHidden: "Every group is hidden, so a kit would have no maze. Add a visible one.",
  holdsReports: (out: string): string => `${out} holds a class's reports. Choose another --out.`,
  keptEditedFile: (path: string): string => `a file had been edited, and is kept as ${path}`,
  wroteKit: (out: string, mazes: number, page: string): string =>
    `Wrote the students' kit to ${out}, with ${mazes} visible mazes. Hand out the whole folder, or ${page} alone.`,
  configExists: (configFile: string): string =>
    `${configFile} already exists, and is left as it is. Name a new folder, as in: grade init lab2`,
  wroteAssignment: (preset: string, configFile: string, mazes: string): string =>
    `Wrote the ${preset} assignment: ${configFile}, and its mazes in ${mazes}.`,
  keptYours: (path: string): string => `Kept your ${path}.`,
  keepSeed: "The config holds the seed of the hidden mazes, so keep it from students.\n\nNext:",
  nextCommands: (withSample: boolean): string => `\
  grade submissions/   grade ${withSample ? "the sample; then put one folder or file per student in its place" : "the class"}
  grade verify         check that the mazes catch the classic bugs
  grade handout        write what students may have`,
  noBuiltInMaze: "No built-in maze could be identified.",
  noSuchMaze: (name: string, mazes: string): string => `there is no maze ${name}. The mazes are: ${mazes}.`,
  noSuchStudent: (path: string, id: string): string => `${path} has no student ${id}. grades.csv lists the ids.`,
  nothingHandedIn: "nothing was handed in",
  cannotRun: (id: string, cause: string): string => `${id} cannot be run: ${cause}.`,
  diagonalOrder: (diagonal: string): string => `--order: ${diagonal} is a diagonal, and this maze has four moves.`,
  repeatedOrder: (text: string): string => `--order: ${text} names a direction twice.`,
  noSamples: (folder: string): string => `${folder} holds no samples. Each file or folder in it should be one.`,
  noSampleFolder: (path: string): string => `there is no folder of samples at ${path}.`,
  holdsOtherAssignment: (out: string, name: string): string =>
    `${out} holds the marks of another assignment, "${name}". Choose another --out, or add --replace to drop what is there.`,
  holdsOlderMarks: (out: string, ids: readonly string[]): string =>
    `${out} holds marks from before the assignment changed, for students who are not in these submissions (${someOf(ids)}). Grade everyone together, choose another --out, or add --replace to drop what is there.`,
  mustRegrade: (id: string): string => `the mark of ${id} has changed, so grade their work again with the rest.`,
  damagedRecord: (path: string): string =>
    `${path} is missing or damaged. Restore it, or grade those students into another --out.`,
};
