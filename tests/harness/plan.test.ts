import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { candidatesIn } from "../../src/harness/built-in/candidates.ts";
import { findBuiltInMazes } from "../../src/harness/built-in/find.ts";
import { kindOf } from "../../src/harness/built-in/kinds.ts";
import * as swapping from "../../src/harness/built-in/plan.ts";
import { studentOrders } from "../../src/maze/directions.ts";
import { markingSearch } from "../../src/maze/marking-search.ts";
import { bestWalk } from "../../src/verify/walker.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import { DEFAULT_RULES, gridLines, indexOf, isOpen, withRing } from "../../src/maze/maze.ts";
import { shortestPath } from "../../src/maze/solve.ts";
import { drawn } from "../maze/mazes.ts";
import { utf16 } from "../support/encodings.ts";
import { loadCourse, loadPreset } from "../support/presets.ts";
import { fourMovesCourse } from "./built-in-course.ts";

async function planSwaps(files, printed, { groups, output }) {
  const [found] = findBuiltInMazes(await candidatesIn(files), { output: printed }, groups, output);
  return found ? swapping.planSwaps(files, found, groups) : null;
}

const mazeOf = (rows: number, columns: number, seed = "own", more = {}) =>
  generateMaze({ family: "simple", rows, columns, seed, rules: DEFAULT_RULES, ...more });
const routeOf = (maze) =>
  shortestPath(maze)
    .map((cell) => `(${cell.join()})`)
    .join(" ");
const rowsOf = (maze, between: string, wall = "1", open = "0") => gridLines(maze, between, { wall, open });
const each = (rows: string[], write, between = ",\n") => rows.map(write).join(between);
const braces = (maze, ...symbols) => `{\n${each(rowsOf(maze, ", ", ...symbols), (row) => `{${row}}`)}}`;
const brackets = (maze, ...symbols) =>
  braces(maze, ...symbols)
    .replaceAll("{", "[")
    .replaceAll("}", "]");
const quoted = (maze, between = "") => each(rowsOf(maze, between, "#", "."), (row) => `"${row}"`);
/** The second byte of the last character is a backslash. */
const GBK_COMMENT = Buffer.from("2f2a20c3d4b9acb5d8cdbca3acc1e3b1edcabecda8c2b7955c202a2f0d0a", "hex");

