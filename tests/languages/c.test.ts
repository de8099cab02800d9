import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCrash } from "../../src/languages/errors/crash.ts";
import { gbk } from "../support/encodings.ts";
import { BORDER_PROGRAMS, hasMaterial, material } from "../support/material.ts";
import { build } from "./builder.ts";
import { ACCOMMODATED, WELL_BEHAVED } from "./c-programs.ts";

test.each(ACCOMMODATED)(
  "a program that %s runs, and says what was done",
  async (_name, files, notes, output, input) => {
    const built = await build(files);
    expect(await built.run(input)).toMatchObject({ stdout: output, ending: { kind: "exit", code: 0 } });
    expect(built.notes).toEqual(notes);
  },
);

test.each(WELL_BEHAVED)("a program that %s builds in one call, untouched", async (_name, files, output) => {
  const built = await build(files);
  expect((await built.run()).stdout).toBe(output);
  expect([built.notes, built.commands]).toEqual([{}, [expect.stringContaining(" -O2 ")]]);
});

test.each([
  ["a Windows header", { "a.c": "#include <windows.h>\nint main() {}" }, "windows.h"],
  ["scanf_s", { "a.cpp": 'int main() { int n; scanf_s("%d", &n); }' }, "scanf_s"],
  ["void main", { "a.cpp": "void main() {}" }, "must return 'int'"],
  ["the wrong case", { "a.c": '#include "B.h"\nint main() {}', "b.h": "" }, "B.h"],
  ["C++ in a .c file", { "a.c": "void set(int &n) {}\nint main() {}" }, "expected"],
])("strict mode refuses %s", async (_name, files, message) => {
  const { error, notes } = await build(files, { strict: true });
  expect([error.message, notes]).toEqual([expect.stringContaining(message), {}]);
});

test("strict mode builds a standard program, whatever bytes its comments hold", async () => {
  const files = { "迷宫.c": gbk('#include "a.h"\n/* 迷宫 */ int main() { puts("ok"); }'), "a.h": "#include <stdio.h>" };
  expect((await (await build(files, { strict: true })).run()).stdout).toBe("ok\n");
});

describe("a broken program stays a compile error", () => {
  test("that shows the student's own line, file name and language", async () => {
    const source = "#include <conio.h>\nvoid main() {\n  getch();\n  int 步数 = totl; // 走过的总步数\n}";
    const { error, language } = await build({ "实验/迷宫.c": gbk(source) });
    expect([language, error.message]).toEqual(["C", expect.stringContaining("'totl' undeclared")]);
    expect(error.location).toEqual({ file: "实验/迷宫.c", line: 4, source: "  int 步数 = totl; // 走过的总步数" });
    expect(error.log).toContain("实验/迷宫.c:4:");
  });

  test("that names the real fault, not one that was accommodated", async () => {
    const { error } = await build({
      "a.c": "struct P { int x; };\nP a, b;\nP c, d;\nvoid f(P &p) {}\nint main() { f(a) }",
    });
    expect([error.location.line, error.message]).toEqual([5, expect.stringContaining("expected ';'")]);
  });

  test("at the student's line, when the error is in a library template", async () => {
    const { error } = await build({
      "a.cpp": "#include <set>\nstruct P {};\nint main() {\n  std::set<P>().insert(P());\n}",
    });
    expect([error.location.line, error.message]).toEqual([4, expect.stringContaining("operator<")]);
  });

  test.each([
    [{ "a.c": "int pop(void);\nint main() { return pop(); }" }, "undefined reference to 'pop'"],
    [{ "a.c": "int mian() { return 0; }" }, "no file has a main function"],
    [{ "a.cpp": "#include <iostream>\nusing namespace std;\nint main() { count++; }" }, "'count' was not declared"],
    [{ "a.c": 'int main() { puts("好，") ； }' }, "'；' (U+FF1B) is not ASCII"],
    [{ "a.c": "" }, "no file has a main function"],
    [{ "a.c": "#include <graphics.h>\nint main() {}" }, "graphics.h"],
    [
      {
        "a.c": "int f(void) { return 1; }\nint g(void);\nint main() { return g(); }",
        "b.c": "int f(void) { return 2; }\nint g(void) { return f(); }",
      },
      "multiple definition of 'f'",
    ],
  ])("%#: %j", async (files, message) => {
    expect((await build(files)).error.message.replace("`", "'")).toContain(message);
  });
});

test.each(["Sleep(10)", "sleep(1)", "usleep(1000)"])(
  "an endless loop of %s still meets the time limit",
  async (call) => {
    const built = await build({ "a.c": `#include <unistd.h>\nint main() { for (;;) ${call}; }` });
    expect((await built.run("", 200)).ending).toEqual({ kind: "stopped", stop: "cpu" });
  },
);

test.each([
  ["heap-buffer-overflow", "int *cells = malloc(8);\n  return cells[n];"],
  ["SEGV", "int *volatile cells = 0;\n  return cells[n];"],
  ["index 2 out of bounds", "static int grid[2][2];\n  return grid[0][n];"],
])("a sanitized build places %s", async (error, body) => {
  const source = `#include <stdlib.h>\nint look(int n) {\n  ${body}\n}\nint main() { return look(2); }`;
  const built = await build({ "my lab/迷宫.c": source }, { sanitize: true });
  const crash = readCrash((await built.run()).stderr, built.files);
  expect(crash.error).toContain(error);
  expect(crash.frames.map(({ file, line }) => `${file}:${line}`)).toEqual(["my lab/迷宫.c:4", "my lab/迷宫.c:6"]);
});

describe.skipIf(!hasMaterial)("published programs", () => {
  const read = (name: string) =>
    Object.fromEntries(
      readdirSync(material("programs", name)).map((file) => [file, readFileSync(material("programs", name, file))]),
    );

  test.each(["lab-handout", ...BORDER_PROGRAMS])("%s builds unedited", async (name) => {
    expect(await build(read(name))).toMatchObject({ kind: "program", program: { language: "C" } });
  });

  test("the handout as printed lacks a header", async () => {
    expect((await build(read("lab-handout-as-printed"))).error.message).toMatch(/mazeutil\.h/i);
  });

  test("the handout's crash is placed", async () => {
    const built = await build(read("lab-handout"), { sanitize: true });
    const { stderr } = await built.run("3\n0 1 1\n1 1 1\n1 1 0\n0 0 2 2\n");
    expect(readCrash(stderr, built.files).frames[0]).toMatchObject({ file: "MazeDFS.c", line: 48 });
  });
});
