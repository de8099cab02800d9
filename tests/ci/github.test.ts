import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { renderClassSummary } from "../../src/report/ci/job-summary.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { grade, writeFiles } from "../support/cli.ts";
import { gradeCourse, HIDDEN_ROWS, inC, inPython, smallCourse } from "../support/small-course.ts";
import { annotationsIn, inActions } from "./runner.ts";

const BROKEN = "int main(void) {\n  return missing;\n}\n";
const CRASHING =
  "rows, cols = map(int, input().split())\nmaze = [input() for _ in range(rows)]; ends = [int(n) for n in input().split()][3]\nprint([][1])\n";
const summaryIn = (cwd: string) => readFileSync(join(cwd, "summary.md"), "utf8");

test("annotations point at the student's own file and line, by its path in the repository", async () => {
  const cwd = smallCourse({
    "single.c": BROKEN,
    "wrapped/lab 1, final/src/maze.c": BROKEN,
    "crashes/main.py": CRASHING,
    "right.py": inPython(),
  });
  const { stdout, exitCode } = await gradeCourse(cwd, [], { env: inActions(cwd) });
  expect(exitCode).toBe(0);
  expect(annotationsIn(stdout)).toMatchObject([
    { level: "error", file: "submissions/crashes/main.py", line: "3", message: expect.stringContaining("IndexError") },
    { level: "error", file: "submissions/single.c", line: "2", message: expect.stringContaining("missing") },
    { level: "error", file: "submissions/wrapped/lab 1, final/src/maze.c", line: "2" },
  ]);
  expect(summaryIn(cwd)).toContain("| right | 100 / 100 | 2/2 |");
});

test("grade test annotates and sums up a student's own repository", async () => {
  const cwd = smallCourse({}, {}, { "src/maze.c": BROKEN });
  const { stdout, exitCode } = await grade(["test", "."], { cwd, env: inActions(cwd) });
  expect(exitCode).toBe(1);
  expect(annotationsIn(stdout)).toMatchObject([{ file: "src/maze.c", line: "2", title: "Does not compile" }]);
  expect(summaryIn(cwd)).toContain("return missing;");

  writeFiles(cwd, { "src/maze.c": inC() });
  const fixed = await grade(["test", "."], { cwd, env: inActions(cwd) });
  expect([fixed.exitCode, annotationsIn(fixed.stdout)]).toEqual([0, []]);
  expect(summaryIn(cwd)).toContain("1 of 1 maze passed");
});

test("ten errors are annotated at most, and the summary fits beside what the step wrote", async () => {
  const students = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`s${index}.c`, BROKEN]));
  const cwd = smallCourse(students, {}, { "summary.md": "x".repeat(2 ** 20 - 200) });
  const { stdout } = await gradeCourse(cwd, [], { env: inActions(cwd) });
  expect(annotationsIn(stdout)).toHaveLength(10);
  expect(Buffer.byteLength(summaryIn(cwd))).toBeLessThanOrEqual(2 ** 20);
  expect(summaryIn(cwd)).toMatch(/\| s0 \|[^]*\|\n\n…\n$/);
});

test("a summary that cannot be written changes no exit code", async () => {
  const cwd = smallCourse({ "right.py": inPython() });
  const { exitCode, stderr } = await gradeCourse(cwd, [], { env: { GITHUB_STEP_SUMMARY: join(cwd, "no/such") } });
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("summary was not written")]);
});

test("nothing of a hidden maze is in the log, the summary or the JUnit file", async () => {
  const tell = 'if rows == 5: raise ValueError("leak" + "ed " + "".join(maze[0]))\nsolve()';
  const cwd = smallCourse({ "teller.py": inPython(tell) });
  const { stdout, stderr, verdicts } = await gradeCourse(cwd, [], { env: inActions(cwd) });
  expect(verdicts.teller).toEqual(["pass", "crash"]);
  const shown = [stdout, stderr, summaryIn(cwd), readFileSync(join(cwd, "reports/junit.xml"), "utf8")].join();
  expect(shown).not.toContain(HIDDEN_ROWS[0]);
});

test("5,000 students who fail 40 mazes fit GitHub's summary and GitLab's JUnit limits", async () => {
  const { results } = await gradeCourse(smallCourse({ "wrong.py": inPython('print("no path")') }, { locale: "zh-CN" }));
  const [student] = results.students;
  const cases = Array.from({ length: 40 }, (_, index) => ({ ...student.cases[index % 2], fixture: `maze-${index}` }));
  const students = Array.from({ length: 5000 }, (_, index) => ({ ...student, id: `2027${index}-学生`, cases }));
  expect(Buffer.byteLength(renderClassSummary({ ...results, students }))).toBeLessThan(2 ** 20);
  const junit = renderJunit({ ...results, students });
  expect(Buffer.byteLength(junit)).toBeLessThan(30e6);
  const names = junit.match(/<testcase classname="[^"]*" name="[^"]*"/g);
  expect(new Set(names).size).toBe(names.length);
  expect(junit.match(/<testsuite /g)).toHaveLength(5000);
});
