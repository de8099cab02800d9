import { expect, test } from "vitest";
import { type Comparison, firstDifference, parseFlags } from "../../src/judge/tokens.ts";

test.each([
  ["YES\n3\n", " yes  3", "", true],
  ["YES", "yes", "case_sensitive", false],
  ["1 2\n", "1  2\n", "space_change_sensitive", false],
  ["1 2\n", "1 2", "space_change_sensitive", false],
  ["1 2", "1 2 3", "", false],
  ["1 2", "12", "", false],
  ["0.0314", "3.14e-2", "", false],
  ["0.0314", "3.14000000e-2", "float_tolerance 1e-9", true],
  ["1000", "1001", "float_relative_tolerance 0.01", true],
  ["1000", "1001", "float_absolute_tolerance 0.01", false],
  ["0", "zero", "float_tolerance 1", false],
])("the answer %j against %j, with flags %j: %s", (answer, output, flags, accepted) => {
  const how = parseFlags(flags.split(" ").filter(Boolean)) as Comparison;
  expect(firstDifference(answer, output, how) === null).toBe(accepted);
});

test("the first difference has its line, and a bad flag is named", () => {
  expect(firstDifference("a b c", "a\nb\nd", parseFlags([]) as Comparison)).toEqual({
    line: 3,
    expected: "c",
    found: "d",
  });
  expect(parseFlags(["float_tolerance"])).toBe("float_tolerance");
});
