import { beforeAll, expect, test } from "vitest";
import { gradeCourse, inC, smallCourse } from "../support/small-course.ts";

const SHOW = `void show(const char *caption) {
  puts(caption);
  for (int r = 0; r < rows; r++, puts("")) for (int c = 0; c < cols; c++) putchar(" #*x"[maze[r][c]]), putchar(' ');
  usleep(200000);
}`;
const search = (atExit: string, leaves: number) => `${SHOW}
int go(int r, int c) {
  if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r][c]) return 0;
  maze[r][c] = 2;
  show("Step:");
  if (r == r1 && c == c1) { ${atExit} }
  else if (go(r, c + 1) || go(r + 1, c) || go(r, c - 1) || go(r - 1, c)) return 1;
  maze[r][c] = ${leaves};
  return 0;
}`;
const STUDENTS = {
  "draws-each-step.c": inC("go(r0, c0);", search("return 1;", 3)),
  "draws-every-route.c": inC("go(r0, c0);", search('show("Route found:");', 0)),
  "keeps-dead-ends.c": inC("go(r0, c0);", search("return 1;", 2)),
  "draws-for-ever.c": inC('for (maze[r0][c0] = 2;;) show("Step:");', SHOW),
};

let outcome;
beforeAll(async () => {
  const generate = [
    { family: "forks", size: 11 },
    { family: "loops", size: 11 },
    { family: "serpentine", size: 60 },
  ];
  outcome = await gradeCourse(smallCourse(STUDENTS, { groups: [{ name: "mazes", generate }] }));
});

test.each(["draws-each-step", "draws-every-route"])("a right program that %s passes, on a large maze too", (id) => {
  expect(outcome.verdicts[id]).toEqual(["pass", "pass", "pass"]);
});

test("frames do not excuse a wrong route, or a search without end", () => {
  expect(outcome.verdicts["keeps-dead-ends"][0]).toBe("wrong-answer");
  expect(outcome.verdicts["draws-for-ever"]).toEqual(["output-limit", "output-limit", "output-limit"]);
});
