import { describe, expect, test } from "vitest";
import { readCrash } from "../../src/languages/errors/crash.ts";
import { gbk, utf16 } from "../support/encodings.ts";
import { build } from "./builder.ts";

const main = (body: string) => `public static void main(String[] args) throws Exception { ${body} }`;
const READS = "new java.util.Scanner(System.in).nextInt()";

// Each is [what it does, files, the accommodations that it needs, its output]. The input is 7.
const PROGRAMS = [
  [
    "Java: is a Maven project with a test and a module",
    {
      "pom.xml": "<project/>",
      "src/main/java/module-info.java": "module lab {}",
      "src/main/java/lab/Walk.java": `package lab; import lab.util.*; public class Walk { ${main("System.out.print(Cell.N);")} }`,
      "src/main/java/lab/util/Cell.java": "package lab.util; public class Cell { public static int N = 7; }",
      "src/test/java/lab/WalkTest.java": "package lab; import org.junit.Test; class WalkTest { @Test void a() {} }",
    },
    { "skipped-files": "src/main/java/module-info.java, src/test/java/lab/WalkTest.java" },
    "7",
  ],
  [
    "Java: is in GBK, misnamed and outside its package's folder",
    {
      "作业1.java": gbk(`package cn.lab; public class 迷宫 { ${main('System.out.print("没有通路，无法走出迷宫");')} }`),
    },
    {
      "source-encoding": "作业1.java (GB18030)",
      "lenient-compiler": "作业1.java → 迷宫.java",
      "package-folders": "cn.lab",
    },
    "没有通路，无法走出迷宫",
  ],
  [
    "Java: has several mains, one of them nested and reading",
    {
      "src/Main.java": `public class Main { ${main('System.out.print("Hello");')} }`,
      "src/Lab.java": `class Helper {} public class Lab { static class Run { ${main(`System.out.print(${READS});`)} } }`,
    },
    { "chosen-main": "src/Lab.java", "skipped-files": "src/Main.java" },
    "7",
  ],
  [
    "Java: sleeps, and uses Java 8's extras",
    {
      "A.java": `import javafx.util.Pair; import com.sun.xml.internal.ws.Stray;
        class A { ${main("Thread.sleep(20000); System.out.print(new Pair<>(1, 7).getValue());")} }`,
    },
    { "lenient-compiler": "import com.sun.xml.internal.ws.Stray;, javafx.util.Pair", "no-waiting": "Thread.sleep" },
    "7",
  ],
  [
    "Python: is several files, with a test and a generator",
    {
      "lab/stack.py": "def top(): return int(input())\nif __name__ == '__main__': print('self-test')",
      "lab/run_it.py": "from lab.stack import top\nimport helper\nprint(top(), helper.WORD, __name__)  # the maze",
      "lab/helper.py": "WORD = '路'",
      "lab/test_it.py": "import run_it\nprint('tested')",
      "generate.py": "print(0)",
    },
    { "chosen-main": "lab/run_it.py" },
    "7 路 __main__\n",
  ],
  [
    "Python: uses relative imports and dataclasses",
    {
      "lab/__main__.py":
        "from .cell import N\nimport dataclasses\n@dataclasses.dataclass\nclass P:\n    n: 'int'\nprint(P(N).n)\nexit()",
      "lab/cell.py": "N = 7",
    },
    {},
    "7\n",
  ],
  [
    "Python: is in GBK and says so",
    { "-迷宫.py": gbk("# -*- coding: gbk -*-\nprint('没有通路，无法走出迷宫')") },
    { "source-encoding": "-迷宫.py (GB18030)" },
    "没有通路，无法走出迷宫\n",
  ],
  [
    "Python: pauses as on Windows",
    {
      "a.py": utf16(
        "import os, msvcrt\nfrom time import sleep\nsleep(20); os.system('pause'); msvcrt.getch()\nprint(input())",
      ),
    },
    { "source-encoding": "a.py (UTF-16LE)", "no-waiting": "sleep, system", "windows-functions": "msvcrt" },
    "7\n",
  ],
  [
    "Python: names a file on its own disk",
    { "a.py": "print(r'C:\\Users\\me\\maze.txt')" },
    { "data-path": "maze.txt" },
    "maze.txt\n",
  ],
  [
    "Python: asks for a thread with a huge stack",
    { "a.py": "import threading\nthreading.stack_size(1 << 29)\nthreading.Thread(target=lambda: print(7)).start()" },
    {},
    "7\n",
  ],
  [
    "JavaScript: requires files, under a package.json that forbids it",
    {
      "package.json": '{"type": "module"}',
      "go.js": 'if (require.main === module) console.log(require("./lib/Read")());',
      "lib/read.js": 'module.exports = () => +require("fs").readFileSync(0, "utf8");',
    },
    { "module-format": "CommonJS", "include-path": "./lib/Read" },
    "7\n",
  ],
  [
    "JavaScript: imports with no extension, and awaits",
    { "迷宫.js": 'import { n } from "./n";\nconsole.log(await n);', "n.js": "export const n = 7;" },
    { "include-path": "./n" },
    "7\n",
  ],
  [
    "TypeScript: is several files beside stale output",
    {
      "src/a.ts":
        'import { Side, type N } from "./side.js";\nconst n: N = +require("fs").readFileSync(0, "utf8");\nconsole.log(n + Side.Left);',
      "src/side.ts": "export enum Side { Left }\nexport type N = number;",
      "dist/a.js": 'console.log("stale maze", process.stdin)',
    },
    {},
    "7\n",
  ],
  [
    "TypeScript: has a namespace and a standard decorator",
    {
      "a.ts": `import { readFileSync } from "fs";
        namespace Maze.Input { export const read = (): number => +readFileSync(0, "utf8"); }
        const logged = (method: any, { name }: ClassMethodDecoratorContext) => () => \`\${String(name)} \${method()}\`;
        class Solver { @logged solve() { return Maze.Input.read(); } }
        console.log(new Solver().solve());`,
    },
    {},
    "solve 7\n",
  ],
  [
    "TypeScript: has a legacy decorator, in CommonJS",
    {
      "tsconfig.json": '{ "compilerOptions": { "experimentalDecorators": true } }',
      "a.ts": `import fs = require("fs");
        function reads(_target: any, _key: string, method: any) { method.value = () => +fs.readFileSync(0, "utf8"); }
        class Solver { @reads solve() { return 0; } }
        console.log(new Solver().solve());`,
    },
    {},
    "7\n",
  ],
  [
    "TypeScript: re-exports types, in an ES module",
    {
      "main.ts": 'import { Cell, SIZE } from "./lib";\nconst cell: Cell = [await SIZE];\nconsole.log(cell[0]);',
      "lib/index.ts": 'import { Row } from "./cell";\nexport { Row };\nexport { Cell, SIZE } from "./cell";',
      "lib/cell.ts": "export type Cell = number[];\nexport interface Row {}\nexport const SIZE = 7;",
    },
    {},
    "7\n",
  ],
];

