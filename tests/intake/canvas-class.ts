// A Canvas course as a TA gets it: the download, the gradebook, and the mark that each student has earned.
import { stringify } from "csv-stringify/sync";
import { type Files, rar, zip } from "./archives.ts";

export const FORMULA_NAME = '=HYPERLINK("x")';
export const MARK_COLUMN = 6;
const ROLES = ["missing", "missing", "corrupt", "original", "copy", "resubmitted", "late", "formula", "wrong", "rar"];

const roleOf = (index: number) => ROLES[index] ?? (index % 10 === 0 ? "late" : index % 7 === 0 ? "wrong" : "zip");
export const idOf = (index: number) => String(index + 1).padStart(7, "0");

/** A right or wrong search, with a report function whose shape is the student's own. */
function program(seed: number, right: boolean) {
  let state = seed * 7919 + 1;
  const pick = <Item>(items: Item[]) => items[(state = (state * 48_271) % 2_147_483_647) % items.length]!;
  const value = (depth: number): string =>
    depth === 0
      ? pick(["total", "rows", "3", "maze[0][1]", "abs(cols)"])
      : pick([`(${value(depth - 1)} ${pick(["+", "-", "&", "<"])} ${value(depth - 1)})`, `-(${value(depth - 1)})`]);
  const step = () => pick(["", `if (${value(1)}) `, "for (int i = 0; i < 2; i++) "]) + `total = ${value(2)};`;
  return {
    "maze.c": `#include "maze.h"
int tally(void) {
  int total = ${seed};
  ${Array.from({ length: 20 }, step).join("\n  ")}
  return total;
}
int walk(int r, int c) {
  if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r][c]) return 0;
  maze[r][c] = 2;
  if (!(r == r0 && c == c0) && !walk(r - 1, c) && !walk(r, c - 1) && !walk(r + 1, c) && !walk(r, c + 1)) return 0;
  return printf("(%d,%d)\\n", r, c);
}
int main(void) {
  scanf("%d %d", &rows, &cols);
  for (int i = 0; i < rows * cols; i++) scanf("%d", &maze[i / cols][i % cols]);
  scanf("%d %d %d %d", &r0, &c0, &r1, &c1);
  if (${right ? "!" : "tally(), 1 + "}walk(r1, ${right ? "c1" : "-1"})) puts("no path");
  return 0;
}
`,
    "maze.h": "#include <stdio.h>\n#include <stdlib.h>\nstatic int rows, cols, r0, c0, r1, c1, maze[128][128];\n",
  };
}

function uploadsOf(index: number): Files {
  const role = roleOf(index);
  const files = program(role === "copy" ? index - 1 : index, role !== "wrong");
  const [source, header] = [files["maze.c"], files["maze.h"]];
  const project = { "lab/maze.c": source, "lab/maze.h": header, "lab/.vs/x.suo": "", "__MACOSX/lab/._maze.c": "" };
  const special: Record<string, Files> = {
    missing: {},
    corrupt: { "lab.zip": zip(project).subarray(0, 200) },
    copy: { "maze.c": source.replaceAll("total", "sum").replaceAll("walk", "search"), "maze.h": header },
    resubmitted: { "maze-1.c": source, "maze-1.h": header },
    rar: { "lab.rar": rar(project) },
  };
  return special[role] ?? { "lab.zip": zip(project) };
}

/** Every student has an earlier mark of 1.00, and late work is two days late. */
export function canvasClass(size: number) {
  const indexes = Array.from({ length: size }, (_, index) => index);
  let attachment = 880_000;
  const entries = indexes.flatMap((index) =>
    Object.entries(uploadsOf(index)).map(([file, content]) => {
      const owner = `${roleOf(index)}student${roleOf(index) === "late" ? "_LATE" : ""}_${5000 + index}`;
      return { name: `${owner}_${attachment++}_${file}`, content };
    }),
  );
  const gradebook = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Maze quiz (70)", "Lab 3: Maze (71)", "Current Score"],
    ["", "", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "", "5.00", "20.00", "(read only)"],
    ...indexes.map((index) => {
      const name = roleOf(index) === "formula" ? FORMULA_NAME : `${roleOf(index)}, Student`;
      return [name, `${5000 + index}`, idOf(index), `u${index}`, "Section 1", "4.50", "1.00", "90.00"];
    }),
    ["Student, Test", "4999", "", "8f14e45fceea", "Section 1", "", "", ""],
  ];
  const late = indexes.filter((index) => roleOf(index) === "late");
  const marks: Record<string, string> = { missing: "1.00", corrupt: "1.00", late: "16.00", wrong: "0.00" };
  return {
    gradebook,
    marks: indexes.map((index) => marks[roleOf(index)] ?? "20.00"),
    settings: {
      name: "Lab 3: Maze",
      similarity: true,
      roster: "gradebook.csv",
      overrides: "overrides.csv",
      late: { deadline: "2027-03-01 23:59", timeZone: "Asia/Shanghai", appliedBy: "grader" },
    },
    files: {
      "submissions.zip": zip(entries),
      "gradebook.csv": stringify(gradebook),
      "overrides.csv": stringify([["id", "submitted"], ...late.map((index) => [idOf(index), "2027-03-03 08:00"])]),
    },
  };
}
