// A bug is named only if it explains the failures seen, predicts new ones on mazes chosen for it, is contradicted by no
// run, and leaves no failure of the same kind unexplained.
import { isExit, type Maze, sameCell } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Prober } from "./prober.ts";
import { memoize } from "../util/memoize.ts";
import { bySize, keyOf, sameRules } from "../maze/shapes.ts";
import type { Hypothesis } from "./hypothesis.ts";
import { hypothesesFor } from "./hypotheses.ts";
import { hasLegalRoute, isCostly, isFailure, symptomOf } from "./symptoms.ts";

const ROUNDS = 3;
const RUNS_PER_ROUND = 16;

interface Candidate extends ReturnType<Hypothesis["plan"]> {
  readonly hypothesis: Hypothesis;
  readonly shown: readonly JudgedRun[];
}

/** With both ends at (0, 0), a variable that was never set holds the right answer, so a pass there shows nothing. */
const passesByAccident = (maze: Maze): boolean => sameCell(maze.entry, [0, 0]) && isExit(maze, 0, 0);

const plansOn = memoize((pool: readonly Maze[]) => {
  const telling = pool.filter((maze) => !passesByAccident(maze));
  return memoize((hypothesis: Hypothesis) => hypothesis.plan(telling));
});

/** `failures` are those to explain: a bug that shows only on extra mazes has cost no marks. */
export async function nameBug(
  failures: readonly JudgedRun[],
  pool: readonly Maze[],
  prober: Prober,
): Promise<Hypothesis | null> {
  const weigherOf = memoize((hypothesis: Hypothesis) => memoize(hypothesis.weigh));
  const planOf = plansOn(pool);
  const evidence = (): JudgedRun[] =>
    prober.runs.filter(
      (run) => sameRules(run.maze, failures[0]!.maze) && (isFailure(run) || !passesByAccident(run.maze)),
    );
  // A program that only ever runs into a limit has shown no search, and is slow to probe.
  if (!evidence().some(hasLegalRoute) && failures.some(isCostly)) return null;
  const findCandidates = (): Candidate[] => {
    const runs = evidence().sort((a, b) => bySize(a.maze, b.maze));
    return hypothesesFor(runs, failures[0]!.maze.moves, prober.ringed).flatMap((hypothesis) => {
      const weigh = weigherOf(hypothesis);
      // Small mazes come first, so a wrong hypothesis is seldom weighed on a large one.
      if (runs.some((run) => weigh(run) === "refutes")) return [];
      const shown = runs.filter((run) => weigh(run) === "shows");
      return shown.length > 0 ? [{ hypothesis, shown, ...planOf(hypothesis) }] : [];
    });
  };
  const failuresExplained = ({ shown }: Candidate): number => shown.filter((run) => failures.includes(run)).length;
  const byStrength = (a: Candidate, b: Candidate): number =>
    failuresExplained(b) - failuresExplained(a) || b.shown.length - a.shown.length;

  let candidates = findCandidates();
  for (let round = 0; round < ROUNDS; round++) {
    const mazes = candidates.sort(byStrength).flatMap(({ traps, controls }) => [...controls, ...traps]);
    if ((await prober.ask(mazes, RUNS_PER_ROUND)).length === 0) break;
    candidates = findCandidates();
  }

  const answered = new Set(prober.runs.map(({ maze }) => keyOf(maze)));
  const isConfirmed = ({ shown, traps, controls }: Candidate): boolean => {
    const caught = (trap: Maze): boolean => shown.some(({ maze }) => keyOf(maze) === keyOf(trap));
    const canSearch = prober.runs.some(hasLegalRoute) || shown.some(({ judgement }) => judgement.path !== null);
    return canSearch && shown.length > 1 && traps.some(caught) && controls.every((maze) => answered.has(keyOf(maze)));
  };
  const confirmed = candidates.filter(isConfirmed).sort(byStrength);
  const unexplained = evidence()
    .filter((run) => isFailure(run) && confirmed.every(({ hypothesis }) => weigherOf(hypothesis)(run) === "unrelated"))
    .map(symptomOf);
  const best = confirmed.find(
    (candidate) =>
      failuresExplained(candidate) > 0 && !candidate.shown.some((one) => unexplained.includes(symptomOf(one))),
  );
  if (!best) return null;
  const isRival = ({ hypothesis, shown }: Candidate): boolean =>
    hypothesis.bug.kind !== best.hypothesis.bug.kind && best.shown.every((run) => shown.includes(run));
  return confirmed.some(isRival) ? null : best.hypothesis;
}
