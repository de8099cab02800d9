// Judges a program that draws a random maze against the mazes that it prints, over many seeds.
import type { TestPlan } from "../../assignment/test-plan.ts";
import { RANDOMNESS } from "../../languages/source/seed.ts";
import type { Maze } from "../../maze/maze.ts";
import { keyOf } from "../../maze/shapes.ts";
import type { TestCase } from "../../model/judged-run.ts";
import type { HoldCause } from "../../model/results.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import { commonestFirst } from "../../util/group-by.ts";
import type { Harness, TestResult } from "../harness.ts";
import { mayHaveOwnRemark, noPathRemarksIn } from "../no-path-remarks.ts";
import { hardestFirst, hasRoute, needsSearch, trapEveryWalk } from "./difficulty.ts";
import { areBlockedByChance, signsOfDigging } from "./digging.ts";
import { mayBeMisread } from "./doubts.ts";
import { inferReading, judgeRounds } from "./infer-reading.ts";
import type { Reading, Round } from "./rounds.ts";
import { openSampler, type Sampler } from "./sampler.ts";

const MAX_SEEDS = 400;
/** For a program that is slow to start, or that has to be watched until it waits. */
const MAX_SLOW_SEEDS = 100;
const WANTED = { searches: 10, blocked: 3, mazes: 60 };
const MIN_SEARCHES = 3;
const USUAL_SHARE = 0.75;

interface Pool {
  /** Hardest first. */
  readonly searches: readonly Round[];
  readonly blocked: readonly Round[];
  /** Every maze that it drew, easy ones too. */
  readonly drawn: readonly Maze[];
  /** Some run failed before it printed a maze, so the mazes that we saw may be only those that suit the program. */
  readonly hidesMazes: boolean;
}

async function collectMazes(sampler: Sampler, reading: Reading, more: (seed: number) => boolean): Promise<Pool> {
  const seen = new Set<string>();
  const [searches, blocked]: [Round[], Round[]] = [[], []];
  const drawn: Maze[] = [];
  let wantedMazes = WANTED.mazes;
  function settlesDigging(): boolean {
    if (drawn.length < wantedMazes || blocked.length < WANTED.blocked) return false;
    if (!areBlockedByChance(blocked.map(({ maze }) => maze))) return false;
    wantedMazes = 2 * drawn.length;
    return signsOfDigging(drawn) !== "some";
  }
  const isEnough = (): boolean =>
    searches.length >= WANTED.searches &&
    trapEveryWalk(searches.map(({ maze }) => maze)) &&
    (sampler.asksEnds === "after-maze" || settlesDigging());
  let hidesMazes = false;
  for (let seed = 1; more(seed) && !isEnough(); seed++) {
    const { transcript, rounds } = await sampler.sample(seed, reading);
    hidesMazes ||= transcript.run.failure !== null && transcript.pictures.length === 0;
    for (const round of rounds.filter(({ maze }) => !seen.has(keyOf(maze)))) {
      seen.add(keyOf(round.maze));
      drawn.push(round.maze);
      if (needsSearch(round.maze)) searches.push(round);
      else if (!hasRoute(round.maze)) blocked.push(round);
    }
  }
  // Among mazes that nearly all have one size, another size is a picture that we cut wrongly.
  const all = [...searches, ...blocked];
  const [, usual = []] = commonestFirst(all, ({ maze }) => `${maze.rows}x${maze.columns}`)[0] ?? [];
  const kept = (rounds: readonly Round[]): Round[] =>
    hardestFirst(rounds.filter((round) => usual.includes(round) || usual.length < USUAL_SHARE * all.length));
  // If every route has a picture of its own, a lone picture is the maze, though its cells may look like marks.
  const drawsRoutesApart = searches.every(({ wordsAlone }) => wordsAlone === null);
  const answerOf = (round: Round): Round => ({ ...round, run: (drawsRoutesApart && round.wordsAlone) || round.run });
  return { searches: kept(searches), blocked: kept(blocked).map(answerOf), drawn, hidesMazes };
}

