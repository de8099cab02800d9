import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectRoot, tempFolder } from "../support/cli.ts";
import { handIn, hasMaterial, material } from "../support/material.ts";
import { gradeCourse } from "../support/small-course.ts";

const OWN_MAZE_ONLY = `rules: { moves: 8 }
input: "{n}\\n{grid}\\n{entry} {exit}\\n"
groups: [{ name: all, points: 10, fixtures: [lab.yaml] }]`;

test.skipIf(!hasMaterial).each(["its own maze", "the lab preset"])(
  "under %s, the handout's missing bounds check is located and shown on a tiny maze",
  async (under) => {
    const cwd = handIn(tempFolder({ "grader.config.yaml": OWN_MAZE_ONLY }), "lab-handout");
    cpSync(material("programs/mazes/lab.yaml"), join(cwd, "lab.yaml"));
    const config = join(under === "its own maze" ? cwd : projectRoot, "grader.config.yaml");
    await gradeCourse(cwd, ["--config", config]);
    const report = readFileSync(join(cwd, "reports/students/lab-handout/report.md"), "utf8");
    expect(report).toContain("MazeDFS.c:48");
    expect(report).toContain(under === "its own maze" ? "No bounds check" : "needs the ring of walls");
    expect(report).toMatch(/smallest.*\b[1-4]×[1-4]\b/i);
  },
);
