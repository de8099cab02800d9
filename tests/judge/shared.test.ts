import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { judge } from "../../src/judge/judge.ts";
import { decodeText } from "../../src/util/decode.ts";

const cases = ["../shared/outputs", "../shared/published"]
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((folder) => existsSync(`${folder}/expected.json`));

/** A drawing that touches itself has several orders. */
const signature = (path) => [path[0], path.at(-1), ...path.map(String).sort()].join(" ");

describe.skipIf(cases.length === 0)("collected outputs", () => {
  test.each(cases)("%s", (folder) => {
    const expected = JSON.parse(readFileSync(`${folder}/expected.json`, "utf8"));
    const maze = parseMaze(readFileSync(`${folder}/maze.yaml`, "utf8"));
    const { verdict, fault, path } = judge(maze, decodeText(readFileSync(`${folder}/output.txt`)));
    expect({ verdict, fault }).toEqual({ verdict: expected.verdict, fault: expected.fault ?? fault });
    if (expected.path) expect(signature(path)).toBe(signature(expected.path));
  });
});
