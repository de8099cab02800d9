import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade } from "../support/cli.ts";
import { filesIn, gradeCourse, HIDDEN_ROWS, inC, MAZES, smallCourse } from "../support/small-course.ts";

const groupsWith = (fixtures) => [
  { name: "open", fixtures },
  { name: "secret", hidden: true, fixtures: ["secret/*.yaml"] },
];

test("a hidden maze that a visible group reaches by a glob, a link or a copy is in no kit and no report", async () => {
  const cwd = smallCourse(
    { "wrong.c": inC("r1--; solve();") },
    { groups: groupsWith(["{open,secret}/*.yaml"]) },
    { "open/copy.yaml": `# Saved again.\n${MAZES["secret/second.yaml"]}` },
  );
  symlinkSync("../secret/second.yaml", join(cwd, "open/link.yaml"));
  await grade(["handout", "--out", "kit"], { cwd });
  const { verdicts } = await gradeCourse(cwd);
  expect(Object.keys(filesIn(join(cwd, "kit/mazes")))).toEqual(["first.yaml"]);
  expect(verdicts.wrong).toHaveLength(2);
  for (const [name, text] of Object.entries(filesIn(cwd)).filter(([path]) => /^(kit|reports)/.test(path))) {
    const cells = text.replaceAll("#", "1").replaceAll(".", "0").replace(/[^01]/g, "");
    expect(cells.includes(HIDDEN_ROWS.join("")), name).toBe(false);
  }
});

test("a visible group that holds only hidden mazes is hidden too", async () => {
  const cwd = smallCourse({}, { groups: groupsWith(["secret/second.yaml"]) });
  const { exitCode, stderr } = await grade(["handout", "--out", "kit"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Every group is hidden")]);
});
