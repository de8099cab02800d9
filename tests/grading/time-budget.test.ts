import { expect, test } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { shareCores } from "../../src/execution/cores.ts";
import { caseRunnerFor } from "../../src/runner/case-runner.ts";

/** A runner of 20 mazes for a program that needs `needsMs(input)` of CPU time, and then says that there is no path. */
function runnerFor(needsMs) {
  const spent = { ms: 0 };
  const run = async ({ input, limits }) => {
    const cpuMs = Math.min(needsMs(input.text), limits.cpuMs);
    const ending = cpuMs < limits.cpuMs ? { kind: "exit", code: 0 } : { kind: "stopped", stop: "cpu" };
    spent.ms += cpuMs;
    return { ending, cpuMs, stdout: Buffer.from("No path\n"), stderr: new Uint8Array() };
  };
  const program = { allowance: { startSeconds: 0, secondsPerMillionCells: 0 }, signs: {} };
  const job = { files: [], limits: { cpuSeconds: 1, memoryMb: 64, outputMb: 1 } };
  const plan = { ...job, cases: mazes(20), encoding: null, judging: {} };
  const built = { program, run, runTogether: async () => {}, sharedOutput: () => null };
  return { runner: caseRunnerFor(built, job, plan, { cores: shareCores(1) }), spent };
}
const mazes = (count, text = "") =>
  Array.from({ length: count }, () => ({ maze: parseMaze("0 1\n1 0\n"), hidden: false, input: { text } }));

test("an endless program costs at most half as much again as its mazes' limits", async () => {
  const { runner, spent } = runnerFor(() => Infinity);
  await runner.run(mazes(30), {}, "trying");
  const { runs } = await runner.run(mazes(20), {}, "marking");
  await runner.run(mazes(20), {}, "probing");
  expect(new Set(runs.map(({ verdict }) => verdict))).toEqual(new Set(["time-limit"]));
  expect(spent.ms).toBeLessThanOrEqual(1.5 * 20_000);
});

test("once the time is spent, a program that hangs on some mazes still gets its full time on the others", async () => {
  const { runner } = runnerFor((text) => ({ quick: 1, slower: 200 })[text] ?? Infinity);
  await runner.run(mazes(30), {}, "marking");
  const { runs } = await runner.run([...mazes(1, "quick"), ...mazes(1), ...mazes(2, "slower")], {}, "marking");
  expect(runs.map(({ verdict }) => verdict)).toEqual(["pass", "time-limit", "pass", "pass"]);
});
