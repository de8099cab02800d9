import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { grade, tempFolder, writeFiles } from "../support/cli.ts";
import { configWith, filesIn, inC, inJavaScript, inPython, readResults, smallCourse } from "../support/small-course.ts";

const SETTINGS = { similarity: true, roster: "canvas.csv", overrides: "overrides.csv" };
const IDS = ["broken", "copy", "missing", "original", "right", "wrong", "学生"];
const cwd = smallCourse(
  {
    "broken.c": "int main( {",
    "copy.c": inC().replaceAll("walk", "go"),
    "original.c": inC(),
    "right.js": inJavaScript(),
    "wrong.py": inPython('print("no path")'),
    "学生.py": inPython(),
    "nobody.py": "",
  },
  SETTINGS,
  {
    "canvas.csv": `Student,ID,SIS User ID,SIS Login ID,Section,Maze lab (7)\n    Points Possible,,,,,100\n${IDS.map((id, index) => `${id},${index + 1},${id},${id},A,`).join("\n")}\n`,
    "overrides.csv": "id,adjust,reason\nwrong,5,appeal\n",
  },
);
const shard = (part: string, out: string, ...flags: string[]) =>
  grade(["submissions", "--shard", part, "--out", out, ...flags], { cwd });
const merge = (...args: string[]) => grade(["merge", ...args], { cwd });

beforeAll(async () => {
  for (const index of [1, 2, 3]) expect((await shard(`${index}/3`, `s${index}`, "--no-cache")).exitCode).toBe(0);
});

test("merged shards equal an unsharded run, file for file, with no config or submissions at hand", async () => {
  const whole = await grade(["submissions", "--no-cache"], { cwd });
  const elsewhere = tempFolder();
  for (const name of ["s1", "s2", "s3"]) cpSync(join(cwd, name), join(elsewhere, name), { recursive: true });
  expect(await grade(["merge", "s3", "s1", "s2"], { cwd: elsewhere })).toEqual(whole);
  expect(filesIn(join(elsewhere, "reports"))).toEqual(filesIn(join(cwd, "reports")));

  const { results, students } = readResults(elsewhere);
  expect(Object.keys(students)).toEqual(IDS);
  expect([students.missing.status, students.wrong.score]).toEqual(["missing", 5]);
  // They fall in different shards.
  expect(results.similar.map(({ ids }) => ids)).toContainEqual(["copy", "original"]);
  expect(Object.keys(readResults(cwd, "s1").students)).toEqual(["broken", "original", "学生"]);
});

test("--min-score applies to the merged class", async () => {
  expect((await merge("s1", "s2", "s3", "--out", "strict", "--min-score", "50")).exitCode).toBe(1);
});

test("a shard may be empty, and an ungraded student is still so after the merge", async () => {
  const small = smallCourse({ "damaged.zip": "PK\x03\x04 cut short" });
  const codes = [];
  for (const index of [1, 2])
    codes.push((await grade(["submissions", "--shard", `${index}/2`, "--out", `s${index}`], { cwd: small })).exitCode);
  codes.push((await grade(["merge", "s1", "s2"], { cwd: small })).exitCode);
  expect(codes).toEqual([3, 0, 3]);
  expect(readResults(small).students.damaged).toMatchObject({ status: "ungraded", score: null });
});

const altered = (file: string, change: ((text: string) => string) | null) => async () => {
  cpSync(join(cwd, "s3"), join(cwd, "odd"), { recursive: true });
  if (change) writeFiles(cwd, { [`odd/${file}`]: change(readFileSync(join(cwd, "odd", file), "utf8")) });
  else rmSync(join(cwd, "odd", file));
};
const underConfig = (text: string) => () => {
  writeFiles(cwd, { "other.yaml": text });
  return shard("3/3", "odd", "--config", "other.yaml");
};

test.each([
  ["repeated", "2/3 is repeated", () => shard("2/3", "odd")],
  ["split another way", "split the class differently", () => shard("3/4", "odd")],
  ["of other mazes", "different assignments", underConfig(configWith({ ...SETTINGS, rules: { moves: 8 } }))],
  ["of other weights", "different assignments", underConfig(configWith(SETTINGS).replace(":40", ":30"))],
  ["of another class", "different classes", underConfig(configWith({ ...SETTINGS, roster: undefined }))],
  ["from another sandbox", "different sandboxes", () => shard("3/3", "odd", "--sandbox", "none")],
  ["from another version", "different versions", altered("records/shard.json", (text) => text.replace(/"}$/, '0"}'))],
  ["no shard", "is not a shard", () => grade(["submissions", "--out", "odd"], { cwd })],
  ["unfinished", "did not finish", altered("results.json", null)],
  ["cut short", "not the grader's results", altered("results.json", (text) => text.slice(0, 300))],
  ["short of a student", "its share", altered("results.json", (text) => text.replace(/^.*"missing".*\n/m, ""))],
  ["partly copied", "missing or damaged", altered("records/students/wrong.json", null)],
])("a shard that is %s is refused", async (_name, message, makeOdd) => {
  rmSync(join(cwd, "odd"), { recursive: true, force: true });
  await makeOdd();
  const { exitCode, stderr } = await merge("s1", "s2", "odd", "--out", "refused");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(join(cwd, "refused"))).toBe(false);
});

test("missing shards are named, and a shard is never the output", async () => {
  expect(await merge("s2")).toMatchObject({ exitCode: 2, stderr: "grade: shards are missing: 1/3, 3/3." });
  expect(await merge("s1", "s2", "s3", "--out", "./s1/")).toMatchObject({ exitCode: 2 });
});
