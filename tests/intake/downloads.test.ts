import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { safeFolderNames } from "../../src/intake/folder-names.ts";
import { tempFolder } from "../support/cli.ts";
import { gbk } from "../support/encodings.ts";
import { tarGz, zip } from "./archives.ts";
import { readArchive, readFolder } from "./read-class.ts";

const named = (names: string[]) => Object.fromEntries(names.map((name) => [name, name]));
const idsOf = async (...names: string[]) => (await readFolder(named(names))).submissions.map(({ id }) => id);

describe("a plain folder", () => {
  test.each([
    [["ok-c", "wrong_answer_1", "wrong_answer_2", "time_limit_1_2"]],
    [["case_1_2_a", "other_3_4_b"]],
    [["lab_3_2023001_a", "lab_3_2023002_b"]],
    [["a_2024_103_maze", "b_2024_103_maze", "c_2025_104_maze"]],
    [["a_2023001_1_maze", "b_2023002_1_maze"]],
    [["2023001_张三", "2023002-李四", "007", "7"]],
    [["Same", "same", "a..b", "-rf", "v1.2", "caf\u00e9", "cafe\u0301", "__proto__"]],
  ])("takes %j as ids, exactly", async (ids) => {
    expect(await idsOf(...ids.map((id) => `${id}/maze.c`))).toEqual(ids.toSorted());
    expect(await idsOf(...ids.map((id) => `${id}.c`))).toEqual(ids.toSorted());
  });

  test("keeps apart programs that share a stem", async () => {
    expect(await idsOf("a.c", "a.py", "a/maze.c", "a.c.py")).toEqual(["a", "a.c", "a.c (2)", "a.py"]);
  });

  test("gives a header, a note or a report to the program of its stem, and lists staff files", async () => {
    const { work, strays } = await readFolder(named(["a.c", "a.h", "a.txt", "a.pdf", "README.md", ".DS_Store"]));
    expect(work).toEqual({ a: named(["a.c", "a.h", "a.txt"]) });
    expect(strays).toEqual(["README.md"]);
  });

  test("may be a class of one", async () => {
    expect(await idsOf("only/solver.c", "only/stack.c")).toEqual(["only"]);
    expect(Object.keys((await readArchive(zip({ "only/maze.c": "", "only/stack.c": "" }))).work)).toEqual(["only"]);
  });

  test("is found inside what it was packed in", async () => {
    const files = { "class/a/maze.c": "a", "class/b.c": "b", "class/b.h": "", "class/maze.md": "" };
    const twice = zip({ "class.zip": zip({ "a.zip": zip({ "maze.c": "" }), "b.zip": zip({ "maze.c": "" }) }) });
    for (const bytes of [zip(files), tarGz(tempFolder(files)), twice]) {
      expect(Object.keys((await readArchive(bytes)).work)).toEqual(["a", "b"]);
    }
  });

  test("decodes GBK names together, since 郑伟 alone is valid UTF-8", async () => {
    const { work } = await readArchive(zip(["1_郑伟.c", "2_张三.c"].map((name) => ({ name: gbk(name) }))));
    expect(Object.keys(work)).toEqual(["1_郑伟", "2_张三"]);
  });

  test("that is no archive is refused by name", async () => {
    await expect(readArchive(Buffer.from("text"))).rejects.toThrow(/download.zip is corrupt/);
  });
});

