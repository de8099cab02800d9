// What is decided once for all of a submission's outputs, and what a course can pin.
import { describe, expect, test } from "vitest";
import { judge, judgeSubmission } from "../../src/judge/judge.ts";
import { gridLines, withRing } from "../../src/maze/maze.ts";
import { seededRandom } from "../../src/maze/random.ts";
import { listed, mazeOf, randomMaze, routeThrough, visitOrder } from "./mazes.ts";

const MAZES = ["00100 10001 00101 01100", "0100 0001 1010 0000 0110", "000010 011000 010011 000100 110000"].map(
  (grid) => mazeOf(grid),
);
const [MAZE] = MAZES;
const PATH = routeThrough(MAZE);
const SHUT = mazeOf("010 110 000");
const shifted = (path, by) => path.map(([row, column]) => [row + by, column + by]);
const read = (print, mazes = MAZES, options = {}) =>
  judgeSubmission(
    mazes.map((maze) => ({ maze, output: print(routeThrough(maze), maze) })),
    options,
  );
const outcomes = ({ judgements }) => judgements.map(({ verdict, fault }) => fault ?? verdict);
function drawn(maze, path) {
  const rows = gridLines(maze, " ").map((row) => row.split(" "));
  for (const [row, column] of path) rows[row][column] = "*";
  return rows.map((row) => row.join(" ")).join("\n");
}

describe("habits", () => {
  test("a program that draws needs only its symbol for the entry where that is the exit", () => {
    const mazes = [...MAZES, { ...MAZE, exit: [0, 0] }, { ...MAZE, exit: [0, 1] }];
    const print = (path, maze) =>
      drawn(maze, path)
        .replace(/\*(?=[^*]*$)/, "E")
        .replace(/^./, "S");
    expect(outcomes(read(print, mazes))).toEqual(mazes.map(() => "pass"));
  });

  test("a second route that keeps cells of the first does not make a program's right routes worthless", () => {
    const corridor = mazeOf("0011 1001 1000");
    const print = (path, maze) =>
      [path, ...(maze === corridor ? [] : [[...path.slice(0, -1), ...path.slice(2)]])]
        .map((route) => `Path: ${listed(route)}`)
        .join("\n");
    const { judgements } = read(print, [...MAZES, corridor]);
    expect(judgements.map(({ verdict }) => verdict)).toEqual([...MAZES.map(() => "wrong-answer"), "pass"]);
    expect(judgements.at(-1).shortcut).toBe(false);
  });

  test("a third number that never changes does not point on to the exit", () => {
    const straight = mazeOf("00000 01010", { exit: [0, 4] });
    const print = (path, maze) => (maze === straight ? path.slice(0, -1) : path).map((cell) => `(${cell},0)`).join(" ");
    expect(outcomes(read(print, [...MAZES, straight]))).toEqual(["pass", "pass", "pass", "end"]);
  });
});

describe("the dialect", () => {
  test("is inferred and stated", () => {
    const reading = read((path) =>
      listed(
        shifted(path.slice(1), 1)
          .map((cell) => cell.toReversed())
          .reverse(),
      ),
    );
    expect(reading.dialect).toEqual({
      form: "list",
      base: 1,
      axes: "column-first",
      order: "exit-first",
      omitsEntry: true,
    });
    expect(reading.judgements.map(({ path }) => path)).toEqual(MAZES.map((maze) => routeThrough(maze)));
  });

  test("is the same for every maze", () => {
    expect(outcomes(read((path, maze) => listed(shifted(path, maze === MAZE ? 1 : 0))))).toEqual([
      "start",
      "pass",
      "pass",
    ]);
    expect(outcomes(read((path, maze) => listed(maze === MAZE ? path.toReversed() : path)))).toEqual([
      "start",
      "pass",
      "pass",
    ]);
  });

  test("is not bent to let one lucky reading pass", () => {
    const squares = ["010 010 000", "011 100 000", "010 100 010", "001 111 000"].map((grid) => mazeOf(grid));
    expect(outcomes(read(() => "(0,0) (0,1) (0,2) (1,2) (2,2)", squares))).toEqual(["wall", "wall", "wall", "wall"]);
  });

  test("is not swayed by runs that crashed or went round in circles", () => {
    const junk = ["(1,1) (1,2", "(1,1) (1,2)\n".repeat(20_000), "(1,1) (2,1)\nSegmentation fault"].map((output) => ({
      maze: MAZE,
      output,
    }));
    const { dialect, judgements } = judgeSubmission([...junk, { maze: MAZE, output: listed(PATH) }]);
    expect([dialect.base, judgements.at(-1).verdict]).toEqual([0, "pass"]);
  });

  test("counts from 2 only inside a ring", () => {
    const output = listed(shifted(PATH, 2));
    expect([judge(MAZE, output, { ringed: true }).verdict, judge(MAZE, output).verdict]).toEqual([
      "pass",
      "wrong-answer",
    ]);
    expect(judge(MAZE, drawn(withRing(withRing(MAZE)), shifted(PATH, 2)), { ringed: true }).path).toEqual(PATH);
  });

  test("names a bad step in the student's own numbers", () => {
    const { fault, line, blame } = judge(MAZE, "Path\n1 1\n1 2\n1 3\n1 4\n2 4\n3 4\n4 4\n4 5\n");
    expect({ fault, line, blame }).toEqual({
      fault: "wall",
      line: 4,
      blame: { step: 2, printed: [1, 3], printedBefore: [1, 2] },
    });
  });
});

