import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/load.ts";
import { testPlanOf } from "../../src/assignment/test-plan.ts";
import { freeze, thaw } from "../../src/cli/gradescope/frozen.ts";
import { grade, projectRoot, readText, tempFolder, writeFiles } from "../support/cli.ts";

async function gradeIn(cwd) {
  const { stderr } = await grade(["submissions", "--out", "out"], { cwd });
  expect(stderr).not.toMatch(/Error/);
  const { students } = JSON.parse(readText(cwd, "out/results.json"));
  return Object.fromEntries(students.map((student) => [student.id, student]));
}
const textUnder = (cwd, glob) =>
  globSync(glob, { cwd, absolute: true })
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");

test.each([
  ["checker", "fewest-steps", "but one costs only 4"],
  ["function-with-driver", "never-goes-up", "loops"],
])("the example %s verifies, freezes, and works from its kit", async (name, wrong, said) => {
  const [cwd, kit] = [join(projectRoot, "examples", name), tempFolder()];
  expect(await grade(["verify"], { cwd })).toMatchObject({ exitCode: 0 });
  await grade(["handout", "--out", kit], { cwd });
  expect(textUnder(kit, "**")).not.toContain("19191");
  writeFiles(
    kit,
    Object.fromEntries(
      globSync("*.py", { cwd: join(cwd, "submissions/right") }).map((file) => [
        file,
        readText(cwd, "submissions/right", file),
      ]),
    ),
  );
  expect(await grade(["test"], { cwd: kit })).toMatchObject({ exitCode: 0 });
  const failed = await grade(["test", join(cwd, "submissions", wrong)], { cwd: kit });
  expect([failed.exitCode, failed.stdout]).toEqual([1, expect.stringContaining(said)]);

  const assignment = await loadAssignment(join(cwd, "grader.config.yaml"));
  const thawed = thaw(join(tempFolder({ "frozen.json": freeze(assignment) }), "frozen.json"));
  expect(testPlanOf(thawed, {}).hash).toBe(testPlanOf(assignment, {}).hash);
});

test("a package's secret cases show a verdict, points alone, or everything, and the marks stay the same", async () => {
  const checker = `import sys
out, answer = sys.stdin.read().strip(), open(sys.argv[2]).read()
open(sys.argv[3] + "judgemessage.txt", "w").write("wanted " + answer)
sys.exit(0 if out == "break" else 42 if out == answer else 43)`;
  const config = (show) =>
    `groups: [{ name: all, cases: data, checker: check.py, show: ${show}, args: [two words, "", 7] }]`;
  const cwd = tempFolder({
    "data/sample/1.in": "\ufeffopen\r\n",
    "data/invalid_input/empty.in": "",
    "data/sample/1.ans": "open",
    "data/secret/deep/1.in": "xyzzy\n",
    "data/secret/deep/1.ans": "xyzzy",
    "check.py": checker,
    "submissions/right/a.py": `import sys\nprint(input() if sys.argv[1:] == ["two words", "", "7"] else "")\nsys.exit(1)`,
    "submissions/wrong/checkers/1/check.py": checker,
    "submissions/wrong/a.py": `print(input() + "!")`,
    "submissions/crashes/a.py": `word = input()\nassert word == "open", word\nprint(word)`,
    "submissions/breaks-checker/a.py": `print("break")`,
  });
  const shown = {};
  for (const show of ["verdict", "points", "everything"]) {
    writeFiles(cwd, { "grader.config.yaml": config(show) });
    const students = await gradeIn(cwd);
    expect(Object.values(students).map(({ score }) => score)).toEqual([null, 50, 100, 0]);
    expect(students["breaks-checker"].hold.cause).toEqual({
      kind: "staff-command",
      subject: "check.py: sample-1: exit code 0",
    });
    shown[show] = textUnder(cwd, ["out/students/**/report.*", "out/*.xml"]);
    expect(shown[show]).toContain("wanted open");
  }
  expect(shown.verdict).toContain("Crashed");
  expect(shown.points).not.toContain("Crashed");
  expect(shown.verdict + shown.points).not.toContain("xyzzy");
  expect(shown.everything).toContain("wanted xyzzy");
});

const DRIVER = `#include <stdio.h>
#include "lab.h"
int main(void) { int n; scanf("%d", &n); printf("%d\\n", twice(n) + OFFSET); }`;
const C_COURSE = {
  "grader.config.yaml": "provided: staff\nmain: driver.c\nstarter: starter\ngroups: [{ cases: t }]",
  "t/a.in": "4",
  "t/a.out": "8",
  "staff/driver.c": DRIVER,
  "staff/lab.h": "#define OFFSET 0\nint twice(int n);\n",
  "starter/lab.c": "int twice(int n) { return 0; }",
  "submissions/right/lab.c": "int twice(int n) { return 2 * n; }",
};

test("a student's copy never replaces a provided file, and their own errors are theirs", async () => {
  const students = await gradeIn(
    tempFolder({
      ...C_COURSE,
      "submissions/copies/notes.md": "notes",
      "submissions/copies/work/lab.c": "int twice(int n) { return n; }",
      "submissions/copies/work/LAB.H": "#define OFFSET 4\nint twice(int n);\n",
      "submissions/copies/work/driver.c": `#include <stdio.h>\nint main(void) { puts("8"); }`,
      "submissions/misnamed/lab.c": "int doubled(int n) { return 2 * n; }",
      "submissions/own-main/lab.c": "int twice(int n) { return 2 * n; }\nint main(void) { return twice(1); }",
      "submissions/segfaults/lab.c": "int twice(int n) { return *(volatile int *)(long)n; }",
    }),
  );
  const outcomes = Object.values(students).map(({ id, score, cases }) => [id, score, cases[0].verdict]);
  expect(outcomes).toEqual([
    ["copies", 0, "wrong-answer"],
    ["misnamed", 0, "compile-error"],
    ["own-main", 100, "pass"],
    ["right", 100, "pass"],
    ["segfaults", 0, "crash"],
  ]);
});

