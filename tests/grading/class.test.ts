import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade } from "../support/cli.ts";
import { gradeCourse, inC, inPython, MORE_MAZES, smallCourse } from "../support/small-course.ts";

const HALF_RIGHT = inC('if (cols == 7) puts("no path"); else solve();');
const PLAIN = "{rows} {cols}\n{grid}\n{entry} {exit}\n";

test("a group's points are shared among its mazes, and a failing class still exits with 0", async () => {
  const { exitCode, students } = await gradeCourse(smallCourse({ "half.c": HALF_RIGHT }, {}, MORE_MAZES));
  expect(exitCode).toBe(0);
  expect(students.half).toMatchObject({ status: "graded", score: 70, maxScore: 100 });
  expect(students.half.cases.at(-1)).toMatchObject({
    fixture: "second",
    verdict: "wrong-answer",
    fault: "false-no-path",
  });
});

test("a right 'no path' earns nothing for a program that solves no maze", async () => {
  const { students } = await gradeCourse(smallCourse({ "lazy.c": inC('puts("no path");') }, {}, MORE_MAZES));
  expect(students.lazy.cases.filter(({ verdict }) => verdict === "pass")).toHaveLength(1);
  expect(students.lazy.score).toBe(0);
});

test.each([
  ["40", 0],
  ["40.5%", 1],
])("--min-score %s exits with %i", async (percent, code) => {
  expect((await gradeCourse(smallCourse({ "half.c": HALF_RIGHT }), ["--min-score", percent])).exitCode).toBe(code);
});

test.each([
  ["--jobs", "0"],
  ["--shard", "3/2"],
  ["--shard", "0/2"],
  ["--min-score", "high"],
  ["--sandbox", "off"],
  ["--jbos"],
])("%s %s is bad usage", async (...flags) => {
  const { exitCode, stderr } = await gradeCourse(smallCourse({}), flags);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(flags[0])]);
});

test("a maze can be given in a named file or an argument, and the answer taken from a file", async () => {
  const reading = (path, main = "solve();") =>
    inC(main).replace('scanf("%d %d", &rows', `freopen(${path}, "r", stdin); $&`);
  const input = [
    PLAIN,
    { template: PLAIN, file: "in.txt" },
    { template: PLAIN, argument: true },
    { template: PLAIN, file: "in.txt", answerFile: "out.txt" },
  ];
  const students = {
    "named.c": reading('"in.txt"'),
    "argument.c": reading('argc > 1 ? argv[1] : ""'),
    "answers-in-file.c": reading('"in.txt"', 'freopen("out.txt", "w", stdout); solve();'),
  };
  const { results } = await gradeCourse(smallCourse(students, { input }));
  expect(results.students.map(({ score }) => score)).toEqual([100, 100, 100]);
});

test("each student gets time and memory at several sizes, as far as the answers are right", async () => {
  const students = { "python.py": inPython(), "small.c": inC('if (rows < 15) solve(); else puts("no path");') };
  const cwd = smallCourse(students, { benchmark: { sizes: [9, 21], repeats: 3 } });
  const outcome = await gradeCourse(cwd);
  const point = (size) => ({ size, runs: 3, cpuMs: expect.any(Number), memoryKb: expect.any(Number) });
  expect(outcome.students.python.benchmark).toEqual([point(9), point(21)]);
  expect(outcome.students.small.benchmark).toEqual([point(9)]);
  expect(outcome.results.reference.map(({ size }) => size)).toEqual([9, 21]);
  const { memoryKb } = outcome.students.python.benchmark[0];
  expect(readFileSync(join(cwd, "reports/students/python/benchmark.json"), "utf8")).toContain(String(memoryKb));
});

test("a Chinese file name builds, whatever the TA's locale", async () => {
  const cwd = smallCourse({ "student/迷宫.c": inC() });
  expect((await gradeCourse(cwd, [], { env: { LC_ALL: "C.UTF-8" } })).students.student.score).toBe(100);
});

test("echoing and drawing a large maze is no offence", async () => {
  const draws = `#include <stdio.h>
    int main() { int n, m, x; scanf("%d %d", &n, &m);
      for (int pass = 0; pass < 2; pass++) for (int i = 0; i < n * m; i++) printf(i % m == m - 1 ? "0  \\n" : "0  ");
      for (int i = 0; i < m; i++) printf("(0,%d)\\n", i);
      for (int i = 1; i < n; i++) printf("(%d,%d)\\n", i, m - 1); }`;
  const files = {
    "large.yaml": `entry: [0, 0]\nexit: [1199, 1199]\ngrid: |\n${`  ${"0".repeat(1200)}\n`.repeat(1200)}`,
  };
  const groups = [{ name: "large", points: 1, fixtures: ["large.yaml"] }];
  expect((await gradeCourse(smallCourse({ "draws.c": draws }, { groups }, files))).verdicts.draws).toEqual(["pass"]);
});

test("an appeal shows one student's input, output and reading on one maze", async () => {
  const cwd = smallCourse({ "half.c": HALF_RIGHT });
  const hidden = await grade(["rerun", "submissions", "half", "Hidden 1"], { cwd });
  expect(hidden.exitCode).toBe(1);
  expect(hidden.stdout).toContain("0 0 0 1 0 0 0");
  expect(hidden.stdout).toContain("no path");
  expect((await grade(["rerun", "submissions", "half", "first"], { cwd })).exitCode).toBe(0);
  const unknown = await grade(["rerun", "submissions", "half", "frist"], { cwd });
  expect([unknown.exitCode, unknown.stderr]).toEqual([2, expect.stringContaining("first")]);
});
