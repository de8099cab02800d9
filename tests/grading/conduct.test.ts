import { beforeAll, expect, test } from "vitest";
import { gradeCourse, inC, inJava, inJavaScript, inPython, smallCourse } from "../support/small-course.ts";

const STANDS = {
  "returns-one.c": inC("solve(); return 1;"),
  "returns-139.c": inC("solve(); return 139;"),
  "waits-for-a-letter.c": inC("solve(); while (getchar() != 'q');"),
  "repeats-its-menu.c": inC(
    'solve(); for (int choice = 1; choice;) { puts("1. again  0. quit"); scanf("%d", &choice); }',
  ),
  "repeats-its-answer.c": inC(
    'static int fresh[128][128]; memcpy(fresh, maze, sizeof maze); for (char more = 1; more != \'n\'; scanf(" %c", &more)) { memcpy(maze, fresh, sizeof maze); solve(); puts("Again?"); }',
  ),
  "waits-python.py": inPython('solve()\ninput("Press Enter")'),
  "menu-python.py": inPython('solve()\nwhile True:\n    try: input("> ")\n    except EOFError: pass'),
  "exits-python.py": inPython("solve()\nraise SystemExit(2)"),
  "waits-java.java": inJava("System.out.print(solve()); in.nextInt();"),
  "exits-node.js": inJavaScript("solve(); process.exit(1);"),
};
const FAILS_LATER = {
  "crashes-later.c": ["crash", inC("solve(); volatile int *volatile p = 0; *p = 1;")],
  "aborts-later.c": ["crash", inC("solve(); abort();")],
  "spins-later.c": ["time-limit", inC("solve(); for (volatile int i = 1; i;) {}")],
  "sleeps-later.c": ["time-limit", inC("solve(); fflush(stdout); for (;;) pause();")],
  "raises-later.py": ["crash", inPython("solve()\nprint(maze[99])")],
  "throws-later.java": ["crash", inJava("System.out.print(solve()); maze[99][0] = 1;")],
  "throws-node.js": ["crash", inJavaScript("solve(); null.x;")],
};

let outcome;
beforeAll(async () => {
  const failing = Object.entries(FAILS_LATER).map(([name, [, source]]) => [name, source]);
  const students = { ...STANDS, ...Object.fromEntries(failing), "gives-up.c": inC("return 1;") };
  outcome = await gradeCourse(smallCourse(students, { limits: { cpuSeconds: 0.3 } }));
});

test.each(Object.keys(STANDS))("the right answer of %s stands, with a note", (name) => {
  const { score, cases } = outcome.students[name.split(".")[0]];
  expect([score, cases[0].note]).toEqual([100, expect.any(String)]);
});

test.each(Object.entries(FAILS_LATER).map(([name, [verdict]]) => [name, verdict]))(
  "%s gets %s after a right answer, and is held if it may only be pausing",
  (name, verdict) => {
    const id = name.split(".")[0];
    expect(outcome.verdicts[id]).toEqual([verdict, verdict]);
    const held = { score: null, hold: { cause: { kind: "never-ends" }, suggestedScore: 100 } };
    expect(outcome.students[id]).toMatchObject(verdict === "crash" ? { score: 0, hold: null } : held);
  },
);

test("an error code with no answer is a crash", () => expect(outcome.verdicts["gives-up"]).toEqual(["crash", "crash"]));
