import { globSync } from "tinyglobby";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import type { StudentResult } from "../src/model/results.ts";
import { FAULTS, parseDeclaration, VERDICTS } from "../src/verify/declaration.ts";
import { mismatchesOf } from "../src/verify/samples.ts";
import { grade, projectRoot, tempFolder } from "./support/cli.ts";

const declarationIn = (folder: string) => parseDeclaration(readFileSync(join(folder, "expected.yaml"), "utf8"), folder);
const samplesIn = (course: string) =>
  readdirSync(join(projectRoot, course, "submissions")).map((id) => join(projectRoot, course, "submissions", id));
const courses = [".", ...globSync("tests/programs/samples/*/grader.config.yaml", { cwd: projectRoot }).map(dirname)];

describe.each(courses)("the samples in %s", (course) => {
  const out = tempFolder();
  const samples = samplesIn(course).map((folder) => ({ id: basename(folder), declaration: declarationIn(folder) }));
  const reportOf = (id: string) => readFileSync(join(out, "students", id, "report.md"), "utf8");
  let exitCode: number | undefined;
  let students: StudentResult[];
  beforeAll(async () => {
    ({ exitCode } = await grade(["submissions", "--out", out], { cwd: join(projectRoot, course) }));
    ({ students } = JSON.parse(readFileSync(join(out, "results.json"), "utf8")));
  });

  test("exit with 3 only if one of them is meant to be ungraded", () => {
    const ungraded = samples.some(({ declaration }) => ["undecided", "grader-error"].includes(declaration.verdict));
    expect(exitCode).toBe(course !== "." && ungraded ? 3 : 0);
  });

  test.each(samples)("$id gets its declared result", ({ id, declaration }) => {
    const result = students.find((student) => student.id === id)!;
    expect(mismatchesOf({ ...declaration, bug: declaration.bug ?? "none" }, result)).toEqual([]);
    if (declaration.verdict === "pass") expect(result.score).toBe(result.maxScore);
  });

  const sites = { "no-bounds-check": "maze.c:15", "index-error": "maze.py:13" };
  for (const [id, site] of Object.entries(sites).filter(([id]) => samples.some((sample) => sample.id === id))) {
    test(`the report of ${id} points at ${site}`, () => expect(reportOf(id)).toContain(site));
  }
});

test("every verdict and every fault has a sample", () => {
  const declared = courses.flatMap(samplesIn).map(declarationIn);
  const shown = declared.flatMap(({ verdict, fault }) => [verdict, fault]);
  expect([...VERDICTS, ...FAULTS].filter((name) => !shown.includes(name))).toEqual([]);
});