describe("a Canvas download", () => {
  test("restores the names of resubmitted files", async () => {
    const { lms, work } = await readArchive(
      zip({
        "again_101_9001_maze-2.c": '#include "stack.h"\nmain',
        "again_101_9002_stack-1.h": "stack",
        "both_102_9003_Maze.java": "older",
        "both_102_9004_Maze-0f8fad5b-d9cb-469f-a165-70867728950e.java": "newer",
        "tar_103_9005_a.tar-1.gz": tarGz(tempFolder({ "maze.c": "main" })),
        "own_104_9006_part-1.c": '#include "stack-1.h"\nmain',
        "own_104_9007_part-2.c": "rest",
        "own_104_9008_stack-1.h": "stack",
        "saved_105_9009_loops-1-1.txt": "path",
      }),
    );
    expect(lms).toBe("canvas");
    expect(Object.keys(work[101])).toEqual(["maze.c", "stack.h"]);
    expect(work[102]).toEqual({ "Maze.java": "newer" });
    expect(work[103]).toEqual({ "maze.c": "main" });
    expect(Object.keys(work[104])).toEqual(["part-1.c", "part-2.c", "stack-1.h"]);
    expect(work[105]["loops-1.txt"]).toBe("path");
  });

  test("reads late, Chinese, anonymous and typed entries", async () => {
    const { submissions, work } = await readFolder(named(["张三_LATE_101_9001_2023_1_a.c", "o_neil_102_text.html"]));
    expect(submissions).toMatchObject([
      { id: "101", name: "张三", markedLate: true },
      { id: "102", name: "o_neil", markedLate: false },
    ]);
    expect(work[102]).toMatch(/typed answer/);
    expect(await idsOf("anon_aB3xZ_9001_a.c", "LATE_anon_Qw9k2_9002_a.c")).toEqual(["Qw9k2", "aB3xZ"]);
  });

  test("splits names that are or end in numbers, by the gradebook's ids where it has them", async () => {
    expect(await idsOf("2023001_1001_50000_a.c", "2023001_1001_50001_a.h", "2023002_1002_50002_a.c")).toEqual([
      "1001",
      "1002",
    ]);
    expect(await idsOf("team_1_1001_50001_a.c", "team_2_LATE_1002_50002_a.c", "team_3_1003_text.html")).toEqual([
      "1001",
      "1002",
      "1003",
    ]);
    const files = { "classof_2027_1001_50001_a.c": "1", "small_7_50002_2023_a.c": "2" };
    const { work } = await readFolder(files, "Student,ID,Section\nClass Of,1001,A\nSmall,7,A");
    expect(work).toEqual({ 1001: { "a.c": "1" }, 7: { "2023_a.c": "2" } });
  });

  test("that is anonymous is not joined to a gradebook, even by an id of digits", async () => {
    const read = readFolder({ "anon_12345_9001_a.c": "1" }, "Student,ID,Section\nOther Student,12345,A");
    await expect(read).rejects.toThrow(/hidden the students' names/);
  });

  test("grades work that the TA has added, and lists other files", async () => {
    const { work, strays } = await readFolder(named(["a_101_9001_a.c", "b_102_9002_b.c", "mailed.c", "notes.txt"]));
    expect(Object.keys(work)).toEqual(["101", "102", "mailed"]);
    expect(strays).toEqual(["notes.txt"]);
  });
});

test.each(["/", "_/", "_"])("a Moodle download whose names end in %s is read", async (end) => {
  const { lms, submissions, work } = await readArchive(
    zip({
      [`Two Files_31_assignsubmission_file${end}my_maze.c`]: "main",
      [`Two Files_31_assignsubmission_file${end}stack.h`]: "stack",
      [`Two Files_31_assignsubmission_onlinetext${end}onlinetext.html`]: "note",
    }),
  );
  expect([lms, submissions[0].name]).toEqual(["moodle", "Two Files"]);
  expect(work).toEqual({ 31: { "my_maze.c": "main", "stack.h": "stack" } });
});

test("a Blackboard download without receipts counts the latest attempt", async () => {
  const { work, strays } = await readFolder({
    "Lab_3_two_tries_attempt_2027-03-01-09-00-00_maze.c": "older",
    "Lab_3_two_tries_attempt_2027-03-01-10-00-00_maze.c": "newer",
    "Lab_3_chinese_尝试_2027-03-01-09-00-00_maze.c": "only",
  });
  expect(work).toEqual({ two_tries: { "maze.c": "newer" }, chinese: { "maze.c": "only" } });
  expect(strays).toEqual(["Lab_3_two_tries_attempt_2027-03-01-09-00-00_maze.c"]);
});

test.each(["/", " - "])("a Brightspace download whose names end in %j counts the latest attempt", async (end) => {
  const { lms, work, submissions, strays } = await readFolder({
    [`11-900 - Tried Twice - Feb 27, 2027 1159 PM${end}maze.c`]: "older",
    [`11-900 - Tried Twice - Mar 1, 2027 1205 AM${end}lab 3 - final.c`]: "newer",
    [`11-900 - Tried Twice - Mar 1, 2027 1205 AM${end}stack.h`]: "stack",
    [`12-900 - Day-First Clock- 2 March 2027 2130${end}maze.c`]: "only",
    "index.html": "",
  });
  expect([lms, strays.length]).toEqual(["brightspace", 1]);
  expect(work).toEqual({ 11: { "lab 3 - final.c": "newer", "stack.h": "stack" }, 12: { "maze.c": "only" } });
  expect(submissions.map(({ submittedAt }) => submittedAt)).toEqual(["2027-03-01T00:05:00", "2027-03-02T21:30:00"]);
});

describe("report folders", () => {
  test("are the ids, where those are ordinary", () => {
    const ids = ["007", "ok-c", "wrong_answer_1", "2023001_张三", "Two Words"];
    expect([...safeFolderNames(ids).values()]).toEqual(ids);
  });

  test("are safe, and distinct even where case is ignored", () => {
    const part = fc.constantFrom(
      "a",
      "A",
      "..",
      ".",
      "/",
      "\\",
      " ",
      "\u00e9",
      "e\u0301",
      "con",
      "\0",
      ":",
      "张".repeat(50),
    );
    const id = fc.array(part, { maxLength: 3 }).map((parts) => parts.join(""));
    const property = fc.property(fc.uniqueArray(id, { maxLength: 40 }), (ids) => {
      const names = [...safeFolderNames(ids).values()];
      expect(new Set(names.map((name) => name.normalize().toLowerCase())).size).toBe(ids.length);
      for (const name of names) {
        expect(name).not.toMatch(/^$|^\.|\.\.|[/\\:\0]|[. ]$|^con(\.|$)/i);
        expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a student's files", () => {
  test("are missing if the folder holds only litter", async () => {
    const { work } = await readFolder(named(["a/.gitkeep", "b/src/.DS_Store", "c/maze.c"]));
    expect(work).toEqual({ a: "missing", b: "missing", c: { "maze.c": "c/maze.c" } });
  });

  test("keep jars, and classes that have no source", async () => {
    const { work } = await readFolder(named(["a/A.java", "a/A.class", "a/A$1.class", "a/S.class", "a/s.jar", "b/b.c"]));
    expect(Object.keys(work.a)).toEqual(["A.java", "S.class", "s.jar"]);
  });

  test("keep another version in an archive whole, and drop a copy", async () => {
    const loose = { "a/m.c": "1", "a/s.h": "s", "b/m.c": "1" };
    const archives = { "a/final.zip": zip({ "m.c": "2", "s.h": "s" }), "b/all.zip": zip({ "m.c": "1" }) };
    const { work } = await readFolder({ ...loose, ...archives });
    expect(work).toEqual({ a: { "m.c": "1", "s.h": "s", "final/m.c": "2", "final/s.h": "s" }, b: { "m.c": "1" } });
  });
});
