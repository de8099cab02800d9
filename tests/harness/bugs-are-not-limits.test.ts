import { beforeAll, expect, test } from "vitest";
import { gradeCourse, smallCourse } from "../support/small-course.ts";

const SIZE = 'scanf("%d %d", &h, &w);';
const ENDS = 'scanf("%d %d %d %d", &sy, &sx, &ey, &ex);';
const EACH_CELL = "for (int i = 0; i < h; i++) for (int j = 0; j < w; j++)";
const GRID = `${EACH_CELL} scanf("%d", &g[i][j]);`;
const MARKED = `${EACH_CELL} {
  char ch; scanf(" %c", &ch); g[i][j] = ch == '#';
  if (ch == 'S') { sy = i; sx = j; }
  if (ch == 'E') { ey = i; ex = j; }
}`;
const CORNERS = "sy = sx = 0; ey = h - 1; ex = w - 1;";
const SHOW = `${EACH_CELL} printf(j < w - 1 ? "%d " : "%d\\n", g[i][j]);`;
const DRAW = `srand(time(0)); h = w = 8; ${CORNERS} ${EACH_CELL} g[i][j] = rand() % 100 < 33; g[0][0] = g[7][7] = 0;`;

const inC = (main, { inside = "y >= 0 && x >= 0 && y < h && x < w", search = "wide" } = {}) => `
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int g[32][32], came[1024], todo[1024], tail, h, w, sy, sx, ey, ex, dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
int step(int at, int k) {
  int y = at / 32 + dy[k], x = at % 32 + dx[k];
  if (!(${inside}) || g[y][x] || came[y * 32 + x]) return 0;
  return came[todo[tail++] = y * 32 + x] = at + 1;
}
void wide(int at) { todo[tail++] = at; for (int head = 0; head < tail; head++) for (int k = 0; k < 4; k++) step(todo[head], k); }
void deep(int at) { for (int k = 0; k < 4; k++) if (step(at, k)) deep(todo[tail - 1]); }
void show(int at) { if (came[at] - 1 != at) show(came[at] - 1); printf("(%d,%d)\\n", at / 32, at % 32); }
void solve(void) {
  for (int at = tail = 0; at < 1024; at++) came[at] = 0;
  came[sy * 32 + sx] = sy * 32 + sx + 1;
  ${search}(sy * 32 + sx);
  if (came[ey * 32 + ex]) show(ey * 32 + ex); else puts("No path");
}
int main(void) { ${main} }`;

const digger = (barrier) =>
  inC(`${DRAW} int y = 0, x = 0, shut = rand() % 4 == 0; came[0] = 1;
  while (y + x < 14) { int from = y * 32 + x; y < 7 && (x == 7 || rand() % 2) ? y++ : x++; g[y][x] = 0; came[y * 32 + x] = from + 1; }
  if (shut) { ${barrier} } ${SHOW} if (shut) puts("No path"); else show(7 * 32 + 7);`);

const fromOneList = (ends) => `import sys
items = [int(word) for word in sys.stdin.read().split()]
h, w = items[0], items[1]
grid = [items[2 + y * w : 2 + y * w + w] for y in range(h)]
${ends}
routes = [[(0, 0)]]
for route in routes:
    y, x = route[-1]
    for p, q in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
        if 0 <= p < h and 0 <= q < w and grid[p][q] == 0:
            grid[p][q] = 2
            routes.append(route + [(p, q)])
print(next((route for route in routes if route[-1] == (h - 1, w - 1)), "No path"))
`;

const LOSE_MARKS = {
  "steps-past-the-edge.c": inC(`${SIZE} ${ENDS} ${GRID} solve();`, { inside: "y >= 0 && x >= 0 && y <= h && x <= w" }),
  "ignores-sliced-ends.py": fromOneList("start = items[2 + h * w : 4 + h * w]\ngoal = items[4 + h * w :]"),
  "ignores-marked-exit.c": inC(`${SIZE} ${MARKED} ey = h - 1; ex = w - 1; solve();`),
  "depth-first-in-4x4.c": inC(`h = w = 4; ${CORNERS} ${GRID} solve();`, { search: "deep" }),
  "checks-and-ignores-size.c": inC(`int n; scanf("%d", &n); if (n < 1) return 1; h = w = 6; ${GRID} ${ENDS} solve();`),
  "searches-from-a-walled-exit.c": inC(
    `${SIZE} ${GRID} ${ENDS} int y = sy, x = sx; sy = ey; sx = ex; ey = y; ex = x; solve();`,
  ),
};
const HELD = {
  "may-read-the-exit-first.c": inC(
    `int a, b, c, d; ${SIZE} ${GRID} scanf("%d %d %d %d", &a, &b, &c, &d); ey = a; ex = b; sy = c; sx = d; solve();`,
  ),
  "digs-and-seals-the-exit.c": digger("g[6][7] = g[7][6] = 1;"),
  "digs-and-walls-any-row.c": digger("int row = 2 + rand() % 4; for (int k = 0; k < 8; k++) g[row][k] = 1;"),
};
const RIGHT = {
  "reads-the-exit-first.c": inC(`${SIZE} ${GRID} scanf("%d %d %d %d", &ey, &ex, &sy, &sx); solve();`),
  "draws-at-random.c": inC(`${DRAW} ${SHOW} solve();`),
  "relies-on-a-ring.c": inC(`${SIZE} ${ENDS} if (sy < 0 || sx < 0 || sy >= h || sx >= w) return 1; ${GRID} solve();`, {
    inside: "1",
  }),
  "reads-no-ends.py": fromOneList(""),
  "breadth-first-in-4x4.c": inC(`h = w = 4; ${CORNERS} ${GRID} solve();`),
  "counts-its-tests.c": inC(
    `int n; scanf("%d", &n); h = w = 6; while (n-- > 0) { ${GRID} if (${ENDS.slice(0, -1)} < 4) break; solve(); }`,
  ),
};

let students;
beforeAll(async () => {
  const programs = {
    ...LOSE_MARKS,
    ...HELD,
    ...RIGHT,
    "only-squares.c": inC(`scanf("%d", &h); w = h; ${GRID} ${ENDS} solve();`),
  };
  const generate = [
    { family: "forks", size: "7x9", exit: "random", count: 8 },
    { family: "unsolvable", size: "6x7", count: 2 },
  ];
  const settings = {
    input: "auto",
    rules: { goal: "shortest" },
    deductions: { fixedSize: 10 },
    groups: [{ name: "open", generate, fixtures: ["walled-exit.yaml"] }],
  };
  const files = { "walled-exit.yaml": "entry: [0, 0]\nexit: [2, 3]\ngrid: |\n  0010\n  1000\n  0001\n" };
  ({ students } = await gradeCourse(smallCourse(programs, settings, files)));
});

const idsOf = (programs) => Object.keys(programs).map((name) => name.replace(/\.\w+$/, ""));
const failures = (id) => students[id].cases.filter(({ verdict }) => verdict !== "pass");

test.each(idsOf(LOSE_MARKS))("%s is marked, and fails mazes", (id) => {
  expect(students[id].status).toBe("graded");
  expect(failures(id)).not.toEqual([]);
});

test.each(idsOf(HELD))("%s is held", (id) => {
  expect(students[id]).toMatchObject({ status: "ungraded", score: null });
});

test.each(idsOf(RIGHT))("%s passes every maze", (id) => {
  expect(students[id].status).toBe("graded");
  expect(failures(id)).toEqual([]);
});

test("taking only square mazes costs what a fixed size does", () => {
  expect(students["only-squares"]).toMatchObject({ status: "graded", score: 90 });
});
