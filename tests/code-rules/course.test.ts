import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/load.ts";
import { studentResult } from "../../src/scoring/student-result.ts";
import { grade, readText, tempFolder, writeFiles } from "../support/cli.ts";
import { configWith, filesIn, gradeCourse, inC, smallCourse } from "../support/small-course.ts";

const cwd = tempFolder();
let students;

beforeAll(async () => {
  cpSync("examples/code-rules", cwd, { recursive: true });
  writeFiles(join(cwd, "submissions"), {
    "overrun/maze.c": inC("char *row = malloc(cols);\nrow[cols] = 0; free(row); solve();"),
    "still-in-use/maze.cpp": `#include <vector>\n${inC("kept = new int; std::vector<int> local(9); solve(); exit(0);", "int *kept;")}`,
  });
  ({ students } = await gradeCourse(cwd));
});

const reportOf = (id) => Object.values(filesIn(join(cwd, "reports/students", id))).join();

test("each broken rule costs its percentage once", () => {
  const scores = Object.fromEntries(Object.values(students).map(({ id, score }) => [id, score]));
  // The last two also search by recursion.
  expect(scores).toEqual({ "own-stack": 100, recursive: 80, leaks: 90, overrun: 70, "still-in-use": 80 });
});

test("the report shows the line", () => {
  expect(reportOf("recursive")).toMatch(/leads back to route_from[^]*maze\.py:13/);
  expect(reportOf("leaks")).toMatch(/never freed[^]*maze\.c:13/);
  expect(reportOf("leaks")).not.toContain("nothing to fix");
  expect(reportOf("overrun")).toMatch(/memory error \(heap-buffer-overflow\)[^]*row\[cols\] = 0/);
});

test("the kit states the rules, and grade test checks them", async () => {
  await grade(["handout", "--out", "kit"], { cwd });
  expect(readText(cwd, "kit/README.md")).toContain("Not allowed: recursion. The deduction is 20%.");
  const { exitCode, stdout } = await grade(["test", "../submissions/recursive"], { cwd: join(cwd, "kit") });
  expect(stdout).toContain("maze.py:13");
  expect(exitCode).toBe(1);
});

test("the example passes grade verify", async () => {
  const course = tempFolder();
  cpSync("examples/code-rules", course, { recursive: true });
  expect(await grade(["verify"], { cwd: course })).toMatchObject({ exitCode: 0 });
});

test("provided files break no rule, and literal cases are checked too", async () => {
  const course = tempFolder({
    "grader.config.yaml": JSON.stringify({
      provided: "staff",
      main: "driver.c",
      codeRules: [
        { forbid: "recursion", percent: 20 },
        { forbid: "leaks", percent: 10 },
      ],
      groups: [{ name: "cases", points: 100, cases: ["*.in"] }],
    }),
    "one.in": "2\n",
    "one.ans": "4\n",
    "staff/driver.c": `#include <stdio.h>\n#include <stdlib.h>\nint twice(int);
      int down(int n) { return n ? down(n - 1) : 0; }
      int main(void) { int *n = malloc(4); scanf("%d", n); printf("%d\\n", twice(*n) + down(2)); }`,
    "submissions/clean/twice.c": "int twice(int n) { return 2 * n; }",
    "submissions/both/twice.c": "#include <stdlib.h>\nint twice(int n) { malloc(1); return n ? twice(n - 1) + 2 : 0; }",
  });
  expect((await gradeCourse(course)).students).toMatchObject({ clean: { score: 100 }, both: { score: 70 } });
});

test("a program is held if its language cannot be checked", async () => {
  const compile = ["gcc", "-x", "c", "{main}", "-o", "{build}/main"];
  const languages = [{ name: "other", extensions: [".other"], compile, run: ["{build}/main"] }];
  const course = smallCourse(
    { "script/maze.other": inC() },
    { languages, codeRules: [{ forbid: "recursion", percent: 20 }] },
  );
  expect((await gradeCourse(course)).students.script).toMatchObject({
    score: null,
    hold: { cause: { kind: "code-unchecked" } },
  });
});

test("a misspelt rule is refused", async () => {
  const course = tempFolder({
    "grader.config.yaml": configWith({ codeRules: [{ forbid: "recursive", percent: 20 }] }),
  });
  expect((await grade(["."], { cwd: course })).stderr).toMatch(/forbid[^]*recursion, memory-errors, leaks/);
});

test("a secret case is not run under the sanitizers, and a held student's suggestion has the deductions", async () => {
  const course = tempFolder({
    "grader.config.yaml": `provided: staff\nmain: driver.c\ngroups: [{ cases: data }]
codeRules: [{ forbid: leaks, percent: 10 }, { forbid: recursion, percent: 20 }]`,
    "data/sample/1.in": "2",
    "data/sample/1.ans": "4",
    "data/secret/1.in": "7",
    "data/secret/1.ans": "14",
    "staff/driver.c": `#include <stdio.h>\nint twice(int);\nint main(void) { printf("%d", twice(getchar() - 48)); }`,
    "submissions/a/twice.c": "#include <stdlib.h>\nint twice(int n) { if (n == 7) malloc(1); return 2 * n; }",
  });
  const { a } = (await gradeCourse(course)).students;
  expect(a.score).toBe(100);

  const assessment = {
    cases: a.cases,
    limits: [],
    hold: { kind: "never-ends" },
    codeFindings: [{ forbidden: "recursion" }],
  };
  const assignment = await loadAssignment(join(course, "grader.config.yaml"));
  expect(studentResult(a, assessment, assignment).hold.suggestedScore).toBe(80);
});
