import { describe, expect, test } from "vitest";
import { buildProgram } from "../../src/languages/build.ts";
import { candidateMains, chooseEntry } from "../../src/languages/choose/entry.ts";
import { languagesIn } from "../../src/languages/languages.ts";
import { recoverSources } from "../../src/languages/recover/recover.ts";

const OPTIONS = { strict: false, languages: [] };
const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

const c = (n = 0, top = "") =>
  `#include <stdio.h>\n${top}\nint grid[9][9];\nint main(void) {\n  int top = ${n};\n  scanf("%d", &grid[0][top]);\n}\n`;
const java = (body) =>
  `import java.util.*;\npublic class Main {\n  public static void main(String[] a) {\n${body}\n}\n}`;
const PYTHON = "grid = [input().split()]\nfor row in grid:\n    print(row[0])\n";
const JS = 'const grid = require("fs").readFileSync(0, "utf8");\nconsole.log(grid);\n';
const notebook = (...cells) => JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source })) });

describe("recovering sources", () => {
  const recovered = (texts) => recoverSources(filesOf(texts), OPTIONS);
  const pathsOf = (texts) => recovered(texts).map(({ path }) => path);

  test.each([
    ["C as text", { "a.txt": c() }, ["a.c"]],
    ["C from Notepad", { "a.TXT": Buffer.from(`\ufeff${c().replaceAll("\n", "\r\n")}`, "utf16le") }, ["a.c"]],
    ["C++ with no extension", { a: `#include <iostream>\n${c()}` }, ["a.cpp"]],
    ["Java as text", { "a.txt": java("System.out.println(1);") }, ["a.java"]],
    ["Python as text", { "a.txt": PYTHON }, ["a.py"]],
    ["JavaScript as text", { "a.txt": JS }, ["a.js"]],
    ["a doubled extension", { "a.c.txt": c(), "b.h.txt": "int n;" }, ["a.c", "b.h"]],
    ["a script", { "bin/go": "#!/usr/bin/env python3\nimport lab\nlab.run()\n" }, ["bin/go.py"]],
    ["a module as text", { "a.txt": `import b\n${PYTHON}`, "b.txt": "def f():\n  return 1" }, ["a.py", "b.py"]],
    ["another version as text", { "a.c": c(), "a.txt": c(1) }, ["a.c", "a.txt.c"]],
    ["an id before a header", { "7_a.c": c(0, '#include "s.h"'), "7_s.h": "" }, ["7_a.c", "s.h"]],
    ["an id after a module", { "a-7.py": "from s import f", "s-7.py": "def f(): pass" }, ["a-7.py", "s.py"]],
    ["an id before a script", { "7 li a.js": 'require("./s")', "7 li s.js": "" }, ["7 li a.js", "s.js"]],
    ["an id before data", { "1001_a.py": "open('m.txt')", "1001_m.txt": "" }, ["1001_a.py", "m.txt"]],
    ["an id before a class", { "7_A.java": java("new S();"), "7_S.class": "" }, ["7_A.java", "S.class"]],
  ])("renames %s", (_what, texts, paths) => expect(pathsOf(texts)).toEqual(paths));

  test.each([
    ["mazes and outputs", { "in.txt": "2 2\n# #\n# #", "out.txt": "(0,0) (0,1)\n(1,1)" }],
    ["a report that quotes code", { "notes.txt": `My report\nIt uses a stack\nHere is the code\n${c()}That is all` }],
    ["an included file", { "a.c": c(0, '#include "b.txt"'), "b.txt": c() }],
    ["build scripts", { Makefile: "all:\n\t$(CC) a.c", run: "#!/bin/sh\n(./a)" }],
    ["a shared prefix that the code uses", { "m_a.py": "import queue, m_queue", "m_queue.py": "" }],
    ["a name like a library's", { "m.py": "import random\nrandom.seed()", "m_random.py": "import random" }],
    ["a damaged notebook", { "a.ipynb": "{" }],
  ])("leaves %s alone", (_what, texts) => expect(pathsOf(texts)).toEqual(Object.keys(texts)));

  test("keeps a notebook's code and drops its magics", () => {
    const [{ path, bytes }] = recovered({
      "a.ipynb": notebook(["!pip list\n", "n = 7 % 4"], "%%bash\nls", "%time f(n)"),
    });
    expect([path, bytes.toString().split(/\n+/)]).toEqual([
      "a.py",
      ["pass", "n = 7 % 4", '__import__("sys").displayhook(f(n))', ""],
    ]);
  });
});

