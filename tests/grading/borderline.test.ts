import { expect, test } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { examinerFor } from "../../src/runner/case-runner.ts";
import { shareCores } from "../../src/execution/cores.ts";

const LAYOUT = { template: "{grid}\n", base: 0, ring: false };
const PROGRAM = { allowance: { startSeconds: 0, secondsPerMillionCells: 0 }, signs: {} };
const JOB = { files: [], limits: { cpuSeconds: 1, memoryMb: 64, outputMb: 1 } };

// A real program cannot be made to land just over the limit, so the runs' times are given.
test.each([
  [900, null],
  [1100, "time-limit"],
])("a run just over the limit is rerun alone, and %i ms then gives %s", async (aloneMs, failure) => {
  const streams = { stdout: new Uint8Array(), stderr: new Uint8Array() };
  const run = async ({ alone }) => ({ ending: { kind: "exit", code: 0 }, cpuMs: alone ? aloneMs : 1100, ...streams });
  const examiner = examinerFor(PROGRAM, { run }, JOB, { cores: shareCores(2) }, () => true);
  const questions = ["0 0\n0 0\n", "0 0 0\n0 1 0\n"].map((grid) => ({ maze: parseMaze(grid), hidden: false }));
  const crowded = await examiner.sit(questions, LAYOUT);
  expect(crowded.map((sitting) => sitting.failure)).toEqual(["time-limit", "time-limit"]);
  const confirmed = await examiner.confirmTimes(crowded, LAYOUT);
  expect(confirmed.map((sitting) => sitting.failure)).toEqual([failure, failure]);
});

test("a run that is to be alone overlaps no other", async () => {
  const cores = shareCores(3);
  let running = 0;
  const task = async () => {
    running++;
    await new Promise((done) => setTimeout(done, 5));
    return running--;
  };
  const [, , alone] = await Promise.all([cores.use(task), cores.use(task), cores.useAll(task), cores.use(task)]);
  expect(alone).toBe(1);
});
