import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade, writeFiles } from "../support/cli.ts";
import { configWith, filesIn, gradeCourse, inC, readResults, smallCourse } from "../support/small-course.ts";

const GRADEBOOK = `Student,ID,SIS User ID,SIS Login ID,Section,Notes,Lab 2 (7),Lab 3 (8)
Points Possible,,,,,,10.00,10.00
Prompt,1,prompt,p,A,a note,3.00,
Second,2,second,s,A,,4.00,
Tardy,3,tardy,t,A,,5.00,
Absent,4,absent,a,A,,6.00,1.00
`;
const solver = (name) => inC("solve();", `int ${name};`);
const course = (settings = {}) =>
  smallCourse({ "prompt.c": solver("prompt"), "second.c": solver("second") }, settings, {
    "late/tardy.c": solver("tardy"),
    "gradebook.csv": GRADEBOOK,
  });
const scores = (cwd) => Object.fromEntries(readResults(cwd).results.students.map(({ id, score }) => [id, score]));

test("a late student joins the class, with the roster and the column remembered", async () => {
  const cwd = course({ overrides: "overrides.csv" });
  writeFiles(cwd, { "overrides.csv": "id,adjust,reason\nsecond,-10,style\n" });
  await gradeCourse(cwd, ["--roster", "gradebook.csv", "--column", "Lab 3"]);
  const reports = filesIn(join(cwd, "reports/students/prompt"));
  for (const name of ["gradebook.csv", "submissions"]) rmSync(join(cwd, name), { recursive: true });
  writeFiles(cwd, { "overrides.csv": "id,adjust,reason\nsecond,-20,style\n" });

  for (let round = 0; round < 2; round++) {
    const { exitCode, stderr } = await grade(["late"], { cwd });
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining("earlier results of prompt, second")]);
    expect(scores(cwd)).toEqual({ absent: null, prompt: 100, second: 80, tardy: 100 });
    expect(filesIn(join(cwd, "reports/students/prompt"))).toEqual(reports);
    expect(readFileSync(join(cwd, "reports/upload-canvas.csv"), "utf8").trim().split("\r\n")).toEqual([
      "Student,ID,SIS User ID,SIS Login ID,Section,Lab 3 (8)",
      "Points Possible,,,,,10.00",
      "Prompt,1,prompt,p,A,10.00",
      "Second,2,second,s,A,8.00",
      "Tardy,3,tardy,t,A,10.00",
    ]);
  }
});

test("a regrade drops who was renamed, and no one else", async () => {
  const cwd = course();
  rmSync(join(cwd, "submissions/second.c"));
  writeFiles(cwd, { "submissions/second/maze.c": solver("second") });
  await gradeCourse(cwd);
  await grade(["late"], { cwd });
  renameSync(join(cwd, "submissions/second"), join(cwd, "submissions/renamed"));
  await gradeCourse(cwd);
  expect(Object.keys(scores(cwd))).toEqual(["prompt", "renamed", "tardy"]);

  rmSync(join(cwd, "submissions"), { recursive: true });
  writeFiles(cwd, { "submissions/last.c": solver("last") });
  await gradeCourse(cwd);
  expect(Object.keys(scores(cwd))).toEqual(["last", "prompt", "renamed", "tardy"]);
  await gradeCourse(cwd, ["--replace"]);
  expect(Object.keys(scores(cwd))).toEqual(["last"]);
});

test("regrading the class does not undo a resubmission", async () => {
  const cwd = smallCourse({ "retries.c": inC("") }, {}, { "again/retries.c": inC() });
  await gradeCourse(cwd);
  await grade(["again"], { cwd });
  for (let round = 0; round < 2; round++) await gradeCourse(cwd);
  expect(scores(cwd)).toEqual({ retries: 100 });
});

test.each([
  ["another assignment", { name: "Lab 4" }],
  ["before the assignment changed", { limits: { cpuSeconds: 7 } }],
  ["before the assignment changed", { deductions: { fixedEnds: 10 } }],
])("marks from %s are neither mixed in nor lost", async (message, settings) => {
  const cwd = course();
  await gradeCourse(cwd);
  const before = filesIn(join(cwd, "reports"));
  writeFiles(cwd, { "grader.config.yaml": configWith(settings) });
  const { exitCode, stderr } = await grade(["late"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(filesIn(join(cwd, "reports"))).toEqual(before);
  expect((await gradeCourse(cwd)).exitCode).toBe(0);
});

test("reports and marks stay in a folder that has no records, as the first release left it", async () => {
  const cwd = course();
  await gradeCourse(cwd);
  rmSync(join(cwd, "reports/records"), { recursive: true });
  const before = filesIn(join(cwd, "reports/students"));
  for (let round = 0; round < 2; round++) await grade(["late"], { cwd });
  expect(scores(cwd)).toEqual({ prompt: 100, second: 100, tardy: 100 });
  expect(filesIn(join(cwd, "reports/students"))).toMatchObject(before);
  writeFiles(cwd, { "overrides.csv": "id,score,reason\nprompt,40,copied\n" });
  expect(await grade(["late"], { cwd })).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("of prompt") });
});

test("work that is newer than a remembered Moodle worksheet is not taken to be on time", async () => {
  const cwd = course({ late: { deadline: "2027-03-01 23:59", timeZone: "UTC" } });
  writeFiles(cwd, {
    "sheet.csv": `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 5,Prompt,Submitted for grading,,100.00,"Monday, 1 March 2027, 9:05 AM",-
Participant 6,Tardy,No submission,,100.00,-,-`,
  });
  await gradeCourse(cwd, ["--roster", "sheet.csv"]);
  for (let round = 0; round < 2; round++) {
    await grade(["late"], { cwd });
    expect(readResults(cwd).students).toMatchObject({ 5: { score: 100, flags: [] }, 6: { markedLate: true } });
  }
});
