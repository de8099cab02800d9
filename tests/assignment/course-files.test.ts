import { expect, test } from "vitest";
import { formatMaze, parseMaze } from "../../src/assignment/maze-file.ts";
import { toMazeData } from "../../src/maze/maze.ts";
import { shortestPath } from "../../src/maze/solve.ts";

const SHAPE = { grid: ["..#.", "#...", "##.#"], entry: [0, 1], exit: [2, 2] };

test.each([
  ["A and B", ".A#.\n#...\n##B#", {}],
  ["a size, S and F", "3 4\n.S#.\n#...\n##F#", {}],
  ["named marks", ".P%.\n%...\n%%$%", { wall: "%", entryMark: "P", exitMark: "$" }],
  ["spaces, a size and ragged rows", "3 4\r\n A#\r\n#\r\n##B#\r\n", {}],
  ["-1 for walls", "3 4\n0 S -1 0\n-1 0 0 0\n-1 -1 E -1", {}],
  ["ends after the grid", "3 4\n0 0 1 0\n1 0 0 0\n1 1 0 1\n1 2\n3 3", {}],
  ["ends before the grid", "3 4\n0 1 2 2\n0010\n1000\n1101", {}],
  ["a counted list of walls", "3 4 5\n1 2 3 3\n1 3\n2 1\n3 1\n3 2\n3 4", {}],
  ["a list of walls", "3 4\n0 1\n2 2\n0 2\n1 0\n2 0\n2 1\n2 3", {}],
])("a file with %s loads", (_name, text, rules) => {
  expect(toMazeData(parseMaze(text, { rules }))).toMatchObject(SHAPE);
});

test("a blank line in a drawing is an open row", () => {
  expect(toMazeData(parseMaze("#A ##\n# ###\n\n###B#")).grid).toEqual(["#..##", "#.###", ".....", "###.#"]);
});

test("numbers that fit either base need fileBase", () => {
  const text = "4 4 1\n1 1 3 3\n2 2";
  expect(() => parseMaze(text)).toThrow(/fileBase: 1/);
  expect(parseMaze(text, { rules: { fileBase: 1 } }).exit).toEqual([2, 2]);
});

test("a blocked entry is a maze with no route", () => {
  expect(shortestPath(parseMaze("1 0 0\n0 0 0"))).toBeNull();
  expect(shortestPath(parseMaze("entry: [0, 1]\n0 1 0\n0 0 0"))).toBeNull();
});

test("a written maze keeps its rules", () => {
  const rules = { moves: ["E", "S"], wall: "-1", goal: "all", answer: "count", tieBreak: ["S", "E"], entryMark: "@" };
  const maze = parseMaze("0 0 0\n0 -1 0", { rules });
  expect(maze).toMatchObject(rules);
  expect(parseMaze(formatMaze(maze))).toEqual(maze);
});

test.each([
  ["moves: [E, down]", /list of directions/],
  ["moves: 4\ntieBreak: [S, E]", /Add W, N/],
  ["entryMark: A\nexitMark: A", /must all differ/],
])("%j is refused", (keys, message) => {
  expect(() => parseMaze(`${keys}\n0 0\n0 0`)).toThrow(message);
});

test("a stated size keeps a first column that has no walls", () => {
  expect(toMazeData(parseMaze("3 4\n A##\n ###\n   B")).grid).toEqual(["..##", ".###", "...."]);
});
