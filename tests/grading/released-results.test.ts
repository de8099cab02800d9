import { expect, test } from "vitest";
import { parseResults } from "../../src/store/publish.ts";

const stored = (more) => ({
  id: "a",
  status: "graded",
  score: 40,
  flags: [],
  cause: null,
  reviews: [],
  adjustments: [],
  ...more,
});
const read = (student) =>
  parseResults(Buffer.from(JSON.stringify({ version: 1, students: [student] })), "").students[0];

test("results of release 0.1.0 keep their marks, except those that were only listed for review", () => {
  expect(read(stored({}))).toMatchObject({ status: "graded", score: 40, hold: null });
  const doubted = { flags: ["review"], reviews: [{ kind: "other-layout" }] };
  const hold = { cause: { kind: "input-not-read" }, suggestedScore: 40 };
  expect(read(stored(doubted))).toMatchObject({ status: "ungraded", score: null, flags: ["review"], hold });
  const adjustments = [{ kind: "override", origin: { row: "score 40: run by hand" } }];
  expect(read(stored({ ...doubted, adjustments }))).toMatchObject({ score: 40, hold: null });
  const failed = stored({ status: "ungraded", score: null, cause: "the disk is full" });
  expect(read(failed).hold.cause).toEqual({ kind: "grader-error", subject: "the disk is full" });
});
