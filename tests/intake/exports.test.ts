import { parse } from "csv-parse/sync";
import { unzip } from "./archives.ts";
import { describe, expect, test } from "vitest";
import { describeUploads, renderExports } from "../../src/report/exports/exports.ts";
import { readFolder } from "./read-class.ts";
import { scored } from "./scored.ts";

const resultsOf = (student = {}) => ({
  assignment: { name: "Maze", locale: "en", groups: [{ name: "all", points: 100 }] },
  lms: "canvas",
  students: [scored(student)],
});

/** Fills a gradebook with these columns and one student, who has these marks so far. */
async function upload(titles: string, marks: string, column?: string) {
  const points = titles.replace(/[^,]+/g, "10.00");
  const read = await readFolder({}, `Student,ID,Section,${titles}\nPoints Possible,,,${points}\nOnly,007,A,${marks}`);
  const sheet = { ...read.sheet, column };
  const files = await renderExports(resultsOf(), sheet, null);
  const rows = parse(files["upload-canvas.csv"]).map((row) => row.slice(3).join());
  return { titles: rows[0], marks: rows[2], note: describeUploads(resultsOf(), sheet, "reports").join() };
}

describe("the column of marks", () => {
  test.each([
    ["Maze quiz (1),maze (2)", undefined, "maze (2)"],
    ["Maze (1),Lab 3: Maze (2)", "Lab 3: Maze", "Lab 3: Maze (2)"],
    ["Maze (1),Maze (2)", "2", "Maze (2)"],
    ["Maze (1),Maze (2)", "Maze (1)", "Maze (1)"],
  ])("among %s, with --column %s, is %s", async (titles, column, chosen) => {
    const note = expect.stringContaining("out of 10");
    expect(await upload(titles, "1,2", column)).toEqual({ titles: chosen, marks: "8.00", note });
  });

  test.each([
    ["Maze quiz (1)", "1"],
    ["Lab 2: Maze (1)", "1"],
    ["Lab 3 (1)", ""],
    ["Maze report (1),实验三 迷宫 (2)", ","],
  ])("is added in place of %s, which may be other work", async (titles, marks) => {
    const note = expect.stringContaining('"Maze" was added');
    expect(await upload(titles, marks)).toEqual({ titles: "Maze", marks: "80.00", note });
  });

  test("is refused if two have the title, or none has the one named", async () => {
    await expect(upload("Maze (1),Maze (2)", ",")).rejects.toThrow(/several columns.*"Maze \(1\)", "Maze \(2\)"/);
    await expect(upload("Maze (1)", "", "Mace")).rejects.toThrow(/no column "Mace"/);
  });

  test("is refused if its full marks are no number, since marks are scaled to them", async () => {
    const { sheet } = await readFolder({}, "Student,ID,Section,Maze (1)\nPoints Possible,,,#REF!\nOnly,007,A,");
    await expect(renderExports(resultsOf(), sheet, null)).rejects.toThrow(/"Maze" are "#REF!"/);
  });

  test("leaves out an excused student", async () => {
    expect(await upload("Maze (1)", "EX")).toMatchObject({ titles: "Maze (1)", marks: undefined });
  });
});

test("a gradebook's semicolons and decimal commas are kept", async () => {
  const gradebook = "Student;ID;Section;Maze (1)\r\nPoints Possible;;;1.000,00\r\nOnly;007;A;";
  const files = await renderExports(resultsOf(), (await readFolder({}, gradebook)).sheet, null);
  expect(files["upload-canvas.csv"]).toBe(`${gradebook}800,00\r\n`);
});

test.each(["=1+1", "+1", "-1+1", "@SUM(1)", "\t=1", "\n=1", " =1", "＝1"])("the name %j stays text", async (name) => {
  const files = await renderExports(resultsOf({ id: name, name }), null, null);
  expect(parse(files["grades.csv"], { bom: true })[1].slice(0, 2)).toEqual([`'${name}`, `'${name}`]);
  const cells = (await unzip(files["grades.xlsx"]))["xl/worksheets/sheet1.xml"];
  expect(cells).toMatch(/<c r="B2"[^>]* t="(s|inlineStr)"/);
  expect(cells).not.toContain("<f>");
});
