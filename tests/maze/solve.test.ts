import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { directionsFor } from "../../src/maze/directions.ts";
import { ALGORITHMS, solve } from "../../src/maze/solve.ts";
import { grade, tempFolder } from "../support/cli.ts";
import { hasMaterial, material } from "../support/material.ts";
import { anyMaze, drawn } from "./mazes.ts";

const lengths = (maze, options = {}) => solve(maze, options).paths.map((path) => path.length);

/** The rules written out again with no pruning and no shared code, as the measure of the solvers. */
function neighbours({ rows, columns, walls, moves, squeeze }, [row, column]) {
  const open = (r, c) => r >= 0 && c >= 0 && r < rows && c < columns && !walls[r * columns + c];
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [row + down, column + right]));
  return around.filter(([r, c]) => {
    if (!open(r, c) || (r === row && c === column)) return false;
    return r === row || c === column || (moves === 8 && (squeeze || open(r, column) || open(row, c)));
  });
}

function leadsOut({ rows, columns, entry, exit }, [row, column]) {
  if (exit !== "border") return `${exit}` === `${row},${column}`;
  return `${entry}` !== `${row},${column}` && (row === 0 || column === 0 || row === rows - 1 || column === columns - 1);
}

function bruteForce(maze, trail = [maze.entry]) {
  if (leadsOut(maze, trail.at(-1))) return [trail.join(" ")];
  const fresh = neighbours(maze, trail.at(-1)).filter(
    ([r, c]) => !trail.some((cell) => cell[0] === r && cell[1] === c),
  );
  return fresh.flatMap((cell) => bruteForce(maze, [...trail, cell]));
}

function isRoute(maze, path) {
  const joined = path.slice(1).every((cell, at) => neighbours(maze, path[at]).map(String).includes(`${cell}`));
  const simple = new Set(path.map(String)).size === path.length;
  return joined && simple && `${path[0]}` === `${maze.entry}` && leadsOut(maze, path.at(-1));
}

describe("known answers", () => {
  const labMaze = (name) => parseMaze(readFileSync(material(`programs/mazes/${name}.yaml`), "utf8"));

  test.skipIf(!hasMaterial)("the handout's maze", () => {
    const handout = labMaze("lab");
    expect(lengths(handout, { algorithm: "queue" })).toEqual([22]);
    expect(lengths(handout, { algorithm: "labels" })).toEqual([22]);
    expect(lengths({ ...handout, moves: 4 }, { algorithm: "queue" })).toEqual([33]);
    for (const algorithm of ["stack", "recursive"]) {
      expect(lengths(handout, { algorithm })).toEqual([39]);
      expect(lengths(handout, { algorithm, order: ["E", "SE", "S", "SW", "W", "NW", "N", "NE"] })).toEqual([32]);
    }
  });

  test.skipIf(!hasMaterial).each([
    ["border-simple", [7]],
    ["border-two-exits", [9, 6]],
    ["border-loop", [12, 6]],
  ])("the maze %s", (name, found) => {
    const maze = labMaze(name);
    const order = ["N", "E", "S", "W"];
    expect(lengths(maze, { algorithm: "all", order })).toEqual(found);
    expect(lengths(maze, { algorithm: "labels", order })).toEqual([found.at(-1)]);
    expect(lengths(maze, { algorithm: "queue", order })).toEqual([found.at(-1)]);
  });

  test("the self-avoiding walks across an open square", () => {
    const room = (side) => drawn(Array(side).fill(".".repeat(side)), { goal: "all" });
    expect([2, 3, 4, 5].map((side) => solve(room(side)).paths.length)).toEqual([2, 12, 184, 8512]);
    expect(solve(room(6))).toEqual({ kind: "too-large", bound: "paths", limit: 10_000 });
  });
});

describe("on random mazes and direction orders", () => {
  const withOrder = (side) =>
    anyMaze(side).chain((maze) =>
      fc.tuple(fc.constant(maze), fc.shuffledSubarray([...directionsFor(maze.moves)], { minLength: maze.moves })),
    );

  test("the solvers find real routes, and agree on solvability and the shortest length", () => {
    const property = fc.property(withOrder(12), ([maze, order]) => {
      const [stack, recursive, queue, labels] = ALGORITHMS.slice(0, 4).map(
        (algorithm) => solve(maze, { algorithm, order }).paths,
      );
      expect(recursive).toEqual(stack);
      expect(stack.length).toBe(queue.length);
      expect(labels[0]?.length).toBe(queue[0]?.length);
      for (const path of [...stack, ...queue, ...labels]) expect(isRoute(maze, path)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("pruning loses no path, and the queue's is the shortest of them", () => {
    const small = withOrder(6).filter(([{ moves, walls }]) => walls.length <= (moves === 4 ? 30 : 14));
    const property = fc.property(small, ([maze, order]) => {
      const { paths } = solve(maze, { algorithm: "all", order });
      expect(paths.map((path) => path.join(" ")).sort()).toEqual(bruteForce(maze).sort());
      const shortest = paths.map((path) => path.length).sort((a, b) => a - b);
      expect(lengths(maze, { algorithm: "queue" })).toEqual(shortest.slice(0, 1));
    });
    fc.assert(property, { seed: 2, numRuns: 1500 });
  });
});

describe("large mazes", () => {
  test("a room that leads nowhere does not slow the listing of all paths", () => {
    const maze = drawn([".".repeat(40), `#.${"#".repeat(38)}`, ...Array(38).fill(".".repeat(40))], { exit: [0, 39] });
    expect(lengths(maze, { algorithm: "all" })).toEqual([40]);
  });

  const solveFile = (input, algorithm) =>
    grade(["solve", join(tempFolder({ maze: input }), "maze"), "--json", "--algorithm", algorithm]);

  test("2000 by 2000 is solved, and recursion says that it cannot go so deep", async () => {
    const { stdout: maze } = await grade("generate --family serpentine --size 2000 --moves 4 --seed 1".split(" "));
    for (const algorithm of ["stack", "queue"]) {
      const { stdout } = await solveFile(maze, algorithm);
      expect(stdout.length).toBeGreaterThan(1_900_000 * "[0,0],".length);
      expect([stdout.slice(0, 16), stdout.slice(-14)]).toEqual(['{"paths":[[[0,0]', "[1999,1999]]]}"]);
    }
    expect(await solveFile(maze, "recursive")).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/3,?000/) });
  }, 120_000);

  test.each(["labels", "all"])("%s says that it cannot finish an open room", async (algorithm) => {
    const room = `exit: [150, 150]\nmoves: 4\n${`${"0".repeat(300)}\n`.repeat(300)}`;
    expect(await solveFile(room, algorithm)).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringMatching(/\d/),
    });
  });
});
