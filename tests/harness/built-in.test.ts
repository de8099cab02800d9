import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { projectRoot, writeFiles } from "../support/cli.ts";
import { filesIn, gradeCourse } from "../support/small-course.ts";
import { builtIn, enrol, failures, fourMovesCourse, presetCourse, swapsOf } from "./built-in-course.ts";
import { SCRIPTS } from "./built-in-scripts.ts";

const heldFor = (kind, more = {}) => ({ status: "ungraded", score: null, hold: { cause: { kind }, ...more } });

function expectFullMarks(student) {
  expect(failures(student)).toEqual([]);
  expect(student).toMatchObject({ status: "graded", score: 100, flags: [] });
  expect(swapsOf(student)).toHaveLength(12);
}

describe("a student's own maze", () => {
  let [cwd, students, submitted] = [];
  beforeAll(async () => {
    cwd = enrol(fourMovesCourse(), "four-moves");
    writeFiles(join(cwd, "submissions"), SCRIPTS);
    submitted = filesIn(join(cwd, "submissions"));
    ({ students } = await gradeCourse(cwd));
  });

  test.each([
    "textbook-ring",
    "oversized-array",
    "flat-array",
    "characters-drawn",
    "wide-walls",
    "booleans",
    "vector-of-strings",
    "java-rows",
    "triple-quoted",
    "omits-entry",
    "appended-rows",
    "spare-maze",
    "numbered-ends",
    "walls-by-assignment",
    "wall-added-later",
    "menu-and-ends",
    "two-mazes",
    "no-walls",
  ])("%s earns full marks", (id) => expectFullMarks(students[id]));

  test("a search that lacks a move passes its own maze and fails some swaps", () => {
    const student = students["never-goes-up"];
    expect(student.cases[0]).toMatchObject({ fixture: "own-maze", verdict: "pass" });
    expect(new Set(failures(student).map(({ fault }) => fault))).toEqual(new Set(["false-no-path"]));
    expect(student.status).toBe("graded");
  });

  test("a program that finds the exit but prints no route is marked, and earns nothing", () => {
    expect(students["only-the-goal"]).toMatchObject({ status: "graded", score: 0 });
  });

  test("a greeting is not taken for a way of saying that there is no path", () => {
    expect(failures(students["greets-only"]).map(({ fault }) => fault)).toEqual(["no-answer", "no-answer"]);
  });

  test("a program that asks for its ends and ignores them is left to the TA", () => {
    expect(students["ignores-ends"]).toMatchObject({ status: "ungraded", score: null });
  });

  test("the submitted files stay as they were", () => {
    expect(filesIn(join(cwd, "submissions"))).toEqual(submitted);
  });
});

test("a GBK source with one of the assignment's mazes in a ring earns full marks", async () => {
  const { students } = await gradeCourse(enrol(presetCourse("lab", builtIn), "lab"));
  expectFullMarks(students["ringed-gbk"]);
  expect(students["ringed-gbk"].cases[0].fixture).toBe("ten-by-ten");
});

describe("any way out", () => {
  let students;
  beforeAll(async () => {
    const cwd = enrol(presetCourse("border"), "border");
    const sample = readFileSync(join(projectRoot, "assets/presets/border.c"), "utf8");
    writeFiles(join(cwd, "submissions"), {
      "sample.c": sample,
      "plain-marks.c": sample.replace("!= 0 && label[row][col] <= length", "!= 0"),
      "exit-in-line.c": sample.replace("length > 1 &&", "row != ENTRY_ROW && col != ENTRY_COL &&"),
    });
    ({ students } = await gradeCourse(cwd));
  });

  test.each(["sample", "first-way-out", "nearest-way-out"])("%s earns full marks", (id) =>
    expectFullMarks(students[id]),
  );

  test("marks that are never undone fail on loops", () => {
    expect(
      failures(students["plain-marks"])
        .slice(1)
        .map(({ fault }) => fault),
    ).toContain("not-shortest");
  });

  test("a missed exit in the entry's row or column costs a quarter of the swaps", () => {
    expect(failures(students["exit-in-line"]).map(({ fixture }) => fixture)).toEqual(["swap-2", "swap-6", "swap-10"]);
  });

  test("a typed answer beside the maze is held, with nothing suggested for it", () => {
    expect(students["typed-answer"]).toMatchObject(heldFor("fixed-answer", { suggestedScore: 0 }));
  });

  test("a typed answer with no maze is named, and left to the TA", () => {
    expect(students["answer-alone"]).toMatchObject(heldFor("fixed-answer"));
  });
});

test("where the maze should be read, the student is held and the swaps suggest a mark", async () => {
  const names = ["flat-array.c", "walls-by-assignment.py"].map((name) => `four-moves/${name}`);
  const cwd = enrol(fourMovesCourse("{rows} {cols}\n{grid}\n{entry} {exit}\n"), ...names, "border/answer-alone.c");
  const { students } = await gradeCourse(cwd);
  expect(students["flat-array"]).toMatchObject(heldFor("ignores-input", { suggestedScore: 100 }));
  expect(students["flat-array"].hold.cause).toEqual({ kind: "ignores-input", solved: 12, tried: 12 });
  expect(students["answer-alone"]).toMatchObject(heldFor("fixed-answer"));
  expect(students["walls-by-assignment"]).toMatchObject(heldFor("ignores-input", { suggestedScore: 100 }));
});
