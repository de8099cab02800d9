import { expect, test } from "vitest";
import { answerOf, checkAnswer } from "../../src/judge/check/answer.ts";
import { solve } from "../../src/maze/solve.ts";
import { mazeOf } from "./mazes.ts";

const GRID = "000 000 000";
const every = solve(mazeOf(GRID), { algorithm: "all" }).paths.toSorted((a, b) => a.length - b.length);
const [short, long] = [every[0], every.at(-1)];

test.each([
  ["any", "a long route", [long], undefined],
  ["any", "a right route and an unfinished one", [short, long.slice(0, -1)], "end"],
  ["any", "no route", [], "false-no-path"],
  ["shortest", "a long route", [long], "not-shortest"],
  ["shortest", "the shortest among others", [short, long], undefined],
  ["all", "every route", every, undefined],
  ["all", "all but one", every.slice(1), "missing-paths"],
])("under %s, %s", (goal, _name, paths, fault) => {
  expect(checkAnswer(mazeOf(GRID, { goal }), answerOf(paths))?.flaw.fault).toBe(fault);
});
