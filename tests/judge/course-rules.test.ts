import { describe, expect, test } from "vitest";
import { judge as check } from "../../src/api.ts";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { judge, judgeSubmission } from "../../src/judge/judge.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import { DEFAULT_RULES } from "../../src/maze/maze.ts";
import { shortestLength } from "../../src/maze/reference.ts";

// Two routes of 5 steps go round the walls.
const RING = "0 0 0 0\n0 1 1 0\n0 0 0 0";
const BLOCKED = "0 1 0 0\n1 1 1 0\n0 0 0 0";
// One route of 5 steps, and one of 9.
const UNEVEN = "exit: [2, 3]\n0 0 0 0 0 0\n0 1 1 1 1 0\n0 0 0 0 0 0";
const maze = (rules, grid = RING) => parseMaze(`${rules}\n${grid}`);
const result = (given, output, options) => {
  const { verdict, fault } = judge(given, output, options);
  return fault ?? verdict;
};

test("a move outside the set is named", () => {
  const winding = maze("moves: [E, S]", "0 0 0\n1 0 0\n1 0 0\n1 0 0");
  expect(check(winding, "(0,0) (0,1) (0,2) (1,2) (1,1) (2,1) (3,1) (3,2)").message).toMatch(
    /to \(1, 1\), in a direction/,
  );
  expect(result(winding, "* * 0\n1 * *\n1 0 *\n1 0 *")).toBe("pass");
  expect(result(winding, "* * *\n1 * *\n1 * 0\n1 * *")).not.toBe("pass");
});

test.each([
  ["goal: shortest\ntieBreak: [S, W, E, N]", RING, "DDRRR", "pass"],
  ["goal: shortest\ntieBreak: [S, W, E, N]", RING, "RRRDD", "wrong-order"],
  ["tieBreak: [E, S, W, N]", UNEVEN, "RRRRRDDLL", "pass"],
  ["tieBreak: [E, S, W, N]", UNEVEN, "DDRRR", "wrong-order"],
  ["goal: all\ntieBreak: [S, W, E, N]", RING, "DDRRR RRRDD", "pass"],
  ["goal: all\ntieBreak: [S, W, E, N]", RING, "RRRDD DDRRR", "wrong-order"],
  ["goal: all\nalsoShortest: true", UNEVEN, "DDRRR\nRRRRRDDLL\nShortest: DDRRR", "pass"],
  ["goal: all\nalsoShortest: true", UNEVEN, "RRRRRDDLL\nDDRRR\nDDRRR", "pass"],
  ["goal: all\nalsoShortest: true", UNEVEN, "DDRRR\nRRRRRDDLL", "shortest-missing"],
  ["goal: all\nalsoShortest: true", UNEVEN, "DDRRR\nRRRRRDDLL\nShortest: RRRRRDDLL", "not-shortest"],
  ["", RING, "0 -> 4 -> 8 -> 9 -> 10 -> 11", "pass"],
  ["", RING, "6\n1\n2\n3\n4\n8\n12", "pass"],
  ["", RING, "Path: [11, 7, 3, 2, 1, 0]", "pass"],
  ["", RING, "0 1 5 9 10 11", "wall"],
  ["", RING, "3F R 2F", "pass"],
  ["", RING, "Path: FFLFFF", "pass"],
  ["", RING, "3F R F", "end"],
  ["", "entry: [1, 0]\nexit: [6, 0]\n0\n0\n0\n0\n0\n0\n0\n0", "Route found....\no\nx\nx\nx\nx\nx\nx\n_", "pass"],
  ["", BLOCKED, "File name: no path", "pass"],
  ["entry: [1, 1]", RING, "No path", "pass"],
  ["entry: [1, 1]", RING, "(1,1) (2,1) (2,2) (2,3)", "wall"],
])("under %j on %j, %j gets %s", (rules, grid, output, expected) => {
  expect(result(maze(rules, grid), output)).toBe(expected);
});

