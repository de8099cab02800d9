import { beforeAll, expect, test } from "vitest";
import { picturesIn } from "../../src/harness/random/pictures.ts";
import { gradeCourse, smallCourse } from "../support/small-course.ts";

/** `draw()` fills the maze at random, and `solve()` searches between the ends and prints a list. */
const inC = (main: string, giveUp = "") => `
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int n = 8, r0, c0, r1 = 7, c1 = 7, g[12][12], rs[144], cs[144], length;
void draw(void) {
  for (int i = 0; i < n * n; i++) g[i / n][i % n] = rand() % 10 < 3;
  g[0][0] = g[n - 1][n - 1] = 0;
}
void show(const char *wall, const char *floor, const char *route) {
  for (int r = 0; r < n; r++, puts(""))
    for (int c = 0; c < n; c++) printf("%s", g[r][c] == 1 ? wall : g[r][c] == 3 ? route : floor);
}
int walk(int r, int c, int at) {
  if (r < 0 || c < 0 || r >= n || c >= n || g[r][c]) return 0;
  g[r][c] = 3, rs[at] = r, cs[at] = c;
  if (r == r1 && c == c1) return length = at + 1;
  if (walk(r, c + 1, at + 1) || walk(r + 1, c, at + 1) || walk(r, c - 1, at + 1) || walk(r - 1, c, at + 1)) return 1;
  ${giveUp}
  g[r][c] = 2;
  return 0;
}
void solve(void) {
  if (!walk(r0, c0, 0)) puts("no path");
  else for (int at = 0; at < length; at++) printf("(%d,%d)\\n", rs[at], cs[at]);
}
int main(void) { srand(time(0)); ${main} }`;
const SHOW = 'show("1 ", "0 ", "0 ");';
const DIG = "for (int r = 0, c = 0; r + c < 14; g[r][c] = 0) r < 7 && (c == 7 || rand() % 2) ? r++ : c++;";

const RIGHT = {
  "lists.c": inC(`draw(); ${SHOW} solve();`),
  "draws-only.c": inC('draw(); if (!walk(0, 0, 0)) puts("no path"); show("■", "□", "★");'),
  "has-coins.c": inC(`draw(); for (int pass = 0; pass < 2; pass++) {
    if (pass && !walk(0, 0, 0)) return !puts("Stuck for good");
    if (pass) puts("Out!");
    for (int i = 0; i < n * n; i++) {
      int cell = g[i / n][i % n];
      if (cell == 1 || cell == 3) printf("%4s", cell == 1 ? "#" : "+"); else printf("%4d", 1 + ((i * 37) % 97));
      if (i % n == n - 1) puts("");
    }
  }`),
  "three-mazes.c": inC(`for (int i = 0; i < 3; i++) { draw(); ${SHOW} solve(); }`),
  "answers-first.c": inC(`for (int i = 0; i < 3; i++) { draw(); solve(); ${SHOW} }`),
  "asks-size-and-again.c": inC(`char more; do { printf("Size: "); scanf("%d", &n); r1 = c1 = n - 1; draw(); ${SHOW}
    solve(); printf("Again? (y/n) "); scanf(" %c", &more); } while (more == 'y');`),
  "has-a-menu.c": inC(`for (int key = 1; key;) { puts("1. Type a maze by hand\\n2. Random maze\\n3. Solve\\n0. Quit");
    if (scanf("%d", &key) < 1) break; if (key == 2) { draw(); ${SHOW} } if (key == 3) solve(); }`),
  "asks-ends.c": inC(`draw(); show("#", ".", "."); printf("Entry and exit: ");
    if (scanf("%d,%d %d,%d", &r0, &c0, &r1, &c1) < 4) return 1; r0--, c0--, r1--, c1--; solve();`),
};
const OTHERS = {
  "never-backtracks.c": inC(`draw(); ${SHOW} solve();`, 'puts("no path"); exit(0);'),
  "digs-its-route.c": inC(`draw(); ${DIG} ${SHOW} solve();`),
  "always-says-no.c": inC(`draw(); ${SHOW} puts("no path");`),
  "hides-its-maze.c": inC("draw(); solve();"),
};

let students;
beforeAll(async () => {
  ({ students } = await gradeCourse(smallCourse({ ...RIGHT, ...OTHERS }, { input: "auto" })));
});

test.each(Object.keys(RIGHT))("a right program that %s gets full marks", (name) => {
  expect(students[name.split(".")[0]]).toMatchObject({ status: "graded", score: 100 });
});

test("a search that never backtracks fails for that", () => {
  const { status, score, cases } = students["never-backtracks"];
  expect([status, score < 70]).toEqual(["graded", true]);
  expect(cases.map(({ fault }) => fault)).toContain("false-no-path");
});

test.each(["digs-its-route", "always-says-no", "hides-its-maze"])("a program that %s is held", (id) => {
  expect(students[id]).toMatchObject({ status: "ungraded", score: null });
});

const ROWS = ["#####", "#..##", "##..#", "#.#.#", "#####"];
const drawn = (wall, floor, gap = "") =>
  ROWS.map((row) => Array.from(row, (cell) => (cell === "#" ? wall : floor)).join(gap));

test.each([
  ["wide signs and blanks", drawn("■", "  ")],
  ["doubled signs", drawn("██", "  ")],
  ["spaced signs and blanks", drawn("*", " ", " ")],
  ["a prompt before its first row", ["Rows and columns:" + drawn("1", "0", ",").join("\n")]],
  ["rulers", ["  0 1 2 3 4", ...drawn("1", "0", " ").map((row, at) => `${at} ${row}`)]],
])("a picture with %s is cut into its cells", (_name, lines) => {
  const [{ cells }] = picturesIn(`The maze\n${lines.join("\n")}\nSolving it now\n`);
  expect(cells.map((row) => row.map((cell) => (cell === cells[0][0] ? "#" : ".")).join(""))).toEqual(ROWS);
});
