// A limit is not a bug, and a bug is not a limit. These checks refuse a layout that would only spare a program its bug.
import { assumedIn, givesEnd, marksEnds, needsSquare, sizesGiven } from "../../assignment/layout.ts";
import { type Maze, sameCell } from "../../maze/maze.ts";
import type { JudgedRun } from "../../model/judged-run.ts";
import { type Layout, templateOf } from "../../model/layout.ts";
import type { JudgedRuns } from "../../runner/judge-runs.ts";
import type { Candidate } from "./candidates.ts";
import type { Clues } from "./clues.ts";
import { type Conversation, retyped } from "./conversation.ts";
import { givesExitFirst } from "./end-order.ts";
import { findsRoute, hasUnusualEnds, MIN_TELLING_ROUTE } from "./signs.ts";

/** A candidate, with its runs on the probes. */
export interface Trial extends Candidate, JudgedRuns {}

const ASKS_FOR_RING =
  /(?:outer|surrounding|border|boundary) walls?|(?:surrounded|enclosed|bordered) (?:by|with)|围墙|外墙|[外四][围周圈].{0,6}[墙1]/i;

const textOf = ({ parts, typed = [] }: Layout): string => templateOf([...parts, ...typed]);
/** The kinds of item in the input, whatever their spacing and their order within a kind. */
const itemsOf = ({ parts, typed = [] }: Layout): string =>
  String(
    [...parts, ...typed].flatMap((part) =>
      part.kind === "text" ? [] : part.kind === "end" ? part.axes.map(() => "end") : part.kind,
    ),
  );
const solvedBy = (trials: readonly Trial[]): Maze[] =>
  trials.flatMap(({ runs }) => runs.filter(findsRoute).map(({ maze }) => maze));

/** Whether the source or a data file shows ends after the cells. */
export function showsEnds({ source, samples }: Clues): boolean {
  const outlines = [
    ...source.outlines.filter(({ isTyped }) => !isTyped),
    ...samples.flatMap((sample) => sample.outlines),
  ];
  const takesEnds = source.readsAtOnce && (source.unpacksFour || source.takesItemsAfterCells);
  return takesEnds || outlines.some(({ after }) => after.length >= 4);
}

/** Whether routes began at an entry that the program was given as numbers, and could not have guessed. */
function followsEntry(layout: Layout, earlier: readonly Trial[]): boolean {
  const runs = earlier
    .filter((other) => givesEnd(other.layout, "entry") && !marksEnds(other.layout))
    .flatMap((other) => other.runs);
  const followed = runs.filter(({ maze: { entry }, judgement: { path, blame } }) => {
    const isUnusual = entry[0] !== entry[1] && !sameCell(entry, assumedIn(layout).entry);
    return isUnusual && !!path && sameCell(path[0]!, entry) && (blame.step ?? path.length) >= MIN_TELLING_ROUTE;
  });
  return new Set(followed.map(({ maze }) => String(maze.entry))).size > 1;
}

async function readsUngivenEnds(
  trial: Trial,
  earlier: readonly Trial[],
  clues: Clues,
  talk: Conversation,
): Promise<boolean> {
  const { layout, runs } = trial;
  const { maze } = runs[0]!;
  const missing = (["entry", "exit"] as const).filter((end) => !givesEnd(layout, end) && maze[end] !== "border");
  if (missing.length === 0) return false;
  const marks = clues.source.located.filter((symbol) => symbol !== maze.wall && symbol !== maze.open);
  if (missing.length === 2 && marks.length > 1) return true;
  if (missing.includes("entry") && followsEntry(layout, earlier)) return true;
  const told = earlier.filter((other) => givesEnd(other.layout, "exit"));
  if (missing.includes("exit") && solvedBy(told).filter(hasUnusualEnds).length > 1) return true;
  if (!(await talk.waits(maze, layout)))
    return (layout.file !== undefined || layout.argument === true) && showsEnds(clues);
  const withEnds = retyped(layout, (template) => template + missing.map((end) => `{${end}}\n`).join(""));
  // If it waits even then, it reads to the end of its input, and only its source shows what it takes from there.
  return !(await talk.waits(maze, withEnds)) || showsEnds(clues);
}

