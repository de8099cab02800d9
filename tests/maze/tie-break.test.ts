import { expect, test } from "vitest";
import { generateMaze } from "../../src/maze/generate.ts";
import { DEFAULT_RULES } from "../../src/maze/maze.ts";
import { shortestPath } from "../../src/maze/solve.ts";

test("generated mazes catch a search that ignores the tie-break", () => {
  const rules = { ...DEFAULT_RULES, goal: "shortest", tieBreak: ["S", "W", "E", "N"] };
  const caught = Array.from({ length: 8 }, (_, at) =>
    generateMaze({ family: "forks", rows: 12, columns: 15, seed: `${at}`, rules }),
  ).filter((maze) => String(shortestPath(maze, ["N", "E", "S", "W"])) !== String(shortestPath(maze)));
  expect(caught).toHaveLength(8);
});
