import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { gradeBin, writeFiles } from "../support/cli.ts";
import { inPython, smallCourse } from "../support/small-course.ts";

const WRONG = inPython('print("no path")');

test.each([
  ["a file that is replaced", "sub/maze.py", "sub/maze.py"],
  ["a linked file", "linked.py", "sub/maze.py"],
  ["code in a text file, in a linked folder", "linked", "sub/maze.txt"],
])("grade test --watch follows %s", async (_name, path, file) => {
  const cwd = smallCourse({}, {}, { [file]: WRONG });
  symlinkSync("sub", join(cwd, "linked"));
  symlinkSync(file, join(cwd, "linked.py"));
  const watching = execa(process.execPath, [gradeBin, "test", path, "--watch"], { cwd, reject: false });
  let seen = "";
  watching.stdout.on("data", (chunk) => (seen += chunk));
  const sees = (pattern) => expect.poll(() => seen, { timeout: 30_000 }).toMatch(pattern);
  const replaceWith = (text) => {
    seen = "";
    rmSync(join(cwd, "sub"), { recursive: true });
    writeFiles(cwd, { [file]: text });
  };
  try {
    await sees(/\b0 of \d+ mazes? passed[^]*Watching/);
    replaceWith(inPython());
    await sees(/\b(\d+) of \1 mazes? passed[^]*Watching/);
    replaceWith(WRONG);
    await sees(/\b0 of \d+ mazes? passed[^]*Watching/);
  } finally {
    watching.kill("SIGINT");
    await watching;
  }
});
