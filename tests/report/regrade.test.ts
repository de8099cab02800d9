import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gradeCourse, MAZES, smallCourse } from "../support/small-course.ts";
import { openPage } from "./browser.ts";

test("a regrade names the edited maze and the uploaded value, and the page keeps that list", async () => {
  const roster = `Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)
Points Possible,,,,,10
"Output, Saved",1,s1,saver,A,
"Absent, Excused",2,s2,away,A,EX
`;
  const cwd = smallCourse(
    { "s1/first.txt": "(0,0) (0,1) (1,1) (1,2) (1,3) (2,3)", "s1/second.txt": "no path" },
    { name: "Lab", savedOutputs: true, roster: "roster.csv", similarity: true, starter: "starter" },
    { "roster.csv": roster, "starter/notes.txt": "no code" },
  );
  expect((await gradeCourse(cwd)).stdout).toContain("The starter code matches no submission");
  writeFileSync(join(cwd, "open/first.yaml"), MAZES["open/first.yaml"].replace("1000", "1010"));
  expect((await gradeCourse(cwd)).stdout).toContain("(s1): 40 → 0; Uploaded value: 4 → 0 (maze edited: first)");
  expect((await gradeCourse(cwd)).stdout).not.toContain("Changed marks");

  const page = await openPage(readFileSync(join(cwd, "reports/index.html"), "utf8"));
  expect(await page.locator("details").last().textContent()).toContain("maze edited: first");
  await page.getByRole("searchbox").fill("away");
  await expect.poll(() => page.locator(".students tbody").innerText()).toMatch(/^Absent, Excused s2\s+Excused\s*$/);
});
