import { describe, expect, test } from "vitest";
import { judge } from "../../src/judge/judge.ts";
import { checkComplete, checkLength, checkNoPath, checkRoute, checkShortest } from "../../src/judge/check/routes.ts";
import { directionsFor } from "../../src/maze/directions.ts";
import { seededRandom } from "../../src/maze/random.ts";
import { solve } from "../../src/maze/solve.ts";
import { DAMAGE, mazeOf, randomMaze, routeThrough } from "./mazes.ts";

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

function* solvable(seed, count) {
  const random = seededRandom(seed);
  for (let found = 0; found < count; ) {
    const maze = randomMaze(random, { moves: found % 2 ? 8 : 4, border: found % 5 === 0 });
    const path = routeThrough(maze);
    if (!path || path.length < 6) continue;
    found++;
    yield { maze, path, random };
  }
}

test("the path from every direction order passes: all 24 for four moves, a sample for eight", () => {
  const straight = permutations(directionsFor(4));
  expect(straight).toHaveLength(24);
  for (const { maze, random } of solvable("orders", 60)) {
    const orders = maze.moves === 4 ? straight : straight.map(() => random.shuffled(directionsFor(8)));
    for (const order of orders) {
      const [deep, short] = [routeThrough(maze, order), routeThrough(maze, order, "queue")];
      expect([checkRoute(maze, deep), checkRoute(maze, short), checkShortest(maze, short)]).toEqual([null, null, null]);
      expect(checkShortest(maze, deep)?.fault).toBe(deep.length > short.length ? "not-shortest" : undefined);
    }
  }
});

test.each(Object.keys(DAMAGE))("damage of the kind %s gets that fault, at the same step once printed", (fault) => {
  let tried = 0;
  for (const { maze, path, random } of solvable(fault, 200)) {
    const damaged = DAMAGE[fault](maze, path, random);
    if (!damaged) continue;
    tried++;
    const flaw = checkRoute(damaged.maze, damaged.path);
    expect(flaw.fault).toBe(fault);
    const output = `Path:\n${damaged.path.map((cell) => `(${cell})`).join("\n")}`;
    const pinned = { base: 0, axes: "row-first", order: "entry-first", omitsEntry: false };
    expect(judge(damaged.maze, output, { pinned })).toMatchObject({
      fault,
      line: flaw.step + 2,
      blame: { step: flaw.step, printed: damaged.path[flaw.step] },
    });
  }
  expect(tried).toBeGreaterThan(30);
});

test("a diagonal between two walls is a wall only where the rules forbid it", () => {
  const [maze, path] = [
    mazeOf("01 10", { moves: 8 }),
    [
      [0, 0],
      [1, 1],
    ],
  ];
  expect(checkRoute(maze, path)).toBeNull();
  expect(checkRoute({ ...maze, squeeze: false }, path)).toEqual({ fault: "wall", step: 1 });
});

test("a length may count cells or steps", () => {
  const path = [
    [0, 0],
    [0, 1],
    [0, 2],
  ];
  expect([1, 2, 3, 4].map((stated) => checkLength(path, stated)?.fault)).toEqual([
    "wrong-length",
    undefined,
    undefined,
    "wrong-length",
  ]);
});

test("no path is true only of a maze without one", () => {
  expect(checkNoPath(mazeOf("01 10"))).toBeNull();
  expect(checkNoPath(mazeOf("00 10"))).toEqual({ fault: "false-no-path" });
});

describe("all paths", () => {
  const maze = mazeOf("000 000 000", { goal: "all" });
  const { paths } = solve(maze, { algorithm: "all" });

  test("may come in any order", () => expect(checkComplete(maze, paths.toReversed(), true)).toBeNull());

  test("a repeat does not make up for a path left out", () => {
    for (const at of paths.keys()) {
      const offered = paths.with(at, paths.at(at - 1));
      expect(checkComplete(maze, offered, true)).toEqual({ fault: "missing-paths", found: 11, expected: 12 });
    }
  });
});
