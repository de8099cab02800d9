import { diagnose, MAX_RUNS } from "../../src/diagnosis/diagnose.ts";
import { scopeOf } from "../../src/harness/input/scope.ts";
import type { Direction } from "../../src/maze/directions.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import {
  type Cell,
  fromMazeData,
  isExit,
  isInside,
  isOpen,
  type Maze,
  sameCell,
  withRing,
} from "../../src/maze/maze.ts";
import { type Layout, parseTemplate } from "../../src/model/layout.ts";
import { casesOf, loadPreset } from "../support/presets.ts";
import { examine, type Habits, list, type Search, student, Timeout } from "./student.ts";
import { describe, expect, test } from "vitest";

const LAYOUT: Layout = { parts: parseTemplate("{rows} {cols}\n{grid}\n{entry} {exit}\n"), base: 0, ring: false };
const order = (names: string) => names.split(" ") as Direction[];
const EIGHT = ["E S W N SE NE SW NW", "N NE E SE S SW W NW", "NW N NE W E SW S SE"].map(order);
const FOUR = ["E S W N", "N S W E", "W N E S"].map(order);

async function course(
  preset: "lab" | "classic" | "border",
  orders: Direction[][],
  searches: Search[],
  layout?: Layout,
) {
  const assignment = await loadPreset(preset);
  const { cases, visible } = casesOf(assignment);
  const mazes = visible.map(({ maze }) => maze);
  const scope = scopeOf(
    cases.map(({ maze }) => maze),
    layout ?? assignment.layouts[0],
  );
  return { mazes, scope, styles: orders.flatMap((order) => searches.map((search) => ({ order, search }))) };
}

const courses = {
  lab: await course("lab", EIGHT, ["recursive", "push-all", "breadth"]),
  classic: await course("classic", FOUR, ["breadth"]),
  border: await course("border", FOUR, ["breadth"], {
    ...LAYOUT,
    parts: parseTemplate("{rows} {cols}\n{grid}\n{entry}\n"),
  }),
};

type Change = (style: Habits) => Partial<Habits>;
const exitOf = (maze: Maze) => maze.exit as Cell;
const without =
  (...lost: Direction[]): Change =>
  ({ order }) => ({ order: order.filter((one) => !lost.includes(one)) });
const fail = (error: Error): never => {
  throw error;
};

const BUGS: Record<string, Change> = {
  "no-diagonals": without("NE", "NW", "SE", "SW"),
  "missing-direction N": without("N"),
  "missing-direction W": without("W"),
  "missing-direction SW": without("SW"),
  "illegal-diagonals": ({ order }) => ({ order: [...order, "SE", "NE", "SW", "NW"] }),
  "no-bounds-check (throws)": () => ({
    free: (maze, row, column) =>
      isInside(maze, row, column) ? isOpen(maze, row, column) : fail(new Error("list index out of range")),
  }),
  "no-bounds-check (walks on)": () => ({
    free: (maze, row, column) =>
      isInside(maze, row, column)
        ? isOpen(maze, row, column)
        : Math.min(row, column) >= 0 && Math.max(row, column) < 22,
  }),
  "off-by-one-bounds (first)": () => ({
    free: (maze, row, column) => row > 0 && column > 0 && isOpen(maze, row, column),
  }),
  "off-by-one-bounds (last)": () => ({
    free: (maze, row, column) => row < maze.rows - 1 && column < maze.columns - 1 && isOpen(maze, row, column),
  }),
  "swapped-axes": () => ({
    read: (maze) => ({ ...maze, entry: [maze.entry[1], maze.entry[0]], exit: [exitOf(maze)[1], exitOf(maze)[0]] }),
  }),
  "hard-coded-corner (entry)": () => ({ read: (maze) => ({ ...maze, entry: [0, 0] }) }),
  "hard-coded-corner (exit)": () => ({ read: (maze) => ({ ...maze, exit: [maze.rows - 1, maze.columns - 1] }) }),
  "first-path": () => ({ search: "recursive" }),
  "marks-never-undone": () => ({ search: "compare" }),
  "dead-ends-kept": () => ({ print: (route, visited) => list(route && visited) }),
  "stops-in-exit-line": () => ({ done: (maze, row, column) => row === exitOf(maze)[0] || column === exitOf(maze)[1] }),
  "exit-in-entry-line": () => ({
    done: (maze, row, column) => isExit(maze, row, column) && row !== maze.entry[0] && column !== maze.entry[1],
  }),
  "wall-as-exit": () => ({
    free: (maze, row, column) => sameCell([row, column], exitOf(maze)) || isOpen(maze, row, column),
    done: (maze, row, column) => sameCell([row, column], exitOf(maze)),
  }),
  "entry-is-exit": () => ({ print: (route) => list(route?.length === 1 ? null : route) }),
  "silent-no-path": () => ({ print: (route) => (route ? list(route) : "") }),
};

const NOT_BUGS_IN = {
  lab: /illegal|first-path|marks|entry-line/,
  classic: /no-diagonals|SW|entry-line/,
  border: /no-diagonals|SW|bounds|swapped|corner|exit-line|wall-as|entry-is/,
};