/** One maze in place of each of the assignment's, with a route if that has one. A short list is gone through again. */
function shareOut({ cases }: TestPlan, { searches, blocked }: Pool): { item: TestCase; round: Round }[] {
  const repeats = Math.ceil(WANTED.searches / cases.length);
  const slots = cases.flatMap((item) => Array<TestCase>(repeats).fill(item));
  const used = { searches: 0, blocked: 0 };
  return slots.map((item, at) => {
    const round =
      blocked.length > 0 && !hasRoute(item.maze)
        ? blocked[used.blocked++ % blocked.length]!
        : searches[used.searches++ % searches.length]!;
    return { round, item: { ...item, fixture: `random-${at + 1}` } };
  });
}

export function randomHarness(runner: CaseRunner, plan: TestPlan): Harness {
  const notRandom: TestResult = {
    cases: plan.cases,
    judged: null,
    hold: { kind: "no-maze-literal" },
    triesAnother: true,
  };
  const unproven: HoldCause = { kind: "random-unproven" };

  /** A run that was cut short to save time is made again in full. */
  async function inFull(round: Round, sampler: Sampler, reading: Reading): Promise<Round> {
    if (round.run.failure !== "time-limit") return round;
    const { rounds } = await sampler.sample(round.run.fed.input.seed!, reading, "marking");
    return rounds.find(({ maze }) => keyOf(maze) === keyOf(round.maze)) ?? round;
  }

  async function test(): Promise<TestResult> {
    const drawsNumbers = runner.files.some(({ bytes }) => RANDOMNESS.test(Buffer.from(bytes).toString("latin1")));
    const sampler = drawsNumbers ? await openSampler(runner, plan) : null;
    if (!sampler) return notRandom;
    const maxSeeds = runner.program.jvm || sampler.isWatched ? MAX_SLOW_SEEDS : MAX_SEEDS;
    const more = (seed: number): boolean => seed <= maxSeeds && sampler.canAfford(seed);
    const reading = await inferReading(sampler, plan, more);
    const pool = reading && (await collectMazes(sampler, reading, more));
    if (!pool || pool.searches.length < MIN_SEARCHES) return { cases: plan.cases, judged: null, hold: unproven };

    const shares = shareOut(plan, pool);
    const rounds: Round[] = [];
    for (const { item, round } of shares) {
      const full = await inFull(round, sampler, reading);
      const maze = { ...full.maze, goal: item.maze.goal };
      rounds.push({ ...full, maze, run: { ...full.run, fed: { ...full.run.fed, maze } } });
    }
    const seen = [...pool.searches, ...pool.blocked];
    const plain = judgeRounds(seen, plan.judging).runs;
    const options = { ...plan.judging, noPathRemarks: mayHaveOwnRemark(plain) ? noPathRemarksIn(plain) : [] };
    const judged = judgeRounds(rounds, options);

    // A program could dig a route and print that. It cannot know of ends that we choose, nor of walls that fall by chance.
    const known = judgeRounds(seen, options).runs.filter(({ maze, verdict }) => verdict === "pass" && !hasRoute(maze));
    const knowsBlocked = areBlockedByChance(known.map(({ maze }) => maze));
    const earnsNothing = judged.runs.every(({ verdict }) => verdict !== "pass");
    const isProven =
      sampler.asksEnds === "after-maze" || earnsNothing || (knowsBlocked && signsOfDigging(pool.drawn) !== "clear");
    const isSure = isProven && !pool.hidesMazes && !mayBeMisread(rounds, judged.runs).includes(true);
    const cases = shares.map(({ item }, at) => ({ ...item, maze: rounds[at]!.maze }));
    return { cases, judged, hold: isSure ? null : unproven, limits: ["random"] };
  }

  return { source: { kind: "random" }, feedBenchmark: () => null, test };
}
