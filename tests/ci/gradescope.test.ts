// Unpacks the autograder as Gradescope does, and runs its scripts.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { tarGz } from "../intake/archives.ts";
import { grade, tempFolder, writeFiles } from "../support/cli.ts";
import { HIDDEN_ROWS, inC, inJava, inPython, smallCourse } from "../support/small-course.ts";

const DUE = "2027-03-01T23:59:00.000000+08:00";
const course = smallCourse(
  {},
  { benchmark: { sizes: [20] }, late: { deadline: "2027-03-01 23:59", timeZone: "Asia/Shanghai", percentPerDay: 10 } },
);

async function unpack() {
  const root = tempFolder();
  chmodSync(root, 0o755);
  await execa("unzip", ["-q", join(course, "autograder.zip"), "-d", join(root, "source")]);
  cpSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  return root;
}

async function submit(root: string, files: Record<string, string>, metadata = {}, env = {}) {
  rmSync(join(root, "submission"), { recursive: true, force: true });
  mkdirSync(join(root, "submission"));
  writeFiles(join(root, "submission"), files);
  const usual = { created_at: "2027-03-01T07:00:00.123456-08:00", assignment: { due_date: DUE }, users: [{ id: 1 }] };
  writeFiles(root, { "submission_metadata.json": JSON.stringify({ ...usual, ...metadata }) });
  await execa(join(root, "run_autograder"), { cwd: root, env });
  return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
}

const seenByStudent = ({ output, leaderboard, tests }) => ({
  output: output.replace(/Time and memory[^]*/, ""),
  points: leaderboard[0],
  columns: leaderboard.map(({ name }) => name),
  tests: tests.filter(({ visibility }) => visibility === "visible"),
});

function expectUngraded(results) {
  expect(results).toMatchObject({ score: 0, output: expect.stringMatching(/^This score is provisional/) });
}

beforeAll(async () => {
  expect(await grade(["gradescope"], { cwd: course })).toMatchObject({ exitCode: 0 });
});

test("it replaces its own zip, and no other file", async () => {
  expect(await grade(["gradescope"], { cwd: course })).toMatchObject({ exitCode: 0 });
  expect(await grade(["gradescope", "--out", "grader.config.yaml"], { cwd: course })).toMatchObject({ exitCode: 2 });
});

describe.runIf(process.getuid() === 0)("the autograder", () => {
  let root: string;
  beforeAll(async () => {
    root = await unpack();
    await execa("bash", [join(root, "source/setup.sh")], { stdin: "ignore" });
  });

  test("scores a right program, hides hidden tests and fills the leaderboard", async () => {
    const results = await submit(root, { "maze.c": `#include <conio.h>\n${inC("solve(); getch();")}` });
    expect(results).toMatchObject({ score: 100, output_format: "text", stdout_visibility: "hidden" });
    expect(results.tests.slice(0, 2)).toMatchObject([
      { name: "open/first", score: 40, max_score: 40, status: "passed", visibility: "visible" },
      { name: "secret/Hidden 1", score: 60, max_score: 60, status: "passed", visibility: "after_published" },
    ]);
    expect(results.leaderboard).toMatchObject([{ value: 40 }, { order: "asc" }, { order: "asc" }]);
    expect((await submit(root, { "src/Mouse.java": inJava() })).score).toBe(100);
  });

  test("until marks are published, a failure on a hidden maze looks like a pass", async () => {
    const right = await submit(root, { "maze.py": inPython() });
    const wrong = await submit(root, { "maze.py": inPython('print("".join(maze[0])) if rows == 5 else solve()') });
    expect([right.score, wrong.score]).toEqual([100, 40]);
    expect(seenByStudent(wrong)).toEqual(seenByStudent(right));
    expect(JSON.stringify(wrong)).not.toContain(HIDDEN_ROWS[0]);
  });

  test("a student's own mistake is a zero that says why", async () => {
    const results = await submit(root, { "maze.c": "int main(void) { return missing; }" });
    expect([results.score, results.output]).toEqual([0, expect.stringContaining("return missing;")]);
  });

  test("a program can read neither the mazes nor the results", async () => {
    const paths = JSON.stringify(["source/assignment.json", "results/results.json"].map((path) => join(root, path)));
    const peek = `import os\nif not any(os.access(path, os.R_OK) for path in ${paths}): solve()`;
    expect((await submit(root, { "maze.py": inPython(peek) })).score).toBe(100);
  });

  test("lateness goes by the time of submission, and honours an extension", async () => {
    const late = { created_at: "2027-03-02T20:00:00.000000-08:00" };
    expect((await submit(root, { "maze.c": inC() }, late)).score).toBe(80);
    const users = [{ assignment: { due_date: "2027-03-04T23:59:00.000000+08:00" } }];
    expect((await submit(root, { "maze.c": inC() }, { ...late, users })).score).toBe(100);
  });

  test("when the fault is ours, the score says first that it is provisional", async () => {
    const files = { "maze.c": inC() };
    expectUngraded(await submit(root, { "maze.zip": "PK\x03\x04 cut short" }));
    expectUngraded(await submit(root, files, { created_at: null }));
    expectUngraded(await submit(root, files, {}, { GRADE_SECONDS: "0.05" }));
    const broken = await unpack();
    rmSync(join(broken, "source/grader"), { recursive: true });
    expectUngraded(await submit(broken, files));
  });

  test.each([
    ["installs", true],
    ["refuses a damaged", false],
  ])("where Node is too old, setup.sh %s Node from a mirror", async (_name, intact) => {
    const release = tempFolder({ "bin/node": '#!/bin/sh\necho "new node: $*"\n' });
    chmodSync(join(release, "bin/node"), 0o755);
    const archive = tarGz(release, "--transform=s/^[.]/node-v24/");
    const hash = createHash("sha256").update(intact ? archive : "other");
    const sums = `${hash.digest("hex")}  node-v24.0.0-linux-${process.arch}.tar.gz\n`;
    await using mirror = createServer(({ url }, reply) => reply.end(url.endsWith(".txt") ? sums : archive));
    await once(mirror.listen(0, "127.0.0.1"), "listening");
    const [prefix, old] = [tempFolder(), tempFolder({ node: "#!/bin/sh\nexit 1\n" })];
    chmodSync(join(old, "node"), 0o755);
    const env = {
      NODEJS_ORG_MIRROR: `http://127.0.0.1:${mirror.address().port}`,
      NODE_PREFIX: prefix,
      PATH: [join(prefix, "bin"), old, process.env.PATH].join(delimiter),
      no_proxy: "127.0.0.1",
    };
    const { failed, stdout } = await execa("bash", [join(root, "source/setup.sh")], { env, reject: false });
    expect([failed, stdout]).toEqual([!intact, expect.stringContaining(intact ? "new node: grader/" : "FAILED")]);
  });
});
