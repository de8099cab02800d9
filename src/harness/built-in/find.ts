// Tells which of the candidates the program works on, by what the unchanged program prints.
import { judgeSubmission } from "../../judge/judge.ts";
import { type Cell, type Maze, sameCell } from "../../maze/maze.ts";
import type { Group } from "../../model/assignment.ts";
import type { JudgeOptions } from "../../model/judgement.ts";
import { animationIn } from "../../runner/frames.ts";
import { groupBy } from "../../util/group-by.ts";
import type { Candidate, Candidates } from "./candidates.ts";
import { type Clues, type Finding, findingsIn, sameWalls } from "./findings.ts";
import { alters } from "./frame.ts";
import { kindOf } from "./kinds.ts";
import type { PlacedGrid } from "./rewrite.ts";

export interface BuiltInMaze extends Finding {
  /** Every array that may be the one in use. They are swapped together. */
  readonly grids: readonly PlacedGrid[];
  /** False if only the printed route speaks for the ends, or the program may change its maze before it searches. */
  readonly certain: boolean;
  /** The program answers other mazes in the same run. */
  readonly sharesRun: boolean;
}

/** What the unchanged program printed, and the ends that were typed for it, as indexes into its array. */
export interface Transcript {
  readonly output: string;
  readonly typedEnds?: readonly Cell[];
}

type Placed = Finding & PlacedGrid;

/** Bounds the search, in rough microseconds of judging. It is counted and not timed, so that it always ends alike. */
const READING_BUDGET = 8_000_000;
const COSTS = { call: 2000, character: 2, cell: 3 };
/** Smaller literals are often tables of directions. */
const MIN_RIVAL_SIDE = 4;
const MAX_PARAGRAPHS = 12;

const shapeOf = ({ rows, columns, entry, exit }: Maze): string => [rows, columns, entry, exit].join();
const isLarge = ({ literals: [literal] }: Candidate): boolean =>
  Math.min(literal!.rows, literal!.columns) >= MIN_RIVAL_SIDE;

const stepsOf = ({ route }: Finding): string =>
  String(route?.map(([row, column]) => [row - route[0]![0], column - route[0]![1]]));
/** Whether two findings explain the same printed route, however they number its cells. */
const sameSteps = (a: Finding, b: Finding): boolean => stepsOf(a) === stepsOf(b);

function withFewFrames(maze: Maze, output: string): string {
  const animation = animationIn(maze, output);
  const results = animation?.results();
  return results?.count ? results.text : (animation?.shortened() ?? output);
}

function narrowed<T>(items: readonly T[], ...tests: ((item: T) => boolean)[]): readonly T[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), items);
}

/** The ends do not count, since programs mark them as visited. */
function isEdited({ grid, maze }: Finding, { assigned }: Candidates): boolean {
  const isEnd = ([row, column]: Cell): boolean =>
    [maze.entry, maze.exit].some((end) => end !== "border" && sameCell(end, [row - grid.offset, column - grid.offset]));
  return !!grid.literal.builder || assigned.some(({ cell, symbol }) => alters(grid, cell, symbol) && !isEnd(cell));
}

/** An array that statements add walls to is found both with and without them. The first size that fits is taken. */
function findingsOf({ file, literals }: Candidate, clues: Clues): Placed[] | null {
  const bySize = literals.map((literal) => findingsIn(literal, clues));
  const fits = (test: (finding: Finding) => boolean) => (found: Finding[] | null) => !!found?.some(test);
  const [found] = narrowed(
    bySize,
    fits(({ solved }) => solved),
    fits(({ echoed }) => echoed),
    fits(({ vouched }) => vouched),
  );
  return found ? found.map((finding) => ({ ...finding, file })) : null;
}

