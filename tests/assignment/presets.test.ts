import { overruledRules } from "../../src/assignment/overruled-rules.ts";
import { hasDeadEnd } from "../../src/maze/flaws.ts";
import { shortestPath } from "../../src/maze/solve.ts";
import { templateOf } from "../../src/model/layout.ts";
import { bestWalk } from "../../src/verify/walker.ts";
import { presetCourse } from "../harness/built-in-course.ts";
import { grade, projectRoot, tempFolder, writeFiles } from "../support/cli.ts";
import { handIn, hasMaterial } from "../support/material.ts";
import { casesOf, loadCourse, loadPreset } from "../support/presets.ts";
import { readResults } from "../support/small-course.ts";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";

const seedIn = (folder) => /^hiddenSeed: "(\w+)"$/m.exec(readFileSync(join(folder, "grader.config.yaml"), "utf8"))[1];

async function started(preset, files = {}) {
  const cwd = tempFolder(files);
  expect(await grade(["init", "--preset", preset], { cwd })).toMatchObject({ exitCode: 0 });
  return cwd;
}

/** A right program that reads only this layout, and answers in its coordinates. */
function readerOf({ parts, base, ring, file, argument }) {
  const source = file ? `fopen("${file}", "r")` : argument ? 'argc > 1 ? fopen(argv[1], "r") : NULL' : "stdin";
  const cells = (format) =>
    `for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) fscanf(in, "${format}", &maze[r][c]);`;
  const reads = {
    rows: 'fscanf(in, "%d", &rows);',
    cols: 'fscanf(in, "%d", &cols);',
    n: 'fscanf(in, "%d", &rows); cols = rows;',
    grid: cells("%d"),
    packedGrid: cells("%1d"),
    entry: 'fscanf(in, "%d %d", &r0, &c0);',
    exit: 'fscanf(in, "%d %d", &r1, &c1);',
    entryRow: 'fscanf(in, "%d", &r0);',
    entryCol: 'fscanf(in, "%d", &c0);',
    exitRow: 'fscanf(in, "%d", &r1);',
    exitCol: 'fscanf(in, "%d", &c1);',
    ",": 'fscanf(in, ",");',
  };
  // With a ring, the program leans on it and checks no bounds.
  const outside = ring ? "0" : "r < 0 || c < 0 || r >= rows || c >= cols";
  return (moves) => `#include <stdio.h>
int rows, cols, r0, c0, r1, c1, maze[25][25], queue[625][3], tail;
int DOWN[] = {0, 1, 0, -1, 1, 1, -1, -1}, RIGHT[] = {1, 0, -1, 0, 1, -1, 1, -1};
void visit(int r, int c, int from) {
  if (${outside} || maze[r][c]) return;
  maze[r][c] = 2; queue[tail][0] = r; queue[tail][1] = c; queue[tail++][2] = from;
}
void show(int at) { if (at) show(queue[at][2]); printf("(%d,%d)\\n", queue[at][0] + ${base}, queue[at][1] + ${base}); }
int main(int argc, char **argv) {
  FILE *in = ${source};
  if (!in) return puts("cannot open the file");
  ${templateOf(parts)
    .match(/\w+|,/g)
    .map((name) => reads[name])
    .join("\n  ")}
  visit(r0 - ${base}, c0 - ${base}, 0);
  for (int at = 0; at < tail; at++) {
    if (queue[at][0] == r1 - ${base} && queue[at][1] == c1 - ${base}) { show(at); return 0; }
    for (int way = 0; way < ${moves}; way++) visit(queue[at][0] + DOWN[way], queue[at][1] + RIGHT[way], at);
  }
  puts("no path");
}`;
}

describe.each(["lab", "border", "classic"])("the preset %s", (preset) => {
  test("has 20 to 30 small mazes, with a dead end in each that has a route", async () => {
    const { groups } = await loadCourse(await started(preset));
    const fixtures = groups.flatMap((group) => group.fixtures);
    expect(fixtures.length).toBeGreaterThanOrEqual(20);
    expect(fixtures.length).toBeLessThanOrEqual(30);
    expect(Math.max(...fixtures.flatMap(({ maze }) => [maze.rows, maze.columns]))).toBeLessThanOrEqual(20);
    const routed = fixtures.filter(({ maze }) => shortestPath(maze)?.length > 1);
    expect(routed.filter(({ maze }) => !hasDeadEnd(maze)).map(({ name }) => name)).toEqual([]);
    expect(routed.length).toBeLessThan(fixtures.length);
  });

  test.each([
    { moves: 4, wall: "0", goal: "all" },
    { moves: 8, wall: "#", goal: "shortest" },
    { moves: 4, wall: "1", goal: "any" },
  ])("follows the rules %j in every maze, and keeps its walls", async (rules) => {
    const edit = (config) => config.replace(/^rules: .*/m, `rules: ${JSON.stringify(rules)}`);
    const [edited, plain] = [await loadCourse(presetCourse(preset, edit)), await loadPreset(preset)];
    for (const { maze } of casesOf(edited).cases) expect(maze).toMatchObject(rules);
    const wallsOf = (assignment) =>
      casesOf(assignment)
        // An open room has too many routes to list, so it gains walls.
        .visible.filter(({ fixture }) => rules.goal !== "all" || fixture !== "open-room")
        .map(({ maze }) => maze.walls);
    expect(wallsOf(edited)).toEqual(wallsOf(plain));
    expect(overruledRules(edited)).toEqual([]);
  });

  test("gives full marks to its sample, and to a program for each layout that it accepts", async () => {
    const cwd = await started(preset);
    const { layouts, rules } = await loadCourse(cwd);
    layouts.forEach((layout, at) => writeFiles(cwd, { [`submissions/reads-${at}.c`]: readerOf(layout)(rules.moves) }));
    expect(await grade(["submissions"], { cwd })).toMatchObject({ exitCode: 0 });
    const scores = readResults(cwd).results.students.map(({ id, score }) => `${id} ${score}`);
    expect(scores.sort()).toEqual([...layouts.map((_layout, at) => `reads-${at} 100`), "sample 100"].sort());
  }, 120_000);
});

