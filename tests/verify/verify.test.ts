import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PRESETS } from "../../src/assignment/presets.ts";
import { gridLines } from "../../src/maze/maze.ts";
import { parseDeclaration } from "../../src/verify/declaration.ts";
import { grade, projectRoot, tempFolder, writeFiles } from "../support/cli.ts";
import { casesOf, loadCourse, presetFolder } from "../support/presets.ts";

const CORRIDOR = "entry: [0, 0]\nexit: [2, 2]\ngrid: |\n  0 0 0\n  1 1 0\n  1 1 0\n";
const GROUPS = "groups: [{ name: all, points: 10, fixtures: [mazes/*.yaml] }]\n";
const course = (config: string, more: Record<string, string> = {}) =>
  tempFolder({ "grader.config.yaml": config + GROUPS, "mazes/corridor.yaml": CORRIDOR, ...more });
const verify = (cwd: string, ...args: string[]) => grade(["verify", ...args], { cwd });
const referenceLines = (stdout: string) => stdout.split("\n").filter((line) => /layout \d/.test(line));

test.each(PRESETS)("the preset %s passes, with its sample", async (preset) => {
  const { exitCode, stdout } = await verify(presetFolder(preset), "submissions");
  expect(stdout).toMatch(/✓ sample/);
  expect(stdout).toMatch(/catch (\d\d) of the \1 bugs/);
  expect(exitCode).toBe(0);
});

describe("the catalogue", () => {
  test("names the bugs that survive, and the mazes that it offers catch them all", async () => {
    const folder = course("rules: { moves: 4, goal: shortest }\n");
    const weak = await verify(folder);
    expect(weak.exitCode).toBe(1);
    expect(weak.stdout).toContain("never backtracks earns up to 100%");
    for (const title of ["Never moves up", "swapped", "first path", "Marks are never undone", "corners"])
      expect(weak.stdout).toMatch(new RegExp(`Survives: .*${title}`));
    expect(weak.stdout).not.toMatch(/Never moves (right|down|diagonally)/);

    const suggestedMazes = new Set(weak.stdout.match(/^moves: .*?grid: \|\n(  .[^\n]*\n)+/gms));
    writeFiles(folder, Object.fromEntries([...suggestedMazes].map((text, at) => [`mazes/suggested-${at}.yaml`, text])));
    expect((await verify(folder)).stdout).toMatch(/catch (\d+) of the \1 bugs/);
  });

  test("spares the bugs that the layout rules out", async () => {
    const { stdout } = await verify(course('input: { template: "{n}\\n{grid}\\n", ring: true }\n'));
    expect(stdout).toMatch(/Survives: Never moves up/);
    expect(stdout).not.toMatch(/corners|swapped|bounds/);
  });

  test("shows nothing of hidden mazes, even when the reference fails them", async () => {
    const seed = "00112233445566778899aabbccddeeff";
    const folder = tempFolder({
      "grader.config.yaml": `input: "{rows}{cols}\\n{grid}\\n{entry} {exit}\\n"\nhiddenSeed: "${seed}"
groups: [{ name: unseen, points: 10, hidden: true, generate: { family: loops, size: 15, count: 2 } }]`,
    });
    const { stdout, stderr, exitCode } = await verify(folder);
    const { cases } = casesOf(await loadCourse(folder));
    const secrets = [seed, ...cases.flatMap(({ maze }) => [...gridLines(maze, " "), ...gridLines(maze, "")])];
    expect(secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([]);
    expect(stdout).toMatch(/✗ passes 0 of 2 mazes.*\n.*cannot be read/);
    expect(exitCode).toBe(1);
  });
});

describe("the reference", () => {
  test("reads every kind of layout", async () => {
    const layouts = [
      '"{grid}\\n"',
      '"{commaGrid}\\n{rows} {cols}\\n"',
      '{ template: "{cols} {rows}\\n{markedGrid}", base: 1 }',
      '"迷宫 \\"{n}\\"\\r\\n{packedGrid}\\n({entryCol},{entryRow}) {exitCol} {exitRow}\\n"',
      '{ template: "{n}\\n{grid}\\n{entry} {exit}\\n", ring: true, file: in.txt, answerFile: out.txt }',
    ];
    const { stdout } = await verify(course(`input: [${layouts.join(", ")}]\n`));
    expect(referenceLines(stdout).map((line) => line.trim()[0])).toEqual(layouts.map(() => "✓"));
  });

  test("knows the ends that the input leaves out", async () => {
    const walled = "entry: [1, 1]\nexit: [2, 3]\ngrid: |\n  1 1 1 1 1\n  1 0 0 0 1\n  1 1 1 0 1\n  1 1 1 1 1\n";
    const { stdout } = await verify(course('input: "{rows} {cols}\\n{grid}\\n"\n', { "mazes/corridor.yaml": walled }));
    expect(referenceLines(stdout)).toEqual([expect.stringContaining("✓")]);
    expect(stdout).toMatch(/Survives: Never moves up/);
    expect(stdout).not.toMatch(/bounds|corners/);
  });

  test("follows each maze's own rules and a pinned dialect", async () => {
    const room = "moves: 8\nsqueeze: false\ngoal: all\nentry: [0, 1]\nexit: [1, 2]\ngrid: |\n  0 0 1\n  0 0 0\n";
    const output = "output: { base: 1, axes: column-first, order: exit-first, omitsEntry: true }\n";
    const { stdout } = await verify(course(output, { "mazes/room.yaml": room }));
    expect(referenceLines(stdout)).toEqual([expect.stringMatching(/✓.* 2 of 2/)]);
  });
});

describe("samples", () => {
  const right = readFileSync(join(projectRoot, "assets/presets/classic.c"), "utf8");
  const files = {
    "submissions/wrongly-declared/maze.c": right,
    "submissions/wrongly-declared/expected.yaml": "fault: jump\nscore: 3\nbug: first-path\n",
    "submissions/undeclared/maze.c": "int main( {",
  };

  test("each difference from a declaration is named, and one with none must pass", async () => {
    const { stdout } = await verify(course("", files), "submissions");
    expect(stdout).toContain(
      "fault: declared jump, got pass ×1; score: declared 3, got 10; bug: declared first-path, got none",
    );
    expect(stdout).toMatch(/✗ undeclared +verdict: declared pass, got compile-error/);
  });

  test("in a folder that was not named, only those that declare a result are run", async () => {
    const { stdout } = await verify(course("locale: zh-CN\n", files));
    expect(stdout).toMatch(/✗ wrongly-declared.*声明为/);
    expect(stdout).not.toContain("undeclared");
  });

  test("a folder that is not there is bad usage", async () => {
    expect(await verify(course(""), "nowhere")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/nowhere/),
    });
  });

  test.each([
    ["verdit: pass", /expected.yaml:1: .*Did you mean "verdict"/],
    ["score: 3\nverdict: pas", /expected.yaml:2: .*Did you mean "pass"/],
    ["", /verdict: Is missing/],
    ["verdict: crash\nfault: jump", /only with verdict: wrong-answer/],
    ["verdict: pass\nscore: full", /number of points/],
    ["verdict: [pass, crash]", /one value/],
  ])("the declaration %j is refused with its cause", (text, message) => {
    expect(() => parseDeclaration(text, "expected.yaml")).toThrow(message);
  });
});
