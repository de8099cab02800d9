import { expect, test } from "vitest";
import { grade, projectRoot, tempFolder } from "../support/cli.ts";

const { format, generate, judge, parse, solve } = await import(`${projectRoot}/dist/api.mjs`);
const ROOM = "entry: [0, 0]\nexit: [0, 2]\ngrid: |\n  0 0 0\n  0 0 0\n";
const cells = (text: string) => text.split(" ").map((cell) => Array.from(cell, Number));

test("it agrees with the commands", async () => {
  const maze = generate({ family: "loops", size: "9x12", seed: 7, moves: 8 });
  const cwd = tempFolder({ "maze.yaml": format(maze) });
  const run = async (line: string, input = "") => (await grade(line.split(" "), { cwd, input })).stdout;
  expect(parse(await run("generate --family loops --size 9x12 --seed 7 --moves 8"))).toEqual(maze);
  expect(JSON.parse(await run("solve maze.yaml --order S,W --json")).paths).toEqual(solve(maze, { order: ["S", "W"] }));
  const output = "(0,0) (0,1) (5,5)";
  expect(JSON.parse(await run("check maze.yaml - --json", output))).toEqual(judge(maze, output));
});

test("a maze saved on Windows is the same maze", () => {
  const saved = `\ufeff${ROOM.replaceAll("\n", "\r\n")}`;
  for (const content of [saved, Buffer.from(saved), Buffer.from(saved, "utf16le")])
    expect(parse(content)).toEqual(parse(ROOM));
});

test.each([
  ["any", cells("00 10 11 12 02"), null],
  ["any", cells("02 01 00"), "start"],
  ["any", cells("11 12 13"), "start"],
  ["any", cells("00 02"), "jump"],
  ["any", cells("00 01"), "end"],
  ["any", null, "false-no-path"],
  ["shortest", cells("00 10 11 12 02"), "not-shortest"],
  ["all", [cells("00 01 02")], "missing-paths"],
])("cells are taken as given: goal %s, %j", (goal, answer, fault) => {
  const result = judge(parse(ROOM, { goal }), answer);
  expect(result).toMatchObject({ verdict: fault ? "wrong-answer" : "pass", fault });
  expect(result.message).not.toMatch(/undefined|NaN|^$/);
});

test("the reference's answer passes, whatever the goal", () => {
  for (const maze of [parse(ROOM, { goal: "all" }), generate({ family: "unsolvable", seed: 1 })])
    expect(judge(maze, solve(maze)).verdict).toBe("pass");
});

test("bad arguments are named", () => {
  expect(() => parse("0 0\n0 0 0\n0 0\n")).toThrow("maze:2:");
  expect(() => generate({ seed: 1, family: "loop" })).toThrow('family: Unknown value "loop"');
  expect(() => generate({ seed: 1, size: 100_000 })).toThrow("limit");
  expect(() => solve(parse(ROOM), { order: ["NE"] })).toThrow("order");
  expect(() => solve(generate({ family: "serpentine", size: 201, seed: 1 }), { algorithm: "recursive" })).toThrow(
    RangeError,
  );
  expect(() => judge(parse(ROOM), [[0, 0.5]])).toThrow(TypeError);
});
