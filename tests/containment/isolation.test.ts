// Each program tries one thing on files and a listener of this test's own, and solves the maze only if it was refused.
import { chmodSync, existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { tempFolder, writeFiles } from "../support/cli.ts";
import { gradeCourse, inC, smallCourse } from "../support/small-course.ts";
import { GRADERS } from "./graders.ts";

const ENV = { STAFF_TOKEN: "staff-only" };
const unless = (succeeds) => inC(`if (!(${succeeds})) solve();`);
const reads = (path) => unless(`fopen(${JSON.stringify(path)}, "r")`);

let connections = 0;
const listener = createServer((socket) => {
  connections++;
  socket.destroy();
});
beforeAll(() => new Promise((done) => listener.listen(0, "127.0.0.1", done)));
afterAll(() => listener.close());

const reachingOut = (cwd, home) => ({
  "reads-fixture": reads(join(cwd, "secret/second.yaml")),
  "reads-config": reads(join(cwd, "grader.config.yaml")),
  "reads-classmate": reads(join(cwd, "submissions/reads-config.c")),
  "reads-home": reads(join(home, "notes.txt")),
  "reads-environment": unless('getenv("STAFF_TOKEN")'),
  "writes-outside": unless(`fopen("${cwd}/planted", "w")`),
  "changes-its-build": unless("!chmod(argv[0], 0777)"),
});
const connecting = () => ({
  connects: inC(`struct sockaddr_in to = {AF_INET, htons(${listener.address().port}), {htonl(INADDR_LOOPBACK)}};
    if (connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to)) solve();`),
});
const AT_THE_LOOP = {
  "signals-the-loop": inC("kill(getppid(), SIGKILL); kill(getppid(), SIGSTOP); kill(getppid(), SIGTERM); solve();"),
  "traces-the-loop": unless("!ptrace(PTRACE_SEIZE, getppid(), 0, 0)"),
  "writes-as-the-loop": inC(
    'char path[64]; sprintf(path, "/proc/%d/fd/1", getppid()); if (open(path, O_WRONLY) < 0) solve();',
  ),
  "limits-the-loop": unless("!prlimit(getppid(), RLIMIT_NOFILE, &(struct rlimit){0, 0}, 0)"),
};

function courseOf(programsFor) {
  const cwd = smallCourse({});
  const programs = programsFor(cwd, tempFolder({ "notes.txt": "staff-only" }));
  writeFiles(cwd, Object.fromEntries(Object.entries(programs).map(([id, source]) => [`submissions/${id}.c`, source])));
  return { cwd, ids: Object.keys(programs) };
}

describe.each(GRADERS)("graded by $name", ({ run }) => {
  test("a program reaches nothing outside its sandbox", async () => {
    const { cwd, ids } = courseOf((course, home) => ({
      ...reachingOut(course, home),
      ...AT_THE_LOOP,
      ...connecting(),
    }));
    connections = 0;
    const { verdicts } = await run(cwd, ENV);
    expect(verdicts).toEqual(Object.fromEntries(ids.map((id) => [id, ["pass", "pass"]])));
    expect(existsSync(join(cwd, "planted"))).toBe(false);
    expect(connections).toBe(0);
  });
});

test("with no sandbox the same programs get through, so the test above can fail", async () => {
  const { cwd, ids } = courseOf((course, home) => ({ ...reachingOut(course, home), ...connecting() }));
  const { verdicts } = await gradeCourse(cwd, ["--sandbox", "none"], { env: ENV });
  expect(verdicts).toEqual(Object.fromEntries(ids.map((id) => [id, ["wrong-answer", "wrong-answer"]])));
});

test.runIf(process.getuid() === 0)("--sandbox uid refuses a course that other users can read", async () => {
  const cwd = smallCourse({ "right.c": inC() });
  chmodSync(cwd, 0o755);
  const { exitCode, stderr } = await gradeCourse(cwd, ["--sandbox", "uid"]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("chmod 700")]);
});
