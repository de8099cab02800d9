import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { renderInput } from "../../src/assignment/layout.ts";
import { loadAssignment } from "../../src/assignment/load.ts";
import { toMazeData } from "../../src/maze/maze.ts";
import { tempFolder } from "../support/cli.ts";
import { SEED } from "../support/presets.ts";

const MAZE = "entry: [0, 0]\nexit: [1, 2]\ngrid: |\n  0 0 1\n  1 0 0\n";
const GROUPS = "groups:\n  - { name: basics, points: 40, fixtures: [a/*.yaml] }\n";
const UNSEEN = "  - { name: unseen, points: 60, hidden: true, generate: { family: unsolvable, size: 9, count: 2 } }\n";

function load(config, files = {}, options = {}) {
  return loadAssignment(join(tempFolder({ "c.yaml": config, "a/one.yaml": MAZE, ...files }), "c.yaml"), options);
}

const fixturesOf = ({ groups }) => groups.flatMap(({ fixtures }) => fixtures);
const namesOf = (assignment) => fixturesOf(assignment).map(({ name }) => name);
const gridsOf = (assignment) => fixturesOf(assignment).map(({ maze }) => toMazeData(maze).grid.join());
const inputsOf = (assignment) => fixturesOf(assignment).map(({ maze }) => renderInput(maze, assignment.layouts[0]));
const refusal = (config, files = {}) =>
  load(config, files).then(
    () => "accepted",
    ({ message }) => message.replace(/^\S*c\.yaml:/, ""),
  );

beforeEach(() => vi.stubEnv("GRADE_HIDDEN_SEED", ""));
afterEach(() => vi.unstubAllEnvs());

describe("a config", () => {
  test("needs only groups", async () => {
    const assignment = await load("groups: [{ fixtures: a }]");
    expect(assignment).toMatchObject({
      locale: "en",
      rules: { moves: 4, wall: "1", open: "0", goal: "any", squeeze: true },
      limits: { cpuSeconds: 1, memoryMb: 256, outputMb: 1, processes: 32, compileSeconds: 30 },
      benchmark: { sizes: [20, 50, 100], repeats: 1 },
      course: { similarity: true, overrides: undefined },
      rubric: null,
      groups: [{ name: "group-1", points: 100, hidden: false }],
    });
    expect(inputsOf(assignment)).toEqual(["2 3\n0 0 1\n1 0 0\n0 0 1 2\n"]);
  });

  const named = `name: 迷宫实验\n${GROUPS}`;
  test.each(
    Object.entries({
      "a BOM and CRLF": `\ufeff${named.replaceAll("\n", "\r\n")}`,
      "UTF-16": Buffer.from(`\ufeff${named}`, "utf16le"),
      GBK: Buffer.concat([Buffer.from("name: "), Buffer.from("c3d4b9accab5d1e9", "hex"), Buffer.from(`\n${GROUPS}`)]),
      "blank lines": named.replaceAll("\n", " \n\n"),
      "empty sections": `rules:\nlimits:\n  # cpuSeconds: 2\n${named}`,
      "Windows paths": named.replace("a/*", "a\\*"),
    }),
  )("may have %s", async (_name, config) => {
    const assignment = await load(config);
    expect([assignment.name, namesOf(assignment)]).toEqual(["迷宫实验", ["one"]]);
  });

  test("finds overrides.csv beside it", async () => {
    expect((await load(GROUPS, { "overrides.csv": "id\n" })).course.overrides).toMatch(/overrides\.csv$/);
  });

  test("is checked in editors by the shipped schema", () => {
    const check = new Ajv({ allowUnionTypes: true }).compile(
      JSON.parse(readFileSync("dist/grader.schema.json", "utf8")),
    );
    const configs = ["grader.config.yaml", "assets/presets/border.yaml", "assets/presets/classic.yaml"];
    for (const file of configs) expect(check(parse(readFileSync(file, "utf8")))).toBe(true);
    expect(check(parse(`limit: 1\n${GROUPS}`))).toBe(false);
  });
});

