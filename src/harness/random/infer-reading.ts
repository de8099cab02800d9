// Chooses how to read a program's pictures. A wrong reading cannot make routes legal on maze after maze, so the one
// under which the program does best is the one that it means.
import type { TestPlan } from "../../assignment/test-plan.ts";
import { isExit, sameCell } from "../../maze/maze.ts";
import type { JudgedRun } from "../../model/judged-run.ts";
import type { JudgeOptions } from "../../model/judgement.ts";
import { type JudgedRuns, judgeRuns } from "../../runner/judge-runs.ts";
import { possibleLegends, statedEnds } from "./printed-maze.ts";
import type { Reading, Round } from "./rounds.ts";
import type { Sampler } from "./sampler.ts";

const PREVIEWS = 6;
/** Some generators leave a route in only a few of their mazes. */
const SEED_COUNTS = [24, 150];
/** Routes from entry to exit that confirm a reading. */
const MIN_ROUTES = 3;

export function judgeRounds(rounds: readonly Round[], options: JudgeOptions): JudgedRuns {
  const runs = rounds.map(({ run }) => run);
  return judgeRuns(runs, { ...options, ringed: rounds.some(({ ringed }) => ringed) }, "utf-8");
}

/** Whether the answer, right or wrong, shows that the program has these walls and ends in mind. */
function joinsEnds({ maze, judgement: { path, fault, shortcut } }: JudgedRun): boolean {
  if (!path || shortcut || !sameCell(path[0]!, maze.entry) || !isExit(maze, ...path.at(-1)!)) return false;
  return (
    path.length > 3 &&
    path.every(([row, column]) => maze.walls[row * maze.columns + column] === 0) &&
    fault !== "bounds"
  );
}

/** `more` says whether to go on to that seed. Null if no reading is confirmed by then. */
export async function inferReading(
  sampler: Sampler,
  plan: TestPlan,
  more: (seed: number) => boolean,
): Promise<Reading | null> {
  const previews = [];
  for (let seed = 1; seed <= PREVIEWS; seed++) previews.push(await sampler.preview(seed));
  const numbers = sampler.asksEnds ? "typed" : previews.some(({ output }) => statedEnds(output)) ? "stated" : null;
  const pictures = previews.flatMap((preview) => preview.pictures.slice(0, 1));
  const legends = possibleLegends(pictures, numbers, plan.cases[0]!.maze);

  const choosesEnds = sampler.asksEnds === "after-maze";
  for (const seeds of choosesEnds ? [PREVIEWS + 2] : SEED_COUNTS) {
    let best: { reading: Reading; passes: number } | null = null;
    for (const legend of legends) {
      // Other ways of cutting a run into rounds are added only if they would cut it differently.
      const readings: Reading[] = [{ ...legend, answer: "below-maze", addedWalls: "dead-ends" }];
      for (const reading of readings) {
        const rounds: Round[] = [];
        for (let seed = 1; seed <= seeds && more(seed); seed++)
          rounds.push(...(await sampler.sample(seed, reading)).rounds);
        const { runs } = judgeRounds(rounds, plan.judging);
        const passes = runs.filter(({ verdict }) => verdict === "pass").length;
        const routes = runs.filter((run, at) => joinsEnds(run) || rounds[at]!.reachesExit);
        if (routes.length >= MIN_ROUTES && passes > (best?.passes ?? -1)) best = { reading, passes };
        // Other ends mean other runs, which are saved once nothing can do better.
        if (choosesEnds && best?.reading === reading && passes === seeds) return reading;
        if (reading.answer === "above-maze") continue;
        if (rounds.some(({ isOneOfSeveral }) => isOneOfSeveral)) readings.push({ ...reading, answer: "above-maze" });
        if (rounds.some(({ gainsWalls }) => gainsWalls) && reading.addedWalls === "dead-ends")
          readings.push({ ...reading, addedWalls: "new-maze" });
      }
    }
    if (best) return best.reading;
  }
  return null;
}
