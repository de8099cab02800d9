import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { grade, gradeBin, tempFolder, writeFiles } from "../support/cli.ts";
import { filesIn, gradeCourse, inC, readResults, smallCourse } from "../support/small-course.ts";
import { processesNamed } from "./graders.ts";

const PATIENCE = { timeout: 120_000, interval: 20 };
let counter = 0;

/** Starts a run, and returns once its last student's program is running. That program waits as long as it is let. */
async function startSlowRun(cwd: string, flags: string[] = [], env = {}) {
  const name = `slow${process.pid}-${counter++}`;
  writeFiles(cwd, {
    "submissions/slow.c": inC(`prctl(PR_SET_NAME, "${name}"); if (!fork()) setsid(); for (;;) pause();`),
  });
  const run = execa(process.execPath, [gradeBin, "submissions", ...flags], { cwd, env, reject: false });
  await vi.waitUntil(() => processesNamed(name).length === 2, PATIENCE);
  return { run, name };
}

const LONG = { limits: { cpuSeconds: 30 } };
const MODES = process.getuid() === 0 ? ["bubblewrap", "uid"] : ["bubblewrap"];

test.each(MODES.flatMap((mode) => ["SIGINT", "SIGTERM", "SIGKILL"].map((signal) => [signal, mode])))(
  "after %s with %s, no process survives, the reports are whole and the next run works",
  async (signal, mode) => {
    const cwd = smallCourse({ "right.c": inC() }, LONG);
    const flags = ["--sandbox", mode];
    await gradeCourse(cwd, flags);
    const before = filesIn(join(cwd, "reports"));

    const { run, name } = await startSlowRun(cwd, flags);
    run.kill(signal);
    await run;
    await vi.waitUntil(() => processesNamed(name).length === 0, { timeout: 20_000 });
    expect(filesIn(join(cwd, "reports"))).toMatchObject(before);

    rmSync(join(cwd, "submissions/slow.c"));
    expect((await gradeCourse(cwd, flags)).exitCode).toBe(0);
    expect(filesIn(join(cwd, "reports"))).toEqual(before);
  },
);

test("an interrupted run leaves nothing, even with a TMPDIR that only its user can enter", async () => {
  const [cwd, TMPDIR] = [smallCourse({}, LONG), tempFolder()];
  const { run, name } = await startSlowRun(cwd, [], { TMPDIR });
  run.kill("SIGINT");
  await run;
  await vi.waitUntil(() => processesNamed(name).length === 0, { timeout: 20_000 });
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("a second run on the same folder is refused", async () => {
  const cwd = smallCourse({}, LONG);
  const { run } = await startSlowRun(cwd);
  const second = await gradeCourse(cwd);
  run.kill();
  await run;
  expect([second.exitCode, second.stderr]).toEqual([2, expect.stringContaining("another run")]);
});

test("--out may be the submissions folder, again and again", async () => {
  const cwd = smallCourse({ "right.c": inC(), "folder/maze.c": inC() });
  const submitted = filesIn(join(cwd, "submissions"));
  for (let round = 0; round < 2; round++) {
    expect((await grade(["submissions", "--out", "submissions"], { cwd })).exitCode).toBe(0);
    expect(Object.keys(readResults(cwd, "submissions").students)).toEqual(["folder", "right"]);
    expect(filesIn(join(cwd, "submissions"))).toMatchObject(submitted);
  }
});

test.each(["grades.csv", "students/right/report.md"])("someone else's %s is never overwritten", async (name) => {
  const cwd = smallCourse({ "right.c": inC() }, {}, { [`reports/${name}`]: "the TA's own" });
  const { exitCode, stderr } = await gradeCourse(cwd);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(name)]);
  expect(filesIn(join(cwd, "reports"))).toEqual({ [name]: "the TA's own" });
});

test("a regrade removes only its own files, and keeps a report that was edited", async () => {
  const cwd = smallCourse({ "stays.c": inC(), "leaves.c": inC() });
  await gradeCourse(cwd);
  writeFiles(cwd, { "reports/students/leaves/notes.txt": "notes", "reports/grades.csv": "edited" });
  rmSync(join(cwd, "submissions/leaves.c"));
  await gradeCourse(cwd, ["--replace"]);
  expect(filesIn(join(cwd, "reports/students/leaves"))).toEqual({ "notes.txt": "notes" });
  expect(filesIn(join(cwd, "reports"))).toMatchObject({
    "grades.edited-1.csv": "edited",
    "grades.csv": expect.stringContaining("stays"),
  });
});