test("TypeScript with a namespace keeps its line numbers in errors and crashes", async () => {
  const head = "namespace Maze {\n  export type N = number;\n\n  export const n = 1;\n}\n";
  const broken = await build({ "迷宫.ts": `${head}let x = ;` });
  expect(broken.error.location).toMatchObject({ file: "迷宫.ts", line: 6 });
  const built = await build({ "迷宫.ts": `${head}\n\n\n\nthrow new Error("lost");` });
  expect(readCrash((await built.run()).stderr, built.files).frames[0]).toMatchObject({ file: "迷宫.ts", line: 10 });
});

test.each(PROGRAMS)("%s", async (name, files, notes, output) => {
  const built = await build(files);
  expect(await built.run("7\n")).toMatchObject({ stdout: output, stderr: "", ending: { kind: "exit", code: 0 } });
  expect([built.program.language, built.notes]).toEqual([name.split(":")[0], notes]);
});

test.each([
  ["A.java", "class A {\n  int n = totl;\n}", "cannot find symbol: variable totl"],
  ["a.py", "n = 1\nprint n", "SyntaxError: Missing parentheses"],
  ["a.js", "let n = 1;\nlet n = 2;", "already been declared"],
  ["a.ts", "let n = 1;\nlet m: = 2;", "Type expected"],
])("a fault in %s is a compile error at its line", async (name, source, message) => {
  expect((await build({ [`实验/${name}`]: source })).error).toMatchObject({
    message: expect.stringContaining(message),
    location: { file: `实验/${name}`, line: 2, source: source.split("\n")[1] },
  });
});

