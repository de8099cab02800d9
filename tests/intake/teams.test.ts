// Teams and extensions, from each LMS's download to the files that a TA uploads.
import { describe, expect, test } from "vitest";
import { grade } from "../support/cli.ts";
import { inPython, readResults } from "../support/small-course.ts";
import { unzip, zip } from "./archives.ts";
import { readFolder } from "./read-class.ts";
import { BOTH, FIRST, LATE, report, smallCourse, table, within } from "./saved-course.ts";

const column = (cwd, name, index) => table(cwd, name).map((row) => row.at(index));
const EXTENSION = "id,extension\nextended,2 days\n";

test("Moodle: teams, the default group and an extension, in French", async () => {
  const time = (day) => `"${day} mars 2027, 09:05"`;
  const row = (id, number, note, team, day) =>
    `Participant ${id},Membre ${number},${number},"Remis pour évaluation${note}",${team},,"100,00",Oui,${day ? time(day) : "-"},-`;
  const worksheet = [
    "Identifiant,Nom complet,ID number,Statut,Équipe de travail,Note,Note maximale,Modifiable,Dernière modification (travail remis),Dernière modification (note)",
    row(5, "absent", "", "Loups", 0),
    row(6, "extended", " - Prolongation accordée jusqu'au mercredi 3 mars 2027, 12:00", "Ours & Cie", 2),
    row(7, "late", " - En retard de 9 heures 6 min", "Ours & Cie", 2),
    row(8, "ungrouped", "", "Groupe par défaut", 1),
  ].join("\n");
  const download = zip({
    ...within("Ours  Cie_5_assignsubmission_file/", BOTH),
    ...within("Groupe par défaut_assignsubmission_file/", FIRST),
  });
  const cwd = smallCourse({}, { late: LATE }, { "moodle.zip": download, "sheet.csv": worksheet });
  const { stdout } = await grade(["moodle.zip", "--roster", "sheet.csv"], { cwd });
  expect(column(cwd, "upload-moodle.csv", 5)).toEqual(["Note", "100,00", "90,00", "40,00"]);
  expect(await unzip(report(cwd, "feedback-moodle.zip"))).toEqual({
    "Ours  Cie_5_assignsubmission_file/report.html": report(cwd, "students/extended/report.html").toString(),
  });
  expect(stdout).toMatch(/tick "Allow updating records/);
  expect(stdout).toMatch(/own report of late, ungrouped/);
});

test("Canvas: teams from its group export, an extension, and feedback under the names that it reads", async () => {
  const members = [
    [101, "extended", "Team_1"],
    [102, "late", "Team_1"],
    [103, "first", "2027"],
    [104, "second", "2027"],
  ];
  const files = {
    "canvas.zip": zip({ "team_1_LATE_102_9001_out.zip": zip(BOTH), "2027_103_9002_maze.py": inPython() }),
    "gradebook.csv": `Student,ID,SIS User ID,Section,Maze (1)\nPoints Possible,,,,10\n${members.map(([user, id]) => `"${id}, Member",${user},${id},A,`).join("\n")}`,
    "Groups.csv": `name,canvas_user_id,user_id,login_id,sections,group_name\n${members.map(([user, , team]) => `Member,${user},,,A,${team}`).join("\n")}`,
    "overrides.csv": "id,extension,submitted\nextended,2 days,2027-03-02 10:00\nlate,,2027-03-02 10:00\n",
  };
  const cwd = smallCourse({}, { name: "Maze", similarity: true, late: { ...LATE, appliedBy: "grader" } }, files);
  await grade(["canvas.zip", "--roster", "gradebook.csv"], { cwd });
  expect(column(cwd, "upload-canvas.csv", -1).slice(2)).toEqual(["10.00", "9.00", "10.00", "10.00"]);
  expect(readResults(cwd).results.similar).toEqual([]);
  const feedback = await unzip(report(cwd, "feedback-canvas.zip"));
  expect(Object.keys(feedback)).toEqual(["feedback_102_9001_report.zip", "feedback_103_9002_report.html"]);
  expect(feedback["feedback_102_9001_report.zip"]).toMatch(/^PK.*report\.html/s);
  expect(feedback["feedback_103_9002_report.html"]).toContain(report(cwd, "students/first/report.html").toString());

  const rerun = (who) => grade(["rerun", "canvas.zip", who, "hidden 1"], { cwd });
  expect(await rerun("member SECOND")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("(4, 6)") });
});

test("Canvas: anonymous work gets its feedback by its anonymous id", async () => {
  const cwd = smallCourse({}, {}, { "canvas.zip": zip({ "LATE_anon_aB3xZ_9001_out.zip": zip(BOTH) }) });
  await grade(["canvas.zip"], { cwd });
  expect(Object.keys(await unzip(report(cwd, "feedback-canvas.zip")))).toEqual(["anon_aB3xZ_9001_report.zip"]);
});

const GROUPS = "id,group\nextended,Red Team\nlate,Red Team\nabsent,Blue Team\n";

