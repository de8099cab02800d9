import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { grade, tempFolder } from "../support/cli.ts";

const generate = (flags, cwd = tempFolder()) => grade(["generate", ...flags.split(" ")], { cwd });

test("a seed gives the same maze in every release", async () => {
  expect((await generate("--family loops --size 5x8 --seed 7")).stdout).toMatchInlineSnapshot(`
    "moves: 4
    wall: 1
    goal: any
    entry: [0, 0]
    exit: [4, 7]
    grid: |
      0 1 0 0 0 0 0 0
      0 0 1 0 1 0 1 0
      1 0 0 0 0 0 0 0
      0 0 1 1 0 1 0 1
      0 1 0 0 0 0 0 0"
  `);
});

test("without a seed, it tells the one that it drew", async () => {
  const { stdout, stderr } = await generate("--size 15");
  expect((await generate(`--size 15 ${/--seed \w+/.exec(stderr)[0]}`)).stdout).toBe(stdout);
});

test("options outrank the config's rules", async () => {
  const cwd = tempFolder({ "grader.config.yaml": "rules: { moves: 8, wall: 0, goal: shortest }" });
  const maze = parseMaze((await generate("--moves 4 --exit border --size 6x9", cwd)).stdout);
  expect(maze).toMatchObject({ moves: 4, wall: "0", open: "1", goal: "shortest", exit: "border", rows: 6, columns: 9 });
});

test("several mazes go into a folder, where nothing is overwritten", async () => {
  const cwd = tempFolder();
  const files = (await generate("--count 3 --seed a --out mazes", cwd)).stdout.split("\n");
  const texts = () => files.map((file) => readFileSync(join(cwd, file), "utf8"));
  const first = texts();
  expect(new Set(first).size).toBe(3);
  expect(await generate("--count 3 --seed b --out mazes", cwd)).toMatchObject({ exitCode: 2 });
  expect(texts()).toEqual(first);
});

test.each([
  ["--family loop", 'Did you mean "loops"?'],
  ["--size 4001", "limit of 4000x4000"],
  ["--size 60000x2", "longer than the limit of 50000"],
  ["--size big", "--size: Must be a side"],
  ["--count 2", "Add --out DIR"],
  ["--count 1001 --out x", "from 1 to 1000"],
  ["--family diagonal --moves 4", "needs eight moves"],
  ["--exit border --size 3", "at least 4"],
])("%s is refused", async (flags, message) => {
  expect(await generate(flags)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
