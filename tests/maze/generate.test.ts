import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hasDeadEnd } from "../../src/maze/flaws.ts";
import { FAMILIES, generateMaze } from "../../src/maze/generate.ts";
import { DEFAULT_RULES, isOpen, toMazeData } from "../../src/maze/maze.ts";
import { shortestPath, solve } from "../../src/maze/solve.ts";

const EXITS = [undefined, "random", "border"];

function examples(family, rules = {}, exits = EXITS) {
  return exits.flatMap((exit) =>
    Array.from({ length: 12 }, (_, at) =>
      generateMaze({
        family,
        exit,
        rows: 9 + at,
        columns: 20 - at,
        seed: `${at}`,
        rules: { ...DEFAULT_RULES, ...rules },
      }),
    ),
  );
}

const routes = (maze) => solve(maze, { algorithm: "all" }).paths;

// Stored configs name seeds, not mazes. If this fails, old classes would be regraded on other mazes: undo the change.
test("every family gives the same mazes in every release", () => {
  const fingerprints = FAMILIES.map((family) => {
    const large = generateMaze({ family, rows: 70, columns: 90, seed: "large", rules: DEFAULT_RULES });
    const rules = [{}, { moves: 8 }, { moves: 8, goal: "all" }, { moves: 8, squeeze: false }];
    const mazes = [large, ...rules.flatMap((each) => examples(family, each))].map(toMazeData);
    const facts = mazes.map(({ grid, entry, exit }) => [grid, entry, exit]);
    return `${family} ${createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 16)}`;
  });
  expect(fingerprints).toMatchInlineSnapshot(`
    [
      "simple 913decd752b9c143",
      "exits fdb8f13ef66809bf",
      "loops c006326183f1d5cd",
      "rooms 2e5d70a6116e24f0",
      "unsolvable 15389b0ecb32feaf",
      "diagonal 003079ef2b68e292",
      "serpentine 15058d4a93273067",
      "forks c747fbd8f566ab23",
    ]
  `);
});

test("at any size, a maze has an open entry, and a way out unless it is unsolvable", () => {
  const request = fc.record({
    family: fc.constantFrom(...FAMILIES),
    rows: fc.integer({ min: 1, max: 14 }),
    columns: fc.integer({ min: 2, max: 14 }),
    exit: fc.constantFrom(...EXITS),
    seed: fc.string(),
    moves: fc.constantFrom(4, 8),
  });
  const property = fc.property(request, ({ moves, ...rest }) => {
    const maze = generateMaze({ ...rest, rules: { ...DEFAULT_RULES, moves: rest.family === "diagonal" ? 8 : moves } });
    expect([maze.rows, maze.columns, isOpen(maze, ...maze.entry)]).toEqual([rest.rows, rest.columns, true]);
    // No wall can part an entry from an exit on the same cell.
    fc.pre(String(maze.entry) !== String(maze.exit));
    expect(shortestPath(maze) === null).toBe(rest.family === "unsolvable");
  });
  fc.assert(property, { seed: 5, numRuns: 600 });
});

test.each(FAMILIES)("%s mazes have dead ends, and differ from seed to seed", (family) => {
  const mazes = examples(family, { moves: 8 });
  expect(mazes.filter((maze) => !hasDeadEnd(maze)).length).toBe(0);
  const request = { family, rows: 12, columns: 12, rules: DEFAULT_RULES };
  expect(generateMaze({ ...request, seed: "a" }).walls).not.toEqual(generateMaze({ ...request, seed: "b" }).walls);
});

test("a simple maze has one route", () => {
  for (const maze of [...examples("simple"), ...examples("simple", { moves: 8, goal: "all" })]) {
    expect(routes(maze).length).toBe(1);
  }
});

test("a maze of several exits has one route to each", () => {
  for (const found of examples("exits", {}, ["border"]).map(routes)) {
    expect(found.length).toBeGreaterThan(1);
    expect(new Set(found.map((path) => `${path.at(-1)}`)).size).toBe(found.length);
  }
});

test("a maze with loops has routes of different lengths, and few enough to list", () => {
  for (const found of examples("loops", { goal: "all" }).map(routes)) {
    expect(new Set(found.map((path) => path.length)).size).toBeGreaterThan(1);
  }
});

test("a maze of rooms has open squares", () => {
  for (const { walls, columns } of examples("rooms")) {
    const startsSquare = (_wall, at) =>
      at % columns < columns - 1 && [0, 1, columns, columns + 1].every((offset) => walls[at + offset] === 0);
    expect(walls.some(startsSquare)).toBe(true);
  }
});

test("a diagonal maze cannot be solved with four moves", () => {
  for (const maze of examples("diagonal", { moves: 8 })) expect(shortestPath({ ...maze, moves: 4 })).toBeNull();
});

test("a serpentine's route takes in a third of the maze", () => {
  const maze = generateMaze({ family: "serpentine", rows: 41, columns: 41, seed: "", rules: DEFAULT_RULES });
  expect(shortestPath(maze).length).toBeGreaterThan(maze.walls.length / 3);
});