const FORMS = {
  "numbers.c": (maze) => `int maze[30][30] = ${braces(maze)};`,
  "flat.c": (maze) => `int maze[] = {${rowsOf(maze, ",").join(",\n")}};`,
  "macros.c": (maze) => `#define WALL 1\n#define ROAD 0\nint maze[][9] = ${braces(maze, "WALL", "ROAD")};`,
  "in-a-macro.c": (maze) => `#define MAZE ${braces(maze).replaceAll("\n", " \\\n")}\nint maze[][9] = MAZE;`,
  "minus-one.c": (maze) => `int maze[][9] = ${braces(maze, "-1")};`,
  "commented-rows.c": (maze) =>
    `int maze[][9] = {\n${each(rowsOf(maze, ","), (row, at) => `/*${at}*/ {${row}}, // {1,1,0}`, "\n")}\n};`,
  "beside-an-old-maze.c": (maze) =>
    `/* int maze[][9] = ${braces(mazeOf(7, 9, "old"))}; */ int maze[][9] = ${braces(maze)};`,
  "beside-tables.c": (
    maze,
  ) => `int dirs[8][3] = {{0,1,0},{1,1,1},{1,0,2},{1,-1,3},{0,-1,4}}, seen[3][3] = {{0,0,0},{0,0,0},{0,0,0}};
    int maze[][9] = ${braces(maze)}; char *menu[] = {"=======", "= run =", "======="};`,
  "beside-marks.c": (maze) =>
    `int maze[][9] = ${braces(maze)}, seen[9][11]; void f() { seen[0][1] = 1; seen[6][0] = 1; }`,
  "joined-strings.c": (maze) => `char *maze =\n${each(rowsOf(maze, "", "#", " "), (row) => `"${row}\\n"`, "\n")};`,
  "gbk.c": (maze) => Buffer.concat([GBK_COMMENT, Buffer.from(`int maze[][9] = ${braces(maze)};`)]),
  "bom.c": (maze) => `\ufeff// 迷宫 🐭\r\nint maze[][9] = ${braces(maze)};`,
  "utf-16.CPP": (maze) => utf16(`// 迷宫\r\nint maze[][9] = ${braces(maze)};`),
  "enum.cpp": (maze) => `vector<vector<Cell>> maze${braces(maze, "Cell::Wall", "Cell::Open")};`,
  "raw-string.cpp": (maze) => `auto maze = R"(\n${rowsOf(maze, "", "X", "_").join("\n")}\n)";`,
  "pushed.cpp": (maze) => `void f() {\n${each(rowsOf(maze, ""), (row) => `maze.push_back("${row}");`, "\n")}\n}`,
  "Characters.java": (maze) => `class A { char[][] maze = ${braces(maze, "'#'", "'.'")}; }`,
  "Booleans.java": (maze) => `class A { boolean[][] maze = new boolean[][] ${braces(maze, "true", "false")}; }`,
  "Rows.java": (maze) =>
    `class A { A() {\n${each(rowsOf(maze, ""), (row, at) => `m[${at}] = "${row}".toCharArray();`, "\n")}\n}}`,
  "TextBlock.java": (maze) =>
    `class A { String maze = """\n${each(rowsOf(maze, " "), (row) => `    ${row}`, "\n")}\n    """; }`,
  "Wide.java": (maze) => `class A { String[][] maze = ${braces(maze, '"■"', '"□"')}; }`,
  "numpy.py": (maze) => `maze = np.array(${brackets(maze)})`,
  "old-mac.py": (maze) => `# The maze\nmaze = ${brackets(maze)}\n`.replaceAll("\n", "\r"),
  "tuples.py": (maze) => `maze = (${each(rowsOf(maze, ", ", "False", "True"), (row) => `(${row})`)},)`,
  "listed.py": (maze) => `maze = [${each(rowsOf(maze, "", "#", " "), (row) => `list('${row}')`)}]`,
  "spaced.py": (maze) => `maze = [${quoted(maze, " ")}]`,
  "strings.js": (maze) => `const maze = [${quoted(maze)}].map((row) => [...row]);`,
  "template.js": (maze) => `const maze = \`${rowsOf(maze, "", "█", "·").join("\r\n")}\`;`,
  "typed.ts": (maze) => `const maze: number[][] = ${brackets(maze)};`,
};

const source = (path: string, content) => [{ path, bytes: Buffer.from(content) }];
const inC = (maze) => source("main.c", FORMS["numbers.c"](maze));
const wallsOf = (swaps) => swaps.map(({ maze }) => maze.walls.join(""));

