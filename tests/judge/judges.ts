import { expect, test } from "vitest";
import { judge } from "../../src/judge/judge.ts";

export function judges(maze, expected, outputs) {
  test.each(outputs)(`${expected}: %j`, (output) => {
    const { verdict, fault } = judge(maze, `${output}\n`);
    expect(fault ?? verdict).toBe(expected);
  });
}
