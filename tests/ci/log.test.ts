import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutCommands } from "../../src/report/ci/commands.ts";
import { grade } from "../support/cli.ts";
import { gradeCourse, inPython, smallCourse } from "../support/small-course.ts";
import { annotationsIn, commandsIn, inActions, outsideActions } from "./runner.ts";

const NAMES = ["::stop-commands::x", "##[add-mask]100", "a\n::notice::b", "#\u200b#[group]c", "d%0A::notice::e,line=9"];
const PRINTS = 'print("::set-output name=a::b\\n  ::add-mask::c\\r::debug::d\\nsee ##[error]e")';
const NOISY = `import sys\n${PRINTS}\nsys.exit("::notice::f\\n##[warning]g")\n`;

test("no text is a command once it is filtered", () => {
  const piece = fc.constantFrom(...Array.from("::##[[ \t\n\r\u200b\u00ad\u3000\x85\x01a]"), "::", "##", "vso", "error");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      expect(commandsIn(withoutCommands(pieces.join("")))).toEqual([]);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("C++ names, drawings and JSON are left as they are", () => {
  const text = 'std::vector<int> a;\n  # # . #\n####\n{"path":[[0,0]]}\n#define A[3]\n';
  expect(withoutCommands(text)).toBe(text);
});

test("students' names and output are never commands, whichever command prints them", async () => {
  const students = Object.fromEntries(NAMES.map((name) => [`${name}/main.py`, NOISY]));
  const cwd = smallCourse({ ...students, "error/main.c": "#error ##[error]h\n" }, {}, { "out.txt": "##[error]i\n" });
  const noisy = `submissions/${NAMES[0]}`;
  for (const [args, quoted] of [
    [["submissions"], "add-mask"],
    [["test", noisy], "error]e"],
    [["test", "submissions/error"], "error]h"],
    [["rerun", "submissions", NAMES[0], "first"], "error]e"],
    [["check", "open/first.yaml", "out.txt"], "error]i"],
    [["test", "--##[error]j"], "error]j"],
    [["\n::error::k"], "error::k"],
  ]) {
    const { stdout, stderr } = await grade(args, { cwd, env: outsideActions });
    expect(stdout + stderr).toContain(quoted);
    expect(commandsIn(`${stdout}\n${stderr}`)).toEqual([]);
  }
});

test("in Actions the only commands are our own annotations, one for each student", async () => {
  const cwd = smallCourse({
    ...Object.fromEntries(NAMES.map((name) => [`${name}/main.py`, NOISY])),
    "right.py": inPython(),
  });
  const { stdout, stderr } = await gradeCourse(cwd, [], { env: inActions(cwd) });
  const annotations = annotationsIn(`${stdout}\n${stderr}`);
  expect(annotations).toHaveLength(NAMES.length);
  expect(annotations.map(({ title }) => title)).toContainEqual(expect.stringContaining(NAMES[4]));
  expect(stdout).not.toContain("##[");
});
