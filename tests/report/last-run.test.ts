import { join } from "node:path";
import { expect, test } from "vitest";
import { openOutFolder } from "../../src/store/folder.ts";
import { loadLastRun, reviseStudent } from "../../src/store/last-run.ts";
import { filesIn, gradeCourse, inC, readResults, smallCourse } from "../support/small-course.ts";

const GRADEBOOK = `Student,ID,SIS User ID,SIS Login ID,Section,Lab (8)
Points Possible,,,,,10.00
Revised,1,revised,r,A,
Untouched,2,untouched,u,A,
`;

test("revising one student rewrites their report and the exports, and loses nothing", async () => {
  const cwd = smallCourse({ "revised.c": inC(), "untouched.c": inC() }, {}, { "gradebook.csv": GRADEBOOK });
  await gradeCourse(cwd, ["--roster", "gradebook.csv", "--column", "Lab"]);
  const folder = join(cwd, "reports");
  const before = filesIn(folder);
  {
    using out = openOutFolder(folder);
    const last = loadLastRun(out);
    await reviseStudent(out, last, last.records.get("revised"), (student) => ({ ...student, score: 70 }));
  }
  const after = filesIn(folder);
  expect(readResults(cwd).students).toMatchObject({ revised: { score: 70 }, untouched: { score: 100 } });
  expect(after["upload-canvas.csv"]).toContain("Revised,1,revised,r,A,7.00");
  expect(after["students/revised/report.md"]).toContain("70 / 100");
  expect(Object.keys(after)).toEqual(expect.arrayContaining(Object.keys(before)));
  for (const name of Object.keys(before).filter((path) => /^(records|students\/untouched)\//.test(path)))
    expect(after[name]).toEqual(before[name]);
});
