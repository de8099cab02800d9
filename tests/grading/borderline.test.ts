import { expect, test } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { caseRunnerFor } from "../../src/runner/case-runner.ts";
import { shareCores } from "../../src/execution/cores.ts";

const PROGRAM = { allowance: { startSeconds: 0, secondsPerMillionCells: 0 }, signs: {} };
const JOB = { files: [], limits: { cpuSeconds: 1, memoryMb: 64, outputMb: 1 } };

// A real program cannot be made to land just over the limit, so the runs' times are given.
test.each([
  [900, "wrong-answer"],
  [1100, "time-limit"],
])("a run just over the limit is rerun alone, and %i ms then gives %s", async (aloneMs, verdict) => {
  const streams = { stdout: new Uint8Array(), stderr: new Uint8Array() };
  const run = async ({ alone }) => ({ ending: { kind: "exit", code: 0 }, cpuMs: alone ? aloneMs : 1100, ...streams });
  const built = { program: PROGRAM, run, runTogether: async () => {}, sharedOutput: () => null };
  const mazes = ["0 0\n0 0\n", "0 0 0\n0 1 0\n"].map((text) => ({
    maze: parseMaze(text),
    hidden: false,
    input: { text },
  }));
  const plan = { ...JOB, cases: [...mazes, ...mazes], encoding: null, judging: {} };
  const runner = caseRunnerFor(built, JOB, plan, { cores: shareCores(2) });
  const verdicts = async (purpose) => (await runner.run(mazes, {}, purpose)).runs.map((each) => each.verdict);
  expect(await verdicts("trying")).toEqual(["time-limit", "time-limit"]);
  expect(await verdicts("marking")).toEqual([verdict, verdict]);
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
