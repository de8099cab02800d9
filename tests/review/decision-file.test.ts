import { join } from "node:path";
import { expect, test } from "vitest";
import { asStored, openDecisionFile } from "../../src/review/decision-file.ts";
import { readText, tempFolder } from "../support/cli.ts";

const IDS = ["2023001", "2023002", "007", "202301010101"];

function fileOf(content) {
  const cwd = tempFolder({ "overrides.csv": content });
  const open = (isBrightspace = false) =>
    openDecisionFile(join(cwd, "overrides.csv"), IDS, { maxScore: 100, handMarked: [] }, isBrightspace);
  const save = async (row) => (await open()).save(new Map([[row.id, [asStored(row)]]]));
  return { open, save, text: () => readText(cwd, "overrides.csv") };
}

const GBK_REASON = Buffer.from("c3bbd3d0b1a8b8e6", "hex");

test.each([
  ["a BOM and quotes", '\ufeff"id","adjust","reason"\r\n"2023001","-5","没有报告"\r\n'],
  ["GBK", Buffer.concat([Buffer.from("id,adjust,reason\r\n2023001,-5,"), GBK_REASON])],
  ["UTF-16 and tabs", Buffer.from("\ufeffid\tadjust\treason\r\n2023001\t-5\t没有报告\r\n", "utf16le")],
  ["semicolons and empty columns", "id;section;adjust;reason;;\n2023001;;-5;没有报告;;\n;;;;;\n"],
  ["a repeated header", "id,adjust,reason\n2023001,-5,没有报告\nid,adjust,reason\n"],
])("a save keeps the rows of a file with %s", async (_name, content) => {
  const file = fileOf(content);
  await file.save({ id: "2023002", score: "7.5", reason: "a; b, c" });
  const saved = await file.open();
  expect(saved.rowsOf("2023001")).toMatchObject([{ adjust: "-5", reason: "没有报告" }]);
  expect(saved.rowsOf("2023002")).toMatchObject([{ score: "7.5", reason: "a; b, c" }]);
});

test("what is saved opens rightly in Excel", async () => {
  const file = fileOf("sep=;\r\nid;score;reason\r\n");
  await file.save({ id: "007", score: "1", reason: "late" });
  expect(file.text()).toMatch(/^sep=;\r\n/);
  await file.save({ id: "202301010101", score: "2", reason: "迟交" });
  expect(file.text()).toMatch(/^\ufeff[^]*'007[^]*'202301010101/);
  expect((await file.open()).rowsOf("007")).toMatchObject([{ score: "1" }]);
});

test("a comment keeps the quotes at its ends", async () => {
  const [file, feedback] = [fileOf(""), '"rows" is read after "cols"'];
  await file.save({ id: "007", file: "maze.c", line: "3", feedback });
  expect((await file.open()).rowsOf("007")).toMatchObject([{ feedback }]);
});

test("an id with # before it is a row in a Brightspace class, and a note in any other", async () => {
  const file = fileOf("id,score,reason\n#2023001,75,by hand\n# 2023002,60,withdrawn\n");
  const brightspace = await file.open(true);
  expect(brightspace.rowsOf("2023001")).toMatchObject([{ id: "2023001", score: "75" }]);
  expect(brightspace.rowsOf("2023002")).toEqual([]);
  expect((await file.open()).rowsOf("2023001")).toEqual([]);
  await expect(fileOf("id,score,reason\n#2023009,75,mistyped\n").open(true)).rejects.toThrow(/2023009/);
  await expect(fileOf("id,main\n#2023001,maze.c\n").open(true)).rejects.toThrow(/without the #/);
});

test("an adjustment may be typed in full-width characters", async () => {
  const file = fileOf("");
  await file.save({ id: "007", adjust: "－５", reason: "－没有报告" });
  expect((await file.open()).rowsOf("007")).toMatchObject([{ adjust: "－５", reason: "－没有报告" }]);
});