const UNLISTED: Record<string, Change> = {
  "leaves out the exit": () => ({ print: (route) => list(route && route.slice(0, Math.max(1, route.length - 1))) }),
  "prints every other cell": () => ({ print: (route) => list(route && route.filter((_cell, at) => at % 2 === 0)) }),
  "prints the exit twice in a long route": () => ({
    print: (route) => list(route && route.length > 6 ? [...route, route.at(-2)!, route.at(-1)!] : route),
  }),
  "gives up after eight cells": () => ({ print: (route) => list(route && route.length > 8 ? null : route) }),
  "always says no path": () => ({ print: () => list(null) }),
  "has its own word for no path": () => ({ print: (route) => (route ? list(route) : "Bummer") }),
  "ignores walls": () => ({ free: isInside }),
  "divides by zero": () => ({ print: () => fail(new Error("division by zero")) }),
};

async function diagnosed(
  habits: Habits,
  { mazes, scope }: Pick<(typeof courses)["lab"], "mazes" | "scope">,
  hidden = false,
) {
  const { visible, probe, run, spent } = examine(student(habits), mazes, scope);
  const { bug, smallest } = await diagnose(
    hidden ? visible.filter(({ verdict }) => verdict === "pass") : visible,
    probe,
  );
  const named = bug && [bug.kind, ...("directions" in bug ? bug.directions : [])].join(" ");
  const maze = smallest && fromMazeData(smallest.maze);
  expect(spent.runs).toBeLessThanOrEqual(MAX_RUNS);
  if (maze) expect(run([maze])[0]!.verdict).not.toBe("pass");
  return { named, maze, spent };
}

describe.each(["lab", "classic", "border"] as const)("in %s", (preset) => {
  const { styles } = courses[preset];
  const bugs = Object.keys(BUGS).filter((name) => !NOT_BUGS_IN[preset].test(name));

  test.each(bugs)("%s is named and shown on a small maze, whatever the search", async (name) => {
    for (const style of styles) {
      const { named, maze } = await diagnosed({ ...style, ...BUGS[name]!(style) }, courses[preset]);
      expect.soft(named, JSON.stringify(style)).toBe(name.replace(/ \(.*/, ""));
      expect.soft(maze?.walls.length).toBeLessThanOrEqual(36);
    }
  });

  test.each(bugs)("%s is found on a fresh maze when only hidden mazes fail, and never misnamed", async (name) => {
    for (const style of styles.slice(0, 3)) {
      const { named, maze } = await diagnosed({ ...style, ...BUGS[name]!(style) }, courses[preset], true);
      expect.soft([null, name.replace(/ \(.*/, "")], JSON.stringify(style)).toContain(named);
      expect.soft(maze?.walls.length).toBeLessThanOrEqual(49);
    }
  });

  test.each(Object.keys(UNLISTED))("no bug is named for a program that %s", async (name) => {
    for (const style of styles) {
      const { named } = await diagnosed({ ...style, ...UNLISTED[name]!(style) }, courses[preset]);
      expect.soft(named, JSON.stringify(style)).toBeNull();
    }
  });

  test("no fresh maze fails a right program", async () => {
    expect(await diagnosed(styles[0]!, courses[preset])).toMatchObject({ named: null, maze: null });
  });
});

const style = courses.lab.styles[0]!;
const alone = (maze: Maze, layout = LAYOUT) => ({ mazes: [maze], scope: scopeOf([maze], layout) });
const large = generateMaze({ family: "simple", rows: 21, columns: 21, seed: "large", rules: courses.lab.mazes[0]! });
const loops = { ...style, print: () => fail(new Timeout()) };

test("a program that always times out is run no more once a small maze shows it", async () => {
  expect((await diagnosed(loops, courses.lab)).spent.runs).toBe(0);
});

test("shrinking a time-out costs one more", async () => {
  const { maze, spent } = await diagnosed(loops, alone(large));
  expect(spent.timeouts).toBe(1);
  expect(maze!.walls.length).toBeLessThanOrEqual(16);
});

test("an array too short for the hidden mazes fails a fresh one", async () => {
  const read = (maze: Maze) => (maze.rows > 12 ? fail(new Error("overflow")) : maze);
  const { maze, named, spent } = await diagnosed({ ...style, read }, courses.lab);
  expect([named, spent.located.length]).toEqual([null, 1]);
  expect(maze!.rows).toBeLessThanOrEqual(15);
});

test("where every maze has a ring of walls, so has the shrunk one", async () => {
  const habits = { ...style, ...BUGS["no-bounds-check (throws)"]!(style), ...BUGS["dead-ends-kept"]!(style) };
  const { named, maze } = await diagnosed(habits, alone(withRing(large)));
  expect(named).toBe("dead-ends-kept");
  expect(maze!.walls.length).toBeLessThanOrEqual(49);
});

test("a program that is told no size is given no other", async () => {
  const habits = { ...style, ...BUGS["dead-ends-kept"]!(style) };
  const { spent } = await diagnosed(habits, alone(large, { ...LAYOUT, parts: parseTemplate("{grid}\n") }));
  expect(spent.runs).toBe(0);
});
