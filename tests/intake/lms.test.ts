// From each LMS's download, through the real command, to the files that a TA uploads.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { read, utils } from "@e965/xlsx";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { grade } from "../support/cli.ts";
import { gbk } from "../support/encodings.ts";
import { readResults } from "../support/small-course.ts";
import { unzip, rar, sevenZip, zip } from "./archives.ts";
import { canvasClass, FORMULA_NAME, idOf, MARK_COLUMN } from "./canvas-class.ts";
import { BOTH, FIRST, LATE, report, smallCourse, table, within } from "./saved-course.ts";

const withMarks = (rows: string[][], column: number, marks: Record<number, string>) =>
  rows.map((row, index) => (index in marks ? row.with(column, marks[index]) : row));

test("Canvas: compiled programs, late work, two missing, a corrupt archive and a renamed copy", async () => {
  const { gradebook, marks, settings, files } = canvasClass(12);
  const cwd = smallCourse({}, settings, files);
  const { exitCode, stdout } = await grade(["submissions.zip"], { cwd });
  const { results, students } = readResults(cwd);
  expect(exitCode).toBe(3);
  expect(results.students.map(({ status }) => status)).toEqual([
    "missing",
    "missing",
    "ungraded",
    ...Array(9).fill("graded"),
  ]);
  expect(students[idOf(2)].hold.cause.subject).toMatch(/lab.zip is corrupt/);
  expect(students[idOf(6)]).toMatchObject({ score: 80, flags: ["late"] });
  expect(results.unmatched).toEqual([]);
  expect(results.similar.map(({ ids }) => ids)).toEqual([[idOf(3), idOf(4)]]);

  const filled = withMarks(gradebook, MARK_COLUMN, Object.fromEntries(marks.map((mark, index) => [index + 3, mark])));
  const ours = withMarks(filled, 0, { 10: `'${FORMULA_NAME}` }).map((row) => [...row.slice(0, 5), row[MARK_COLUMN]]);
  // Without the missing, the ungraded and Canvas's test student.
  expect(table(cwd, "upload-canvas.csv")).toEqual([...ours.slice(0, 3), ...ours.slice(6, -1)]);
  expect(stdout).toMatch(/upload-canvas.csv .*"Lab 3: Maze", out of 20/);
  expect(table(cwd, "grades.csv")[8].slice(0, 4)).toEqual([idOf(7), `'${FORMULA_NAME}`, "graded", "100"]);
  const data = utils.sheet_to_json(read(report(cwd, "grades.xlsx")).Sheets.Grades, { header: 1, defval: null });
  expect(data[8].slice(0, 4)).toEqual(["0000008", FORMULA_NAME, "graded", 100]);
  expect(data[3].slice(2, 4)).toEqual(["ungraded", null]);

  const exported = () => ["grades.csv", "grades.xlsx", "upload-canvas.csv"].map((name) => report(cwd, name));
  const before = exported();
  await grade(["submissions.zip"], { cwd, env: { TZ: "America/Chicago" } });
  expect(exported()).toEqual(before);
});

test("Canvas: a late penalty is left to Canvas by default", async () => {
  const download = zip({ "late_LATE_101_9001_out.zip": zip(BOTH), "prompt_102_9002_out.zip": zip(FIRST) });
  const cwd = smallCourse({}, { late: LATE }, { "submissions.zip": download });
  expect((await grade(["submissions.zip"], { cwd })).stderr).toMatch(/left to Canvas/);
  expect(readResults(cwd).students).toMatchObject({ 101: { score: 100, flags: ["late"] }, 102: { score: 40 } });
});

test.each([
  {
    header:
      "Identifier,Full name,ID number,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Online text,Last modified (grade),Feedback comments",
    participant: "Participant ",
    time: (day: number) => `Tuesday, ${day} March 2027, 9:05 AM`,
    decimal: ".",
  },
  {
    header: "标识符,姓名,学号,状态,成绩,最高成绩,成绩可以更改,最后修改（作业）,在线文本,最后修改（成绩）,评语",
    participant: "参与者",
    time: (day: number) => `2027年03月${day}日 星期二 09:05`,
    decimal: ".",
  },
  {
    header:
      "ID,Vollständiger Name,ID-Nummer,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Texteingabe online,Zuletzt geändert (Bewertung),Feedback als Kommentar",
    participant: "Teilnehmer/in",
    time: (day: number) => `Dienstag, ${day}. März 2027, 09:05`,
    decimal: ",",
  },
])("Moodle: the worksheet and the feedback zip, for $participant", async ({ header, participant, time, decimal }) => {
  const points = (whole: number) => `${whole}${decimal}00`;
  const row = (id: number, name: string, submitted: string, mark = "", text = "") => [
    participant + id,
    name,
    `00${id}`,
    "",
    mark,
    points(10),
    "",
    submitted,
    text,
    "-",
    "- kept",
  ];
  const worksheet = [
    header.split(","),
    row(31, "Same Name", time(1), "", "=1+1"),
    row(32, "Same Name", time(2)),
    row(33, "Corrupt Zip", time(1), points(7)),
    row(34, "Nothing Sent", "-"),
  ];
  const download = zip({
    ...within("Same Name_31_assignsubmission_file/", FIRST),
    ...within("Same Name_32_assignsubmission_file/", BOTH),
    "Corrupt Zip_33_assignsubmission_file/lab.zip": "PK\x03\x04",
  });
  const cwd = smallCourse(
    {},
    { late: LATE },
    { "moodle.zip": download, "sheet.csv": stringify(worksheet, { bom: true }) },
  );
  expect((await grade(["moodle.zip", "--roster", "sheet.csv"], { cwd })).exitCode).toBe(3);

  const filled = withMarks(worksheet, 4, { 1: points(4), 2: points(9) });
  expect(table(cwd, "upload-moodle.csv")).toEqual(withMarks(filled, 8, { 1: "'=1+1" }).slice(0, 3));
  const feedback = await unzip(report(cwd, "feedback-moodle.zip"));
  expect(Object.entries(feedback)).toEqual(
    [31, 32].map((id) => [
      `Same Name_${id}_assignsubmission_file/report.html`,
      report(cwd, `students/00${id}/report.html`).toString(),
    ]),
  );
});

