/** Downloads, rosters and overrides. */
export const intake = {
  // Why work cannot be read, or a file was left out
  refused: {
    link: "a symbolic link",
    special: "not a regular file",
    longName: "too long a name",
    tooDeep: "too deep",
    outside: "a path that leaves its folder",
  },
  tooLarge: (path: string, mb: number): string => `${path} is over the limit of ${mb} MB`,
  cannotRead: (path: string, cause: string): string => `${path} cannot be read (${cause})`,
  unpacksTooLarge: (path: string, mb: number): string => `${path}, unpacked, is over the limit of ${mb} MB`,
  tooManyInArchive: (path: string, limit: number): string => `${path} holds over ${limit} files`,
  encrypted: (path: string): string => `${path} is encrypted with a password`,
  corruptOrEncrypted: (path: string): string => `${path} is corrupt, cut short or encrypted`,
  empty: (path: string): string => `${path} is empty`,
  notArchive: (path: string): string => `${path} is corrupt, or not an archive`,
  cutShort: (path: string): string => `${path} is corrupt or cut short`,
  corrupt: (path: string): string => `${path} is corrupt`,
  submission: "the submission",
  skipped: (path: string, reason: string): string => `${path} (${reason})`,
  notSource: (path: string): string => `${path} (not source code)`,
  tooManyEntries: (limit: number): string => `there are over ${limit} files and folders`,
  nestedTooDeep: (path: string, limit: number): string => `${path} is over ${limit} archives deep`,
  tooManyFiles: (count: number, limit: number): string => `${count} files are over the limit of ${limit}`,

  // Downloads: whose work a file is, and which attempt counts
  noSuchPath: (path: string): string => `${path}: no such folder or file`,
  giveWholeClass: "; give a folder, or the class's whole archive",
  oddName: "its name is not like the rest of the download",
  notProgram: "not a program",
  superseded: "a later attempt counts",
  emptyAttempt: (name: string): string => `the latest attempt, ${name}, has no files`,
  typedOrLink: (name: string): string => `${name} is a typed answer or a link, not a file`,
  typedAnswer: (name: string): string => `${name} is a typed answer, not a file`,
  supersededBy: (name: string): string => `a later attempt counts: ${name}`,
  unclearWork: (names: string): string => `cannot tell which of ${names} is this student's work; keep one`,
  unclearLatest: (names: string): string => `cannot tell which is the latest of ${names}; keep one`,
  mayBelongTo: (ids: readonly string[]): string => `it may belong to ${ids.join(" or ")}; put the right id in its name`,
  notOnRoster: "no student on the roster fits it",
  unclearOwner: (names: string): string => `cannot tell whose work ${names} is; rename it`,
  notRead: (name: string, what: string): string => `${name} is ${what}, and was not read`,
  noCodeInLatest: "the latest attempt holds no code; remove it if an earlier one should count",
  unclearAttempts: (names: string): string => `cannot read the times of ${names}; keep only the latest`,
  anonymousWithRoster:
    "Canvas has hidden the students' names in this download, so it cannot be joined to a roster. Grade it with no roster (add --replace if the folder remembers one), or post the grades in Canvas and download it again.",
  namesakes: (name: string, ids: readonly string[]): string => `${name} may be ${ids.join(" or ")}; give the id`,
  unknownMain: (file: string, id: string): string =>
    `${file}: no student has the id "${id}" under mains; copy it from grades.csv`,

  // Teams
  needsGroups: (name: string): string =>
    `the work is named for teams, as ${name} is, and nothing says who is in them; put groups.csv, with the columns id and group, beside the config`,
  severalGroupLists: (files: string): string => `there are several lists of teams: ${files}; keep one`,
  notGroups: (file: string): string => `${file}: expected a column "group", and a column "id" or "name"`,
  notOneStudent: (who: string): string => `"${who}" is not exactly one student on the roster`,
  twoTeams: (who: string, team: string): string => `${who} is in the team "${team}" already`,

  // Uploads
  moodleSkipsRegrades:
    'In Moodle, upload the marks before the feedback. If anyone has a mark or feedback there already, as in a regrade, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet", or Moodle skips them.',
  sendByHand: (ids: readonly string[]): string =>
    `The feedback zip cannot carry the own report of ${ids.join(", ")}. Attach each from the students folder.`,
  renameReport: "This is your report. Rename this file to report.html, and open it in a browser.",

  // Tables and rosters
  severalSheets: (file: string, names: string): string =>
    `${file}: the sheets ${names} hold different tables; hide or delete all but one`,
  movedColumns: "the worksheet's columns were moved; download it from Moodle again",
  unreadablePoints: (title: string, text: string): string =>
    `the full marks of the column "${title}" are "${text}", which is no number; download the sheet again`,
  uncomputed: (address: string): string =>
    `the formula in ${address} has no value; open the file in a spreadsheet program and save it`,
  errorCell: (text: string): string => `a cell holds the error ${text}; correct or clear it`,
  mixedZones: (line: number): string => `give a time zone both here and on line ${line}, or in neither place`,
  noSuchFile: (file: string): string => `${file}: no such file`,
  oldExcel: (file: string): string => `${file}: this is an old or encrypted Excel file; save it as .xlsx or CSV`,
  badTable: (file: string, cause: string): string => `${file}: ${cause}`,
  atLine: (file: string, line: number, problem: string): string => `${file}, line ${line}: ${problem}`,
  roundedId: (id: string): string =>
    `a spreadsheet has rounded the id to ${id}; export the list again with ids as text`,
  thisStudent: "this student",
  noId: (name: string): string => `${name} has no id`,
  repeatedId: (id: string, line: number): string => `the id ${id} is also on line ${line}`,
  noStudents: (file: string): string => `${file} lists no students`,
  unclearTime: (text: string): string =>
    `"${text}" is not a clear date and time; write it as 2027-03-01 23:59, or save the table as xlsx`,
  noIdColumn: (file: string): string =>
    `${file}: found no column of ids; head it "id", "Student ID", "username" or "学号"`,
  moodleScale: "set the assignment's grade type to Point",
  notParticipant: (text: string): string => `"${text}" is not a participant's identifier`,

  // Overrides and the late rule
  notOverrides: (file: string, columns: string): string =>
    `${file}: expected a CSV or xlsx table with some of the columns ${columns}`,
  unknownColumn: (title: string, columns: string): string => `the column "${title}" is not one of ${columns}`,
  strayCell: (text: string): string => `"${text}" is in no column; put quotes around text that holds a comma`,
  unknownId: (id: string, fix: string): string => `no student has the id "${id}"; ${fix}`,
  writeIdAsText: (id: string): string => `write ${id}, as text`,
  copyId: "copy it from grades.csv",
  unclearDate: (text: string): string =>
    `"${text}" is not a clear date; write it as 2027-03-01 23:59, or save the table as xlsx`,
  notPoints: (column: string, text: string): string => `the ${column} "${text}" is not a number of points, such as 7.5`,
  signedScore: (text: string): string => `the score ${text} has a sign; a change goes under "adjust"`,
  overFullMarks: (column: string, text: string, max: number): string =>
    `the ${column} ${text} is more than the full marks, ${max}`,
  copySubmission: (text: string): string => `copy the submission "${text}" from grades.csv`,
  needsReason: "a change of mark needs a reason",
  scoreIsFinal: "a score is final, so it must be this student's only change of mark",
  repeatedTime: "an earlier row gives this student's time already",
  extensionWithoutRule: (file: string): string => `${file} gives an extension, but the config has no late rule`,
  badTimeZone: (zone: string): string => `the config's late time zone "${zone}" is not one like Asia/Shanghai`,
  badDeadline: (deadline: string): string => `the config's late deadline "${deadline}" is no real date and time`,
  noTimesKnown:
    'no submission time is known, so nobody counts as late. Give the times in a "submitted" column of the roster or the overrides.',
  leftToCanvas:
    "late penalties are left to Canvas's own late policy. If the course has none, add `appliedBy: grader` to the late rule.",
};
