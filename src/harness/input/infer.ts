// Finds the layout that a program reads: it tries the likeliest candidates on fresh mazes, within a budget of runs.
// The input depends on the maze alone and never on its answer, so no layout makes a wrong search solve the probes.
import { isDeepStrictEqual } from "node:util";
import { givesEnd, marksEnds, sizesGiven } from "../../assignment/layout.ts";
import type { TestPlan } from "../../assignment/test-plan.ts";
import { type Maze, sameCell } from "../../maze/maze.ts";
import { rewalled } from "../../maze/shapes.ts";
import type { JudgedRun } from "../../model/judged-run.ts";
import { type Layout, templateOf } from "../../model/layout.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import { sumOf } from "../../util/sum.ts";
import { type Candidate, candidatesFor } from "./candidates.ts";
import { type Clues, cluesOf } from "./clues.ts";
import { type Conversation, conversationWith, retyped } from "./conversation.ts";
import type { Feed } from "./feed.ts";
import { hidesBug, showsEnds, takesOtherSizes, type Trial } from "./hidden-bugs.ts";
import { modelOf, PROBE_COUNT, probeMaze } from "./probes.ts";
import { endItems } from "./roles.ts";
import { findsRoute, hasUnusualEnds, joinsEnds, legality } from "./signs.ts";

const BUDGET = {
  runs: 100,
  /** For a program whose source shows no read of any cells. */
  runsWithNoOutline: 12,
  /** Once some candidate has shown signs of being right, or the source and a conversation agree on one. */
  furtherRuns: 24,
  limits: 4,
  /** Runs with the input left open, which spare a run that would spin at its end. */
  waits: 12,
};
/** The standing of a program that joins the ends of most probes, though by no legal route. */
const STEADY_SIGNS = 0.3;
/** A buggy program may fail the first probe, so the likeliest candidates are given them all. */
const TRIED_IN_FULL = 2;
const OWN_SIDES = { min: 3, max: 100 };

const count = (runs: readonly JudgedRun[], shows: (run: JudgedRun) => boolean): number => runs.filter(shows).length;
const echoes = ({ judgement }: JudgedRun): boolean => judgement.echoesMaze;
const signsIn = (run: JudgedRun): number =>
  findsRoute(run) ? 1 : legality(run) / 2 + 0.1 * Number(joinsEnds(run)) + 0.05 * Number(echoes(run));
const standingOf = ({ runs }: Trial): number => sumOf(runs, signsIn);
const isConfirmed = ({ runs }: Trial): boolean => count(runs, findsRoute) === PROBE_COUNT;

/** Two solved probes settle the channel, the keys and the symbols. Only the other parts are still worth varying. */
function contradicts(candidate: Candidate, leader: Trial): boolean {
  const settled = ({ keys, layout: { file, argument, answerFile, wall, open } }: Candidate): string =>
    JSON.stringify([keys, file, argument, answerFile, wall, open]);
  return leader.origin !== "config" && count(leader.runs, findsRoute) > 1 && settled(candidate) !== settled(leader);
}

/** Whether the program would print a route between ends of its own, given a maze with no walls. */
async function hasOwnEnds({ layout, runs }: Trial, talk: Conversation): Promise<boolean> {
  const field = rewalled(runs[0]!.maze, () => false);
  return (await talk.run([field], layout)).runs.some((run) => run.judgement.path !== null && !joinsEnds(run));
}

/** A program that is told no size, and whose routes all end on one cell, may have its far corner there. */
function withOwnSize({ runs, dialect, options: _options, ...candidate }: Trial): Candidate[] {
  const { layout } = candidate;
  const lasts = runs.flatMap(({ judgement: { path } }) => path?.slice(-1) ?? []);
  if (layout.size || sizesGiven(layout) > 0 || givesEnd(layout, "exit") || layout.doors) return [];
  if (lasts.length < 2 || lasts.some((cell) => !sameCell(cell, lasts[0]!))) return [];
  // Routes that leave the maze may have been read from the wrong base.
  return [...new Set([1, 1 + dialect.base])]
    .map((more) => ({ rows: lasts[0]![0] + more, columns: lasts[0]![1] + more }))
    .filter(({ rows, columns }) => [rows, columns].every((side) => side >= OWN_SIDES.min && side <= OWN_SIDES.max))
    .map((size) => ({ ...candidate, layout: { ...layout, square: undefined, size } }));
}

