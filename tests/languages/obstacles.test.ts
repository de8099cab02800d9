import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zip } from "../intake/archives.ts";
import { expect, onTestFinished, test, vi } from "vitest";
import { toolchainId } from "../../src/languages/toolchain/toolchain.ts";
import { forgetTools } from "../../src/languages/toolchain/tools.ts";
import { tempFolder } from "../support/cli.ts";
import { build, filesOf } from "./builder.ts";

const java = (body, head = "") =>
  `${head} class A { public static void main(String[] a) throws Exception { ${body} } }`;

/** The obstacle that the build or a run meets, or "own" for a failure that is the student's. */
async function outcome(files, options = {}) {
  const built = await build(files, options);
  if (built.kind !== "program") return built.obstacle ? `${built.obstacle.kind} ${built.obstacle.subject}` : "own";
  const { stdout, stderr, ending } = await built.run();
  const sign = built.program.signs.obstacles?.find(({ pattern }) => pattern.test(stderr));
  return sign ? `${sign.kind} ${sign.pattern.exec(stderr)[1]}` : ending.code === 0 ? stdout.trim() : "own";
}

test.each([
  ["a.c", '#include "graphics.h"', "missing-library graphics.h"],
  ["a.c", "#include <plotkit/pen.h>", "missing-library plotkit/pen.h"],
  ["a.c", '#include "walker.h"', "own"],
  ["a.c", "#include <stdoi.h>", "own"],
  ["a.cpp", "int main() { int a[1]; for each (int n in a) {} }", "other-toolchain Visual C++"],
  [
    "a.c",
    'int f(int *);\nint main() { int a[1][2] = {7}; printf("%d", f(a)); }\nint f(int a[1][2]) { return **a; }',
    "7",
  ],
  ["a.c", "char *f(int);\nint f(int n) { return n; }\nint main() {}", "own"],
  ["A.java", java("", "import edu.princeton.cs.algs4.In;"), "missing-library edu.princeton.cs.algs4"],
  ["A.java", java("system.out.println(new Scanner(System.in));", "import java.utils.*;"), "own"],
  ["A.java", java("java.util.List.of(1).getLast(); Math.pie();"), "own"],
  ["A.java", java("new java.awt.Frame();"), expect.stringMatching(/^missing-library .*awt/)],
  ["A.java", "void main() { IO.println(1); }", expect.stringMatching(/^(?:1|other-toolchain Java 25)$/)],
  ["A.java", java("System.out.print(java.util.List.of(1).getLast());"), expect.stringMatching(/^(?:1|.* Java 21)$/)],
  ["a.py", "import plotkit.pen", "missing-library plotkit"],
  ["a.py", "import colections", "own"],
  ["a.py", "import my_stack", "own"],
  ["a.py", "import tkinter\ntkinter.Tk()", expect.stringMatching(/^missing-library/)],
  ["a.py", "print 'no path'", "other-toolchain Python 2"],
  ["a.py", "print(f'{1}')\nprint 'no path'", "own"],
  ["a.py", "raw_input()", "other-toolchain raw_input"],
  ["a.py", 'print(f"{"".join("1")}")', expect.stringMatching(/^(?:1|other-toolchain Python 3.12)$/)],
  ["a.py", 'print(f"{1")', "own"],
  ["a.js", 'require("prompt-sync")', "missing-library prompt-sync"],
  ["a.js", 'require("./walker")', "own"],
  ["a.js", "document.write(1)", "missing-library document"],
])("%s: %s", async (name, source, expected) => expect(await outcome({ [name]: source })).toEqual(expected));

test.each([
  [{ run: ["sh", "driver.sh", "{main}"] }, "", "staff-command driver.sh"],
  [{ compile: ["sh", "check.sh", "{main}"] }, "", "staff-command sh check.sh {main}"],
  [{ compile: ["sh", "-n", "{main}"] }, "if then", "own"],
  [{}, "no_such_command", "own"],
])("a language from the config: %j on %j", async (commands, source, expected) => {
  const languages = [{ name: "shell", extensions: [".sh"], run: ["sh", "{main}"], ...commands }];
  expect(await outcome({ "a.sh": source }, { languages })).toBe(expected);
});

test("handed-in classes and jars are used, but never in place of a source", async () => {
  const old = await build({
    "A.java": java("new B(); new C(); new lab.D();"),
    "B.java": "class B { static int n() { return C.n(); } }",
    "C.java": "class C { static int n() { return 1; } }",
    "D.java": "package lab; public class D { public static int n() { return 5; } }",
  });
  const compiled = (name) => readFileSync(join(old.program.folder, `classes/${name}.class`));
  const files = {
    "A.java": java('System.out.print(B.n() + " " + lab.D.n());'),
    "C.java": "class C { static int n() { return 2; } }",
    "out/B.class": compiled("B"),
    "out/C.class": compiled("C"),
    "课程.jar": zip({ "lab/D.class": compiled("lab/D") }),
  };
  expect(await outcome(files)).toBe("2 5");
});

test("an activated virtual environment is used, and installing there outdates the cache", async () => {
  const [venv, cache, files] = [tempFolder(), tempFolder(), { "a.py": "import plotkit\nprint(plotkit.N)" }];
  execFileSync("python3", ["-m", "venv", "--without-pip", venv]);
  vi.stubEnv("PATH", `${venv}/bin:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const id = () => toolchainId(filesOf(files), { strict: false, languages: [] }, cache);
  const before = await id();
  const packages = execFileSync("python3", ["-c", "import site; print(site.getsitepackages()[0], end='')"]).toString();
  writeFileSync(join(packages, "plotkit.py"), "N = 7");
  forgetTools();
  expect(await id()).not.toBe(before);
  expect(await outcome(files)).toBe("7");
});