describe("with one way out", () => {
  const maze = mazeOf(7, 9);
  let assignment;
  beforeAll(async () => (assignment = await loadCourse(fourMovesCourse())));

  test.each(Object.keys(FORMS))("%s is rewritten as its author would write each swap", async (path) => {
    for (const wrap of [(bare) => bare, withRing]) {
      const plan = await planSwaps(source(path, FORMS[path](wrap(maze))), routeOf(wrap(maze)), assignment);
      expect(plan?.own.maze).toMatchObject({ walls: maze.walls, entry: [0, 0], exit: [6, 8] });
      expect(plan.ringed).toBe(wrap === withRing);
      for (const swap of plan.swaps) expect(swap.files).toEqual(source(path, FORMS[path](wrap(swap.maze))));
    }
  });

  test.each([0, 1])("a first row and column of %i, in a program that counts from one, stay", async (padding) => {
    const padded = (bare) => [Array(10).fill(padding), ...rowsOf(bare, ",").map((row) => [padding, row])];
    const write = (bare) => source("a.c", `int maze[9][10] = {${each(padded(bare), (row) => `{${row}}`)}};`);
    const { swaps } = await planSwaps(write(maze), routeOf(withRing(maze)), assignment);
    for (const { files } of swaps) {
      const rows = files[0].bytes.toString().match(/\{[\d,]+\}/g);
      expect([rows[0], ...rows.map((row) => row[1])].join().match(/\d/g)).toEqual(Array(18).fill(String(padding)));
    }
  });

  test("swaps are distinct, keep the size and the ends, and defeat the printed route", async () => {
    const side = fc.integer({ min: 6, max: 14 });
    const property = fc.asyncProperty(side, side, fc.nat(), async (rows, columns, seed) => {
      const own = mazeOf(rows, columns, String(seed), { exit: "random" });
      const { entry, exit } = own;
      const text = `${FORMS["numbers.c"](own)}\nint main() { solve(${[entry, exit].join()}); }`;
      const { swaps } = await planSwaps(source("main.c", text), routeOf(own), assignment);
      expect(new Set(wallsOf(swaps)).size).toBe(12);
      for (const { maze: swapped } of swaps) {
        expect(swapped).toMatchObject({ rows, columns, entry, exit });
        expect(shortestPath(own).every((cell) => isOpen(swapped, ...cell))).toBe(false);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("hidden swaps follow from the hidden mazes, and visible swaps from nothing hidden", async () => {
    const planned = async (fixtures) => {
      const groups = [assignment.groups[0], { ...assignment.groups[1], fixtures }];
      const { swaps } = await planSwaps(inC(maze), routeOf(maze), { ...assignment, groups });
      return [false, true].map((hidden) => wallsOf(swaps.filter((swap) => swap.hidden === hidden)));
    };
    const { fixtures } = assignment.groups[1];
    const [visible, hidden] = await planned(fixtures);
    expect([visible.length, hidden.length]).toEqual([6, 6]);
    expect(await planned(fixtures)).toEqual([visible, hidden]);
    expect(await planned([])).toEqual([visible, []]);
    const [same, other] = await planned(fixtures.slice(1));
    expect(same).toEqual(visible);
    expect(other.filter((walls) => hidden.includes(walls))).toEqual([]);
  });

  const planOwn = (own, course = assignment, ends = [own.entry, own.exit]) => {
    const text = `maze = ${brackets(own)}\nstart = (${ends[0]})\nend = (${ends[1]})`;
    return planSwaps(source("main.py", text), routeOf(own), course);
  };
  const withFixture = (own) => {
    const [first, ...rest] = assignment.groups;
    return { ...assignment, groups: [{ ...first, fixtures: [{ ...first.fixtures[0], maze: own }] }, ...rest] };
  };

  test("the ring or solid side of one of the assignment's mazes stays", async () => {
    const ringed = withRing(maze);
    const { swaps } = await planOwn(ringed, withFixture(ringed));
    for (const swap of swaps) expect(rowsOf(swap.maze, "").join()).toMatch(/^1+,(1\d+1,)+1+$/);
    const roofed = drawn(["#####", "..#..", "#....", "..#.#", ".#..."], { entry: [1, 0], exit: [4, 4] });
    const plan = await planOwn(roofed, withFixture(roofed));
    expect(plan.swaps.map((swap) => rowsOf(swap.maze, "")[0])).toEqual(Array(12).fill("11111"));
  });

  test.each([
    ["... .#. ...", true],
    [".#. .#. ...", true],
    ["..## #..# ##.. ##..", true],
    ["..... .#.#. ..... .#.#. .....", true],
    // Its solid top and bottom leave no other route, so swaps must break them.
    [".## ... ##.", false],
  ])("the small maze %s gets swaps", async (picture, keepsSides) => {
    const rows = picture.split(" ");
    const own = drawn(rows, { entry: [0, 0], exit: [rows.length - 1, rows.length - 1] });
    const plan = await planOwn(own);
    expect(plan).toMatchObject({ opensSides: !keepsSides, own: { maze: { walls: own.walls } } });
    expect(new Set(wallsOf(plan.swaps)).size).toBeGreaterThan(3);
  });

  test("a route that also fits with rows and columns swapped is read row first, but not for certain", async () => {
    const ends = { entry: [0, 0], exit: [4, 0] };
    const plan = await planOwn(drawn([".....", ".##.#", "..#..", ".##.#", "....."], ends));
    expect(plan).toMatchObject({ certain: false, own: { maze: ends } });
    expect((await planOwn(drawn(["..#..", ".##.#", "..#..", ".##.#", "....."], ends))).certain).toBe(true);
  });

  test.each([
    [
      [0, 0],
      [6, 8],
    ],
    [
      [3, 3],
      [0, 8],
    ],
    [
      [0, 4],
      [6, 0],
    ],
  ])("from %j, a search that never marks its entry fails a swap in every order", async (entry, exit) => {
    const { swaps } = await planOwn(mazeOf(7, 9, "own", { entry, exit }));
    const revisits = (order) =>
      swaps.some((swap) => {
        const [route = []] = markingSearch(swap.maze, order, true, false).routes;
        return new Set(route.map(String)).size < route.length;
      });
    expect(studentOrders(4).filter((order) => !revisits(order))).toEqual([]);
  });

  test("every group gets a swap, however many there are", async () => {
    const groups = Array.from({ length: 17 }, (_, at) => ({ ...assignment.groups[0], name: `group ${at}` }));
    const { swaps } = await planSwaps(inC(maze), routeOf(maze), { ...assignment, groups });
    expect(swaps.map(({ group }) => group)).toEqual(groups.map(({ name }) => name));
  });

  test("there is no plan for an unknown maze whose program prints nothing", async () => {
    expect(await planSwaps(inC(maze), "", assignment)).toBeNull();
  });

  test.each([
    ["no path", () => "no path"],
    ["the route of another maze", () => routeOf(mazeOf(7, 9, "other"))],
  ])("the plan is not certain for an unknown maze whose program prints %s", async (_name, printed) => {
    expect((await planSwaps(inC(maze), printed(), assignment)).certain).toBe(false);
  });

  const BUILT = ["#######", "#..#..#", "#..#..#", "#.....#", "###...#", "#######"];
  test.each([
    [
      "loops.java",
      `class A { void f() { int[][] m = new int[6][7];
        for (int i = 0; i < m.length; i++) { m[i][0] = 1; m[i][m[0].length - 1] = 1; }
        for (int j = 6; j >= 0; j--) m[0][j] = m[5][j] = 1;
        for (int[] w : new int[][] {{1, 3}, {2, 3}, {4, 1}, {4, 2}}) m[w[0]][w[1]] = 1; } }`,
    ],
    [
      "conditions.c",
      `#define R 6\nchar m[20][20]; struct P { int x, y; } w[] = {{1, 3}, {2, 3}, {4, 1}, {4, 2}};
      void f() { for (int i = 0; i < R; i++) for (int j = 0; j <= R; j++) m[i][j] = i % 5 == 0 || j % R == 0 ? '#' : '.';
        for (int k = 0; k < sizeof(w) / sizeof(w[0]); k++) m[w[k].x][w[k].y] = '#'; }`,
    ],
    [
      "dug.py",
      `m = [["#"] * 7 for _ in range(6)]\nfor r in range(1, 5):\n  for c in range(1, 6):\n    m[r][c] = " "
walls = [(1, 3), (2, 3), (4, 1), (4, 2)]\nfor r, c in walls:\n  m[r][c] = "#"\ndef go(y, x):\n  m[y][x] = "#"`,
    ],
  ])("the maze that the statements of %s build is worked out", async (path, text) => {
    const own = drawn(BUILT, { entry: [1, 1], exit: [4, 5] });
    const plan = await planSwaps(source(path, text), routeOf(own), assignment);
    expect(withRing(plan.own.maze).walls).toEqual(own.walls);
  });
});

test("with any way out, swaps are of the kind of the program's maze", async () => {
  const assignment = await loadPreset("border");
  const solvable = assignment.groups[0].fixtures.filter(({ maze }) => shortestPath(maze));
  for (const { name, maze } of [...solvable, ...assignment.groups.slice(1, 3).flatMap(({ fixtures }) => fixtures)]) {
    const { own, swaps } = await planSwaps(
      source("a.c", `int a[][9] = ${braces(maze, "0", "1")};`),
      routeOf(maze),
      assignment,
    );
    expect(own.fixture).toBe(name);
    expect(swaps.map((swap) => [kindOf(swap.maze), swap.maze.goal])).toEqual(Array(12).fill([own.group, maze.goal]));
    expect(new Set(wallsOf(swaps)).size).toBe(12);
    expect(bestWalk([own, ...swaps], assignment).percent, name).toBeLessThanOrEqual(35);
  }
});

test("there is no plan where mazes of two kinds fit the printed route", async () => {
  const assignment = await loadPreset("border");
  const fixtures = assignment.groups.flatMap((group) => group.fixtures);
  const loop = fixtures.find(({ name }) => name === "one-loop").maze;
  const mazes = [{ ...loop, walls: loop.walls.with(indexOf(loop, [1, 2]), 1) }, loop];
  const files = mazes.flatMap((maze, at) => source(`part${at}.c`, `int a[6][6] = ${braces(maze, "0", "1")};`));
  expect(await planSwaps(files, routeOf(mazes[0]), assignment)).toBeNull();
  const echo = `${rowsOf(mazes[1], " ", "0", "1").join("\n")}\n`;
  expect((await planSwaps(files, echo + routeOf(mazes[0]), assignment)).own.fixture).toBe("one-loop");
});

describe("with any way out and a maze of the student's own", async () => {
  const assignment = await loadPreset("border");
  const rules = { ...DEFAULT_RULES, wall: "0", open: "1", goal: "shortest" };
  const planFor = (maze, declarations = `int row = ${maze.entry[0]}, col = ${maze.entry[1]};`) =>
    planSwaps(source("a.c", `${declarations} int a[][9] = ${braces(maze, "0", "1")};`), routeOf(maze), assignment);
  const cases = ["exits", "loops"].flatMap((family) => ["6,1", "6,5", "0,1", "2,0", "5,6"].map((at) => [family, at]));

  test.each(cases)("some swaps for %s entered at %s send the lab's search the long way", async (family, at) => {
    const entry = at.split(",").map(Number);
    const { swaps } = await planFor(mazeOf(7, 7, "x", { family, rules, entry, exit: "border" }));
    const misleading = swaps.filter(({ maze }) => {
      const { routes } = markingSearch(maze, ["N", "E", "S", "W"], family === "exits");
      return routes.every((route) => route.length > shortestPath(maze).length);
    });
    expect(misleading.map(({ fixture }) => fixture)).toEqual(expect.arrayContaining(["swap-4", "swap-8", "swap-12"]));
  });

  test.each([
    ["##### #...# #.#.. #...# #.###", [4, 1]],
    ["#### #... #.## #.##", [3, 1]],
    ["### #.. #.#", [2, 1]],
  ])("the small maze %s gets swaps of its kind", async (picture, entry) => {
    const maze = drawn(picture.split(" "), { entry, exit: "border" });
    const { swaps } = await planFor(maze);
    expect(swaps.map((swap) => kindOf(swap.maze))).toEqual(Array(12).fill(kindOf(maze)));
  });

  test("the entry in the source tells a maze from its negative, though the route fits both", async () => {
    const maze = drawn(["######", "##....", "##.###", "##.#.#", "##...#", "##.###"], { entry: [5, 2], exit: "border" });
    expect((await planFor(maze)).own.maze).toMatchObject({ entry: [5, 2], open: "1" });
  });

  test.each([
    ["int row = 5, col = 3;", 6],
    ["int startRow = 5, startCol = 3;", 6],
    ["int n = 5, row = 5, col = 3;", 5],
    ["int row = 5, col = 5; Cell door = {5, 3};", 5],
  ])("after %s a solid top and left leave %i rows", async (declarations, rows) => {
    const maze = drawn(["######", "######", "##...#", "##.#..", "##..##", "###.##"], { entry: [5, 3], exit: "border" });
    expect((await planFor(maze, declarations)).own.maze.rows).toBe(rows);
  });
});
