import { expect, test } from "vitest";
import { gradeCourse, inC, inJava, inJavaScript, inPython, smallCourse } from "../support/small-course.ts";

test("a recursive search of a 1001×1001 serpentine passes under the default limits", async () => {
  const students = {
    "c.c": inC().replace("maze[128][128]", "maze[1001][1001]"),
    "java.java": inJava(),
    "javascript.js": inJavaScript(),
    "python.py": inPython(),
  };
  const groups = [{ name: "deep", points: 1, generate: { family: "serpentine", size: 1001 } }];
  const { verdicts } = await gradeCourse(smallCourse(students, { groups }));
  expect(verdicts).toEqual({ c: ["pass"], java: ["pass"], javascript: ["pass"], python: ["pass"] });
});
