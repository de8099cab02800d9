import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { judge } from "../../src/judge/judge.ts";

const page = readFileSync("docs/accepted-output.md", "utf8");
const maze = parseMaze(/```yaml\n([^`]+)```/.exec(page)[1]);
const examples = [
  ...Array.from(page.matchAll(/^\| `([^`]+)` \| ([a-z-]+) \|$/gm), ([, output, result]) => [output, result]),
  ...Array.from(page.matchAll(/```text (\S+)\n([^`]+)```/g), ([, result, output]) => [output, result]),
];

test("the page has examples", () => expect(examples.length).toBeGreaterThan(20));

test.each(examples)("%j gets %s", (output, result) => {
  const { verdict, fault } = judge(maze, output);
  expect([verdict, fault]).toContain(result);
});