describe("a mistake names the line, the key and the fix", () => {
  test.each([
    ["limits: { cpuSecond: 2 }", '3: limits.cpuSecond: Unknown key. Did you mean "cpuSeconds"?'],
    ["limits:\n  cpuSeconds: 2\n  memory: 64", '5: limits.memory: Unknown key. Did you mean "memoryMb"?'],
    ["limits: { cpuSeconds: 2s }", "3: limits.cpuSeconds: Must be a number."],
    ['limits: { cpuSeconds: "2" }', "3: limits.cpuSeconds: Must be a number. Remove the quotes."],
    ["limits: { cpuSeconds: 0 }", "3: limits.cpuSeconds: Must be above 0."],
    ["limits: { cpuSeconds:2 }", "3: limits.cpuSeconds: Put a space after the colon."],
    ["rule: { moves: 4 }", '3: rule: Unknown key. Did you mean "rules"?'],
    ["rules: { moves: 6 }", "3: rules.moves: Must be 4, 8, or a list of directions"],
    ["rules:\n  wall: #", '4: rules.wall: Must be one character, in quotes unless it is a digit, as in wall: "#".'],
    ["locale: zh", "3: locale: Must be one of: en, zh-CN."],
    ["version: 2", "3: version: This config is for a newer grade."],
    ["encoding: klingon", "3: encoding: Is not a known encoding."],
    ["late: { deadline: 2027-03-01 23:59, timeZone: Mars }", "3: late.timeZone: Is not a known time zone."],
    ["late: { deadline: 2027-03-01 23:59 }", "3: late.timeZone: Is missing. Add it."],
    ['input: "{rows} {col}\\n{grid}"', '3: input: Unknown placeholder {col}. Did you mean "cols"?'],
    ["input: builtin", "For programs that read no maze, write input: built-in."],
    ["input: {rows} {cols}", "Put text that holds { } [ ] , : or # in double quotes."],
    [
      'input: { template: "{grid}", answerFile: ../x }',
      "3: input.answerFile: Is not written as expected. A file name with no folder",
    ],
    ["  - { name: b, points: 1, fixture: [a] }", '3: groups[1].fixture: Unknown key. Did you mean "fixtures"?'],
    ["  - { name: b, points: 1, fixtures: [b/*.yaml] }", "3: groups[1].fixtures[0]: No file matches b/*.yaml."],
    ["  - { name: b, fixtures: a }", "3: groups[1].points: Is missing, though other groups have points."],
    ["  - { name: b, points: 1, fixtures: a, hidden: }", "3: groups[1].hidden: Must be true or false."],
    ["  - { name: basics, points: 1, fixtures: a }", "3: groups[1].name: Another group has this name."],
    ["  - { points: 1, fixtures: a, weights: { on: 2 } }", '3: groups[1].weights.on: Unknown key. Did you mean "one"?'],
    ["  - { points: 1, fixtures: [*.yaml] }", "3: A value cannot start with * or &."],
    ["  - { points: 1, generate: { family: diagonal, size: 9 } }", "The family diagonal needs eight moves"],
    ["  - { points: 1, generate: { family: loops, size: 5000 } }", "size: Has more cells than the limit of 4000x4000."],
    ["  - { points: 1, generate: { family: loops, size: 4000, count: 5 } }", "Lower the count or the size."],
    ["  - { points: 1, generate: { family: rooms, size: 20, goal: all } }", "3: groups[1]: There are too many routes"],
    ["limits:\n\tcpuSeconds: 2", "4: YAML cannot be indented with tabs. Use spaces."],
    ["locale：en", 'This line has "：" (U+ff1a): type ": " instead.'],
    ["limits: { cpuSeconds: 2，memoryMb: 64 }", 'This line has "，" (U+ff0c): type ", " instead.'],
    ["name: a\nname: b", "4: This key is given twice."],
    [`# ${"x".repeat(2 ** 20)}`, "larger than the limit of 1 MB"],
  ])("%#", async (lines, message) => {
    expect(await refusal(`${GROUPS}${lines}\n`)).toContain(message);
  });

  test("in a maze file, it names that file", async () => {
    expect(await refusal(GROUPS, { "a/two.yaml": "0 0\n0 0\n0 0 0\n" })).toMatch(/two\.yaml:3: This row has 3 cells/);
  });

  test("a title row is taken for a stray line", async () => {
    expect(await refusal(`Maze lab\n${GROUPS}`)).toMatch(/^1: .*start the line with # if it is a comment/);
  });
});

describe("groups", () => {
  test("list their files in numbered order, once each, with weights", async () => {
    const config = "groups: [{ fixtures: [a/m*.txt, a/m2.txt], weights: { m10: 3 } }]";
    const assignment = await load(config, { "a/m10.txt": "00", "a/m2.txt": "000" });
    expect(fixturesOf(assignment)).toMatchObject([
      { name: "m2", weight: 1 },
      { name: "m10", weight: 3 },
    ]);
  });

  test("may share a stem or a file, and the visible maze keeps its name", async () => {
    const config = "groups: [{ name: un/seen, hidden: true, fixtures: [b, a] }, { name: seen, fixtures: c }]";
    expect(namesOf(await load(config, { "b/ONE.txt": "00", "c/one.txt": "000" }))).toEqual([
      "ONE@un-seen",
      "one@un-seen-2",
      "one",
    ]);
  });

  test("keep each maze's own rules, and put a drawing into the assignment's symbols", async () => {
    const files = {
      "a/one.yaml": "wall: 0\nmoves: 8\ngrid: |\n  10\n  11",
      "a/three.yaml": "01\n00",
      "a/two.yaml": ".#\n..",
    };
    const stated = await load(`rules: { wall: 1, goal: shortest }\n${GROUPS}`, files);
    const [inverted, usual] = ["2 2\n1 0\n1 1\n0 0 1 1\n", "2 2\n0 1\n0 0\n0 0 1 1\n"];
    expect(inputsOf(stated)).toEqual([inverted, usual, usual]);
    expect(fixturesOf(stated).map(({ maze }) => `${maze.moves} ${maze.goal}`)).toEqual([
      "8 shortest",
      "4 shortest",
      "4 shortest",
    ]);
    expect(inputsOf(await load(GROUPS, files)).slice(0, 2)).toEqual([inverted, usual]);
  });
});

describe("the hidden seed", () => {
  const seeded = (seed, groups = UNSEEN) => `hiddenSeed: "${seed}"\n${GROUPS}${groups}`;
  const other = SEED.replace("0", "1");

  test("gives the same mazes in every release, under names that hide their family", async () => {
    const assignment = await load(seeded(SEED));
    expect(namesOf(assignment)).toEqual(["one", "unseen-1", "unseen-2"]);
    expect(gridsOf(assignment)).toMatchInlineSnapshot(`
      [
        "..#,#..",
        "...#...#.,.#...#.#.,.###.#...,#...#.##.,.##.....#,...#.##..,##...###.,.#.##.##.,....#....",
        ".#....#..,...###..#,.##....#.,.#.#.#.#.,.#.#.#.#.,...#.#.#.,##.#.#...,...#.####,#.#......",
      ]
    `);
  });

  test("changes every hidden maze, and no visible one", async () => {
    const groups = `${UNSEEN}  - { points: 1, generate: { family: simple, size: 9 } }\n`;
    const [first, second] = [gridsOf(await load(seeded(SEED, groups))), gridsOf(await load(seeded(other, groups)))];
    expect(first.map((grid, at) => grid === second[at])).toEqual([true, false, false, true]);
  });

  test("keeps the old mazes when more are asked for", async () => {
    const more = gridsOf(await load(seeded(SEED, UNSEEN.replace("count: 2", "count: 3"))));
    expect(more.slice(0, 3)).toEqual(gridsOf(await load(seeded(SEED))));
  });

  test("comes from GRADE_HIDDEN_SEED unless that is empty", async () => {
    const expected = gridsOf(await load(seeded(SEED)));
    expect(await refusal(seeded("env"))).toContain("GRADE_HIDDEN_SEED is not set");
    expect(await refusal(GROUPS + UNSEEN)).toContain("hiddenSeed: Is missing");
    vi.stubEnv("GRADE_HIDDEN_SEED", `${SEED}\n`);
    for (const config of [seeded("env"), seeded(other), GROUPS + UNSEEN])
      expect(gridsOf(await load(config))).toEqual(expected);
  });

  test("is not needed for the students' copy", async () => {
    const config = seeded("env", `${UNSEEN}  - { points: 1, hidden: true, fixtures: absent }\n`);
    expect(namesOf(await load(config, {}, { hidden: false }))).toEqual(["one"]);
  });

  test.each([
    `hiddenSeed: "${SEED}x"`,
    `hiddenSeed: "${SEED.slice(0, 20)}"`,
    `hiddenSeed: "${SEED}`,
    `hiddenSeed:${SEED}`,
    `hiddenSeed ${SEED}: 1`,
    `hiddenSeed：${SEED}`,
    `hidenSeed: ${SEED}`,
    `hiddenSeed: *${SEED}`,
    `limits: { hiddenSeed:${SEED} }`,
    `hiddenSeed: ${SEED}\nvisibleSeed: ${SEED}`,
  ])("is in no error message: %s", async (line) => {
    const message = await refusal(`${line}\n${GROUPS}${UNSEEN}`);
    expect(message).toMatch(/^\d+: /);
    expect(message).not.toContain(SEED.slice(2, 10));
  });
});

describe("input layouts", () => {
  const withInput = (input, files = {}) => load(`input: ${input}\n${GROUPS}`, files);
  const ringed = (width) => `${"1".repeat(width)}\n1${"0".repeat(width - 2)}1\n${"1".repeat(width)}\n`;
  const BORDER = "entry: [0, 1]\nexit: border\ngrid: |\n  101\n  100\n";

  test.each([
    ['"{cols} {rows}\\n{entryCol},{entryRow} {exitCol},{exitRow}\\n{packedGrid}"', "3 2\n0,0 2,1\n001\n100"],
    ['{ template: "{commaGrid}\\n{entry} {exit}", base: 1 }', "0,0,1\n1,0,0\n1 1 2 3"],
    [
      '{ template: "{rows} {cols} {entry} {exit}\\n{packedGrid}", ring: true }',
      "4 5 1 1 2 3\n11111\n10011\n11001\n11111",
    ],
    ['{ template: "{entry} {exit}\\n{packedGrid}", ring: true, base: 1 }', "2 2 3 4\n11111\n10011\n11001\n11111"],
    ['"{markedGrid}"', "S01\n10E"],
    ["'{rows} {cols}\\n{grid}'", "2 3\n0 0 1\n1 0 0"],
  ])("%s", async (input, text) => {
    expect(inputsOf(await withInput(input))).toEqual([text]);
  });

  test("a border maze has no exit to give", async () => {
    expect(inputsOf(await load(GROUPS, { "a/one.yaml": BORDER }))).toEqual(["2 3\n1 0 1\n1 0 0\n0 1\n"]);
    expect(inputsOf(await load(GROUPS, { "a/two.yaml": BORDER }))[1]).toBe("2 3\n1 0 1\n1 0 0\n0 1 -1 -1\n");
  });

  test("endpoints may be left out where every maze has them in the same place", async () => {
    const assignment = await withInput('"{packedGrid}"', { "a/one.yaml": ringed(4), "a/two.yaml": ringed(5) });
    expect(inputsOf(assignment)).toEqual([ringed(4).trim(), ringed(5).trim()]);
  });

  test.each([
    ['"{n}\\n{grid}"', {}, /one\.yaml: it gives one size, and the maze is not square/],
    ['"{grid}"', { "a/two.yaml": ringed(4) }, /two\.yaml: it has no \{entry\}/],
    ['"{grid}"', { "a/two.yaml": MAZE.replace("[1, 2]", "[1, 1]") }, /two\.yaml: it has no \{exit\}/],
    ['{ template: "{grid} {entry}", ring: true }', { "a/one.yaml": BORDER }, /would close the border/],
  ])("a layout that cannot express a maze is refused: %s", async (input, files, message) => {
    await expect(withInput(input, files)).rejects.toThrow(message);
  });
});
