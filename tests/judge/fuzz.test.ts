import fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "../../src/judge/judge.ts";
import { seededRandom } from "../../src/maze/random.ts";
import { shortestPath } from "../../src/maze/solve.ts";
import { checkRoute } from "../../src/judge/check/routes.ts";
import { decodeText } from "../../src/util/decode.ts";
import { mazeOf } from "./mazes.ts";
import { randomTrial } from "./trials.ts";

const RUNS = Number(process.env.READER_TRIALS ?? 1000);
const MAZES = [
  mazeOf("0"),
  mazeOf("010"),
  mazeOf("0 0 0"),
  mazeOf("00 01"),
  mazeOf("001 100 110", { goal: "all" }),
  mazeOf("0110 1010 1101 0110", { moves: 8, goal: "shortest" }),
  mazeOf("10111 10001 10100 11111", { entry: [1, 1], exit: "border", goal: "all" }),
];
const PIECES = [
  ..."012 \n\n\t,()[]{}<>:-*#|.xUDLRSE→↓■上右\0\x1b".split(""),
  "(0,0)",
  "(1,1)",
  "0 1",
  "path",
  "no",
  "up",
  "length ",
  "\x1b[31m",
  "\x1b[2;3H",
  "\ud83d",
  "99999",
];

/** Whatever the text, judging ends, and a pass comes with a legal route or a true "no path". */
function holds(maze, output) {
  const { verdict, path, form, line } = judge(maze, output, { parts: true, ringed: output.length % 2 === 0 });
  if (verdict === "pass" && form !== "no-path") expect(checkRoute(maze, path)).toBeNull();
  if (verdict === "pass" && form === "no-path") expect(shortestPath(maze)).toBeNull();
  expect(line === null || line >= 1).toBe(true);
}

const check = (text) => fc.assert(fc.property(fc.constantFrom(...MAZES), text, holds), { seed: 1, numRuns: RUNS });
const timeout = 60_000 + RUNS * 50;

test("arbitrary bytes", { timeout }, () =>
  check(fc.uint8Array({ maxLength: 600, size: "max" }).map((bytes) => decodeText(bytes))),
);

test("arbitrary pieces of answers", { timeout }, () =>
  check(fc.array(fc.constantFrom(...PIECES), { maxLength: 120, size: "max" }).map((pieces) => pieces.join(""))),
);

test("real answers, cut and spliced", { timeout }, () => {
  const random = seededRandom("splices");
  for (let run = 0; run < RUNS / 4; run++) {
    for (const { maze, output } of randomTrial(`fuzz ${run}`)) {
      const at = random.below(output.length);
      holds(maze, output.slice(0, at) + random.pick(PIECES) + output.slice(at + random.below(20)));
    }
  }
});
