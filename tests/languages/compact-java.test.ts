import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { readCrash } from "../../src/languages/errors/crash.ts";
import { mainClassOf, publicTypeOf } from "../../src/languages/java/classes.ts";
import { java } from "../../src/languages/java/language.ts";
import { readSource } from "../../src/languages/source/sources.ts";
import { build, filesOf } from "./builder.ts";

const release = Number(/\d+/.exec(execFileSync("javac", ["-version"], { encoding: "utf8" }))[0]);
const COMPACT = `public record Cell(int row) {}
void main() {
  IO.print(new Cell(7).row());
  throw new IllegalStateException();
}`;

test.each([
  ["Maze.java", "Maze"],
  ["2023-maze.java", "_2023_maze"],
])("the compact source file %s is not named after its public record", (path, mainClass) => {
  const source = readSource(filesOf({ [path]: COMPACT })[0], java.syntax);
  expect([publicTypeOf(source), mainClassOf(source)]).toEqual([undefined, mainClass]);
});

test.runIf(release >= 25).each(["Maze.java", "2023-maze.java", "迷宫.java"])("JDK 25 runs %s", async (file) => {
  const built = await build({ [file]: COMPACT });
  const { stdout, stderr } = await built.run();
  expect([stdout, readCrash(stderr, built.files).frames]).toMatchObject(["7", [{ file, line: 4 }]]);
});
