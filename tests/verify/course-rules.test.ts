import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade, projectRoot, tempFolder } from "../support/cli.ts";

const MAZES = {
  "mazes/ring.txt": "0 0 0 0\n0 1 1 0\n0 0 0 0\n1 0 1 0",
  "mazes/shut.txt": "1 0 0\n0 0 0",
  "mazes/there.txt": "exit: [0, 0]\n0 0 1\n0 0 0",
};
const GROUPS = "groups: [{ fixtures: mazes, generate: { family: loops, size: 6x7 } }]\n";
const documented = Array.from(
  readFileSync("docs/rules.md", "utf8").matchAll(/```yaml\n([^`]+)```/g),
  ([, text]) => text,
);

test.each([
  ...documented.filter((config) => !config.includes("markedGrid")),
  "output: { form: moves }",
  "output: { form: drawing }",
  "rules: { goal: all, alsoShortest: true, tieBreak: [W, N, E, S] }",
])("the reference passes under %j", async (config) => {
  const { stdout } = await grade(["verify"], {
    cwd: tempFolder({ ...MAZES, "grader.config.yaml": `${config}\n${GROUPS}` }),
  });
  expect(stdout).toContain("passes 4 of 4 mazes");
});

test.each(["end-marks", "number"])("the samples of examples/%s get what they declare", async (name) => {
  const { stdout } = await grade(["verify"], { cwd: join(projectRoot, "examples", name) });
  expect(stdout.match(/as declared/g)).toHaveLength(2);
});