/** Signs that the program wants something which the layout lacks. */
function mayWantMore({ layout, runs }: Trial, { source, samples }: Clues): boolean {
  const refuses = runs.some(({ verdict, note }) => verdict === "crash" && note === "exit-code");
  const asksAgain = runs.every(({ verdict, note }) => verdict === "crash" && note === "reads-past-end");
  const lacksTypedEnds =
    (layout.file !== undefined || layout.argument === true) &&
    source.typed.length >= endItems(runs[0]!.maze.exit === "border") &&
    !layout.typed?.some(({ kind }) => kind === "end");
  return refuses || asksAgain || lacksTypedEnds || samples.some(({ hasMoreSymbols }) => hasMoreSymbols);
}

/** Whether a program that failed some probes was given them in a form that it reads, so that it may be marked. */
async function isReadAsMeant(trial: Trial, clues: Clues, talk: Conversation): Promise<boolean> {
  const { layout, runs, origin } = trial;
  const { maze } = runs[0]!;
  const solved = runs.filter(findsRoute).map((run) => run.maze);
  const hasEnds = givesEnd(layout, "entry");
  if (solved.length > 1 && (!hasEnds || solved.some(hasUnusualEnds))) return true;
  if (solved.length === 0 && mayWantMore(trial, clues)) return false;
  // Its arrays are too large for it to start, whatever the input.
  const isAlwaysOutOfMemory = runs.every(({ verdict }) => verdict === "memory-limit");
  if (isAlwaysOutOfMemory && !(await talk.waits(maze, { ...layout, parts: [] }))) return true;

  const searches = solved.length > 0 || count(runs, (run) => joinsEnds(run) || (hasEnds && legality(run) > 0)) > 1;
  if (!searches) {
    // Routes that have nothing to do with the maze were printed for another one, or we misread them.
    if (count(runs, ({ judgement }) => judgement.path !== null) > 1) return false;
    // A wrong number does not show whether the maze was read as meant.
    if (maze.answer && origin !== "config") return false;
    // A program may have refused its file, or be lost in its menu, and a conversation cannot tell.
    const isPlain = origin === "source" && !layout.file && !layout.argument && clues.keys.onward.length === 0;
    if (origin !== "config" && !isPlain && count(runs, echoes) < 2) return false;
    if (marksEnds(layout) && !clues.source.symbols.includes(layout.entryMark ?? "S")) return false;
    if (!hasEnds && origin !== "config" && (await hasOwnEnds(trial, talk))) return false;
  }
  const knowsSymbols = [layout.entryMark, maze.wall].every(
    (symbol) => !symbol || clues.source.symbols.includes(symbol),
  );
  const isShown = showsEnds(clues) || (origin !== "custom" && knowsSymbols && count(runs, joinsEnds) > 2);
  return (searches && hasEnds && isShown) || talk.takesWhole(maze, layout);
}

/** A program that asks "again?" is told to quit, so that its runs need not be stopped. */
async function withQuitKey({ layout, runs }: Trial, { keys }: Clues, talk: Conversation): Promise<Layout> {
  const waiting = runs.find(({ note }) => note === "waits-for-key");
  if (!waiting) return layout;
  for (const key of keys.quitting.slice(0, 2)) {
    const quitting = retyped(layout, (template) => `${template}${key}\n`);
    const [run] = (await talk.run([waiting.maze], quitting)).runs;
    if (run?.verdict === waiting.verdict && run.note !== "waits-for-key") return quitting;
  }
  return layout;
}

function isSameInput(a: Layout, b: Layout): boolean {
  const spelled = ({ parts, fit: _fit, assumed: _assumed, ...rest }: Layout): object => ({
    ...rest,
    template: templateOf(parts).replace(/\s+/g, " "),
  });
  return isDeepStrictEqual(spelled(a), spelled(b));
}

/**
 * `offered` is the config's layout on which the program did best.
 * Null if nothing shows how the program reads a maze.
 */
