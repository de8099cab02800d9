import { expect, test } from "vitest";
import { checkRoute } from "../../src/judge/check/routes.ts";
import { withFewRoutes } from "../../src/maze/few-routes.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import { DEFAULT_RULES, isExit } from "../../src/maze/maze.ts";
import { neighbours } from "../../src/maze/neighbours.ts";
import { hasLoop } from "../../src/maze/shapes.ts";
import { shortestPath, solve } from "../../src/maze/solve.ts";

const SETS = [
  ["E", "S"],
  ["W", "N"],
  ["E", "S", "W"],
  ["E", "S", "SE"],
];

function countByBacktracking(maze, trail = [maze.entry]) {
  if (isExit(maze, ...trail.at(-1))) return 1;
  return neighbours(maze, trail.at(-1))
    .filter((cell) => !trail.some((other) => String(other) === String(cell)))
    .reduce((sum, cell) => sum + countByBacktracking(maze, [...trail, cell]), 0);
}

test.each(SETS.map((moves) => [moves]))("mazes for %j have a route unless unsolvable, and all are listed", (moves) => {
  for (const family of ["simple", "forks", "loops", "unsolvable"]) {
    for (const exit of [undefined, "random", "border"]) {
      const rules = { ...DEFAULT_RULES, moves, goal: "all" };
      const maze = generateMaze({ family, rows: 7, columns: 9, seed: "sets", rules, exit });
      const { paths } = solve(maze);
      expect(paths.length > 0, `${family} ${exit}`).toBe(family !== "unsolvable");
      expect(paths).toHaveLength(countByBacktracking(maze));
      expect(paths.filter((path) => checkRoute(maze, path))).toEqual([]);
    }
  }
});

test("two one-way routes to a cell are a loop", () => {
  const field = { ...DEFAULT_RULES, moves: ["E", "S"], rows: 2, columns: 3, entry: [0, 0], exit: [1, 2] };
  expect(hasLoop({ ...field, walls: Uint8Array.of(0, 0, 1, 0, 0, 0) })).toBe(true);
  expect(hasLoop({ ...field, walls: Uint8Array.of(0, 0, 0, 1, 0, 0) })).toBe(false);
});

test.each([true, false])("with squeeze %s, added walls leave a shortest route and few others", (squeeze) => {
  const rules = { ...DEFAULT_RULES, moves: 8, squeeze, goal: "all" };
  const maze = generateMaze({ family: "rooms", rows: 9, columns: 9, seed: "few", rules });
  expect(solve(maze).kind).toBe("too-large");
  expect(shortestPath(withFewRoutes(maze))).toHaveLength(shortestPath(maze).length);
  expect(solve(withFewRoutes(maze)).paths.length).toBeLessThan(2000);
});
