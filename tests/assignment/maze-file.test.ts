import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { formatMaze, parseMaze } from "../../src/assignment/maze-file.ts";
import { readMazeFile } from "../../src/assignment/read-maze.ts";
import { toMazeData } from "../../src/maze/maze.ts";
import { anyMaze } from "../maze/mazes.ts";
import { tempFolder } from "../support/cli.ts";
import { utf16 } from "../support/encodings.ts";

const KEYS = "moves: 8\nwall: 1\ngoal: shortest\nentry: [1, 0]\nexit: [0, 3]\n";
const PLAIN = "0 0 1 0\n0 1 1 0\n1 0 0 0\n";
const CLEAN = `${KEYS}grid: |\n${PLAIN.replace(/^(?=.)/gm, "  ")}`;
const GRID = ["..#.", ".##.", "#..."];
const STATED = { moves: 8, goal: "shortest", wall: "1", open: "0", entry: [1, 0], exit: [0, 3], grid: GRID };

const read = (text, rules = {}) => toMazeData(parseMaze(text, { file: "m.yaml", rules }));

async function readSaved(content, config = "") {
  const folder = tempFolder({ "m.yaml": content, "config.yaml": config });
  return toMazeData(await readMazeFile(join(folder, "m.yaml"), join(folder, "config.yaml")));
}

describe("a maze file means the same", () => {
  const gbkComment = Buffer.from("2320c3d4b9acb5c4c8ebbfdabacdb3f6bfda0a", "hex");
  test.each(
    Object.entries({
      "when clean": CLEAN,
      "with a BOM": `\ufeff${CLEAN}`,
      "with CRLF": CLEAN.replaceAll("\n", "\r\n"),
      "with CR": CLEAN.replaceAll("\n", "\r"),
      "in UTF-16LE": utf16(CLEAN),
      "in UTF-16BE": utf16(CLEAN).swap16(),
      "in GBK": Buffer.concat([gbkComment, Buffer.from(CLEAN)]),
      "with blank lines": CLEAN.replaceAll("\n", "\n\n"),
      "with trailing spaces": CLEAN.replaceAll("\n", "  \n"),
      "with no last line feed": CLEAN.trimEnd(),
      "with tabs": CLEAN.replaceAll("  ", "\t").replace(/(?<=\d) (?=\d)/g, "\t"),
      "with commas": CLEAN.replace(/(?<=\d) (?=\d)/g, ", "),
      "when packed": CLEAN.replace(/(?<=\d) (?=\d)/g, ""),
      "with full-width punctuation": CLEAN.replaceAll(": ", "：").replaceAll(", ", "，"),
      "with full-width digits": CLEAN.replaceAll("0", "０").replaceAll("1", "１"),
      "with no-break spaces": CLEAN.replaceAll(" ", "\u00a0"),
      "in a Markdown fence": `\`\`\`yaml\n${CLEAN}\`\`\`\n`,
      "with the grid not indented": `${KEYS}grid:\n${PLAIN}`,
      "with the grid first": `${CLEAN.slice(KEYS.length)}# The rules\n${KEYS}`,
      "with keys above a plain grid": KEYS + PLAIN,
      "with the grid as strings": `${KEYS}grid:\n  - 0010\n  - 0110\n  - 1000\n`,
      "with the grid as lists": `${KEYS}grid: [[0,0,1,0], [0,1,1,0], [1,0,0,0]]\n`,
      "with endpoints as block lists": CLEAN.replace(" [1, 0]", "\n  - 1\n  - 0"),
      "with endpoints in brackets": CLEAN.replace("[1, 0]", "(1, 0)"),
      "with notes": `---\nname: "One: a test"\nsource: the handout\n${CLEAN}`,
      "as JSON": JSON.stringify(parse(CLEAN), null, 2),
    }),
  )("%s", async (_name, content) => {
    expect(await readSaved(content)).toMatchObject(STATED);
  });
});