test.each([
  ["A.java", `class A { static int f() {\nreturn Integer.parseInt("x"); }\n${main("f();")} }`, "NumberFormatException"],
  ["a.py", "def f():\n    return [][1]\nf()", "IndexError"],
  ["a.js", "function f() {\n  return null.x; }\nf();", "TypeError"],
  ["a.mts", "function f(): number {\n  return null.x; }\nf();", "TypeError"],
])("a crash in %s is traced to the student's own lines", async (name, source, error) => {
  const built = await build({ [`my lab/${name}`]: source });
  const { stderr } = await built.run();
  expect(stderr).toMatch(built.program.signs.uncaughtError);
  const crash = readCrash(stderr, built.files);
  expect(crash.error).toContain(error);
  expect(crash.frames.map(({ file, line }) => `${file}:${line}`)).toEqual([`my lab/${name}:2`, `my lab/${name}:3`]);
});

test("ordinary messages are no crash", () => expect(readCrash("Error: no path\n", [])).toBeNull());

const ASKS = `const ask = (rl) => new Promise((answer) => rl.question("", answer));
  const open = () => require("readline").createInterface({ input: process.stdin, output: process.stdout });`;

test.each([
  ["two Scanners", { "A.java": `class A { ${main(`System.out.print(${READS} + ${READS} + ${READS});`)} }` }],
  [
    "a Scanner for each call",
    { "A.java": `class A { static int n() { return ${READS}; } ${main("System.out.print(n() + n() + n());")} }` },
  ],
  [
    "awaited questions",
    {
      "a.js": `${ASKS} (async () => { const rl = open(); let sum = 0;
        for (let n = 3; n--; ) sum += +(await ask(rl)); rl.close(); process.stdout.write("" + sum); })();`,
    },
  ],
  [
    "an interface for each question",
    {
      "a.js": `${ASKS} (async () => { let sum = 0;
        for (let n = 3; n--; ) { const rl = open(); sum += +(await ask(rl)); rl.close(); } process.stdout.write("" + sum); })();`,
    },
  ],
])("input reaches a program with %s as it would from a keyboard", async (_name, files) => {
  const built = await build(files);
  expect((await built.run("1\n2\n4\n")).stdout).toBe("7");
  expect(Object.keys(built.notes)).toEqual(["typed-input"]);
});

describe("recursion", () => {
  // Each walks a 1001×1001 serpentine, whose walls are the odd rows but for a gap at alternate ends.
  const open = "(r % 2 == 0 || c == (r % 4 == 1 ? 1000 : 0))";
  const search = `if (r < 0 || c < 0 || r > 1000 || c > 1000 || !${open} || seen[r * 1001 + c] > 0) return 0;
    seen[r * 1001 + c] = 1;
    if (r == 1000 && c == 1000) return 1;
    for (INT d = 0; d < 4; d++) { INT n = go(r + (d == 1 ? 1 : d == 3 ? -1 : 0), c + (d == 0 ? 1 : d == 2 ? -1 : 0)); if (n > 0) return n + 1; }
    return 0;`;
  const typed = `int go(int r, int c) { ${search.replaceAll("INT", "int")} }`;
  test.each([
    ["a.c", `#include <stdio.h>\nchar seen[1002001];\n${typed}\nint main() { printf("%d\\n", go(0, 0)); }`],
    [
      "A.java",
      `class A { static int[] seen = new int[1002001]; static ${typed} ${main("System.out.println(go(0, 0));")} }`,
    ],
    [
      "a.js",
      `const seen = new Uint8Array(1002001); function go(r, c) { ${search.replaceAll("INT", "let")} } console.log(go(0, 0));`,
    ],
    [
      "a.py",
      `seen = [[False] * 1001 for _ in range(1001)]
def go(r, c):
    if not (0 <= r <= 1000 and 0 <= c <= 1000) or seen[r][c] or r % 2 and c != (1000 if r % 4 == 1 else 0): return 0
    seen[r][c] = True
    if (r, c) == (1000, 1000): return 1
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        n = go(r + dr, c + dc)
        if n: return n + 1
print(go(0, 0))`,
    ],
  ])("half a million calls deep works in %s", async (name, source) => {
    expect((await (await build({ [name]: source })).run("0 ".repeat(1001 * 1001))).stdout).toBe("502001\n");
  });

  test.each([
    ["A.java", `class A { static int f(int n) { return f(n + 1) + 1; } ${main("f(0);")} }`],
    ["a.py", "def f(n):\n    return f(n + 1) + 1\nf(0)"],
    ["a.js", "const f = (n) => f(n + 1) + 1; f(0);"],
  ])("without end is a stack overflow in %s", async (name, source) => {
    const built = await build({ [name]: source });
    const { stderr } = await built.run();
    expect(stderr).toMatch(built.program.signs.stackOverflow);
  });

  test("keeps Python's own limit in strict mode", async () => {
    const files = { "a.py": "def f(n):\n    return n and f(n - 1)\nprint(f(5000))" };
    expect((await build(files)).notes).toEqual({ "recursion-limit": "f" });
    expect((await (await build(files, { strict: true })).run()).stderr).toContain("RecursionError");
  });
});