describe("a number", () => {
  test.each([
    ["length", RING, "5", "pass"],
    ["length", RING, "Enter rows and columns: Enter the maze: 6", "pass"],
    ["length", RING, "Maze is 3x4\nVisited 9 cells in 0.01 ms\nShortest path: 5 steps (6 cells)", "pass"],
    ["length", RING, "请输入第1行：\n走出迷宫最少的步数为5", "pass"],
    ["length", RING, `${RING}\n(0,0) (0,1) (0,2) (0,3) (1,3) (2,3)\nLength: 6`, "pass"],
    ["length", RING, "Case #1: 5", "pass"],
    ["length", RING, "7", "wrong-length"],
    ["length", RING, "-1", "false-no-path"],
    ["length", RING, "4\n5\n6", "several-numbers"],
    ["length", RING, "Length: 4 5 6 7", "several-numbers"],
    ["length", RING, "3 4 5 6 7", "no-answer"],
    ["length", RING, "5\nNo path", "several-numbers"],
    ["length", RING, "Longueur 5, essais 9", "undecided"],
    ["length", BLOCKED, "-1", "pass"],
    ["length", BLOCKED, "No path. Visited 1 cell.", "pass"],
    ["length", BLOCKED, "5", "wrong-length"],
    ["length", BLOCKED, "", "no-answer"],
    ["count", RING, "There are 2 paths, the shortest has length 5", "pass"],
    ["count", RING, "Path 1: DDRRR\nPath 2: RRRDD\n共有2条路径", "pass"],
    ["count", RING, "3", "wrong-count"],
    ["count", BLOCKED, "0", "pass"],
  ])("as a %s on %j, %j gets %s", (answer, grid, output, expected) => {
    expect(result(maze(`answer: ${answer}`, grid), output)).toBe(expected);
  });

  const rules = { ...DEFAULT_RULES, answer: "length" };
  const mazes = [
    maze("answer: length"),
    ...[7, 8, 9, 10, 11].map((rows) => generateMaze({ family: "serpentine", rows, columns: 9, seed: "n", rules })),
  ];
  const earning = (numberFor) =>
    judgeSubmission(mazes.map((one, at) => ({ maze: one, output: `${numberFor(one, at)}` }))).judgements.filter(
      ({ verdict, shortcut }) => verdict === "pass" && !shortcut,
    ).length;

  test("counts cells or steps, but not each in turn", () => {
    expect(earning((one) => shortestLength(one))).toBe(6);
    expect(earning((one) => shortestLength(one) - 1)).toBe(6);
    expect(earning((one, at) => shortestLength(one) - (at % 2))).toBe(3);
  });

  test.each([
    [(steps) => `Minimum time = ${steps}`, "undecided"],
    [(steps) => `Reached the exit: ${steps}`, "undecided"],
    [(steps) => `Total cells: 999\n${steps}`, "undecided"],
    [(steps) => `Total cells: 999\n${steps + 4}`, "wrong-answer"],
    [() => `Length: 999\n${Array.from({ length: 99 }, (_, at) => `try ${at}`).join("\n")}`, "wrong-answer"],
  ])("that is right in words that mislead is left to the TA (%#)", (print, verdict) => {
    const outputs = mazes.map((one) => ({ maze: one, output: print(shortestLength(one) - 1) }));
    expect(new Set(judgeSubmission(outputs).judgements.map((each) => each.verdict))).toEqual(new Set([verdict]));
  });

  test("earns nothing if it is a guess", () => {
    expect(earning(() => 5)).toBe(0);
    expect(earning(({ rows, columns }) => rows + columns - 2)).toBe(0);
  });
});

describe("an exact format", () => {
  const moves = { answer: "YES\n{steps}\n{moves}", noPath: "NO" };
  const cells = { answer: "{cells}", cell: "({row}, {col})", separator: "\n", noPath: "-1" };
  const unusual = { answer: "{cells}", cell: "{col}#{row}", separator: "~", noPath: "zilch" };

  test.each([
    [moves, RING, "YES \r\n5\r\nDDRRR\r\n\r\n", "is right"],
    [moves, RING, "Yes\n5\nDDRRR", 'Line 1 differs from column 2: it should be "YES", but is "Yes"'],
    [moves, RING, "YES\n6\nDDRRR", "Line 2 differs"],
    [moves, RING, "YES\n5\nDDRRR\nBye", "should end before line 4"],
    [moves, RING, "YES\n5\nDRRRD", "which is a wall"],
    [moves, `exit: [0, 0]\n${RING}`, "YES\n0\n", "is right"],
    [moves, BLOCKED, "No path", 'it should be "NO"'],
    [cells, RING, "(0,0)\n(0,1)\n(0,2)\n(0,3)\n(1,3)\n(2,3)", "Line 1 differs from column 4"],
    [cells, RING, "(0, 0)\n(0, 1)\n(0, 2)\n(0, 3)\n(1, 3)\n(2, 3)\n", "is right"],
    [unusual, RING, "0#0~1#0~2#0~3#0~3#1~3#2", "is right"],
    [{ answer: "{steps} {moves}", noPath: "NO" }, `exit: [0, 0]\n${RING}`, "0 \n", "is right"],
    [{ ...cells, cell: "{row},{col} " }, RING, "0,0 \n0,1 \n0,2 \n0,3 \n1,3 \n2,3 \n", "is right"],
    [unusual, RING, "zilch", "but there is one"],
    [{ answer: "{length}", noPath: "-1" }, `answer: length\n${RING}`, "6", "Right"],
    [{ answer: "{length}", noPath: "-1" }, `answer: length\n${RING}`, "5", "the answer is 6"],
    [{ answer: "{count}", noPath: "0" }, `answer: count\n${RING}`, "2 paths", 'it should be "2"'],
    [{ answer: "{count}", noPath: "0" }, `answer: count\n${BLOCKED}`, "0", "Right"],
  ])("%j on %j says of %j: %s", (exact, grid, output, message) => {
    expect(check(parseMaze(grid), output, { pinned: { exact } }).message).toContain(message);
  });
});

test.each([
  ["length", "Shortest path found in 2 ms\nLength: 5", "pass"],
  ["count", "Total calls: 11\nPaths: 2", "pass"],
  ["count", "Number of rows: 3\nNumber of columns: 4\n2", "pass"],
  ["count", "Total walls: 2\nPaths: 7", "wrong-count"],
])("a statistic is not the %s in %j", (answer, output, expected) => {
  expect(result(maze(`answer: ${answer}`), output)).toBe(expected);
});
