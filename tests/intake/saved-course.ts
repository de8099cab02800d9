// A course that is graded from saved outputs, so that a test of an LMS compiles nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { smallCourse as plainCourse } from "../support/small-course.ts";

/** Saved outputs: the first maze is worth 40, the second 60. */
export const FIRST = { "first.txt": "(0,0) (0,1) (1,1) (1,2) (1,3) (2,3)" };
export const BOTH = {
  ...FIRST,
  "second.txt": "(0,0) (0,1) (0,2) (1,2) (2,2) (2,3) (2,4) (1,4) (0,4) (0,5) (0,6) (1,6) (2,6) (3,6) (4,6)",
};
export const LATE = { deadline: "2027-03-01 23:59", timeZone: "Asia/Shanghai" };

export const smallCourse = (students, settings, files) =>
  plainCourse(students, { savedOutputs: true, ...settings }, files);
export const within = (prefix: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));
export const report = (cwd: string, name: string) => readFileSync(join(cwd, "reports", name));
export const table = (cwd: string, name: string): string[][] => parse(report(cwd, name), { bom: true });
