import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solve } from "../../src/maze/solve.ts";
import { readText } from "../support/cli.ts";
import { casesOf, loadCourse, presetFolder } from "../support/presets.ts";

test.each([
  ["lab", "{ moves: 8, goal: all }"],
  ["classic", "{ answer: count }"],
  ["classic", "{ moves: [E, S], goal: all }"],
  ["border", "{ moves: 8, wall: 0, goal: all }"],
])("under the preset %s with rules %s, most mazes have a route and none has too many", async (preset, rules) => {
  const folder = presetFolder(preset);
  const file = join(folder, "grader.config.yaml");
  writeFileSync(file, readText(file).replace(/^rules:.*/m, `rules: ${rules}`));
  const counts = casesOf(await loadCourse(folder)).cases.map(({ maze }) => solve(maze).paths.length);
  expect(counts.filter(Boolean).length).toBeGreaterThan(0.7 * counts.length);
  expect(Math.max(...counts)).toBeLessThan(2000);
});
