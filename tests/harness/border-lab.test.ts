import { describe, expect, test } from "vitest";
import { tempFolder, writeFiles } from "../support/cli.ts";
import { BORDER_PROGRAMS, handIn, hasMaterial, material } from "../support/material.ts";
import { filesIn, gradeCourse } from "../support/small-course.ts";
import { failures, presetCourse, swapsOf } from "./built-in-course.ts";

const LISTING_THEIR_MAZES = JSON.stringify({
  input: "built-in",
  groups: [{ name: "all", points: 100, fixtures: [material("programs/mazes/border-*.yaml")] }],
});
const MAZE_LITERAL = /int a\[N\]\[N\].*?entry\.col = \d/s;

/** The files of one program, with another's maze written in. */
function withMazeOf(donor: string, program: string) {
  const [given, files] = [donor, program].map((name) => filesIn(material("programs", name)));
  const [maze] = MAZE_LITERAL.exec(given["function.h"]);
  return { ...files, "function.h": files["function.h"].replace(MAZE_LITERAL, maze) };
}

describe.skipIf(!hasMaterial)("the border lab's programs", () => {
  test.each([
    ["the preset", () => presetCourse("border"), () => "own-maze"],
    ["a config of their mazes", () => tempFolder({ "grader.config.yaml": LISTING_THEIR_MAZES }), (id) => id],
  ])("under %s, pass their own mazes while swaps expose their bugs", async (_name, course, ownMazeOf) => {
    const cwd = handIn(course(), ...BORDER_PROGRAMS);
    writeFiles(`${cwd}/submissions/simple-on-exits`, withMazeOf("border-two-exits", "border-simple"));
    writeFiles(`${cwd}/submissions/exits-on-loop`, withMazeOf("border-loop", "border-two-exits"));

    const { students } = await gradeCourse(cwd);
    for (const id of BORDER_PROGRAMS) {
      const student = students[id];
      expect(student.cases[0]).toMatchObject({ fixture: ownMazeOf(id), verdict: "pass" });
      expect(failures(student).map(({ fixture }) => fixture)).toEqual(expect.arrayContaining(["swap-2", "swap-6"]));
      expect(student.bug.kind).toBe("exit-in-entry-line");
      expect(student.score).toBeGreaterThan(40);
    }
    const faults = (id: string) => swapsOf(students[id]).map(({ fault }) => fault);
    expect(faults("simple-on-exits")).toContain("jump");
    expect(faults("exits-on-loop")).toContain("not-shortest");
  });
});
