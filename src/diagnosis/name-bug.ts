// A bug is named when it accounts for failures already seen, predicts new ones on mazes chosen for it, is contradicted
// by no run, and leaves no failure of the same kind unexplained. Anything less, and nothing is said.
import type { Maze } from "../maze/maze.ts";
import type { JudgedRun } from "../model/judged-run.ts";
import type { Inquiry } from "./inquiry.ts";
import { memoize } from "../util/memoize.ts";
import { bySize, keyOf, sameRules } from "../maze/shapes.ts";
import type { Suspect } from "./suspect.ts";
import { suspectsFor } from "./suspects.ts";
import { hasLegalRoute, isCostly, isFailure, symptomOf } from "./symptoms.ts";

const ROUNDS = 3;
const RUNS_PER_ROUND = 16;

interface Lead extends ReturnType<Suspect["plan"]> {
  readonly suspect: Suspect;
  readonly shown: readonly JudgedRun[];
}

const plansOn = memoize((stock: readonly Maze[]) => memoize((suspect: Suspect) => suspect.plan(stock)));

/** `failures` are those to explain: a bug that shows only under questioning has cost no marks. */
export async function nameBug(
  failures: readonly JudgedRun[],
  stock: readonly Maze[],
  inquiry: Inquiry,
): Promise<Suspect | null> {
  const weigherOf = memoize((suspect: Suspect) => memoize(suspect.weigh));
  const planOf = plansOn(stock);
  const evidence = (): JudgedRun[] => inquiry.runs.filter(({ maze }) => sameRules(maze, failures[0]!.maze));
  // A program that only ever runs into a limit has shown no search, and is dear to question.
  if (!evidence().some(hasLegalRoute) && failures.some(isCostly)) return null;
  const findLeads = (): Lead[] => {
    const runs = evidence().sort((a, b) => bySize(a.maze, b.maze));
    return suspectsFor(runs, failures[0]!.maze.moves, inquiry.ringed).flatMap((suspect) => {
      const weigh = weigherOf(suspect);
      // Small mazes come first, so a wrong suspect is seldom weighed on a large one.
      if (runs.some((run) => weigh(run) === "refutes")) return [];
      const shown = runs.filter((run) => weigh(run) === "shows");
      return shown.length > 0 ? [{ suspect, shown, ...planOf(suspect) }] : [];
    });
  };
  const cost = ({ shown }: Lead): number => shown.filter((run) => failures.includes(run)).length;
  const byStrength = (a: Lead, b: Lead): number => cost(b) - cost(a) || b.shown.length - a.shown.length;

  let leads = findLeads();
  for (let round = 0; round < ROUNDS; round++) {
    const questions = leads.sort(byStrength).flatMap(({ traps, controls }) => [...controls, ...traps]);
    if ((await inquiry.ask(questions, RUNS_PER_ROUND)).length === 0) break;
    leads = findLeads();
  }

  const answered = new Set(inquiry.runs.map(({ maze }) => keyOf(maze)));
  const isConfirmed = ({ shown, traps, controls }: Lead): boolean => {
    const sprung = (trap: Maze): boolean => shown.some(({ maze }) => keyOf(maze) === keyOf(trap));
    const canSearch = inquiry.runs.some(hasLegalRoute) || shown.some(({ judgement }) => judgement.path !== null);
    return canSearch && shown.length > 1 && traps.some(sprung) && controls.every((maze) => answered.has(keyOf(maze)));
  };
  const confirmed = leads.filter(isConfirmed).sort(byStrength);
  const unexplained = evidence()
    .filter((run) => isFailure(run) && confirmed.every(({ suspect }) => weigherOf(suspect)(run) === "unrelated"))
    .map(symptomOf);
  const best = confirmed.find(
    (lead) => cost(lead) > 0 && !lead.shown.some((one) => unexplained.includes(symptomOf(one))),
  );
  if (!best) return null;
  const isRival = ({ suspect, shown }: Lead): boolean =>
    suspect.bug.kind !== best.suspect.bug.kind && best.shown.every((run) => shown.includes(run));
  return confirmed.some(isRival) ? null : best.suspect;
}
