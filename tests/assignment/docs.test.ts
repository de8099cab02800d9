import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { CONFIG_SCHEMA } from "../../src/assignment/schema.ts";
import { FAMILIES } from "../../src/maze/generate.ts";
import { shortestPath } from "../../src/maze/solve.ts";
import { grade, tempFolder } from "../support/cli.ts";
import { loadCourse } from "../support/presets.ts";

const page = readFileSync("docs/config.md", "utf8");
const [configPart, mazePart] = page.split("\n## Maze files\n");
const blocks = (text, kind) =>
  Array.from(text.matchAll(new RegExp(`^\`\`\`(?:${kind})\n([^]*?)^\`\`\``, "gm")), (match) => match[1]);

function course(config) {
  const folder = tempFolder({ "grader.config.yaml": config });
  cpSync("fixtures", join(folder, "fixtures"), { recursive: true });
  return folder;
}

function withSeed() {
  vi.stubEnv("GRADE_HIDDEN_SEED", "ab".repeat(16));
  onTestFinished(() => void vi.unstubAllEnvs());
}

const keysOf = ({ properties = {}, items }) => [
  ...Object.entries(properties).flatMap(([key, schema]) => [key, ...keysOf(schema)]),
  ...(items ? keysOf(items) : []),
];

test("every key and family is described", () => {
  const names = [...keysOf(CONFIG_SCHEMA), ...FAMILIES];
  expect(names.filter((name) => !new RegExp(`\`${name}\`|^[ -]*${name}:`, "m").test(page))).toEqual([]);
});

test.each(blocks(configPart, "yaml"))("the config example %# loads", async (example) => {
  withSeed();
  const config = example.includes("groups:") ? example : `${example}groups: [{ fixtures: fixtures/lab }]\n`;
  const { groups } = await loadCourse(course(config));
  expect(groups[0].fixtures.map(({ name }) => name)).toContain("ten-by-ten");
});

test.each(blocks(mazePart, "yaml|text"))("the maze example %# has a route", (example) => {
  expect(shortestPath(parseMaze(example))).toHaveLength(6);
});

test("the error and the command are real", async () => {
  const cwd = course(blocks(page, "yaml")[0].replace("cpuSeconds", "cpuSecond"));
  expect((await grade(["fixtures"], { cwd })).stderr).toContain(blocks(page, "text")[0].trim());
  const [, ...args] = blocks(page, "sh")[0].trim().split(" ");
  expect((await grade(args, { cwd })).stdout.split("\n")).toHaveLength(5);
});

test.each(["lab", "classic", "border"])("the table counts the mazes of %s", async (preset) => {
  withSeed();
  const config = readFileSync(`assets/presets/${preset}.yaml`);
  const { groups } = await loadCourse(course(config));
  const count = (hidden) => groups.flatMap((group) => (group.hidden === hidden ? group.fixtures : [])).length;
  expect(page).toMatch(new RegExp(`^\\| \`${preset}\`.*\\| ${count(false)} \\| ${count(true)} \\|$`, "m"));
});
