import { expect, test } from "vitest";
import { hypothesesFor } from "../../src/diagnosis/hypotheses.ts";
import { judge } from "../../src/judge/judge.ts";
import { DEFAULT_RULES, fromMazeData } from "../../src/maze/maze.ts";

const maze = fromMazeData({
  ...DEFAULT_RULES,
  goal: "all",
  alsoShortest: true,
  rows: 3,
  columns: 3,
  grid: ["...", ".#.", "..."],
  entry: [0, 0],
  exit: [0, 2],
});
const SHORT = "(0,0) (0,1) (0,2)";
const LONG = "(0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2)";

function bugsShownBy(output) {
  const judgement = judge(maze, output);
  const run = { maze, output, judgement, verdict: judgement.verdict };
  const shown = hypothesesFor([run], maze.moves, () => null).filter(({ weigh }) => weigh(run) === "shows");
  return { fault: judgement.fault, bugs: shown.map(({ bug }) => bug.kind) };
}

test("a program that lists every route but picks a long one is not said to miss routes", () => {
  const { fault, bugs } = bugsShownBy(`1: ${SHORT}\n2: ${LONG}\nShortest path:\n${LONG}\n`);
  expect(fault).toBe("not-shortest");
  expect(bugs).not.toContain("marks-never-undone");
  expect(bugs).not.toContain("first-path");
  expect(bugsShownBy(`1: ${SHORT}\nShortest path:\n${SHORT}\n`).bugs).toContain("first-path");
});