test.each([
  ["does not compile", DRIVER.replace("int n;", "int n")],
  ["does not link", DRIVER.replace("printf", "prinft")],
  ["crashes", DRIVER.replace("OFFSET", "*(volatile int *)(long)n")],
])("a driver that %s holds the student", async (_how, driver) => {
  const { right } = await gradeIn(tempFolder({ ...C_COURSE, "staff/driver.c": driver }));
  expect(right).toMatchObject({
    score: null,
    hold: { cause: { kind: "staff-command", subject: expect.stringContaining("driver.c") } },
  });
});

test("provided libraries are linked, a module's test is not the program, and a checker may be in C or JavaScript", async () => {
  const cwd = tempFolder({
    ...C_COURSE,
    "grader.config.yaml": `provided: libs\ngroups: [{ cases: t, checker: check/check.c }, { cases: t, checker: check.js }]`,
    "libs/tool.c": `#include <stdio.h>\nint main(void) { int n; return scanf("%d", &n); }`,
    "libs/include/lab.h": "int three(void); int five(void);",
    "three.c": "int three(void) { return 3; }",
    "five.c": "int five(void) { return 5; }",
    "check/codes.h": "enum { YES = 42, NO };",
    "check/check.c": `#include <stdio.h>\n#include "codes.h"\nint main(void) { return getchar() == '8' ? YES : NO; }`,
    "check.js": `const { readFileSync } = require("fs");
      process.exit(+readFileSync(0, "utf8") === +readFileSync(process.argv[3], "utf8") ? 42 : 43);`,
    "submissions/right/main.c": `#include <stdio.h>\n#include <lab.h>\nint main(void) { getchar(); printf("%d", three() + five()); }`,
    "submissions/right/lab_test.c": `#include "lab.h"\nint main(void) { int grid[1][1] = {{ three() }}; return grid[0][0]; }`,
  });
  await execa(
    "sh",
    ["-c", "cc -c three.c && ar rc libs/libthree.a three.o && cc -shared -fPIC five.c -o libs/libfive.so"],
    { cwd },
  );
  expect((await gradeIn(cwd)).right).toMatchObject({ score: 100, hold: null });
});

test("maze groups and literal groups share an assignment, each with its own arguments", async () => {
  const example = join(projectRoot, "examples/function-with-driver");
  const [maze, driver] = ["maze.py", "driver.py"].map((file) => readText(example, "staff", file));
  const solve = readText(example, "submissions/right/solve.py");
  const cwd = tempFolder({
    "grader.config.yaml": `provided: staff\nmain: driver.py\nbenchmark: false\nargs: [-i, "{file}"]\ngroups:
      - { name: help, cases: help.in, args: [--help] }
      - { name: plain, generate: { family: simple, size: 7 } }
      - { name: quiet, generate: { family: simple, size: 7 }, args: [--help] }
      - { name: loops, generate: { family: loops, size: 7 } }`,
    "help.in": "",
    "help.ans": "usage",
    "staff/maze.py": maze,
    "staff/driver.py": driver.replace(
      "with open",
      'if "--help" in sys.argv:\n    print("usage")\n    sys.exit()\nwith open',
    ),
    ...Object.fromEntries(["a", "b"].map((id) => [`submissions/${id}/maze.py`, maze.repeat(3)])),
    "submissions/a/solve.py": solve,
    "submissions/b/solve.py": "def shortest_route(maze):\n    return None\n",
  });
  const { a, b } = await gradeIn(cwd);
  const passed = ({ cases }) => cases.filter(({ verdict }) => verdict === "pass").map(({ group }) => group);
  expect([passed(a), passed(b)]).toEqual([["plain", "loops", "help"], ["help"]]);
  expect(JSON.parse(readText(cwd, "out/results.json")).similar).toEqual([]);
});

test.each([
  ["groups: [{ cases: lone.in }]", /lone.in has no .ans/],
  ["provided: .\ngroups: [{ cases: t }]", /holds .*grader.config.yaml/],
  ["provided: staff\nmain: lab.c\ngroups: [{ cases: t }]", /driver.c/],
  ["groups: [{ cases: t, checkerArgs: [exact] }]", /"exact" is not/],
  ["groups: [{ cases: t, show: points }]", /hidden group/],
])("%j is refused", async (config, message) => {
  const cwd = tempFolder({ ...C_COURSE, "lone.in": "", "grader.config.yaml": config });
  await expect(loadAssignment(join(cwd, "grader.config.yaml"))).rejects.toThrow(message);
});

test("a provided library that does not link holds the student", async () => {
  const cwd = tempFolder({
    ...C_COURSE,
    "staff/driver.c": `int helper(void);\n${DRIVER.replace("OFFSET", "helper()")}`,
    "helper.c": "int absent(void);\nint helper(void) { return absent(); }",
  });
  await execa("sh", ["-c", "cc -c helper.c && ar rc staff/libhelper.a helper.o"], { cwd });
  expect((await gradeIn(cwd)).right).toMatchObject({ score: null, hold: { cause: { kind: "staff-command" } } });
});
