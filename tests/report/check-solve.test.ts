import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { grade, gradeBin, projectRoot, tempFolder } from "../support/cli.ts";

const MAZE = "entry: [0, 0]\nexit: [2, 3]\ngrid: |\n  0 1 1 0\n  0 0 0 1\n  0 1 0 0\n";
const RIGHT = "(0,0) (1,0) (1,1) (1,2) (2,2) (2,3)";
const THROUGH_WALL = "(0,0)\n(0,1)\n(1,1)\n(1,2)\n(2,2)\n(2,3)\n";
const cwd = tempFolder({
  "maze.yaml": MAZE,
  "shut.txt": "0 1\n1 0\n",
  "room.txt": "0 0\n0 0\n",
  "right.txt": RIGHT,
  "powershell.txt": Buffer.from(`\ufeff${RIGHT}\r\n`, "utf16le"),
});
const check = (input, flags = [], options = {}) =>
  grade(["check", "maze.yaml", "-", ...flags], { cwd, input, ...options });

describe("grade check", () => {
  test.each(["right.txt", "powershell.txt"])("passes %s with no config", async (file) => {
    const { exitCode, stdout } = await grade(["check", "maze.yaml", file, "--json"], { cwd });
    expect(exitCode).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      verdict: "pass",
      fault: null,
      path: JSON.parse("[[0,0],[1,0],[1,1],[1,2],[2,2],[2,3]]"),
      message: expect.stringContaining("6 cells"),
    });
  });

  test.each(["↓ → → ↓ →", "路径：下 右 右 下 右"])("reads %s, which is not ASCII", async (output) => {
    expect((await check(output)).exitCode).toBe(0);
  });

  test("reads a pipe, draws the first bad step and exits with 1", async () => {
    const { exitCode, stdout } = await check(`\x1b]0;title\x07${THROUGH_WALL}`, [], { env: { FORCE_COLOR: "1" } });
    expect(exitCode).toBe(1);
    expect(stdout).toContain("from (0, 0) into (0, 1), which is a wall");
    expect(stdout).toContain("0 S X # .");
    expect(stdout).toContain("> 2 | (0,1)");
    expect(stdout).not.toContain("\x1b");
  });

  test("follows the config's language and pinned format", async () => {
    const config = "locale: zh-CN\noutput: { base: 1 }\ngroups: [{ fixtures: maze.yaml }]\n";
    const options = { cwd: tempFolder({ "maze.yaml": MAZE, "grader.config.yaml": config }) };
    expect((await check(RIGHT, [], options)).stdout).toMatch(/^答案错误/);
    const fromOne = RIGHT.replace(/\d/g, (digit) => `${Number(digit) + 1}`);
    expect((await check(fromOne, ["--locale", "en"], options)).stdout).toMatch(/^Passed/);
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
  ])("on a terminal with %j, uses colour: %s", async (env, coloured) => {
    const onTerminal = ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", process.execPath, gradeBin];
    const { stdout } = await execa("python3", [...onTerminal, "check", "maze.yaml", "right.txt"], {
      cwd,
      stdin: "ignore",
      extendEnv: false,
      env: { PATH: process.env.PATH, TERM: "xterm-256color", ...env },
    });
    expect(stdout).toContain("Passed");
    expect(stdout.includes("\x1b[")).toBe(coloured);
  });

  test.each([
    [["maze.yaml", "absent.txt"], "absent.txt"],
    [["maze.yaml", "."], "Cannot read the output"],
    [["maze.yaml", "/dev/zero"], "limit of 256 MB"],
    [["absent.yaml", "right.txt"], "absent.yaml"],
    [["maze.yaml", "right.txt", "--locale", "french"], "zh-CN"],
  ])("refuses %j with exit code 2", async (args, cause) => {
    expect(await grade(["check", ...args], { cwd })).toEqual({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("grade solve", () => {
  const pathsOf = async (...args) => JSON.parse((await grade(["solve", ...args, "--json"], { cwd })).stdout).paths;
  const tenByTen = join(projectRoot, "fixtures/lab/ten-by-ten.yaml");

  test.each([
    [["--algorithm", "queue"], 31],
    [["--algorithm", "labels"], 31],
    [["--order", "E,S,W,N,SE,NE,SW,NW"], 49],
    [["--order", "e,s"], 49],
    [["--algorithm", "recursive", "--order", "E,SE,S,SW,W,NW,N,NE"], 42],
  ])("with %j finds %i cells in a 10×10 maze", async (flags, cells) => {
    expect(
      (await pathsOf(tenByTen, ...flags, "--config", join(projectRoot, "grader.config.yaml"))).map(
        (path) => path.length,
      ),
    ).toEqual([cells]);
  });

  test("prints the maze, the path, its length and the drawing, which check accepts", async () => {
    const { stdout } = await grade(["solve", "maze.yaml"], { cwd });
    expect(stdout).toBe(
      `Maze\n0 1 1 0\n0 0 0 1\n0 1 0 0\n\nPath: ${RIGHT}\nLength: 6 cells\n\nS # # .\n* * * #\n. # * E`,
    );
    expect((await check(stdout)).exitCode).toBe(0);
  });

  test("gives every path, or none", async () => {
    expect(await pathsOf("room.txt", "--algorithm", "all")).toHaveLength(2);
    expect(await pathsOf("shut.txt")).toEqual([]);
    expect(await grade(["solve", "shut.txt"], { cwd })).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("no path"),
    });
  });

  test.each([
    ["--order", "E,E"],
    ["--order", "SE"],
    ["--order", ""],
    ["--algorithm", "qeue"],
  ])("refuses %s %j", async (option, value) => {
    expect(await grade(["solve", "maze.yaml", option, value], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(option),
    });
  });

  describe("on 2000×2000", () => {
    const large = join(tempFolder({ "large.txt": `${"0".repeat(2000)}\n`.repeat(2000) }), "large.txt");

    test("finds the path, or says that recursion cannot", async () => {
      expect((await pathsOf(large, "--algorithm", "queue"))[0]).toHaveLength(3999);
      const deep = await grade(["solve", large, "--algorithm", "recursive"], { cwd });
      expect(deep).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--algorithm stack") });
    });

    test("stops quietly when its reader does", async () => {
      const solving = execa(process.execPath, [gradeBin, "solve", large], { cwd, buffer: { stdout: false } });
      solving.stdout.once("data", () => solving.stdout.destroy());
      expect(await solving).toMatchObject({ exitCode: 0, stderr: "" });
    });
  });
});
