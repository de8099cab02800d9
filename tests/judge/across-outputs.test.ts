import { expect, test } from "vitest";
import { judge, judgeSubmission } from "../../src/judge/judge.ts";
import { listed, mazeOf, routeThrough } from "./mazes.ts";

test.each([
  ["Kein Weg gefunden", "undecided"],
  ["Bye", "wrong-answer"],
  ["Press any key", "wrong-answer"],
])("where %j ends every output, a maze with no route is %s", (words, verdict) => {
  const [open, shut] = [mazeOf("00100 10001 00101 01100"), mazeOf("00100 10101 00101 01100")];
  const { judgements } = judgeSubmission([
    { maze: open, output: `${listed(routeThrough(open))}\n${words}\n` },
    { maze: shut, output: `${words}\n` },
  ]);
  expect(judgements.map((judgement) => judgement.verdict)).toEqual(["pass", verdict]);
});

test("under all, a mask that covers every open cell is one of the routes", () => {
  const tall = { ...mazeOf("001 001 000", { goal: "all" }), wall: "0", open: "1" };
  const masks = ["100 100 111", "100 110 011", "110 010 011", "110 110 111"];
  const printed = masks.map((mask) => `${mask.replaceAll(" ", "\n").replace(/\d/g, "$& ")}\n`);
  expect(judge(tall, printed.join("\n")).verdict).toBe("pass");
  expect(judge(tall, printed.slice(0, -1).join("\n")).fault).toBe("missing-paths");
});