describe("a pasted grid runs from corner to corner", () => {
  test.each(
    Object.entries({
      spaced: PLAIN,
      packed: "0010\n0110\n1000",
      "as CSV with a header": "A,B,C,D\r\n0,0,1,0\r\n0,1,1,0\r\n1,0,0,0\r\n,,,\r\n",
      "as quoted CSV": '"0";"0";"1";"0"\n"0";"1";"1";"0"\n"1";"0";"0";"0"\n',
      "with decimals": PLAIN.replace(/\d/g, "$&.000e+00"),
      "under a title": `Maze 1\n======\n\n${PLAIN}`,
      "under a Chinese title": `迷宫：\n${PLAIN}`,
      "under its size": `3 4\n${PLAIN}`,
      "as a C literal": "int maze[3][4] = {\n  {0,0,1,0}, // top\n  {0,1,1,0},\n  {1,0,0,0}\n};\n",
      "as a Python literal": "maze = [[0,0,1,0],[0,1,1,0],[1,0,0,0]]\n",
      "drawn in # and .": GRID.join("\n"),
      "drawn in blocks": GRID.join("\n").replaceAll("#", "■").replaceAll(".", "□"),
    }),
  )("%s", (_name, text) => {
    expect(read(text)).toMatchObject({ grid: GRID, entry: [0, 0], exit: [2, 3] });
  });

  test("inside its ring of walls, if it has one", () => {
    expect(read("#####\n#   #\n### #\n#####")).toMatchObject({ entry: [1, 1], exit: [2, 3], open: " " });
  });

  test("unless S and E mark its ends", () => {
    expect(read("..#E\nS##.\n#...")).toMatchObject({ grid: GRID, entry: [1, 0], exit: [0, 3] });
  });
});

describe("rules", () => {
  test.each(["rules: { moves: 8, wall: 0, squeeze: false }", "rules:\n  moves: 8\n  wall: '0'\n  squeeze: false"])(
    "come from the config where the file is silent",
    async (rules) => {
      const maze = await readSaved(
        "moves: 4\ngrid: |\n  10\n  11\n",
        `name: A lab\n${rules}\ngroups:\n- fixtures: x\n`,
      );
      expect(maze).toMatchObject({ moves: 4, wall: "0", open: "1", squeeze: false, grid: [".#", ".."] });
    },
  );

  test("a written maze reads back the same under any other rules", () => {
    const symbols = fc.constantFrom({}, { wall: "0", open: "1" }, { wall: "#", open: "." }, { wall: "*", open: "-" });
    const property = fc.property(anyMaze(7), symbols, (plain, chosen) => {
      const maze = { ...plain, ...chosen, squeeze: plain.squeeze || plain.moves === 4 };
      expect(read(formatMaze(maze), { moves: 8, wall: "0", goal: "all" })).toEqual(toMazeData(maze));
    });
    fc.assert(property, { seed: 3, numRuns: 400 });
  });
});

describe("a mistake is named with its line", () => {
  test.each([
    [CLEAN.replace("0 1 1 0", "0 1 0"), /^m.yaml:8: This row has 3 cells, but others have 4/],
    [CLEAN.replace("1 0 0 0", "1 0 2 0"), /^m.yaml:9: Cell 3 of this row is a third symbol/],
    [CLEAN.replace("[0, 3]", "[3, 4]"), /^m.yaml:5: exit: Lies outside the grid.*counted from 0/],
    [CLEAN.replace("[0, 3]", "edge"), /^m.yaml:5: exit: Must be \[row, column\].*or border/],
    [CLEAN.replace("moves: 8", "moves: 6"), /^m.yaml:1: moves: Must be 4, 8, or a list/],
    [CLEAN.replace("wall: 1", "wall: #"), /^m.yaml:2: wall: Must be one character, in quotes/],
    [CLEAN.replace("goal", "gaol"), /^m.yaml:3: gaol: Unknown key. Did you mean "goal"/],
    [`moves: 4\n${CLEAN}`, /^m.yaml:2: This key is given twice/],
    [KEYS, /^m.yaml:1: There is no grid/],
    ["1 0\n0 1\n", /^m.yaml:1: The entry is taken to be the top left cell, which is a wall/],
    [`NaN,1,0,0\n${PLAIN}`, /^m.yaml:1: This row has 6 cells/],
    [`0oo00\n${"01000\n".repeat(3)}`, /^m.yaml:1: Cell 2 of this row is a third symbol/],
    [`3 4\n${PLAIN}0 0 2\n`, /^m.yaml:1: This row has 2 cells.*If it is no row, remove it/],
    [`start (1, 0), end (0, 3)\n${PLAIN}`, /^m.yaml:1: Write the endpoints on two lines/],
  ])("%#", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("a file that is too large, or no text, is refused", async () => {
    expect(() => read(`${"0".repeat(4001)}\n`.repeat(4000))).toThrow("more cells than the limit of 4000×4000");
    expect(() => read("0\n".repeat(20_000_000))).toThrow("may have 100000 lines");
    await expect(readSaved(Buffer.alloc(65 * 2 ** 20))).rejects.toThrow("larger than the limit of 64 MB");
    await expect(readSaved(Buffer.from("PK\x03\x04\0\0\0"))).rejects.toThrow("not plain text");
  });
});
