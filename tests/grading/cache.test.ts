import { readdirSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { openExecutor } from "../../src/execution/executor.ts";
import { openCache } from "../../src/util/cache.ts";
import { tempFolder, writeFiles } from "../support/cli.ts";
import {
  configWith,
  filesIn,
  gradeCourse,
  inC,
  inJava,
  inPython,
  MAZES,
  MORE_MAZES,
  smallCourse,
} from "../support/small-course.ts";

/** It fails with the moment at which it was built and run, which its report then shows. */
const stamped = (note = "") =>
  inC(
    `/* ${note} */ struct timespec now; clock_gettime(CLOCK_REALTIME, &now); printf("stamp-%d-%ldx%ld\\n", rows, now.tv_sec, now.tv_nsec);`,
    "#include <time.h>",
  );

test("only the work that a change touches is done again", async () => {
  const cwd = smallCourse({ "one.c": stamped("one"), "two.c": stamped("two") });
  const env = { GRADE_CACHE_DIR: tempFolder() };
  const regrade = async (files = {}, flags = []) => {
    writeFiles(cwd, files);
    await gradeCourse(cwd, flags, { env });
    return ["one", "two"].map((id) => /stamp-3-\w+/.exec(filesIn(join(cwd, "reports/students", id))["report.md"])[0]);
  };
  const first = await regrade();
  expect(await regrade()).toEqual(first);
  expect(await regrade({ "grader.config.yaml": configWith().replace('"points":40', '"points":10') })).toEqual(first);
  expect(await regrade({ "open/third.yaml": MORE_MAZES["open/third.yaml"] })).toEqual(first);

  const resubmitted = await regrade({ "submissions/two.c": stamped("two again") });
  expect(resubmitted).toEqual([first[0], expect.not.stringContaining(first[1])]);
  const [limited] = await regrade({ "grader.config.yaml": configWith({ limits: { memoryMb: 99 } }) });
  expect(limited).not.toBe(first[0]);
  expect((await regrade({}, ["--no-cache"]))[0]).not.toBe(limited);
});

test("cached, partly cached, damaged and uncached runs agree, at any --jobs", async () => {
  const cwd = smallCourse({
    "right.c": inC(),
    "wrong.c": inC("r1--; solve();"),
    "crashes.c": inC("if (rows == 5) abort(); solve();"),
    "broken.c": "int main( {",
    "python.py": inPython(),
    "java.java": inJava(),
  });
  const env = { GRADE_CACHE_DIR: tempFolder() };
  const marks = async (...flags) =>
    (await gradeCourse(cwd, flags, { env })).results.students.map(({ score, cases }) => [score, cases]);
  await marks();
  writeFiles(cwd, MORE_MAZES);
  const partlyCached = await marks();
  expect(partlyCached.map(([score]) => Math.round(score))).toEqual([0, 57, 100, 100, 100, 0]);
  expect(await marks()).toEqual(partlyCached);
  expect(await marks("--no-cache", "--jobs", "1")).toEqual(partlyCached);

  const runs = join(env.GRADE_CACHE_DIR, "runs");
  for (const name of readdirSync(runs)) truncateSync(join(runs, name), statSync(join(runs, name)).size - 1);
  expect(await marks("--jobs", "5")).toEqual(partlyCached);
});

test("a changed maze is not answered from the cache", async () => {
  const cwd = smallCourse({ "fixed.c": inC('puts("(0,0) (0,1) (1,1) (1,2) (1,3) (2,3)");') });
  expect((await gradeCourse(cwd)).verdicts.fixed[0]).toBe("pass");
  writeFileSync(join(cwd, "open/first.yaml"), MAZES["open/first.yaml"].replace("1000", "1010"));
  expect((await gradeCourse(cwd)).verdicts.fixed[0]).toBe("wrong-answer");
});

test.each([
  ["a.c", "#include <plotkit.h>", 0],
  ["a.py", "import plotkit", 0],
  ["a.c", "int main( {", 1],
  ["a.py", "1 / 0", 1],
])("only work that met no obstacle is kept: %s with %s", async (path, source, kept) => {
  const folder = tempFolder();
  vi.stubEnv("GRADE_CACHE_DIR", folder);
  await using executor = await openExecutor({ protection: "bubblewrap", jobs: 1, cache: false });
  vi.unstubAllEnvs();
  const limits = { cpuSeconds: 5, memoryMb: 256, outputMb: 1, processes: 16, compileSeconds: 60 };
  const job = { files: [{ path, bytes: Buffer.from(source) }], options: { strict: false, languages: [] }, limits };
  const built = await executor.build(job);
  const request = { input: { text: "" }, limits: { cpuMs: 5000, idleMs: 3000, outputBytes: 9999 }, mode: "plain" };
  if (built.kind === "program") await built.run(request);
  await built[Symbol.asyncDispose]();
  expect(readdirSync(join(folder, "runs"))).toHaveLength(kept);
});

test("a cache past its bound drops the entries used longest ago", () => {
  const folder = tempFolder();
  const options = { folder, read: true, maxBytes: 2500 };
  const cache = openCache(options);
  for (const key of ["used", "unused"]) cache.set(key, "x".repeat(1000));
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 0, 0);
  cache.get("used");
  cache.set("new", "x".repeat(1000));
  cache[Symbol.dispose]();
  expect(["used", "unused", "new"].map((key) => cache.get(key) !== undefined)).toEqual([true, false, true]);
});
