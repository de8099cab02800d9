import type { Maze } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Probe } from "./probe.ts";
import { isExamined, keyOf } from "../maze/shapes.ts";
import { isCostly } from "./symptoms.ts";

/** Runs one program on extra mazes, within a budget, and keeps every run. */
export interface Prober {
  readonly runs: readonly JudgedRun[];
  readonly ringed: Probe["ringed"];
  /** Runs up to `limit` of the mazes, skipping those already run or not accepted, as far as the budget goes. */
  readonly ask: (mazes: readonly Maze[], limit: number) => Promise<readonly JudgedRun[]>;
}

/** The budget counts runs, not time, so that a diagnosis is repeatable. A run that hits a limit uses up the budget. */
export function createProber(known: readonly JudgedRun[], probe: Probe, budget: number): Prober {
  const runs = known.filter(({ maze }) => isExamined(maze));
  const asked = new Set(runs.map(({ maze }) => keyOf(maze)));
  let runsLeft = budget;
  return {
    runs,
    ringed: probe.ringed,
    async ask(mazes, limit) {
      const batch: Maze[] = [];
      for (const maze of mazes) {
        if (batch.length >= Math.min(limit, runsLeft)) break;
        if (asked.has(keyOf(maze)) || !probe.accepts(maze)) continue;
        asked.add(keyOf(maze));
        batch.push(maze);
      }
      const answers = batch.length === 0 ? [] : await probe.tryMazes(batch);
      runsLeft = answers.some(isCostly) ? 0 : runsLeft - batch.length;
      runs.push(...answers);
      return answers;
    },
  };
}
