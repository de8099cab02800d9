import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridLines } from "../../src/maze/maze.ts";
import { grade, projectRoot, writeFiles } from "../support/cli.ts";
import { casesOf, loadCourse, presetFolder } from "../support/presets.ts";
import { readResults } from "../support/small-course.ts";

test("a list too short for the hidden mazes is shown failing a fresh one, at the line of the error", async () => {
  const cwd = presetFolder("lab");
  const right = readFileSync(join(projectRoot, "submissions/correct-python-drawing/maze.py"), "utf8");
  const short = right.replace(
    /^maze = .*/m,
    "maze = [[]] * 12\nfor i in range(rows):\n    maze[i] = input().split()\ndel maze[rows:]",
  );
  writeFiles(cwd, { "class/short/maze.py": short });
  await grade(["class", "class"], { cwd });

  const [{ cases }] = readResults(cwd).results.students;
  const failed = cases.filter(({ verdict }) => verdict !== "pass");
  expect(new Set(failed.map(({ hidden }) => hidden))).toEqual(new Set([true]));
  const report = readFileSync(join(cwd, "reports/students/short/report.md"), "utf8");
  expect(report).toContain("maze.py:6");
  expect(report).toMatch(/smallest.* 1[3-5]×1[3-5]/);
  expect(report).not.toContain("Likely bug");
  const { hidden } = casesOf(await loadCourse(cwd));
  expect(hidden.filter(({ maze }) => report.includes(gridLines(maze, " ").slice(0, 6).join("\n")))).toEqual([]);
});
