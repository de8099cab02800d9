import { beforeAll, expect, test } from "vitest";
import { grade, readText } from "../support/cli.ts";
import { gradeCourse, inC, inPython, MORE_MAZES, smallCourse } from "../support/small-course.ts";

const READ_ENDS = 'scanf("%d %d %d %d", &r0, &c0, &r1, &c1);';
const wrongRoute = inC().replace(" && !walk(r, c + 1)", "").replace(" && !walk(r + 1, c)", "");
const HELD = {
  "reads-no-ends.c": ["other-input", wrongRoute.replace(READ_ENDS, "r1 = rows - 1, c1 = cols - 1;")],
  "counts-from-one.c": ["other-input", inC("r0--, c0--, r1--, c1--; solve();")],
  "walls-are-zero.c": ["other-input", inC().replace("|| maze[r][c])", "|| maze[r][c] != 1)")],
  "reads-packed-rows.py": ["other-input", inPython().replace("input().split() for", "list(input()) for")],
  "open-cells-are-dots.py": ["other-input", inPython().replace('!= "0"', '!= "."')],
  "always-denies.c": ["undecided", inC('walk(r1, c1); puts("Kein Weg gefunden");')],
  "stray-project/index.c": ["several-programs", wrongRoute],
  "menu-first.c": ["other-input", inC().replace('scanf("%d %d", &rows', 'scanf("%*d %d %d", &rows')],
  "answers-in-a-file.c": ["other-input", inC('freopen("found.log", "w", stdout); solve();')],
  "wants-a-password.c": [
    "input-not-read",
    inC().replace('scanf("%d %d", &rows', 'if (getchar() != 33) return 0; scanf("%d %d", &rows'),
  ],
  "prints-indexes.c": ["answer-not-read", inC().replace('"(%d,%d)\\n", r, c', '"#%x ", 0xa0 + r * cols + c')],
  "takes-no-maze.py": ["no-maze-literal", 'print("Hello")'],
  "draft-and-final/maze.c": ["several-programs", wrongRoute],
  "outputs-alone/first.txt": ["no-code", "(0,0) (0,1) (1,1) (1,2) (1,3) (2,3)"],
};
const MARKED = {
  "never-says-anything.c": [0, inC("")],
  "always-says-no-path.c": [0, inC('puts("no path");')],
  "always-crashes.c": [0, inC("abort();")],
  "always-loops.c": [0, inC("for (volatile int i = 1; i;) {}")],
  "always-raises.py": [0, inPython("print(maze[99])")],
  "walks-through-walls.c": [
    0,
    inC()
      .replace("|| maze[r][c])", "|| maze[r][c] == 2)")
      .replace("!walk(r - 1, c) && !walk(r, c - 1)", "!walk(r, c - 1) && !walk(r - 1, c)"),
  ],
  "answers-on-stderr.c": [100, inC("dup2(2, 1); solve();")],
  "own-words-for-no-path.c": [100, inC().replace("no path", "Kein Durchkommen")],
  "two-right-versions/maze1.c": [100, inC()],
};

const sources = (table) => Object.fromEntries(Object.entries(table).map(([path, [, source]]) => [path, source]));
const idOf = (path: string) => path.split(/[./]/)[0];
const cwd = smallCourse(
  {
    ...sources(HELD),
    ...sources(MARKED),
    "stray-project/solver.c": inC(),
    "stray-project/Makefile": "clean:\n\trm -f index.c\n",
    "draft-and-final/maze_final.c": inC(),
    "two-right-versions/maze2.c": inC('solve(); puts("Bye");'),
  },
  { limits: { cpuSeconds: 0.2 } },
  MORE_MAZES,
);
let outcome;
beforeAll(async () => {
  outcome = await gradeCourse(cwd);
});

test.each(Object.entries(HELD))("%s is held", (path, [kind]) => {
  expect(outcome.students[idOf(path)]).toMatchObject({ status: "ungraded", score: null, hold: { cause: { kind } } });
});

test.each(Object.entries(MARKED))("%s is marked", (path, [score]) => {
  expect(outcome.students[idOf(path)]).toMatchObject({ status: "graded", score, hold: null, flags: [] });
});

test("a right program that reads another input is held with the mark that it would get", () => {
  const ids = ["counts-from-one", "walls-are-zero", "reads-packed-rows", "open-cells-are-dots", "answers-in-a-file"];
  expect(ids.map((id) => outcome.students[id].hold.suggestedScore)).toEqual(ids.map(() => 100));
});

test("the better of two programs is suggested to the TA, and to nobody else", () => {
  expect(outcome.students["draft-and-final"].hold.suggestedScore).toBe(100);
  expect(readText(cwd, "reports/index.html")).toContain("Suggested mark: 100 / 100");
  expect(readText(cwd, "reports/grades.csv")).toMatch(/^draft-and-final,,ungraded,,100,,,/m);
  expect(readText(cwd, "reports/junit.xml")).toContain('name="draft-and-final" tests="1" failures="0" errors="1"');
  expect(readText(cwd, "reports/students/draft-and-final/report.md")).not.toContain("/ 100");
  expect(outcome.exitCode).toBe(3);
});

test("grade test exits with 3 for work that would be held, and says why", async () => {
  const { exitCode, stdout } = await grade(["test", "submissions/wants-a-password.c"], { cwd });
  expect([exitCode, stdout]).toEqual([3, expect.stringContaining("another input layout")]);
});
