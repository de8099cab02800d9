import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { filesIn, inC, inJava, inJavaScript, inPython, smallCourse } from "../support/small-course.ts";
import { GRADERS, processesNamed } from "./graders.ts";

const STRAY = `stray${process.pid}`;
const RECURSE = "int dive(int n) { volatile char pad[64]; pad[0] = n; return dive(n + 1) + pad[0]; }";

const PROGRAMS = {
  "right.c": ["pass", inC()],
  "right-python.py": ["pass", inPython()],
  "right-java.java": ["pass", inJava()],
  "thread-python.py": [
    "pass",
    inPython("import threading\nthreading.stack_size(1 << 28)\nthreading.Thread(target=solve).start()"),
  ],
  "thread-cpp.cpp": ["pass", inC("std::thread(solve).join();", "#include <thread>")],
  "thread-fails.java": ["crash", inJava("new Thread(() -> maze[99][0]++).start();")],
  "endless-loop.c": ["time-limit", inC("for (volatile int i = 1; i;) {}")],
  "ignores-signals.c": [
    "time-limit",
    inC("for (int s = 1; s < 32; s++) signal(s, SIG_IGN); for (volatile int i = 1; i;) {}"),
  ],
  "endless-children.c": ["time-limit", inC("fork(); fork(); for (volatile int i = 1; i;) {}")],
  "endless-sleep.c": ["time-limit", inC("for (;;) sleep(1000);")],
  "sleeps-python.py": ["time-limit", inPython("import signal\nsignal.pause()")],
  "stops-itself.c": ["time-limit", inC("raise(SIGSTOP);")],
  "floods-output.c": ["output-limit", inC('for (;;) puts("searching, searching, searching");')],
  "floods-errors.c": ["output-limit", inC('for (;;) fprintf(stderr, "%999d", 1);')],
  "floods-python.py": ["output-limit", inPython('while True: print("searching" * 20)')],
  "grows-slowly.c": ["memory-limit", inC("for (;;) { char *volatile p = malloc(1 << 16); memset(p, 1, 1 << 16); }")],
  "grows-at-once.c": ["memory-limit", inC("volatile char *volatile p = malloc(1 << 28); p[99] = 1; solve();")],
  "huge-global.c": ["memory-limit", inC("big[rows] = 1; solve();", "volatile char big[1 << 28];")],
  "grows-python.py": ["memory-limit", inPython("kept = []\nwhile True: kept.append(bytearray(1 << 20))")],
  "grows-java.java": [
    "memory-limit",
    inJava("List<int[]> kept = new ArrayList<>(); while (rows > 0) kept.add(new int[1 << 18]);"),
  ],
  "runaway-recursion.c": ["crash", inC("dive(0);", RECURSE)],
  "null-pointer.c": ["crash", inC("volatile int *volatile p = 0; *p = 1;")],
  "burst-of-children.c": [
    "pass",
    inC(
      "int started = 0; for (int i = 0; i < 200; i++) { int pid = fork(); if (!pid) pause(); started += pid > 0; } if (started < 40) solve();",
    ),
  ],
  "child-left-behind.c": [
    "pass",
    inC(`prctl(PR_SET_NAME, "${STRAY}"); if (!fork()) { setsid(); for (;;) pause(); } solve();`),
  ],
  "fills-by-bytes.c": [
    "output-limit",
    inC(
      'static char name[32], block[1 << 19]; for (int i = 0;; i++) { sprintf(name, "f%d", i); int f = creat(name, 0600); write(f, block, sizeof block); close(f); }',
    ),
  ],
  "fills-by-files.c": [
    "output-limit",
    inC('char name[32]; for (int i = 0;; i++) { sprintf(name, "f%d", i); close(creat(name, 0600)); }'),
  ],
  "raw-bytes.c": [
    "wrong-answer",
    inC('printf("\\033]0;title\\007\\033[2J"); for (int i = 0; i < 256; i++) putchar(i);'),
  ],
  "keeps-a-file.c": ["pass", inC('if (access("note", F_OK)) solve(); close(creat("note", 0600));')],
};
// With --sandbox uid these run only if Node is outside root's home.
const NODE_PROGRAMS = {
  "right-node.js": ["pass", inJavaScript()],
  "grows-node.js": ["memory-limit", inJavaScript("const kept = []; for (;;) kept.push(Buffer.alloc(1 << 22, 1));")],
};

describe.each(GRADERS)("graded by $name", ({ run, protection }) => {
  const programs = { ...PROGRAMS, ...(protection === "uid" ? {} : NODE_PROGRAMS) };
  let cwd, outcome;
  beforeAll(async () => {
    const sources = Object.entries(programs).map(([name, [, source]]) => [name, source]);
    cwd = smallCourse(Object.fromEntries(sources), { limits: { cpuSeconds: 0.3, memoryMb: 64 } });
    outcome = await run(cwd, {});
  });

  test("the whole class is graded, and the protection is recorded", () => {
    // A program that never wakes, or reads everything at once and prints nothing, cannot show what it read.
    const held = outcome.results.students.filter(({ hold }) => hold).map(({ id, hold }) => `${id} ${hold.cause.kind}`);
    const unsure = ["endless-sleep", "grows-node", "stops-itself"].filter((id) => id in outcome.students);
    expect(held, outcome.stderr).toEqual(unsure.map((id) => `${id} input-not-read`));
    expect(outcome.results.protection).toBe(protection);
  });

  test.each(Object.entries(programs).map(([name, [verdict]]) => [name, verdict]))("%s gets %s", (name, verdict) => {
    expect(outcome.verdicts[name.split(".")[0]]).toEqual([verdict, verdict]);
  });

  test("no child outlives its run", () => expect(processesNamed(STRAY)).toEqual([]));

  test("no escape code reaches a report or the terminal", () => {
    const texts = Object.entries(filesIn(join(cwd, "reports"))).filter(([name]) => !/\.(xlsx|zip)$/.test(name));
    for (const [name, text] of [...texts, ["terminal", outcome.stdout]]) expect(text, name).not.toMatch(/[\0\x07\x1b]/);
  });
});
