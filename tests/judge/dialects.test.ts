// READER_TRIALS=100000 npx vitest run tests/judge/dialects.test.ts runs the long version.
import { expect, test } from "vitest";
import { judgeSubmission } from "../../src/judge/judge.ts";
import { randomTrial } from "./trials.ts";

const TRIALS = Number(process.env.READER_TRIALS ?? 1000);
const SEED = process.env.READER_SEED ?? "dialects";

test.each([
  ["a drawing with one wall and blank cells", "final-one 33967"],
  ["moves, one to a line, above a length", "final-one 55318"],
  ["coloured blanks under a rule", "final-one 98687"],
  ["a wrong first cell glued to a prompt", "final-one 56383"],
])("%s is read rightly", (_name, seed) => {
  const attempts = randomTrial(seed);
  expect(judgeSubmission(attempts).judgements.map(({ verdict }) => verdict)).toEqual(
    attempts.map(({ verdict }) => verdict),
  );
});

test(`right routes pass and damaged ones fail, in ${TRIALS} random dialects`, { timeout: 60_000 + TRIALS * 50 }, () => {
  const mistakes = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const attempts = randomTrial(`${SEED} ${trial}`);
    for (const [at, { verdict, fault }] of judgeSubmission(attempts).judgements.entries()) {
      if (verdict !== attempts[at].verdict)
        mistakes.push(`trial ${trial}: ${fault ?? verdict}\n${attempts[at].output}`);
    }
  }
  expect(mistakes.length, mistakes.slice(0, 5).join("\n\n")).toBe(0);
});
