import { beforeAll, expect, test } from "vitest";
import { parseMaze } from "../../src/assignment/maze-file.ts";
import { shareCores } from "../../src/execution/cores.ts";
import { caseRunnerFor } from "../../src/runner/case-runner.ts";
import { gradeCourse, inC, smallCourse } from "../support/small-course.ts";

const SHOW = `void show(const char *caption) {
  puts(caption);
  for (int r = 0; r < rows; r++, puts("")) for (int c = 0; c < cols; c++) putchar(" #*x"[maze[r][c]]), putchar(' ');
  usleep(200000);
}`;
const search = (atExit: string, leaves: number) => `${SHOW}
int go(int r, int c) {
  if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r][c]) return 0;
  maze[r][c] = 2;
  show("Step:");
  if (r == r1 && c == c1) { ${atExit} }
  else if (go(r, c + 1) || go(r + 1, c) || go(r, c - 1) || go(r - 1, c)) return 1;
  maze[r][c] = ${leaves};
  return 0;
}`;
const STUDENTS = {
  "draws-each-step.c": inC("go(r0, c0);", search("return 1;", 3)),
  "draws-every-route.c": inC("go(r0, c0);", search('show("Route found:");', 0)),
  "keeps-dead-ends.c": inC("go(r0, c0);", search("return 1;", 2)),
  "draws-for-ever.c": inC('for (maze[r0][c0] = 2;;) show("Step:");', SHOW),
};

let outcome;
beforeAll(async () => {
  const generate = [
    { family: "forks", size: 11 },
    { family: "loops", size: 11 },
    { family: "serpentine", size: 60 },
  ];
  outcome = await gradeCourse(smallCourse(STUDENTS, { groups: [{ name: "mazes", generate }] }));
});

test.each(["draws-each-step", "draws-every-route"])("a right program that %s passes, on a large maze too", (id) => {
  expect(outcome.verdicts[id]).toEqual(["pass", "pass", "pass"]);
});

test("frames do not excuse a wrong route, or a search without end", () => {
  expect(outcome.verdicts["keeps-dead-ends"][0]).toBe("wrong-answer");
  expect(outcome.verdicts["draws-for-ever"]).toEqual(["output-limit", "output-limit", "output-limit"]);
});

test("an endless program costs at most half as much again as its mazes' limits", async () => {
  let spentMs = 0;
  const run = async ({ limits: { cpuMs } }) => {
    spentMs += cpuMs;
    return { ending: { kind: "stopped", stop: "cpu" }, cpuMs, stdout: new Uint8Array(), stderr: new Uint8Array() };
  };
  const program = { allowance: { startSeconds: 0, secondsPerMillionCells: 0 }, signs: {} };
  const job = { files: [], limits: { cpuSeconds: 1, memoryMb: 64, outputMb: 1 } };
  const mazes = (count) =>
    Array.from({ length: count }, () => ({ maze: parseMaze("0 0\n0 0\n"), hidden: false, input: { text: "" } }));
  const plan = { ...job, cases: mazes(20), encoding: null, judging: {} };
  const built = { program, run, runTogether: async () => {}, sharedOutput: () => null };
  const runner = caseRunnerFor(built, job, plan, { cores: shareCores(1) });

  await runner.run(mazes(30), {}, "trying");
  const { runs } = await runner.run(mazes(20), {}, "marking");
  await runner.run(mazes(20), {}, "probing");
  expect(new Set(runs.map(({ verdict }) => verdict))).toEqual(new Set(["time-limit"]));
  expect(spentMs).toBeLessThanOrEqual(1.5 * 20_000);
});
