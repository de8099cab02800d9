// What a program says beside its routes: "no path", counts, repeats and the shortest.
import { describe, expect, test } from "vitest";
import { judge, judgeSubmission } from "../../src/judge/judge.ts";
import { allPaths } from "../../src/maze/reference.ts";
import { judges } from "./judges.ts";
import { listed, mazeOf, routeThrough } from "./mazes.ts";

const MAZE = mazeOf("00100 10001 00101 01100");
const ROUTE = listed(routeThrough(MAZE));
const SHUT = mazeOf("0010 0110 1100");

describe("a no-path message beside other words", () => {
  judges(SHUT, "pass", [
    "No such route.",
    "No path from here to the exit",
    "Sorry, no way out here!",
    "The maze in this file has no solution",
    "No solution for the given maze file",
    "Nothing more to explore; the exit is unreachable.",
    "No other cells to try, so no path exists",
    "No path. Check if the exit is walled in.",
    "No route, which means the exit is walled in",
    "Backtracked to the start: no path.",
    "回溯到起点，没有路径",
    "该文件中的迷宫无解",
    "没有其他方向可走，迷宫无解",
  ]);
  judges(SHUT, "no-answer", [
    "maze.txt: No such file or directory",
    "Maze file not found",
    "Cannot find the path of the file",
    "No more paths.",
    "No way here, backtracking",
    "Prints the route, or no path, if there is none",
  ]);
});

describe("counts", () => {
  const beside = (lines) => lines.map((line) => `${ROUTE}\n${line}`);
  judges(
    MAZE,
    "pass",
    beside([
      "Sideways steps in the path: 4",
      "The path has 3 moves down",
      "Straight-line distance of the route: 5",
      "Length of the first straight: 2",
      "路径中向下的步数：3",
      "路径中斜向移动 0 步",
    ]),
  );
  judges(
    MAZE,
    "wrong-length",
    beside([
      "Total steps in the path: 4",
      "pathLength = 4",
      "The path has 3 moves.",
      "BFS shortest path length: 3",
      "从入口到出口的路径长度为 3",
      "最短路径共 3 步",
    ]),
  );
});

describe("a route and a no-path message", () => {
  const outcomes = (solved, unsolved) =>
    judgeSubmission([
      { maze: MAZE, output: solved },
      { maze: SHUT, output: unsolved },
    ]).judgements.map(({ verdict, fault }) => fault ?? verdict);

  test.each([
    [`${ROUTE}\nThere is no path`, "There is no path"],
    [`${ROUTE} no path`, "no path"],
    [`${ROUTE}\nno path`, "[]\nno path"],
    [`NO\n${ROUTE}`, "NO"],
    [`${ROUTE}\n-1`, "-1"],
    [`无解\n${ROUTE}`, "无解"],
    [`${ROUTE}\nNo path after 12 tries`, "No path after 3 tries"],
  ])("are both answers at once: %j", (solved, unsolved) => expect(outcomes(solved, unsolved)[0]).toBe("false-no-path"));

  test.each([
    [`Dead end\n${ROUTE}`, "Dead end"],
    [`No way\n${ROUTE}`, "No way\nNo way"],
    [`No way\n${ROUTE}`, "No way\nThe maze is unsolvable"],
    [`${ROUTE}\n0`, "0"],
    [`${ROUTE}\nPaths found: 1`, "Paths found: 0"],
  ])("are not, when the words are a trace or a count: %j", (solved, unsolved) =>
    expect(outcomes(solved, unsolved)).toEqual(["pass", "pass"]),
  );
});

describe("all routes", () => {
  const maze = mazeOf("0000 0110 0000", { goal: "all", exit: [2, 1] });
  const [short, long] = allPaths(maze)
    .toSorted((a, b) => a.length - b.length)
    .map((path) => listed(path));
  const both = `${short}\n${long}`;
  judges(maze, "repeated-path", [
    `${both}\n${both}`,
    `${short}\n${both}`,
    `All routes:\n${both}\n${long}`,
    `Path 1: ${short}\nPath 2: ${long}\nPath 3: ${short}`,
    `Path 1:\n${short}\nLength: 4\nPath 2:\n${long}\nLength: 8\nPath 3:\n${short}\nLength: 4`,
  ]);
  judges(maze, "pass", [
    `${both}\nShortest: ${short}`,
    `${both}\n${short} <- shortest`,
    `${both}\n-----\n${short}`,
    `${both}\nShortest:\n${"\n".repeat(10)}${short}`,
    `${both}\nShortest:\n${short}\nLongest:\n${long}`,
    `Shortest:\n${short}\nAll routes:\n${both}`,
    `Shortest length: 4\n${long}\n${short}`,
    `Size? \n${both}\nSize? \n${both}`,
    `1: ${short}\n2: ${long}\n1: ${short}\n2: ${long}`,
    `${both}\n`.repeat(5),
    `${short}\n* 0 0 0\n* 1 1 0\n* * 0 0\n${long}\n* * * *\n0 1 1 *\n0 * * *`,
  ]);
  judges(maze, "not-shortest", [`${both}\nShortest: ${long}`, `${both}\n最短路径如下：\n长度：8\n路径：${long}`]);
  judges(maze, "wrong-length", [`${both}\nShortest length: 8`]);
  judges({ ...maze, goal: "shortest" }, "not-shortest", [`${both}\nThe shortest is:\n${long}`]);
});

test("a table of distances is no route, even where its cells could be put in order", () => {
  const maze = mazeOf("0001 0001 0001", { exit: [2, 2] });
  const table = "2 3 4 1\n3 4 5 1\n4 5 6 1\n";
  expect(judge(maze, table)).toMatchObject({ fault: "no-answer", unread: true });
  expect(judge(maze, `* * * 1\n0 0 * 1\n0 0 * 1\n\nThen\n${table}`).verdict).toBe("pass");
});
