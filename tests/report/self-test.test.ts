import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import which from "which";
import { grade, gradeBin, tempFolder, writeFiles } from "../support/cli.ts";
import { inC, inJava, inJavaScript, inPython, MORE_MAZES, smallCourse } from "../support/small-course.ts";

const WRONG = inPython('print("no path")');

/** A course whose hidden mazes are gone, so that reading them would fail. */
function course(files = {}) {
  const cwd = smallCourse({}, {}, { ...MORE_MAZES, ...files });
  rmSync(join(cwd, "secret"), { recursive: true });
  return cwd;
}

/** A PATH with these programs alone: no shell, no sandbox and none of the usual tools. */
async function pathWith(...programs: string[]) {
  const folder = join(tempFolder(), "bin");
  mkdirSync(folder);
  for (const program of programs) {
    // A version manager's python3 is a shell script.
    const real = program === "python3" && (await execa(program, ["-c", "import sys; print(sys.executable)"])).stdout;
    symlinkSync(real || which.sync(program), join(folder, program));
  }
  return { env: { PATH: folder } };
}

describe("grade test", () => {
  test.each([
    ["maze.c", inC(), ["gcc", "as", "ld"]],
    ["Mouse.java", inJava(), ["java", "javac"]],
    ["maze.py", inPython(), ["python3"]],
    ["maze.js", inJavaScript(), []],
  ])("passes %s with the Linux tools hidden", async (file, source, tools) => {
    const cwd = course({ [`我的 lab/${file}`]: source });
    const { exitCode, stdout, stderr } = await grade(["test", "我的 lab"], { cwd, ...(await pathWith(...tools)) });
    expect(stdout + stderr).toContain("3 of 3 mazes passed");
    expect(stdout).toContain("hidden mazes remain");
    expect(exitCode).toBe(0);
  });

  test("names a missing compiler, and gives no verdict", async () => {
    const { exitCode, stdout, stderr } = await grade(["test"], {
      cwd: course({ "maze.c": inC() }),
      ...(await pathWith()),
    });
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
    expect(stderr).toContain("gcc");
  });

  test("draws the first failure, in either language", async () => {
    const cwd = course({ "maze.py": WRONG });
    const english = await grade(["test"], { cwd });
    expect(english.exitCode).toBe(1);
    expect(english.stdout).toMatch(/First failure: first\nSays there is no path[^]*0 S \* # \./);
    const chinese = await grade(["test", "maze.py", "--locale", "zh-CN"], { cwd });
    expect(chinese.stdout).toContain("明明有路");
    expect(chinese.stdout.replace(/first|third|fourth|no path/g, "")).not.toMatch(/[a-z]{3}/);
  });

  test("points at a compile error, and stops an endless loop", async () => {
    const cwd = course({ "broken.c": "int main() {\n  return x;\n}\n", "loops.c": inC("for (;;);") });
    writeFiles(cwd, { "grader.config.yaml": "limits: { cpuSeconds: 0.1 }\ngroups: [{ fixtures: open/first.yaml }]" });
    expect((await grade(["test", "broken.c"], { cwd })).stdout).toContain("broken.c:2");
    expect(await grade(["test", "loops.c"], { cwd })).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("Ran out of time"),
    });
  });

  test.each([
    ["no config", () => tempFolder(), [], "--config"],
    ["no program", course, [], "no program"],
    ["a wrong path", course, ["absent.c"], "absent.c"],
    ["a class's folder", () => course({ "submissions/a.py": WRONG }), [], "Name your source file"],
  ])("says what to do about %s", async (_name, folder, args, advice) => {
    expect(await grade(["test", ...args], { cwd: folder() })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(advice),
    });
  });

  test("--watch runs again after each save", async () => {
    const cwd = course({ "maze.py": WRONG });
    const watching = execa(process.execPath, [gradeBin, "test", "--watch"], { cwd, reject: false });
    let seen = "";
    watching.stdout.on("data", (chunk) => (seen += chunk));
    const sees = (pattern) => expect.poll(() => seen, { timeout: 120_000 }).toMatch(pattern);
    try {
      await sees(/0 of 3 mazes passed[^]*Watching/);
      writeFiles(cwd, { "maze.py": inPython() });
      await sees(/3 of 3 mazes passed[^]*Watching/);
    } finally {
      watching.kill("SIGINT");
      await watching;
    }
  });
});
