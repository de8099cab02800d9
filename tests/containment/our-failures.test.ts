import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import which from "which";
import { gradeBin, tempFolder } from "../support/cli.ts";
import { gradeCourse, inC, inJava, readResults, smallCourse } from "../support/small-course.ts";

const BOTH = { "in-c.c": inC(), "in-java.java": inJava() };
const SANDBOX_TOOLS = ["bash", "time", "setarch", "setpriv", "bwrap"];

function pathOf(tools: string[], scripts: Record<string, string> = {}) {
  const folder = tempFolder(scripts);
  for (const name of [".", ...Object.keys(scripts)]) chmodSync(join(folder, name), 0o755);
  for (const name of tools) if (!scripts[name]) symlinkSync(which.sync(name), join(folder, name));
  return folder;
}

const bwrapThatFails = (pattern: string) => ({
  bwrap: `#!/bin/sh\ncase "$*" in ${pattern}) echo "bwrap: no room" >&2; exit 1;; esac\nexec ${which.sync("bwrap")} "$@"\n`,
});

function expectUngraded(student, cause: RegExp) {
  expect(student).toMatchObject({
    status: "ungraded",
    score: null,
    hold: { cause: { subject: expect.stringMatching(cause) } },
  });
  expect(student.cases.map(({ verdict }) => verdict)).toEqual(["grader-error", "grader-error"]);
}

test("a missing compiler leaves its students ungraded, until it is installed", async () => {
  const cwd = smallCourse(BOTH);
  const env = { GRADE_CACHE_DIR: tempFolder() };
  const PATH = pathOf([...SANDBOX_TOOLS, "gcc", "g++", "as", "ld"]);
  const without = await gradeCourse(cwd, [], { env: { ...env, PATH, JAVA_HOME: "" } });
  expect(without.exitCode).toBe(3);
  expectUngraded(without.students["in-java"], /grade setup/);
  expect(without.students["in-c"].score).toBe(100);

  const installed = await gradeCourse(cwd, [], { env });
  expect([installed.exitCode, installed.students["in-java"].score]).toEqual([0, 100]);
});

test("a sandbox that dies leaves that student ungraded, and the failure is not cached", async () => {
  const cwd = smallCourse(BOTH);
  const env = { GRADE_CACHE_DIR: tempFolder() };
  const PATH = `${pathOf([], bwrapThatFails("*Mouse*"))}:${process.env.PATH}`;
  const broken = await gradeCourse(cwd, [], { env: { ...env, PATH } });
  expect(broken.exitCode).toBe(3);
  expectUngraded(broken.students["in-java"], /no room/);
  expect(broken.students["in-c"].score).toBe(100);
  expect((await gradeCourse(cwd, [], { env })).students["in-java"].score).toBe(100);
});

test.each([
  ["is not installed", () => pathOf(SANDBOX_TOOLS.slice(0, -1)), /grade setup/],
  ["cannot start", () => pathOf(SANDBOX_TOOLS, bwrapThatFails("*")), /--sandbox uid/],
])("if bubblewrap %s, nothing is run and the fix is named", async (_how, path, fix) => {
  const { exitCode, stderr, students } = await gradeCourse(smallCourse(BOTH), [], { env: { PATH: path() } });
  expect([exitCode, students]).toEqual([2, {}]);
  expect(stderr).toMatch(fix);
});

function gradeWithSmallDisk(cwd: string, folder: string, bytes: number, args: string[], env = {}) {
  const powers = process.getuid() === 0 ? ["--cap-add", "ALL"] : [];
  const disk = ["--dev-bind", "/", "/", ...powers, "--size", String(bytes), "--perms", "1777", "--tmpfs", folder];
  return execa("bwrap", [...disk, process.execPath, gradeBin, "submissions", ...args], { cwd, env, reject: false });
}

test("a full temporary disk leaves students ungraded", async () => {
  const [cwd, TMPDIR] = [smallCourse(BOTH), tempFolder()];
  const { exitCode } = await gradeWithSmallDisk(cwd, TMPDIR, 4 << 20, ["--no-cache"], { TMPDIR });
  expect(exitCode).toBe(3);
  expectUngraded(readResults(cwd).students["in-c"], /disk.*is full|no space/);
});

test("a full disk for the reports is said to be so", async () => {
  const out = tempFolder();
  const { exitCode, stderr } = await gradeWithSmallDisk(smallCourse({ "in-c.c": inC() }), out, 8192, ["--out", out]);
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining("the disk is full")]);
});

test("a full disk for the cache never costs a mark", async () => {
  const [cwd, GRADE_CACHE_DIR] = [smallCourse({ "in-c.c": inC() }), tempFolder()];
  await gradeWithSmallDisk(cwd, GRADE_CACHE_DIR, 4096, [], { GRADE_CACHE_DIR });
  const [student] = JSON.parse(readFileSync(join(cwd, "reports/results.json"), "utf8")).students;
  expect(student.status === "ungraded" ? student.hold.cause.subject : student.score).toEqual(
    expect.toBeOneOf([100, expect.stringMatching(/no space|full/)]),
  );
});