/** The likeliest of each size and pair of ends, the largest first. */
function ranked(findings: readonly Placed[], candidates: Candidates, unexplained: boolean): BuiltInMaze[] {
  const solved = narrowed(findings, ({ solved }) => solved);
  // A short route may fit some small table or string by chance.
  const isChance = (one: Finding): boolean =>
    !one.vouched &&
    Math.min(one.grid.rows, one.grid.columns) < MIN_RIVAL_SIDE &&
    solved.some((other) => other.vouched && other.grid.literal !== one.grid.literal && sameSteps(one, other));
  const likely = narrowed(
    solved.filter((one) => !isChance(one)),
    ({ echoed }) => echoed,
    ({ grid }) => !!grid.literal.builder,
  );
  // With any way out, the maze's kind says which exercise the program answers, so it must be beyond doubt.
  const hasRival = (one: Finding): boolean =>
    one.maze.exit === "border" &&
    likely.some((other) => kindOf(other.maze) !== kindOf(one.maze) && sameSteps(one, other));
  if (likely.some(hasRival)) return [];
  const mazes = [...groupBy(likely, ({ maze }) => shapeOf(maze)).values()].flatMap((alike): BuiltInMaze[] => {
    const chosen = narrowed(alike, ({ fixture }) => fixture !== null)[0]!;
    // Is the program wrong, or is it at work on some other maze?
    const isElsewhere = !chosen.solved && (unexplained || likely.some(({ maze }) => !sameWalls(maze, chosen.maze)));
    const grids = findings.filter(({ maze }) => shapeOf(maze) === shapeOf(chosen.maze));
    const placeOf = ({ file, grid: { literal } }: Placed): string =>
      `${literal.builder?.array ?? literal.slots[0]!.start} ${file.path}`;
    if (new Set(grids.map(placeOf)).size < grids.length) return [];
    const mayChange = !chosen.echoed && isEdited(chosen, candidates);
    const sharesRun = solved.some((other) => other.solved && !sameSteps(other, chosen));
    return [{ ...chosen, grids, sharesRun, certain: chosen.vouched && !mayChange && !isElsewhere }];
  });
  return mazes.sort((a, b) => b.maze.walls.length - a.maze.walls.length);
}

/** The mazes that the program may have built in, the likeliest first. Only their swaps can confirm them. */
export function findBuiltInMazes(
  candidates: Candidates,
  { output, typedEnds }: Transcript,
  groups: readonly Group[],
  judging: JudgeOptions,
): BuiltInMaze[] {
  let budget = READING_BUDGET;
  const cluesFrom = (text: string, guessesEnds: boolean): Clues => ({
    ...candidates,
    fixtures: groups.flatMap(({ fixtures }) => fixtures),
    typedEnds,
    guessesEnds,
    reader(grid) {
      let answer: string | undefined;
      return (maze, pinned) => {
        answer ??= withFewFrames(maze, text);
        budget -= COSTS.call + COSTS.character * answer.length + COSTS.cell * maze.walls.length;
        const { dialect, judgements } = judgeSubmission([{ maze, output: budget < 0 ? "" : answer }], {
          pinned: { ...pinned, ...judging.pinned },
          noPathPhrases: judging.noPathPhrases,
          ringed: grid.offset === 1,
          parts: true,
        });
        return { dialect, judgement: judgements[0]! };
      };
    },
  });
  /** Null if something fits, but we cannot tell how. */
  function search(arrays: readonly Candidate[], text: string, guessesEnds = false): BuiltInMaze[] | null {
    const found = arrays.map((array) => findingsOf(array, cluesFrom(text, guessesEnds)));
    if (found.includes(null) || budget < 0) return null;
    const unexplained = arrays.some((array, at) => found[at]!.length === 0 && isLarge(array));
    const all = found.flatMap((some) => some ?? []);
    // Nearly any route fits a table of marks, so a maze that is written out comes first.
    const isWritten = ({ grid }: Finding): boolean => !grid.literal.builder?.startsEmpty;
    const findings = all.some((one) => isWritten(one) && one.solved) ? all.filter(isWritten) : all;
    const mazes = ranked(findings, candidates, unexplained);
    return mazes.length === 0 && findings.length > 0 ? null : mazes;
  }

  const large = candidates.arrays.filter(isLarge);
  const whole = search(candidates.arrays, output);
  if (whole === null) return [];
  if (whole.some(({ solved }) => solved))
    return whole.map((maze) => ({ ...maze, sharesRun: maze.sharesRun || large.length > maze.grids.length }));
  // The answers to other mazes may hide the one that we look for.
  const paragraphs = output.split(/\n\s*\n/);
  for (const text of paragraphs.length > 1 && large.length > 1 ? paragraphs.slice(0, MAX_PARAGRAPHS) : []) {
    const part = search(large, text)?.filter(({ solved }) => solved);
    if (part?.length) return part.map((maze) => ({ ...maze, sharesRun: true }));
  }
  if (whole.length > 0 || output.trim() === "") return whole;
  if (large.length > 0) return search(large, output, true) ?? [];
  const open = search(candidates.empty, output);
  return open?.length ? open : (search(candidates.empty, output, true) ?? []);
}