test("Blackboard: a group's attempt and an extension", async () => {
  const files = {
    "work.zip": zip(within("Maze_Red Team_attempt_2027-03-02-10-00-00_", BOTH)),
    "sheet.csv": "Last Name,First Name,Username,Maze [Total Pts: 50 Score] |12\nA,B,extended,\nC,D,late,\nE,F,absent,",
  };
  const cwd = smallCourse(
    {},
    { name: "Maze", late: LATE },
    { ...files, "groups.csv": GROUPS, "overrides.csv": EXTENSION },
  );
  await grade(["work.zip", "--roster", "sheet.csv"], { cwd });
  expect(column(cwd, "upload-blackboard.csv", -1).slice(1)).toEqual(["50.00", "45.00"]);
});

test("Brightspace: a group's attempts and an extension", async () => {
  const title = "Maze Points Grade <Numeric MaxPoints:20 Weight:5>";
  const files = {
    "work.zip": zip({
      ...within("71-900 - Red Team - Member Late - Mar 1, 2027 905 AM/", FIRST),
      ...within("71-900 - Red Team - Member Extended - Mar 2, 2027 905 PM/", BOTH),
    }),
    "sheet.csv": `OrgDefinedId,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,${title},End-of-Line Indicator
#extended,Extended,Member,3,,#\n#late,Late,Member,4,,#\n#absent,Absent,Member,5,,#`,
  };
  const cwd = smallCourse(
    {},
    { name: "Maze", late: LATE },
    { ...files, "groups.csv": GROUPS, "overrides.csv": EXTENSION },
  );
  await grade(["work.zip", "--roster", "sheet.csv"], { cwd });
  expect(table(cwd, "upload-brightspace.csv")).toEqual([
    ["OrgDefinedId", title, "End-of-Line Indicator"],
    ["#extended", "20.00", "#"],
    ["#late", "18.00", "#"],
  ]);
});

test("Chaoxing: one member hands in for the team, and another has an extension", async () => {
  const name = "班级1-迷宫(附件).zip";
  const files = {
    [name]: zip({ "2023001-组长.zip": zip(BOTH) }),
    "分组.csv":
      "学号,姓名,小组,提交时间\n2023001,组长,1,2027-03-02 10:00\n2023002,组员,1,\n2023003,未交,2,\n2023004,迟交,1,\n",
    "overrides.csv": "学号,延期\n2023002,2天\n",
  };
  const cwd = smallCourse({}, { late: LATE }, files);
  await grade([name], { cwd });
  expect(column(cwd, "grades.csv", 3).slice(1)).toEqual(["90", "100", "", "90"]);
});

describe("a student without work of their own", () => {
  const CANVAS = 'Student,ID,Section\n"One, Member",1001,A\n"Two, Member",1002,A';
  const asks = expect.stringContaining("put groups.csv");

  test.each([
    ["wolves_1001_50001_a.c", CANVAS, asks],
    ["onemember_1001_50001_a.c", CANVAS, "missing"],
    ["第一组.c", "id\n1001\n1002", asks],
    ["Team A_7_assignsubmission_file/a.c", "id\n1001\n1002", asks],
    ["team3.c", "id,group\n1001,3\n1002,3", { "team3.c": "work" }],
    ["3组-1001.c", "id,group\n1001,3\n1002,3", { "3组-1001.c": "work" }],
    // The column may hold lab sections.
    ["lab-3-1001.c", "id,group\n1001,3\n1002,3", "missing"],
  ])("beside %s", async (file, roster, expected) => {
    expect((await readFolder({ [file]: "work" }, roster)).work[1002]).toEqual(expected);
  });

  test("is held if two teammates handed in", async () => {
    const { work } = await readFolder({ "a1.c": "1", "a2.c": "2" }, undefined, "id,team\na1,X\na2,X\na3,X");
    expect(work).toEqual({
      a1: { "a1.c": "1" },
      a2: { "a2.c": "2" },
      a3: expect.stringContaining("cannot tell whose"),
    });
  });

  const worksheet = (
    teams,
  ) => `Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
${teams.map((team, index) => `Participant ${index + 1},Member A${index},,${team},,100,-,-`).join("\n")}`;

  test.each([
    ["Team 11", ["Team 1-1", "Team 11"], "missing"],
    ["A", ["B", "A"], "missing"],
    ["Renamed", ["Team 1", "Team 2"], expect.stringContaining("cannot tell whose")],
  ])("never gets the work of the Moodle group %s by its number", async (name, teams, expected) => {
    const { work } = await readFolder({ [`${name}_1_assignsubmission_file/a.c`]: "work" }, worksheet(teams));
    expect(work[1]).toEqual(expected);
  });
});

test.each([
  ["id,group\n9,X", /line 2: "9" is not exactly one student/],
  ["id,group\n1,X\n1,Y", /line 3: 1 is in the team "X" already/],
  ["id,section\n1,X", /expected a column "group"/],
])("the list of teams %j is refused with the cause", async (groups, message) => {
  await expect(readFolder({}, "id\n1", groups)).rejects.toThrow(message);
});
