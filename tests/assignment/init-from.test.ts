import { expect, test } from "vitest";
import { parse } from "yaml";
import { programOf } from "../harness/input-programs.ts";
import { grade, readText, tempFolder } from "../support/cli.ts";

const PARTS = {
  language: "c",
  size: "fixed",
  gap: " ",
  cells: "packed",
  symbols: "#.",
  ends: "marks",
  marks: "AB",
  base: 0,
  channel: "asked",
  dialogue: "menu",
};

test("init --from writes the solution's input, which verify and the kit then use", async () => {
  const cwd = tempFolder({ "solution.c": programOf(PARTS) });
  await grade(["init", "--preset", "classic", "--from", "solution.c"], { cwd });
  expect(parse(readText(cwd, "grader.config.yaml")).input).toMatchObject({
    template: "{packedGrid}\n",
    typed: "2\nmaze.txt\n",
    file: "maze.txt",
    size: "6x8",
    entryMark: "A",
    fit: true,
  });
  expect((await grade(["verify"], { cwd })).stdout).toMatch(/✓.*typed.*[^]*of the [1-9]\d* bugs/);
  await grade(["handout", "--out", "kit"], { cwd });
  expect(readText(cwd, "kit/inputs/first-steps.txt")).toMatch(/^(?:.{8}\n){6}$/);
  expect((await grade(["test", "../solution.c"], { cwd: `${cwd}/kit` })).exitCode).toBe(0);
}, 120_000);

test("init --from writes nothing for a program that solves no maze", async () => {
  const cwd = tempFolder({ "hello.py": 'print("hello")' });
  const { exitCode, stderr } = await grade(["init", "--from", "hello.py"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("solved none")]);
  expect(() => readText(cwd, "grader.config.yaml")).toThrow("ENOENT");
});