/** A key that may be anything is really a size or an end, which the program reads and ignores. */
async function ignoresKey({ layout, keys, runs }: Trial, clues: Clues, talk: Conversation): Promise<boolean> {
  const [key, solved] = [keys.at(-1), runs.find(findsRoute)];
  if (!key || !solved || (sizesGiven(layout) === 2 && givesEnd(layout, "entry"))) return false;
  const runWith = async (other: string, copies = 1): Promise<JudgedRun | undefined> => {
    const changed = retyped(layout, (template) => {
      const lines = template.split("\n");
      return [...lines.slice(0, keys.length - 1), other, lines.slice(keys.length).join("\n").repeat(copies)].join("\n");
    });
    return (await talk.run([solved.maze], changed)).runs.find(findsRoute);
  };
  if (await runWith(key === "0" ? "9" : "0")) return true;

  // A second maze can be typed but not added to a file, so there a count of tests would look like an ignored size.
  if (layout.file !== undefined || layout.argument) return false;
  // A program that checks a size refuses 0, but takes the true one.
  if (sizesGiven(layout) > 0 || clues.keys.onward.some(([offered]) => offered === key)) return false;
  const side = String(solved.maze.rows);
  const wordsIn = (run?: JudgedRun): number | undefined => run?.output.split(/\s+/).length;
  // A count of tests would make it go on to a second maze.
  return wordsIn(await runWith(side)) === wordsIn(solved) && wordsIn(await runWith(side, 2)) === wordsIn(solved);
}

export function takesOtherSizes({ layout }: Candidate, earlier: readonly Trial[]): boolean {
  const { size } = layout;
  const solved = solvedBy(earlier.filter((other) => !other.layout.size && other.layout.ring === layout.ring));
  if (size) return solved.filter(({ rows, columns }) => rows !== size.rows || columns !== size.columns).length > 1;
  return needsSquare(layout) && solved.filter(({ rows, columns }) => rows !== columns).length > 1;
}

/** Column first is a convention only if the program keeps to it throughout. */
function mixesAxes({ layout, dialect }: Trial): boolean {
  const text = textOf(layout);
  if (!/Col\}[^{]*\{(?:entry|exit)Row/.test(text.replace(/\{(entry|exit)Row\}[^{]*\{\1Col\}/g, ""))) return false;
  return dialect.form === "list" ? dialect.axes === "row-first" : /\{rows\}[^{]*\{cols\}/.test(text);
}

/** A ring is a convention of programs that never check their bounds. It must not excuse a check that is wrong. */
function ringHidesBug({ layout, runs: ringed }: Trial, earlier: readonly Trial[], { samples, source }: Clues): boolean {
  if (!layout.ring || samples[0]?.border !== undefined || !givesEnd(layout, "entry")) return false;
  // Spaces at the edge of a drawing cannot be seen, so a program may trim them.
  if (ringed[0]?.maze.open === " ") return false;
  // The handout shows that input with no ring.
  const isOffered = ({ origin, layout: other }: Trial): boolean =>
    origin === "config" && !other.ring && itemsOf(other) === itemsOf(layout);
  if (earlier.some(isOffered)) return true;
  if (source.checksBounds && !source.strings.some((text) => ASKS_FOR_RING.test(text))) return true;
  const bare = earlier.filter(
    (other) => !other.layout.ring && other.layout.base === layout.base && textOf(other.layout) === textOf(layout),
  );
  const runs = bare.filter((other) => other.layout.wall === layout.wall).flatMap((other) => other.runs);
  const staysInside = runs.every(
    ({ verdict, judgement }) => verdict === "pass" || /false-no-path|not-shortest/.test(judgement.fault ?? ""),
  );
  // Without a check, few probes would be solved, and the others would end outside the grid or in a crash.
  const checksBounds =
    runs.filter(findsRoute).length > runs.length / 2 &&
    runs.every(({ finished, judgement }) => finished && judgement.fault !== "bounds");
  return runs.length > 0 && (staysInside || checksBounds);
}

export async function hidesBug(
  trial: Trial,
  earlier: readonly Trial[],
  clues: Clues,
  talk: Conversation,
): Promise<boolean> {
  return (
    mixesAxes(trial) ||
    // Swapping the ends would also mend a route that is printed backwards.
    (givesExitFirst(trial.layout) && clues.source.firstEnd !== "exit") ||
    ringHidesBug(trial, earlier, clues) ||
    (await readsUngivenEnds(trial, earlier, clues, talk)) ||
    (await ignoresKey(trial, clues, talk))
  );
}
