import type { JudgedRun, TestCase } from "../model/judged-run.ts";
import type { Obstacle, Program } from "../model/program.ts";
/** What the runtime said that it lacks. Only a run on a visible maze is quoted. */
export function obstacleIn(
  cases: readonly Pick<TestCase, "hidden">[],
  runs: readonly Pick<JudgedRun, "verdict" | "stderr">[],
  { signs }: Program,
): Obstacle | null {
  const visibleFirst = [...cases.keys()].sort((a, b) => Number(cases[a]!.hidden) - Number(cases[b]!.hidden));
  for (const index of visibleFirst.filter((at) => runs[at]!.verdict !== "pass")) {
    for (const { kind, pattern } of signs.obstacles ?? []) {
      const match = pattern.exec(runs[index]!.stderr);
      if (match) return { kind, subject: cases[index]!.hidden ? "" : (match[1] ?? "") };
    }
  }
  return null;
}
