// A small assignment, and solvers that a test can make misbehave.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "execa";
import { grade, tempFolder } from "./cli.ts";

const maze = (rows: string[]) =>
  `entry: [0, 0]\nexit: [${rows.length - 1}, ${rows[0].length - 1}]\ngrid: |\n${rows.map((row) => `  ${row}\n`).join("")}`;

export const HIDDEN_ROWS = ["0001000", "1101010", "0000010", "0111110", "0000010"];
export const MAZES = {
  "open/first.yaml": maze(["0010", "1000", "0010"]),
  "secret/second.yaml": maze(HIDDEN_ROWS),
};
export const MORE_MAZES = {
  "open/third.yaml": maze(["00000", "01110", "01000", "01011", "01000"]),
  "open/fourth.yaml": maze(["0100", "0001", "0100", "0110"]),
  "secret/fifth.yaml": maze(["000", "011", "010"]),
};

export function configWith(settings = {}) {
  const groups = [
    { name: "open", points: 40, fixtures: ["open/*.yaml"] },
    { name: "secret", points: 60, hidden: true, fixtures: ["secret/*.yaml"] },
  ];
  return JSON.stringify({ rules: { moves: 4 }, benchmark: { sizes: [] }, similarity: false, groups, ...settings });
}

/** `students` maps a path under submissions/ to its text. */
export function smallCourse(students: Record<string, string>, settings = {}, files = {}) {
  const submissions = Object.entries(students).map(([path, text]) => [`submissions/${path}`, text]);
  return tempFolder({
    "grader.config.yaml": configWith(settings),
    ...MAZES,
    ...Object.fromEntries(submissions),
    ...files,
  });
}

export function readResults(cwd: string, out = "reports") {
  const path = join(cwd, out, "results.json");
  const results = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : { students: [] };
  const students = Object.fromEntries(results.students.map((student) => [student.id, student]));
  const verdicts = Object.fromEntries(results.students.map(({ id, cases }) => [id, cases.map((item) => item.verdict)]));
  return { results, students, verdicts };
}

export async function gradeCourse(cwd: string, flags: string[] = [], options: Options = {}) {
  return { ...(await grade(["submissions", ...flags], { cwd, ...options })), ...readResults(cwd) };
}

/** Every file under the folder, by relative path. */
export function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** `main` runs once the maze is read. It may call `solve()`. */
export const inC = (main = "solve();", declarations = "") => `
#define _GNU_SOURCE
${"arpa/inet errno fcntl signal stdio stdlib string sys/ptrace sys/prctl sys/resource sys/socket sys/stat unistd"
  .split(" ")
  .map((name) => `#include <${name}.h>`)
  .join("\n")}
int rows, cols, r0, c0, r1, c1, maze[128][128];
int walk(int r, int c) {
  if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r][c]) return 0;
  maze[r][c] = 2;
  if (!(r == r0 && c == c0) && !walk(r - 1, c) && !walk(r, c - 1) && !walk(r + 1, c) && !walk(r, c + 1)) return 0;
  return printf("(%d,%d)\\n", r, c);
}
void solve(void) { if (!walk(r1, c1)) puts("no path"); }
${declarations}
int main(int argc, char **argv) {
  scanf("%d %d", &rows, &cols);
  for (int i = 0; i < rows * cols; i++) scanf("%d", &maze[i / cols][i % cols]);
  scanf("%d %d %d %d", &r0, &c0, &r1, &c1);
  ${main}
  return 0;
}`;

export const inPython = (main = "solve()") => `
rows, cols = map(int, input().split())
maze = [input().split() for _ in range(rows)]
r0, c0, r1, c1 = map(int, input().split())
def walk(r, c):
    if not (0 <= r < rows and 0 <= c < cols) or maze[r][c] != "0": return False
    maze[r][c] = "2"
    if (r, c) != (r0, c0) and not (walk(r - 1, c) or walk(r, c - 1) or walk(r + 1, c) or walk(r, c + 1)): return False
    print((r, c))
    return True
def solve():
    if not walk(r1, c1): print("no path")
${main}
`;

export const inJavaScript = (main = "solve();") => `
const [rows, cols, ...maze] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const [r0, c0, r1, c1] = maze.splice(-4);
function walk(r, c) {
  if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r * cols + c]) return false;
  maze[r * cols + c] = 2;
  if (!(r === r0 && c === c0) && !walk(r - 1, c) && !walk(r, c - 1) && !walk(r + 1, c) && !walk(r, c + 1)) return false;
  console.log("(" + r + "," + c + ")");
  return true;
}
function solve() { if (!walk(r1, c1)) console.log("no path"); }
${main}`;

/** `solve()` returns the answer as text. */
export const inJava = (main = "System.out.print(solve());", members = "") => `
import java.io.*;
import java.util.*;
public class Mouse {
  static int rows, cols, r0, c0, r1, c1;
  static int[][] maze;
  static StringBuilder path = new StringBuilder();
  ${members}
  static boolean walk(int r, int c) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r][c] != 0) return false;
    maze[r][c] = 2;
    if (!(r == r0 && c == c0) && !walk(r - 1, c) && !walk(r, c - 1) && !walk(r + 1, c) && !walk(r, c + 1)) return false;
    path.append("(" + r + "," + c + ")\\n");
    return true;
  }
  static String solve() { return walk(r1, c1) ? path.toString() : "no path\\n"; }
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    maze = new int[rows = in.nextInt()][cols = in.nextInt()];
    for (int[] row : maze) for (int c = 0; c < cols; c++) row[c] = in.nextInt();
    r0 = in.nextInt(); c0 = in.nextInt(); r1 = in.nextInt(); c1 = in.nextInt();
    ${main}
  }
}`;
