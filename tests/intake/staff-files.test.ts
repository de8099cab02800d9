import { join } from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../src/assignment/load.ts";
import { grade } from "../support/cli.ts";
import { BOTH, LATE, smallCourse, within } from "./saved-course.ts";

const load = (cwd) => loadAssignment(join(cwd, "grader.config.yaml"));

test.each(["Overrides.csv", "overrides.csv.csv"])("%s is found beside the config", async (name) => {
  const cwd = smallCourse({}, {}, { [name]: "id,score\n" });
  expect((await load(cwd)).course.overrides).toBe(join(cwd, name));
});

test("two files of overrides, or a time zone's abbreviation, are refused", async () => {
  await expect(load(smallCourse({}, {}, { "overrides.csv": "", "overrides.csv.csv": "" }))).rejects.toThrow(
    /overrides\.csv\.csv/,
  );
  await expect(load(smallCourse({}, { late: { ...LATE, timeZone: "BST" } }, {}))).rejects.toThrow(/timeZone/);
});

test("an id under mains that no student has is refused", async () => {
  const cwd = smallCourse(within("present/", BOTH), { mains: { presnet: "maze.c" } }, {});
  expect(await grade(["submissions"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('"presnet" under mains'),
  });
});

test("a rerun by a name that two students have asks for the id", async () => {
  const cwd = smallCourse(
    within("1/", BOTH),
    { roster: "list.csv" },
    { "list.csv": "id,name\n1,Same Name\n2,Same Name" },
  );
  expect((await grade(["rerun", "submissions", "Same Name", "first"], { cwd })).stderr).toMatch(/may be 1 or 2/);
});
