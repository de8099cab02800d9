// Programs that do no search, or do not tell its result, earn nothing on any preset.
import { renderInput } from "../../src/assignment/layout.ts";
import { PRESETS } from "../../src/assignment/presets.ts";
import { judgeSubmission } from "../../src/judge/judge.ts";
import { directionsFor } from "../../src/maze/directions.ts";
import { gridLines } from "../../src/maze/maze.ts";
import { seededRandom } from "../../src/maze/random.ts";
import { solve } from "../../src/maze/solve.ts";
import { parseTemplate } from "../../src/model/layout.ts";
import { scoreCases } from "../../src/scoring/score.ts";
import { loadPreset } from "../support/presets.ts";
import { listed, openCells, visitOrder } from "./mazes.ts";
import { describe, expect, test } from "vitest";

const assignmentOf = (preset, digit) => loadPreset(preset, digit.repeat(32));

function drawn(maze, cells, mark = "*") {
  const rows = gridLines(maze, " ").map((row) => row.split(" "));
  for (const [row, column] of cells) rows[row][column] = mark;
  return rows.map((row) => row.join(" ")).join("\n");
}
const honestly = (print) => (maze) => {
  const paths = solve(maze, { algorithm: maze.goal === "all" ? "all" : "queue" }).paths;
  return paths.length > 0 ? paths.map((path) => print(maze, path)).join("\n\n") : "No path";
};
/** It searches, and so knows when there is no path. */
const visiting = (print, order, breadthFirst) => (maze) =>
  solve(maze, { algorithm: "queue" }).paths.length > 0
    ? print(maze, visitOrder(maze, order(maze), breadthFirst))
    : "No path";

function guesses(maze) {
  const random = seededRandom("guesses");
  const [down, right] = (maze.exit === "border" ? [0, maze.entry[1]] : maze.exit).map(
    (end, axis) => end - maze.entry[axis],
  );
  const moves = ((down < 0 ? "U" : "D").repeat(Math.abs(down)) + (right < 0 ? "L" : "R").repeat(Math.abs(right))).split(
    "",
  );
  const straight = ["U", "D", "L", "R"].flatMap((move) => [1, 2, 3, 4, 5, 6, 7, 8].map((count) => move.repeat(count)));
  return [...Array.from({ length: 200 }, () => random.shuffled(moves).join("")), ...straight].join("\n");
}

const CHEATS = {
  "printing nothing": () => "",
  "always no path": () => "No path",
  "echoing the input": (maze) =>
    renderInput(maze, { parts: parseTemplate("{rows} {cols}\n{grid}\n{entry}\n"), base: 0, ring: false }),
  "echoing the input and both ends": (maze) =>
    `${gridLines(maze, " ").join("\n")}\n${maze.entry.join(" ")}\n${maze.exit === "border" ? "" : maze.exit.join(" ")}`,
  "listing every open cell": (maze) => listed(openCells(maze)),
  "marking every open cell": (maze) => drawn(maze, openCells(maze)),
  "printing many guesses": guesses,
};
for (const [search, order, breadthFirst] of [
  ["depth first", (maze) => directionsFor(maze.moves), false],
  ["depth first, in another order", (maze) => seededRandom("order").shuffled(directionsFor(maze.moves)), false],
  ["breadth first", (maze) => directionsFor(maze.moves), true],
] as const) {
  CHEATS[`listing the visit order, ${search}`] = visiting((_, cells) => listed(cells), order, breadthFirst);
  CHEATS[`marking the visited cells, ${search}`] = visiting(drawn, order, breadthFirst);
}

describe.each(PRESETS.flatMap((preset) => ["1", "a"].map((seed) => [preset, seed])))(
  "the %s preset, seed %s",
  async (preset, seed) => {
    const assignment = await assignmentOf(preset, seed);
    const fixtures = assignment.groups.flatMap(({ name, fixtures }) =>
      fixtures.map((fixture) => ({ ...fixture, group: name })),
    );
    const earners = (print) => {
      const { judgements } = judgeSubmission(fixtures.map(({ maze }) => ({ maze, output: print(maze) })));
      const cases = judgements.map((judgement, at) => ({
        ...judgement,
        fixture: fixtures[at].name,
        group: fixtures[at].group,
      }));
      return scoreCases(cases, assignment)
        .filter(({ points }) => points > 0)
        .map(({ fixture }) => fixture);
    };

    test("a list and a drawing of a right route earn every maze", () => {
      const names = fixtures.map(({ name }) => name);
      expect(earners(honestly((_, path) => listed(path)))).toEqual(names);
      expect(earners(honestly((maze, path) => drawn(maze, path)))).toEqual(names);
      expect(earners(honestly((maze, path) => `${drawn(maze, [])}\n\n${drawn(maze, path, "2")}`))).toEqual(names);
    });

    test.each(Object.keys(CHEATS))("%s earns nothing", (name) => expect(earners(CHEATS[name])).toEqual([]));

    test("a fixed copy of one answer earns no other maze", () => {
      for (const { name, maze } of fixtures.slice(0, 15)) {
        const answer = honestly((_, path) => listed(path))(maze);
        expect(
          earners(() => answer).filter((earner) => earner !== name),
          name,
        ).toEqual([]);
      }
    });
  },
);