test.each([
  ["lab", 8],
  ["classic", 8],
])("on %s a walk that never backtracks earns at most 35, whatever the seed", async (preset, forks) => {
  const assignment = await loadPreset(preset);
  const { visible, hidden } = casesOf(assignment);
  expect(bestWalk(hidden.slice(0, forks), assignment).percent).toBe(0);
  // Another seed may let it through all the other hidden mazes.
  const worst = bestWalk(visible, assignment).percent + 40 * (1 - forks / hidden.length);
  expect(Number(worst.toFixed(1))).toBeLessThanOrEqual(35);
});

test("a maze file's own rules hold, and are named where they overrule the config's", async () => {
  const cwd = tempFolder({
    "grader.config.yaml": "rules: { moves: 4, wall: 0, goal: any }\ngroups: [{ fixtures: old.yaml }]",
    "old.yaml": "moves: 8\nwall: 1\ngoal: any\ngrid: |\n  0 1\n  1 0\n",
  });
  const assignment = await loadCourse(cwd);
  expect(assignment.groups[0].fixtures[0].maze).toMatchObject({ moves: 8, wall: "1" });
  const files = [join(cwd, "old.yaml")];
  expect(overruledRules(assignment)).toEqual([
    { key: "moves", value: 4, files },
    { key: "wall", value: "0", files },
  ]);
});

describe("grade init", () => {
  test("draws a new 128-bit seed each time", async () => {
    const seeds = [seedIn(await started("lab")), seedIn(await started("lab"))];
    expect(seeds[0]).toMatch(/^[\da-f]{32}$/);
    expect(seeds[0]).not.toBe(seeds[1]);
  });

  test("leaves a folder that has a config as it is", async () => {
    const cwd = tempFolder({ "grader.config.yaml": "mine" });
    expect(await grade(["init"], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("already exists"),
    });
    expect(readFileSync(join(cwd, "grader.config.yaml"), "utf8")).toBe("mine");
    expect(existsSync(join(cwd, "fixtures"))).toBe(false);
  });

  test("keeps the user's mazes, and adds no sample to a real class", async () => {
    const cwd = await started("lab", { "fixtures/lab/ten-by-ten.yaml": "00", "submissions/2023001.c": "" });
    expect(readFileSync(join(cwd, "fixtures/lab/ten-by-ten.yaml"), "utf8")).toBe("00");
    expect(existsSync(join(cwd, "submissions/sample"))).toBe(false);
  });

  test("writes a new folder in the chosen language, and suggests the nearest preset", async () => {
    const cwd = tempFolder();
    expect((await grade(["init", "--preset", "clasic"], { cwd })).stderr).toContain('Did you mean "classic"?');
    await grade(["init", "实验 2", "--locale", "zh-cn"], { cwd });
    expect((await loadCourse(join(cwd, "实验 2"))).locale).toBe("zh-CN");
  });

  test("the project's own config is the preset lab", () => {
    const settings = (file) => readFileSync(file, "utf8").replace(/^(#|hiddenSeed|savedOutputs).*\n|^\n/gm, "");
    expect(settings("grader.config.yaml")).toBe(settings("assets/presets/lab.yaml"));
  });
});

test.skipIf(!hasMaterial)(
  "the lab's own program loses only the mazes that show its bugs",
  async () => {
    const cwd = handIn(tempFolder(), "lab-handout");
    await grade(["submissions", "--config", join(projectRoot, "grader.config.yaml")], { cwd });
    const failed = readResults(cwd).students["lab-handout"].cases.filter(({ verdict }) => verdict !== "pass");
    expect(failed.map(({ fixture }) => fixture)).toEqual(["entry-is-exit", "walled-exit"]);
  },
  120_000,
);
