// The labs' own programs, where the course's material lies beside the project.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade, projectRoot, tempFolder } from "../support/cli.ts";
import { presetFolder } from "./courses.ts";

const programs = join(projectRoot, "../shared/programs");
const OWN_MAZE_ONLY = `rules: { moves: 8 }
input: "{n}\\n{grid}\\n{entry} {exit}\\n"
groups: [{ name: all, points: 10, fixtures: [lab.yaml] }]`;

test.skipIf(!existsSync(programs)).each(["its own maze", "the lab preset"])(
  "under %s, the handout's missing bounds check is located and shown on a tiny maze",
  async (under) => {
    const cwd = tempFolder({ "grader.config.yaml": OWN_MAZE_ONLY });
    cpSync(join(programs, "lab-handout"), join(cwd, "class/handout"), { recursive: true });
    cpSync(join(programs, "mazes/lab.yaml"), join(cwd, "lab.yaml"));
    const config = join(under === "its own maze" ? cwd : projectRoot, "grader.config.yaml");
    await grade(["class", "class", "--config", config], { cwd });
    const report = readFileSync(join(cwd, "reports/students/handout/report.md"), "utf8");
    expect(report).toContain("MazeDFS.c:48");
    expect(report).toContain(under === "its own maze" ? "No bounds check" : "needs the ring of walls");
    expect(report).toMatch(/smallest.*\b[1-4]×[1-4]\b/i);
  },
);

test.skipIf(!existsSync(programs))("the three border programs are told of the exit that they all miss", async () => {
  const cwd = presetFolder("border");
  for (const name of ["border-simple", "border-two-exits", "border-loop"])
    cpSync(join(programs, name), join(cwd, "class", name), { recursive: true });
  await grade(["class", "class"], { cwd });
  const { students } = JSON.parse(readFileSync(join(cwd, "reports/results.json"), "utf8"));
  expect(students.map(({ bug }) => bug?.kind)).toEqual(Array(3).fill("exit-in-entry-line"));
});
