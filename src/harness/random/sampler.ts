// Runs a program under one seed after another, and types what it asks for.
import type { TestPlan } from "../../assignment/test-plan.ts";
import type { CaseRunner } from "../../runner/case-runner.ts";
import { decodeText } from "../../util/decode.ts";
import { DEFAULT_ENDS, type Dialogue, findDialogue, textOf, type Transcript } from "./dialogue.ts";
import { chooseEnds } from "./difficulty.ts";
import { type Picture, picturesIn } from "./pictures.ts";
import { type EndPair, gridOf, numbersFor } from "./printed-maze.ts";
import { END_NUMBER } from "./prompts.ts";
import { type Reading, type Round, roundsOf } from "./rounds.ts";

export interface Sample {
  readonly transcript: Transcript;
  readonly rounds: readonly Round[];
}

export interface Sampler {
  /** `after-maze` means that we choose the ends, having seen the maze. */
  readonly asksEnds: "after-maze" | "before-maze" | null;
  /** Each run has to be watched until it waits, which is slow. */
  readonly isWatched: boolean;
  /** Whether this seed has been run, or there is still time to run it and read its output. */
  canAfford(seed: number): boolean;
  /** The run under this seed, as far as it goes before we choose any ends. */
  preview(seed: number): Promise<Transcript>;
  /** `marking` gives a run its full time, even if the program has used up what it had to spare. */
  sample(seed: number, reading: Reading, purpose?: "marking"): Promise<Sample>;
}

/** A program may print its maze only when it has a route, or refuse the ends that we first type. */
const DIALOGUE_SEEDS = [1, 2, 3];
/** One maze in this many is given ends with no route between them. */
const BLOCKED_EVERY = 4;
/** A few random walls in a fixed maze may twice fall alike. */
const SEEDS_TO_VARY = 4;
const MAX_READ_LENGTH = 8 << 20;

const keyOf = ({ cells }: Picture): string => cells.join("\n");

/** Null if the program prints no maze that changes with the seed. */
export async function openSampler(runner: CaseRunner, plan: TestPlan): Promise<Sampler | null> {
  const model = plan.cases[0]!.maze;
  const known = new Map<string, Transcript>();
  let [lastSeed, readLength] = [0, 0];
  async function watch(text: string, seed: number, stdinOpen: boolean, purpose?: "marking"): Promise<Transcript> {
    const key = [seed, stdinOpen, purpose, text].join(" ");
    if (!known.has(key)) {
      lastSeed = Math.max(lastSeed, seed);
      const run = await runner.watch({ maze: model, hidden: false, input: { text, seed } }, { stdinOpen, purpose });
      const output = decodeText(run.execution.stdout, plan.encoding ?? undefined);
      readLength += output.length;
      known.set(key, { run, output, pictures: picturesIn(output) });
    }
    return known.get(key)!;
  }

  // A banner, or a maze that is built in, is the same under any seed.
  let fixed = new Set((await watch("", 1, true)).pictures.map(keyOf));
  for (let seed = 2; seed <= SEEDS_TO_VARY && fixed.size > 0 && runner.hasSpareTime(); seed++)
    fixed = new Set((await watch("", seed, true)).pictures.map(keyOf).filter((key) => fixed.has(key)));
  const type: typeof watch = async (...request) => {
    const transcript = await watch(...request);
    return { ...transcript, pictures: transcript.pictures.filter((picture) => !fixed.has(keyOf(picture))) };
  };

  let dialogue: Dialogue | null = null;
  for (const seed of DIALOGUE_SEEDS)
    if (runner.hasSpareTime()) dialogue ??= await findDialogue((text) => type(text, seed, true));
  if (!dialogue) return null;
  const { lines, staysOpen } = dialogue;

  async function play(seed: number, ends: EndPair, purpose?: "marking"): Promise<Transcript> {
    const text = textOf(lines, ends);
    const closed = staysOpen ? null : await type(text, seed, false, purpose);
    // With its input open a program is unbuffered, so its maze shows even if it then fails.
    return closed && !closed.run.failure ? closed : type(text, seed, true, purpose);
  }
  const endsAt = lines.findIndex((line) => line.includes(END_NUMBER));
  const beforeEnds = (seed: number): Promise<Transcript> => type(textOf(lines.slice(0, endsAt)), seed, true);
  const asksEnds = endsAt < 0 ? null : (await beforeEnds(1)).pictures.length > 0 ? "after-maze" : "before-maze";

  async function endsFor(seed: number, { wall, ends }: Reading): Promise<EndPair> {
    const picture = asksEnds === "after-maze" && (await beforeEnds(seed)).pictures[0];
    const cells = picture && chooseEnds(gridOf(picture, wall, model), seed, seed % BLOCKED_EVERY === 0);
    return cells && ends.kind === "numbers" ? [numbersFor(cells[0], ends), numbersFor(cells[1], ends)] : DEFAULT_ENDS;
  }

  return {
    asksEnds,
    isWatched: staysOpen || asksEnds === "after-maze",
    canAfford: (seed) => seed <= lastSeed || (runner.hasSpareTime() && readLength < MAX_READ_LENGTH),
    preview: (seed) => (asksEnds === "after-maze" ? beforeEnds(seed) : play(seed, DEFAULT_ENDS)),
    async sample(seed, reading, purpose) {
      const ends = await endsFor(seed, reading);
      const transcript = await play(seed, ends, purpose);
      return { transcript, rounds: roundsOf(transcript, reading, asksEnds && ends, model) };
    },
  };
}