describe("pinning", () => {
  test.each([
    [{ base: 0 }, listed(shifted(PATH, 1))],
    [{ order: "entry-first" }, listed(PATH.toReversed())],
    [{ axes: "row-first" }, listed(PATH.map((cell) => cell.toReversed()))],
    [{ omitsEntry: false }, listed(PATH.slice(1))],
    [{ form: "list" }, drawn(MAZE, PATH)],
    [{ form: "list" }, "RDRRDDR"],
  ])("%j refuses what would otherwise pass", (pinned, output) => {
    const verdicts = [judge(MAZE, output), judge(MAZE, output, { pinned }), judge(MAZE, listed(PATH), { pinned })].map(
      ({ verdict }) => verdict,
    );
    expect(verdicts).toEqual(["pass", "wrong-answer", "pass"]);
  });

  test("a course can add ways to say that there is no path", () => {
    expect(judge(SHUT, "Sem saída!").fault).toBe("no-answer");
    expect(judge(SHUT, "Sem saída!", { noPathPhrases: ["sem saída"] })).toMatchObject({
      verdict: "pass",
      shortcut: true,
    });
  });
});

test("words of failure that are in every run do not say that there is no path", () => {
  const mazes = [...MAZES, SHUT];
  expect(outcomes(read((path) => `No solution yields nothing\n${path ? listed(path) : ""}`, mazes)).at(-1)).toBe(
    "no-answer",
  );
  expect(outcomes(read((path) => (path ? `${listed(path)}\nNo path` : "No path"), mazes)).at(-1)).toBe("pass");
});

test("a program that prints moves has none to print when the entry is the exit", () => {
  const attempts = [{ maze: { ...MAZE, exit: [0, 0] }, output: "Path: \n" }];
  expect(outcomes(judgeSubmission(attempts))).toEqual(["no-answer"]);
  expect(outcomes(judgeSubmission([...attempts, { maze: MAZE, output: "Path: RDRRDDR\n" }]))).toEqual(["pass", "pass"]);
});

test("marks on the visited cells earn nothing with eight moves, though some can be put in order", () => {
  const random = seededRandom("floods");
  const mazes = Array.from({ length: 60 }, () => randomMaze(random, { moves: 8 })).filter((maze) => routeThrough(maze));
  const earns = ({ verdict, shortcut }) => verdict === "pass" && !shortcut;
  const flood = (_, maze) => drawn(maze, visitOrder(maze));
  expect(mazes.some((maze) => earns(judge(maze, flood(null, maze))))).toBe(true);
  expect(read(flood, mazes).judgements.filter(earns)).toEqual([]);
  expect(new Set(outcomes(read((path, maze) => drawn(maze, path), mazes)))).toEqual(new Set(["pass"]));
});

test("a picture of a failed search takes nothing from the lists of other mazes", () => {
  const { judgements } = read(
    (path, maze) => `${maze === MAZE ? "" : listed(path)}\n${drawn(maze, visitOrder(maze, undefined, true))}`,
  );
  expect(judgements.map(({ fault, shortcut }) => fault ?? shortcut)).toEqual(["no-answer", false, false]);
});

test("a route drawn by moving the cursor is read from the screen", () => {
  const marks = PATH.map(([row, column]) => `\x1b[${row + 1};${2 * column + 1}H*`).join("");
  expect(judge(MAZE, `Size?\n\x1b[2J${drawn(MAZE, [])}\n${marks}\x1b[9;1HDone`).path).toEqual(PATH);
});

test("output that Node cut short is flagged", () => {
  expect(judge(MAZE, "[\n  [ 0, 0 ], [ 0, 1 ], [ 1, 1 ],\n  ... 5 more items\n]")).toMatchObject({
    fault: "end",
    truncated: true,
  });
});

describe("the parts of a rubric", () => {
  const parts = (maze, ...pieces) => judge(maze, pieces.join("\n"), { parts: true }).parts;
  const OPEN = mazeOf("0001 0100 0000");
  const [above, below] = [routeThrough(OPEN), routeThrough(OPEN, ["S", "E", "N", "W"])];

  test("are each found", () => {
    expect(parts(MAZE, listed(PATH))).toEqual({ maze: false, length: false, drawing: false });
    expect(parts(MAZE, drawn(MAZE, []), listed(PATH))).toEqual({ maze: true, length: false, drawing: false });
    expect(parts(MAZE, listed(PATH), "共7步", drawn(MAZE, PATH))).toEqual({ maze: false, length: true, drawing: true });
    expect(parts(MAZE, drawn(MAZE, []), listed(PATH), "Length: 8", drawn(MAZE, PATH))).toEqual({
      maze: true,
      length: true,
      drawing: true,
    });
  });

  test("need the drawing to agree with the list", () => {
    expect(parts(OPEN, listed(above), drawn(OPEN, above)).drawing).toBe(true);
    expect(parts(OPEN, listed(above), drawn(OPEN, below)).drawing).toBe(false);
  });

  test("ask for no length or drawing where there is no path", () => {
    expect(parts(SHUT, drawn(SHUT, []), "No path")).toEqual({ maze: true, length: true, drawing: true });
  });
});
