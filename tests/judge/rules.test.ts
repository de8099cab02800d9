// Examples of each of the reader's named rules. A new rule needs its own.
import { expect, test } from "vitest";
import { findPairs, NOTATIONS } from "../../src/judge/read/lists/pairs.ts";
import { NO_PATH_RULES } from "../../src/judge/read/prose/no-path.ts";

const NO_PATH = {
  negationThenSubject: ["There is no way out", "Couldn't solve it"],
  subjectThenNegation: ["A route was not found", "The exit is blocked"],
  oneWord: ["Unsolvable", "NO_PATH"],
  countOfZero: ["0 paths", "Solutions found: 0"],
  failureValue: ["Distance: -1", "solvable = false"],
  chineseNegationThenSubject: ["没有通路", "无法到达"],
  chineseSubjectThenNegation: ["路径不存在", "出口被堵"],
  chineseSetPhrase: ["走不出去", "共0条"],
};
const CELL_3_4 = {
  brackets: ["(3,4)", "[3 4]", "<3, 4, east>"],
  subscripts: ["maze[3][4]"],
  named: ["x = 3 y = 4", "r3c4"],
  counted: ["第3行第4列"],
  comma: ["3,4"],
  spacedComma: ["3, 4"],
  joined: ["3:4", "3-4"],
};

test.each(Object.entries(NO_PATH_RULES))("the no-path rule %s matches its examples, and no success", (name, rule) => {
  const texts = [...NO_PATH[name], "Found 10 paths", "找到一条通路"];
  expect(texts.filter((text) => new RegExp(rule, "i").test(text))).toEqual(NO_PATH[name]);
});

test.each(NOTATIONS)("the notation %s reads its examples", (notation) => {
  expect(findPairs(CELL_3_4[notation])).toMatchObject(CELL_3_4[notation].map(() => ({ notation, cell: [3, 4] })));
});
