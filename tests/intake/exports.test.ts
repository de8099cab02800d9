import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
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
async function upload(titles: string, marks: string) {
  const points = titles.replace(/[^,]+/g, "10.00");
  const { sheet } = await readFolder(
    {},
    `Student,ID,Section,${titles}\nPoints Possible,,,${points}\nOnly,007,A,${marks}`,
  );
  const files = await renderExports(resultsOf(), sheet, null);
  const rows = parse(files["upload-canvas.csv"]).map((row) => row.slice(3).join());
  return { titles: rows[0], marks: rows[2], note: describeUploads(resultsOf(), sheet, "reports").join() };
}

describe("the column of marks", () => {
  test.each([
    ["Maze quiz (1),maze (2)", "1,2", "1,8.00"],
    ["Maze quiz (1),Lab 3: Maze (2)", "1,2", "1,8.00"],
    ["Stacks (1),实验三 迷宫 (2)", "1,", "1,8.00"],
    ["Lab 3 (1)", "", "8.00"],
    ["Maze (1)", "EX", "EX"],
  ])("is found among %s", async (titles, before, marks) => {
    expect(await upload(titles, before)).toEqual({ titles, marks, note: expect.stringContaining("out of 10") });
  });

  test.each([
    ["Maze quiz (1)", "1"],
    ["Maze report (1),Maze program (2)", ","],
  ])("is added beside %s, which may be other work", async (titles, marks) => {
    const note = expect.stringContaining('"Maze" was added');
    expect(await upload(titles, marks)).toEqual({ titles: `${titles},Maze`, marks: `${marks},80.00`, note });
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
  const cells = strFromU8(unzipSync(files["grades.xlsx"])["xl/worksheets/sheet1.xml"]);
  expect(cells).toMatch(/<c r="B2"[^>]* t="(s|inlineStr)"/);
  expect(cells).not.toContain("<f>");
});
