// A limit is not a bug, and a bug is not a limit. These checks refuse a layout that would only spare a program its bug.
import { givesEnd, needsSquare, sizesGiven } from "../../assignment/layout.ts";
import type { Maze } from "../../maze/maze.ts";
import { type Layout, templateOf } from "../../model/layout.ts";
import type { JudgedRuns } from "../../runner/judge-runs.ts";
import type { Candidate } from "./candidates.ts";
import type { Clues } from "./clues.ts";
import { type Conversation, retyped } from "./conversation.ts";
import { findsRoute, hasUnusualEnds } from "./signs.ts";

/** A candidate, with its runs on the probes. */
export interface Trial extends Candidate, JudgedRuns {}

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
  return (source.readsAtOnce && source.unpacksFour) || outlines.some(({ after }) => after.length >= 4);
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
  const told = earlier.filter((other) => givesEnd(other.layout, "exit"));
  if (missing.includes("exit") && solvedBy(told).filter(hasUnusualEnds).length > 1) return true;
  if (!(await talk.waits(maze, layout)))
    return (layout.file !== undefined || layout.argument === true) && showsEnds(clues);
  const withEnds = retyped(layout, (template) => template + missing.map((end) => `{${end}}\n`).join(""));
  // If it waits even then, it reads to the end of its input, and only its source shows what it takes from there.
  return !(await talk.waits(maze, withEnds)) || showsEnds(clues);
}

/** A key that may be anything is really a size or an end, which the program reads and ignores. */
async function ignoresKey({ layout, keys, runs }: Trial, talk: Conversation): Promise<boolean> {
  if (keys.length === 0 || keys.at(-1) === "" || !runs.some(findsRoute)) return false;
  if (sizesGiven(layout) === 2 && givesEnd(layout, "entry")) return false;
  const other = retyped(layout, (template) =>
    template
      .split("\n")
      .with(keys.length - 1, keys.at(-1) === "0" ? "9" : "0")
      .join("\n"),
  );
  return (await talk.run([runs.find(findsRoute)!.maze], other)).runs.some(findsRoute);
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
function ringHidesBug({ layout }: Trial, earlier: readonly Trial[], { samples }: Clues): boolean {
  if (!layout.ring || samples[0]?.border !== undefined || !givesEnd(layout, "entry")) return false;
  // The handout shows that input with no ring.
  const isOffered = ({ origin, layout: other }: Trial): boolean =>
    origin === "config" && !other.ring && itemsOf(other) === itemsOf(layout);
  if (earlier.some(isOffered)) return true;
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
    ringHidesBug(trial, earlier, clues) ||
    (await readsUngivenEnds(trial, earlier, clues, talk)) ||
    (await ignoresKey(trial, talk))
  );
}