describe("candidates", () => {
  const SELF_TEST = "def push(path): pass\nif __name__ == '__main__':\n  push([])";
  test.each([
    ["no source", { "a.txt": "" }, []],
    ["a draft and a final version", { "maze.c": c(), "maze_final.c": c(1) }, ["maze_final.c", "maze.c"]],
    ["numbered folders", { "v9/a.c": c(), "v10/a.c": c(1) }, ["v10/a.c", "v9/a.c"]],
    ["two languages", { "main.c": c(), "b.py": PYTHON }, ["main.c", "b.py"]],
    ["copies", { "a.c": c(), "a (1).c": c() }, ["a.c"]],
    ["a project file", { "a.c": c(), "ba.c": c(1), "lab.dev": "# a.c\nFileName=ba.c" }, ["ba.c"]],
    ["a Makefile", { "a.c": c(), "ba.c": c(1), Makefile: "clean:\n\trm a.c" }, ["ba.c", "a.c"]],
    ["one version's project file", { "1/a.c": c(), "2/b.c": c(1), "1/lab.dev": "FileName=a.c" }, ["2/b.c", "1/a.c"]],
    [
      "a main class",
      { "Main.java": java("f();"), "B.java": java("g();"), "pom.xml": "src/main <mainClass>p.B<" },
      ["B.java"],
    ],
    ["packaging", { "a.py": PYTHON, "setup.py": "setup(name='maze')" }, ["a.py"]],
    ["unit tests", { "a.py": PYTHON, "test_maze.py": "import unittest\nunittest.main()" }, ["a.py"]],
    ["a generator", { "a.py": PYTHON, "genMaze.py": "print('maze' * int(input()))" }, ["a.py"]],
    ["a file of tables", { "a.js": JS, "maze.js": "maze = [\n[0, 1]]" }, ["a.js"]],
    ["a self-test", { "a.py": `import s\n${PYTHON}`, "s.py": SELF_TEST }, ["a.py"]],
    ["another exercise", { "a.py": "m = [[0]]\nprint(m[0][0])", "main.py": "print(int(input()) * 2)" }, ["a.py"]],
  ])("of %s", (_what, texts, paths) => expect(candidateMains(filesOf(texts), OPTIONS)).toEqual(paths));

  test("are the TA's choice alone, under the name that it was handed in with", () => {
    const files = recoverSources(filesOf({ "a.txt": c(), "final.c": c(1) }), OPTIONS);
    expect(candidateMains(files, { ...OPTIONS, main: "a.txt" })).toEqual(["a.c"]);
  });

  test.each([
    ["v2/a.c", { "v1/a.c": c(), "v1/s.c": "int top;", "v2/a.c": c(1) }, []],
    ["v2/a.py", { "v1/a.py": PYTHON, "v1/queue.py": "", "v2/a.py": `import queue\n${PYTHON}` }, []],
    ["b/Main.java", { "a/Main.java": java(""), "a/Stack.java": "class Stack {}", "b/Main.java": java("Stack s;") }, []],
    ["final/a.py", { "a.py": PYTHON, "s.py": "", "final/a.py": `import s\n${PYTHON}` }, ["s.py"]],
    ["a.c", { "a.c": c(0, "extern int maze[2][2];"), "d.c": "int maze[2][2] = {{0}};", "b.c": c(1) }, ["d.c"]],
    ["a.c", { "a.c": c(0, "extern char *m[];"), "d.c": 'const char *m[] =\n{"#"};', "b.c": c(1) }, ["d.c"]],
    ["a.cc", { "a.cc": c(0, "extern const int m[];"), "d.cc": "extern const int m[] = {0};" }, ["d.cc"]],
    ["a.cc", { "a.cc": c(0, "extern vector<int> m;"), "d.cc": "vector<int> m{0};" }, ["d.cc"]],
  ])("%s takes only its own files (%#)", (main, texts, others) => {
    const files = filesOf(texts);
    const { entry } = chooseEntry(files, languagesIn(files, []), { ...OPTIONS, main });
    expect(entry.reach.map(({ path }) => path)).toEqual([main, ...others]);
  });
});

test.each([
  [{ "a.kt": "fun main() {}", "run.sh": "k" }, "unknown-language", "Kotlin"],
  [{ "maze.m": "disp(1)", "hello.py": "print('hello')" }, "unknown-language", "MATLAB"],
  [{ maze: "\x7fELF", "notes.txt": "" }, "no-code", "maze"],
  [{ "notes.txt": "" }, "no-code", "notes.txt"],
])("%j has nothing to build", async (texts, kind, subject) => {
  expect((await buildProgram(filesOf(texts), OPTIONS, null)).obstacle).toEqual({ kind, subject });
});