describe("choosing what to run", () => {
  const says = (word: string) => `#include <stdio.h>\nint main() { printf("${word}"); }`;
  const output = async (files, options = {}) => (await (await build(files, options)).run("7")).stdout;

  test("follows the IDE's project file, and passes over copies", async () => {
    const project = '<ClCompile Include="b.c" />';
    expect(await output({ "a.c": says("a long one"), "b.c": says("b"), "p.vcxproj": project })).toBe("b");
    expect(await output({ "lab - 副本.c": says("a long one"), "lab.c": says("b") })).toBe("b");
  });

  test("prefers the program to a script in another language", async () => {
    expect(await output({ "maze.c": says("c"), "gen.py": "print('maze')" })).toBe("c");
    expect(await output({ "hello.c": says("c"), "walk.py": "print(input())" })).toBe("7\n");
  });

  test("obeys the TA, and never marks a student down for the TA's typo", async () => {
    const files = { "p/main.c": says("main"), "p/test.c": says("test") };
    expect(await output(files, { main: "test.c" })).toBe("test");
    await expect(build(files, { main: "tset.c" })).rejects.toThrow("tset.c");
  });

  test("finds no language in a submission with no source", async () => {
    expect(await build({ "maze.txt": "(0,0)", "a.h": "" })).toMatchObject({ kind: "compile-error", language: null });
  });
});

describe("a language from the config", () => {
  const shell = { name: "shell", extensions: [".sh"], compile: ["sh", "-n", "{main}"], run: ["sh", "{main}"] };

  test("is checked and run", async () => {
    const built = await build({ "$(x) -y.sh": "read n; echo $n" }, { languages: [shell] });
    expect([built.program.language, (await built.run("7\n")).stdout]).toEqual(["shell", "7\n"]);
    expect(await build({ "a.sh": "if then" }, { languages: [shell] })).toMatchObject({ kind: "compile-error" });
  });

  test("replaces the built-in one", async () => {
    const c = {
      name: "c",
      extensions: [".c"],
      compile: ["gcc", "-DN=7", "{sources}", "-o", "{build}/a"],
      run: ["{build}/a"],
    };
    const built = await build({ "a.c": '#include "a.h"\nint main() { return N; }', "a.h": "" }, { languages: [c] });
    expect((await built.run()).ending).toEqual({ kind: "exit", code: 7 });
  });

  test("that is not installed is our failure", async () => {
    const languages = [{ ...shell, run: ["no-such-shell", "{main}"] }];
    await expect(build({ "a.sh": "" }, { languages })).rejects.toThrow("no-such-shell");
  });
});

test.each([
  ["a.c", '#include <conio.h>\nvoid main() { getch(); puts("ok"); }'],
  ["A.java", `class A { ${main('System.out.println("ok");')} }`],
  ["a.py", "print('ok')"],
  ["a.ts", "console.log('ok' as string)"],
])("%s also builds and runs with no sandbox", async (name, source) => {
  expect((await (await build({ [name]: source }, { protection: "none" })).run()).stdout).toBe("ok\n");
});