test("Blackboard: receipts, attempts and the Grade Center's tab-separated sheet", async () => {
  const attempt = (user: string, time: string, files: Record<string, string>) => {
    const stem = `Maze lab_${user}_attempt_2027-03-${time}`;
    const stored = (name: string) => `${stem}_${name.replace(".", "281.")}`;
    const list = Object.keys(files).map((name) => `\tOriginal filename: ${name}\r\n\tFilename: ${stored(name)}\r\n`);
    return [
      {
        name: `${stem}.txt`,
        content: `Name: A Student (${user})\r\nAssignment: Maze lab\r\n\r\nFiles:\r\n${list.join("\r\n")}`,
      },
      ...Object.entries(files).map(([name, content]) => ({ name: stored(name), content })),
    ];
  };
  const download = zip([
    ...attempt("s_twice", "01-10-00-00", FIRST),
    ...attempt("s_twice", "02-00-10-00", BOTH),
    ...attempt("s_once", "01-23-59-30", FIRST),
  ]);
  const sheet = [
    [
      "Last Name",
      "First Name",
      "Username",
      "Total [Total Pts: up to 50 Score] |11",
      "Maze lab [Total Pts: 50 Score] |12",
    ],
    ["Twice", "Tried", "s_twice", "", "Needs Grading"],
    ["Once", "Tried", "s_once", "", "Needs Grading"],
    ["Never", "Tried", "s_never", "", ""],
  ];
  const xls = Buffer.from(stringify(sheet, { delimiter: "\t", quoted: true, bom: true }), "utf16le");
  const cwd = smallCourse({}, { name: "Maze lab", late: LATE }, { "gradebook.zip": download, "gc.xls": xls });
  expect((await grade(["gradebook.zip", "--roster", "gc.xls"], { cwd })).exitCode).toBe(0);
  const marked = withMarks(sheet, 4, { 1: "45.00", 2: "20.00" }).slice(0, 3);
  expect(table(cwd, "upload-blackboard.csv")).toEqual(marked.map((row) => row.toSpliced(3, 1)));
});

test("Chaoxing: three levels of archives, with and without a GBK roster", async () => {
  const name = "班级1-迷宫(附件).zip";
  const download = zip([
    { name: gbk("0023001-张三.zip"), content: zip([{ name: gbk("迷宫.rar"), content: rar(within("lab/", BOTH)) }]) },
    { name: gbk("0023002-郑伟.zip"), content: zip({ "lab.7z": await sevenZip(FIRST) }) },
  ]);
  const cwd = smallCourse({}, { locale: "zh-CN" }, { [name]: download });
  const graded = [
    ["0023001", "张三", "graded", "100"],
    ["0023002", "郑伟", "graded", "40"],
  ];
  const marks = () =>
    table(cwd, "grades.csv")
      .slice(1)
      .map((row) => row.slice(0, 4));
  await grade([name], { cwd });
  expect(marks()).toEqual(graded);

  writeFileSync(join(cwd, "名单.csv"), gbk("学号,姓名\r\n0023001,张三\r\n0023002,郑伟\r\n0023003,李四\r\n"));
  await grade([name, "--roster", "名单.csv"], { cwd });
  expect(marks()).toEqual([...graded, ["0023003", "李四", "missing", ""]]);
});

test("overrides survive regrades into the submissions folder, which list what changed", async () => {
  const cwd = smallCourse(
    { ...within("appeal/", { ...FIRST, "second.txt": "no path" }), ...within("steady/", BOTH) },
    { overrides: "overrides.csv" },
    { "overrides.csv": "id,adjust,reason\n" },
  );
  const regrade = async () => {
    const { stderr } = await grade(["submissions", "--out", "submissions"], { cwd });
    const { results, students } = readResults(cwd, "submissions");
    expect([stderr, Object.keys(students), results.unmatched]).toEqual(["", ["appeal", "steady"], []]);
    return { changes: results.changes, ...students.appeal };
  };
  await regrade();
  writeFileSync(join(cwd, "overrides.csv"), "id,adjust,reason\nappeal,-5,no report\n");
  expect(await regrade()).toMatchObject({
    flags: ["override"],
    changes: [{ before: 40, after: 35, reasons: ["adjustments"] }],
  });
  writeFileSync(join(cwd, "submissions/appeal/second.txt"), BOTH["second.txt"]);
  expect((await regrade()).changes).toEqual([
    { id: "appeal", before: 35, after: null, reasons: ["submission", "status"] },
  ]);
  expect(await regrade()).toMatchObject({
    score: null,
    hold: { cause: { kind: "stale-override" }, suggestedScore: 95 },
  });
});
