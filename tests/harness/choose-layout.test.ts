import { renderInput } from "../../src/assignment/layout.ts";
import { readMazeFile } from "../../src/assignment/read-maze.ts";
import { parseTemplate } from "../../src/model/layout.ts";
import { grade, projectRoot, readText, tempFolder } from "../support/cli.ts";
import { readResults } from "../support/small-course.ts";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";

const inPython = (reading: string, printing = 'print(route(start) or "no path")') => `
${reading}
def route(cell):
    r, c = cell
    if not (0 <= r < len(maze) and 0 <= c < len(maze)) or maze[r][c] != "0": return None
    maze[r][c] = "2"
    if cell == goal: return [cell]
    for step in [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]:
        rest = route(step)
        if rest: return [cell] + rest
${printing}
`;
const READ_SQUARE = "n = int(input())\nmaze = [input().split() for _ in range(n)]";
const READ_SIZES = "n, m = map(int, input().split())\nmaze = [input().split() for _ in range(n)]";
const READ_ENDS = "a, b, c, d = map(int, input().split())\nstart, goal = (a, b), (c, d)";
const FIRST_PROBE = join(projectRoot, "fixtures/lab/first-steps.yaml");
const PLAIN = { parts: parseTemplate("{rows} {cols}\n{grid}\n{entry} {exit}\n"), base: 0, ring: false };

const LAYOUTS = [
  "{rows} {cols}\n{grid}\n{entry} {exit}\n",
  "{n}\n{grid}\n{entry} {exit}\n",
  { template: "{n}\n{grid}\n{entry} {exit}\n", base: 1 },
  { template: "{n}\n{grid}\n{entry} {exit}\n", ring: true },
  "{n}\n{grid}\n{entry}\n{exit}\n",
  { template: "{rows} {cols}\n{grid}\n{entry} {exit}\n", file: "maze.txt" },
];
const CONFIG = readText(projectRoot, "grader.config.yaml").replace("input: auto", `input: ${JSON.stringify(LAYOUTS)}`);

let students;
beforeAll(async () => {
  const cwd = tempFolder({
    "grader.config.yaml": CONFIG,
    "submissions/square.py": inPython(`${READ_SQUARE}\n${READ_ENDS}`),
    "submissions/corners.py": inPython(`${READ_SQUARE}\nstart, goal = (0, 0), (n - 1, n - 1)`),
    "submissions/line-by-line.py": inPython(
      `${READ_SQUARE}\nstart = tuple(map(int, input().split()))\ngoal = tuple(map(int, input().split()))`,
    ),
    "submissions/own-file.py": inPython(
      `import sys\nsys.stdin = open("data/迷宫1.txt")\nopen("result.txt", "w")\n${READ_SIZES}\n${READ_ENDS}`,
    ),
    "submissions/unaccepted.py": inPython(`${READ_ENDS}\n${READ_SQUARE}`),
    "submissions/length-only.py": inPython(`${READ_SQUARE}\n${READ_ENDS}`, "print(len(route(start) or []) - 1)"),
    "submissions/throws.py": `n = input().split()\nlines = open(0).read()\nif len(n) == 2: [][0]\nprint("no path")`,
    "submissions/brings-file/main.py": inPython(
      `import sys\nsys.stdin = open("maze.txt")\n${READ_SIZES}\n${READ_ENDS}`,
    ),
    "submissions/brings-file/maze.txt": renderInput(await readMazeFile(FIRST_PROBE), PLAIN),
    "submissions/plots.py": inPython(`import maze_plotter\n${READ_SIZES}\n${READ_ENDS}`),
    "submissions/misreads.py": inPython(`words = iter(open(0).read().split() + ["0"] * 999)
n, a, b, c, d = [int(next(words)) for _ in range(5)]
maze = [[next(words) for _ in range(n)] for _ in range(n)]
start, goal = (a, b), (c, d)`),
    "submissions/mute.py": inPython(`${READ_SQUARE}\n${READ_ENDS}`, "route(start)"),
    "submissions/mute-from-file.c": `#include <stdio.h>\nint main(void) { fgetc(fopen("maze.txt", "r")); return 0; }`,
    "submissions/crashes.c": `#include <signal.h>
      #include <stdio.h>
      int main(void) {
        int rows, cols, cell, ends[4];
        scanf("%d %d", &rows, &cols);
        for (int at = 0; at < rows * cols; at++) scanf("%d", &cell);
        if (scanf("%d %d %d %d", ends, ends + 1, ends + 2, ends + 3) == 4 && ends[0] * ends[1] == 0) raise(SIGSEGV);
        puts("no path");
      }`,
  });
  cpSync(join(projectRoot, "fixtures/lab"), join(cwd, "fixtures/lab"), { recursive: true });
  await grade(["submissions"], { cwd });
  ({ students } = readResults(cwd));
}, 120_000);

const caseOf = (id, name) => students[id].cases.find(({ fixture }) => fixture === name);

test("a program that fails to parse the first layout is marked on its own", () => {
  expect(students.square.score).toBe(100);
});

test("a program that reads no endpoints is given mazes that run from corner to corner", () => {
  expect(caseOf("corners", "way-back").verdict).toBe("pass");
  expect(students.corners.hold.cause.limits).toEqual(["fixedEnds", "otherInput"]);
});

test.each(["mute", "mute-from-file"])("%s is blamed for its silence, not for a layout that it does not read", (id) => {
  expect(caseOf(id, "ten-by-ten").fault).toBe("no-answer");
});

test("a program is blamed for its crash, though other layouts steer it clear of it", () => {
  expect(caseOf("crashes", "ten-by-ten").verdict).toBe("crash");
});

test("so is one that throws", () => {
  expect(caseOf("throws", "ten-by-ten").verdict).toBe("crash");
});

test.each(["line-by-line", "own-file", "brings-file"])("%s earns full marks", (id) => {
  expect(students[id].score).toBe(100);
});

test.each(["unaccepted", "misreads", "corners"])("%s, whose layout is not accepted, is held", (id) => {
  expect(students[id]).toMatchObject({ score: null, hold: { cause: { kind: "other-input" }, suggestedScore: 100 } });
});

test("a program that prints only the length is not said to lack every direction", () => {
  expect(students["length-only"].bug).toBeNull();
});

test("a program that lacks a library is held", () => {
  expect(students.plots.hold.cause).toEqual({ kind: "missing-library", subject: "maze_plotter" });
});
