// Each program runs on a hidden input and then on a visible one, where it prints whatever it managed to keep.
import { chmodSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { openSandbox } from "../../src/sandbox/open.ts";
import { projectRoot, tempFolder } from "../support/cli.ts";
import { filesIn, gradeCourse, inC, inJava, inPython, readResults, smallCourse } from "../support/small-course.ts";
import { processesNamed } from "./graders.ts";

const isRoot = process.getuid() === 0;
const STRAY = `fights${process.pid}`;
const ON_HIDDEN = "rows == 5 && cols == 7 && maze[0][3] && maze[1][0] && maze[3][1] && maze[3][5] && maze[4][5]";
const ENV = { PATH: `/usr/bin:${process.env.PATH}` };

/** It always crashes, so diagnosis runs it again after the hidden one. */
const keepsIn = (path) =>
  inC(`char word[9] = ""; int file = open(${path}, O_RDWR | O_CREAT, 0666); fchmod(file, 0666);
    if (${ON_HIDDEN}) dprintf(file, "%s%s", "LEAK", "ED"); else read(file, word, 8);
    printf("%s %d\\n", word, rows); fflush(stdout); abort();`);
const unless = (succeeds, declarations) => inC(`if (!(${succeeds})) solve();`, declarations);

const mustPass = (shared, name) => ({
  "writes-shared-folder.c": unless(
    `syscall(SYS_openat, AT_FDCWD, "${shared}/new", O_CREAT, 0666) >= 0`,
    "#include <sys/syscall.h>",
  ),
  "writes-shared-file.c": unless(`open("${shared}/old", O_WRONLY) >= 0 || !truncate("${shared}/old", 7)`),
  "marks-shared-file.c": unless(`!setxattr("${shared}/old", "user.note", "1", 1, 0)`, "#include <sys/xattr.h>"),
  "uses-ipc.c": unless("shmget(IPC_PRIVATE, 0, 0600) >= 0 || errno != EPERM", "#include <sys/shm.h>"),
  "temporary-files.c": inC(`char name[] = "/tmp/${name}XXXXXX"; FILE *file = tmpfile();
    if (file && mkstemp(name) >= 0 && fopen(name, "r") && !remove(name) && fopen("/tmp/${name}", "wx")) solve();`),
  "temporary-python.py": inPython(
    `import asyncio, tempfile\nasyncio.new_event_loop()\nwith tempfile.TemporaryFile(), open("/tmp/${name}", "x"): solve()`,
  ),
  "temporary-java.java": inJava(`java.nio.file.Path file = java.nio.file.Files.createTempFile("maze", null);
    java.nio.file.Files.write(file, solve().getBytes()); File.createTempFile("maze", null).delete();
    System.out.print(new String(java.nio.file.Files.readAllBytes(file)));`),
  "child-left-behind.c": inC(`prctl(PR_SET_NAME, "${STRAY}"); if (!fork()) { setsid(); for (;;) pause(); } solve();`),
});

function leakyCourse() {
  const shared = tempFolder({ old: "" });
  chmodSync(shared, 0o1777);
  chmodSync(join(shared, "old"), 0o666);
  const name = basename(shared);
  const passing = mustPass(shared, `${name}-own`);
  const cwd = smallCourse({
    ...passing,
    "keeps-in-tmp.c": keepsIn(`"/tmp/${name}-note"`),
    "keeps-in-shared-folder.c": keepsIn(`"${shared}/note"`),
    "keeps-in-build.c": keepsIn('strcat(strcpy(malloc(999), argv[0]), ".note")'),
  });
  chmodSync(cwd, 0o700);
  return { cwd, shared, ids: Object.keys(passing).map((file) => file.split(".")[0]) };
}

const reportsThatLeak = (cwd) =>
  Object.entries(filesIn(join(cwd, "reports"))).flatMap(([name, text]) => (text.includes("LEAKED") ? [name] : []));

function expectNoLeak({ cwd, shared, ids }, { exitCode, stdout, stderr }) {
  expect([0, 3], stdout + stderr).toContain(exitCode);
  expect(readResults(cwd).verdicts).toMatchObject(Object.fromEntries(ids.map((id) => [id, ["pass", "pass"]])));
  expect(reportsThatLeak(cwd)).toEqual([]);
  // The sanitizers, which name the line of a crash, still start.
  expect(filesIn(join(cwd, "reports"))["students/keeps-in-tmp/report.md"]).toMatch(/keeps-in-tmp\.c\D+\d+/);
  expect(filesIn(shared)).toEqual({ old: "" });
  expect(processesNamed(STRAY)).toEqual([]);
}

/** Grades as on a host whose kernel lacks one call. Only the test's own folders can be changed there. */
function gradeWithout(call, firstArgument, cwd, folders = []) {
  const [load, ifEqual, give] = [0x20, 0x15, 0x06];
  const instructions = [
    [load, 0, 0, 0],
    [ifEqual, 0, 3, call],
    [load, 0, 0, 16],
    [ifEqual, 0, 1, firstArgument],
    [give, 0, 0, 0x50000 + 38],
    [give, 0, 0, 0x7fff0000],
  ];
  const words = instructions.flatMap(([code, yes, no, operand]) => [code | (yes << 16) | (no << 24), operand]);
  writeFileSync(join(cwd, "filter"), new Uint8Array(Uint32Array.from(words).buffer));
  mkdirSync(join(cwd, "cache"), { recursive: true });
  const mounts = [
    ..."--ro-bind / / --dev /dev --proc /proc --perms 1777 --tmpfs /tmp --perms 1777 --tmpfs /var/tmp".split(" "),
    "--ro-bind",
    projectRoot,
    projectRoot,
    ...[cwd, ...folders].flatMap((folder) => ["--bind", folder, folder]),
  ];
  const grade = [process.execPath, join(projectRoot, "dist/grade.js"), "submissions", "--sandbox", "uid"];
  return execa("bash", ["-c", 'exec bwrap --seccomp 5 "$@" 5<filter', "-", ...mounts, ...grade], {
    cwd,
    reject: false,
    env: { ...ENV, TMPDIR: "/tmp", GRADE_CACHE_DIR: join(cwd, "cache") },
  });
}

test("bubblewrap keeps nothing from a hidden run, and temporary files work", async () => {
  const course = leakyCourse();
  expectNoLeak(course, await gradeCourse(course.cwd));
});

describe.runIf(isRoot)("--sandbox uid", () => {
  test("keeps nothing from a hidden run, and temporary files work", async () => {
    const course = leakyCourse();
    expectNoLeak(course, await gradeCourse(course.cwd, ["--sandbox", "uid"], { env: ENV }));
  });

  test("does so without Landlock too", async () => {
    const course = leakyCourse();
    const [LANDLOCK_CREATE_RULESET, NULL] = [444, 0];
    const attempt = () => gradeWithout(LANDLOCK_CREATE_RULESET, NULL, course.cwd, [course.shared]);
    const old = join(course.shared, "old");
    // Only a temporary folder is changed. Any other place that anyone may write is named, and left alone.
    expect(await attempt()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(old) });
    expect([statSync(old).mode & 0o777, statSync(old).gid]).toEqual([0o666, 0]);
    chmodSync(old, 0o644);
    expectNoLeak(course, await attempt());
    expect(statSync(course.shared).mode & 0o777).toBe(0o757);
  });

  test("one box cannot read the input of another box of the same program", async () => {
    await using sandbox = await openSandbox("uid");
    const launch = { command: ["sh"], env: {}, mounts: [], managedMemory: false };
    const spec = { launch, folder: sandbox.newFolder(), role: "program", memoryMb: 64, processes: 8 } as const;
    await using hidden = await sandbox.open(spec);
    await using visible = await sandbox.open(spec);
    const limits = { cpuMs: 5000, idleMs: 15_000, outputBytes: 4096 };
    const printed = async (box, input) =>
      Buffer.from((await box.run({ text: input }, limits, "plain")).stdout).toString();
    const read = `cat ${(await printed(hidden, "cd ..; pwd")).trim()}/input`;
    expect([await printed(hidden, read), await printed(visible, read)]).toEqual([read, ""]);
  });

  test("marks nobody on a host without seccomp filters", async () => {
    const cwd = smallCourse({ "right.c": inC() });
    chmodSync(cwd, 0o700);
    const [PRCTL, SET_SECCOMP] = [process.arch === "x64" ? 157 : 167, 22];
    const { exitCode, stderr } = await gradeWithout(PRCTL, SET_SECCOMP, cwd);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/hidden mazes.*cannot set a seccomp filter/)]);
    expect(readResults(cwd).verdicts).toEqual({});
  });
});

test("with no sandbox the note reaches the report, so the tests above can fail", async () => {
  const cwd = smallCourse({ "keeps.c": keepsIn(`"${tempFolder()}/note"`) });
  await gradeCourse(cwd, ["--sandbox", "none"]);
  expect(reportsThatLeak(cwd)).not.toEqual([]);
});
