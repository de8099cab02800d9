import { rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { zip } from "../intake/archives.ts";
import { grade, readText } from "../support/cli.ts";
import { inC, inPython, MORE_MAZES, smallCourse } from "../support/small-course.ts";
import { fillIn, openTabs, shows, startReview } from "./served.ts";

const READS_MAZE = /scanf\("%d %d", &rows[^]*&c1\);/;
const BUILT_IN = inC()
  .replace(
    "int rows, cols, r0, c0, r1, c1, maze[128][128];",
    "#define rows 3\n#define cols 4\nint r0 = 0, c0 = 0, r1 = 2, c1 = 3;\nint maze[rows][cols] = {{0,0,1,0},{1,0,0,0},{0,0,1,0}};",
  )
  .replace(READS_MAZE, "");
const AFTER_MENU = inC().replace(
  "  scanf(",
  '  char menu[9]; scanf("%8s", menu); if (strcmp(menu, "go")) return 0;\n  scanf(',
);

/** The first students' files, and the mark out of 20 that the review leaves them with. */
const HELD = [
  ...Array.from({ length: 12 }, () => [{ "maze.c": BUILT_IN }, "18.00"]),
  [{ "maze.c": AFTER_MENU }, "20.00"],
  [{ "maze.py": `import not_installed_anywhere\n${inPython()}` }, "15.00"],
  [{ "report.pdf": "%PDF" }, "2.00"],
  [{ "report.docx": "text" }, "2.00"],
  [{ "maze_a.c": inC(), "maze_b.c": inC('puts("no path");') }, "20.00"],
  [{ "maze.c": inC(), late: true }, "16.00"],
];
const students = Array.from({ length: 300 }, (_, index) => {
  const [{ late, ...files }, mark] = HELD[index] ?? [{ "maze.c": inC() }, "20.00"];
  return { id: `s${1000 + index}`, key: 5000 + index, late, files, mark };
});

test("a TA takes a download of 300 to an empty queue and a right upload file, by keyboard", async () => {
  const entries = students.flatMap(({ key, late, files }) =>
    Object.entries(files).map(([file, content], at) => ({
      name: `student${late ? "_LATE" : ""}_${key}_${key}${at}_${file}`,
      content,
    })),
  );
  const gradebook = [
    "Student,ID,SIS User ID,SIS Login ID,Section,Maze lab (8)",
    "Points Possible,,,,,20.00",
    ...students.map(({ id, key }) => `Student ${key},${key},${id},u${key},A,`),
  ].join("\n");
  const late = { deadline: "2027-03-01 23:59", timeZone: "Asia/Shanghai", appliedBy: "grader" };
  const cwd = smallCourse({}, { late }, { ...MORE_MAZES, "download.zip": zip(entries), "gradebook.csv": gradebook });
  const gradeAll = () => grade(["download.zip", "--roster", "gradebook.csv", "--out", "marks"], { cwd });
  const uploaded = () => parse(readText(cwd, "marks/upload-canvas.csv"), { from: 3 }).map((row) => [row[2], row[5]]);
  expect((await gradeAll()).exitCode).toBe(3);

  const review = await startReview(cwd);
  const causes = Object.values(await review.rows()).flatMap(({ cause }) => cause ?? []);
  expect(new Set(causes)).toEqual(
    new Set(["ignores-input", "input-not-read", "late-unknown-time", "missing-library", "no-code", "several-programs"]),
  );
  const [page] = await openTabs(review.url);
  await shows(page, "s1000");
  await page.locator(".evidence svg").waitFor();
  await page.locator(".listing .hljs-keyword").first().waitFor();
  await fillIn(page, "g", "10", "The maze is built in");

  await shows(page, "s1012");
  await page.keyboard.press("t");
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("go\n");
  await page.keyboard.press("Control+Enter");
  await page.getByText("This would earn 100 / 100").waitFor();
  await page.getByText("Regrade and keep").press("Enter");

  await shows(page, "s1017");
  await fillIn(page, "w", "2027-03-03 08:00");
  await shows(page, "s1013");
  await fillIn(page, "s", "75", "Run by hand");
  await shows(page, "s1014");
  await page.getByRole("link", { name: "report.pdf" }).waitFor();
  await fillIn(page, "g", "10", "Only a report");

  await shows(page, "s1016");
  await page.keyboard.press("t");
  await page.locator("select:focus").waitFor();
  await page.keyboard.type("maze_a");
  await page.getByText("Regrade and keep").press("Enter");
  await page.getByText("Every student is settled").waitFor();
  await page.getByText("upload-canvas.csv").waitFor();
  const expected = students.map(({ id, mark }) => [id, mark]);
  expect(uploaded()).toEqual(expected);

  await review.stop();
  rmSync(join(cwd, "marks"), { recursive: true });
  expect((await gradeAll()).exitCode).toBe(0);
  expect(uploaded()).toEqual(expected);
}, 240_000);