export async function inferLayout(
  runner: CaseRunner,
  plan: TestPlan,
  feed: Feed,
  offered: Layout,
): Promise<Layout | null> {
  const talk = conversationWith(runner, plan, feed);
  const opening = await talk.run([probeMaze(plan, offered, 0) ?? []].flat(), offered);
  const clues = await cluesOf(runner.files, opening.runs[0]?.output ?? "");
  const { source } = clues;
  const showsNoCells = source.isParsed && source.outlines.length === 0 && !source.readsFile;
  let maxRuns = showsNoCells ? BUDGET.runsWithNoOutline : BUDGET.runs;
  let waits = 0;
  const trials: Trial[] = [];
  const accepted: Trial[] = [];

  async function trialOf(candidate: Candidate, isLikely: boolean): Promise<Trial | null> {
    const { layout } = candidate;
    const first = probeMaze(plan, layout, 0);
    if (!first) return null;
    const maySpin = talk.spent.limits > 0 && clues.keys.onward.length > 1 && !source.readsAtOnce;
    if (maySpin && !isLikely && waits++ < BUDGET.waits && (await talk.waits(first, layout))) return null;
    let judged = await talk.run([first], layout);
    const [run] = judged.runs;
    if (!run) return null;
    if (signsIn(run) > 0 || (isLikely && run.verdict !== "time-limit")) {
      const probes = Array.from({ length: PROBE_COUNT }, (_, at) => probeMaze(plan, layout, at));
      judged = await talk.run(
        probes.filter((maze): maze is Maze => maze !== null),
        layout,
      );
    }
    return { ...candidate, ...judged };
  }

  const guesses = candidatesFor(clues, modelOf(plan));
  const likely = [{ layout: offered, origin: "config", keys: [] } as const, ...guesses.slice(0, TRIED_IN_FULL)];
  async function consider(candidate: Candidate): Promise<void> {
    if (takesOtherSizes(candidate, trials) || (accepted[0] && contradicts(candidate, accepted[0]))) return;
    const trial = await trialOf(candidate, likely.includes(candidate));
    if (!trial) return;
    // A later guess must do clearly better, or luck on one probe would choose it.
    const best = Math.max(0, ...accepted.map(standingOf));
    const loneRoute = Number(count(trial.runs, findsRoute) === 1);
    const mayBeLuck = standingOf(trial) - loneRoute <= best + 0.5;
    // Inside walls of our adding, a route of any kind looks more like an answer.
    const isFramedBlindly =
      (trial.layout.ring || trial.layout.doors) && !clues.samples[0]?.border && trial.origin !== "config";
    const leads =
      standingOf(trial) > best &&
      (!isFramedBlindly || count(trial.runs, findsRoute) > 1) &&
      (best < STEADY_SIGNS || !mayBeLuck);
    if (leads && (trial.origin === "config" || !(await hidesBug(trial, trials, clues, talk)))) {
      accepted.unshift(trial);
      if (standingOf(trial) >= 2) maxRuns = Math.min(maxRuns, talk.spent.runs + BUDGET.furtherRuns);
    }
    trials.push(trial);
  }

  for (const candidate of [...likely, ...guesses.slice(TRIED_IN_FULL)]) {
    if (talk.spent.runs >= maxRuns || talk.spent.limits >= BUDGET.limits || !runner.hasSpareTime()) break;
    await consider(candidate);
    const last = trials.at(-1);
    if (last?.layout === candidate.layout && last.origin !== "config" && !isConfirmed(last))
      for (const sized of withOwnSize(last)) await consider(sized);
    if (accepted[0] && isConfirmed(accepted[0])) break;
  }
  // A search that relies on a ring runs away without one, which may have used up the budget before a ring was tried.
  const wasTried = (layout: Layout): boolean => trials.some((trial) => isDeepStrictEqual(trial.layout, layout));
  for (const candidate of guesses.slice(0, TRIED_IN_FULL)) {
    const layout = { ...candidate.layout, ring: true };
    if (accepted.some((each) => standingOf(each) >= 2) || layout.doors || wasTried(layout)) continue;
    if (talk.spent.limits >= BUDGET.limits) await consider({ ...candidate, layout });
  }

  // With no sign from any run, only a layout that the config or the program's own files show can be trusted.
  const shown = trials.filter(({ layout }) => likely.some((candidate) => candidate.layout === layout));
  // A guess under which nothing is solved is no reason to leave the layout that the config asks for.
  const solvesNothing = !plan.infersInput && !accepted[0]?.runs.some(findsRoute);
  for (const trial of new Set([
    ...(solvesNothing ? trials.filter(({ origin }) => origin === "config") : []),
    ...accepted.slice(0, 1),
    ...(accepted.some((each) => standingOf(each) >= 2) ? [] : shown),
  ])) {
    if (!isConfirmed(trial) && !(await isReadAsMeant(trial, clues, talk))) continue;
    if (trial.origin === "config") return offered;
    const isOffered = isSameInput(trial.layout, offered) && standingOf(trial) <= standingOf(trials[0]!);
    return isOffered ? offered : withQuitKey(trial, clues, talk);
  }
  return null;
}
