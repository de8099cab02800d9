// Infers once, from all of a submission's outputs, how it numbers and orders its cells.
import { touches } from "../maze/adjacent.ts";
import { sumOf } from "../util/sum.ts";
import type { Conventions } from "./read/choose.ts";
import type { Findings } from "./read/findings.ts";
import type { JudgeOptions } from "../model/judgement.ts";
import { endsIn, type Numbering } from "./read/lists/routes.ts";
import { rule, type Ruling } from "./verdict.ts";

// Evidence for a numbering. One end of a list in its place counts 1.
const LEGAL_ROUTE = 2.5;
const LEGAL_TRACE = 0.5;
/** Multiplied by the share of a wrong list that comes before its first bad step. */
const LEGAL_START = 0.9;
/** The weight of a correct end in a trace, or in a pair on its own. */
const WEAK_END = 0.1;
const MAX_ITEMS = 20_000;

/** The commonest first, since the first wins a tie. */
function numberingsFor({ pinned = {}, ringed }: JudgeOptions): Numbering[] {
  const either = <const T>(fixed: T | undefined, ...values: T[]): T[] => (fixed === undefined ? values : [fixed]);
  const bases = ringed ? either(pinned.base, 1, 0, 2) : either(pinned.base, 0, 1);
  return either(pinned.omitsEntry, false, true).flatMap((omitsEntry) =>
    either(pinned.axes, "row-first", "column-first").flatMap((axes) =>
      either(pinned.order, "entry-first", "exit-first").flatMap((order) =>
        bases.map((base) => ({ base, axes, order, omitsEntry })),
      ),
    ),
  );
}

/** How many of a route's two ends the best of an output's lists has in place. Moves fit any numbering. */
function endsInPlace({ maze, sequences }: Findings, numbering: Numbering): number {
  const { opens, closes } = endsIn(maze, numbering);
  const longest = sequences.reduce((most, { pairs }) => Math.max(most, pairs.length), 0);
  let most = 0;
  for (const { pairs, before, after, looseHead, heading } of sequences) {
    // A line that names the ends says little about how the route is written.
    if (pairs.length <= 2 && longest > 2) continue;
    const starts =
      opens(pairs[0]!) ||
      (pairs.length > 1 &&
        (looseHead || pairs[0]!.notation === "bare") &&
        opens(pairs[1]!) &&
        !touches(pairs[0]!.cell, pairs[1]!.cell)) ||
      (before !== undefined && opens(before) && pairs.length > 1);
    const stops = closes(pairs.at(-1)!) || (after !== undefined && closes(after) && pairs.length > 1);
    const weight = heading.label === "search" || pairs.length === 1 ? WEAK_END : 1;
    most = Math.max(most, (Number(starts) + Number(stops)) * weight);
  }
  return most;
}

export interface Inferred {
  readonly conventions: Conventions;
  readonly rulings: readonly Ruling[];
}

const isLegal = ({ candidate }: Ruling): boolean => candidate !== null && candidate.flaw === null;

/** A drawing has no numbering, and a list of visited cells is a route only by chance. */
function evidenceOf({ candidate }: Ruling, { omitsEntry }: Numbering): number {
  if (!candidate || candidate.form === "drawing") return 0;
  // If the reader added the entry itself, a legal start proves nothing.
  if (candidate.flaw)
    return candidate.form === "list" && !omitsEntry ? (LEGAL_START * candidate.flaw.step!) / candidate.path.length : 0;
  return candidate.heading.label === "search" ? LEGAL_TRACE : LEGAL_ROUTE;
}

/**
 * The numbering under which the most routes have their ends in place and are legal. An unusual numbering has to win by
 * more as there are more outputs, so that a lucky reading of one maze does not decide.
 */
function bestNumbering(outputs: readonly Findings[], options: JudgeOptions, tries: number): Inferred {
  const written = outputs.filter(({ sequences, moves }) => sequences.length + moves.length > 0).length;
  const penalty = Math.min((LEGAL_ROUTE / 2) * Math.max(0, written - 1), LEGAL_ROUTE) + 0.01;
  const hasLists = outputs.some(({ sequences }) => sequences.length > 0);
  const all = numberingsFor(options);
  const ranked = all
    .filter(
      ({ base, axes, omitsEntry }) =>
        hasLists || (base === all[0]!.base && axes === all[0]!.axes && omitsEntry === all[0]!.omitsEntry),
    )
    .map((numbering) => {
      const ends = outputs.map((findings) => endsInPlace(findings, numbering));
      const unusualTraits =
        Number(numbering.axes === "column-first") +
        Number(numbering.omitsEntry) +
        Number(numbering.order === "exit-first");
      const fit = sumOf(ends, (count) => count) - unusualTraits * penalty;
      const hopeful = outputs.filter(({ moves }, at) => ends[at]! > 0 || moves.length > 0).length;
      return { numbering, fit, ceiling: fit + LEGAL_ROUTE * hopeful };
    })
    .sort((a, b) => b.fit - a.fit);

  let best: (Inferred & { score: number }) | null = null;
  for (const { numbering, fit, ceiling } of ranked.slice(0, tries)) {
    if (best && ceiling <= best.score) continue;
    const conventions: Conventions = { numbering, form: options.pinned?.form, marks: new Set() };
    const rulings = outputs.map((findings) => rule(findings, conventions));
    const score = rulings.reduce((total, ruling) => total + evidenceOf(ruling, numbering), fit);
    if (!best || score > best.score) best = { conventions, rulings, score };
    // With nothing wrong, there is nothing for another numbering to explain.
    if (best.rulings.every(({ judgement }) => judgement.verdict === "pass")) break;
  }
  return best!;
}

/** Whether an output is too long to read in every numbering. It usually comes from an endless loop. */
function isHuge({ sequences, moves }: Findings): boolean {
  const cells = sumOf(sequences, ({ pairs }) => pairs.length);
  return cells + sumOf(moves, ({ tokens }) => tokens.at(-1)!.end + tokens.length) > MAX_ITEMS;
}

export function inferNumbering(outputs: readonly Findings[], options: JudgeOptions): Inferred {
  const small = outputs.filter((findings) => !isHuge(findings));
  if (small.length === outputs.length) return bestNumbering(outputs, options, Infinity);
  const inferred = bestNumbering(small, options, Infinity);
  const { conventions, rulings } = inferred;
  if (!rulings.some(isLegal)) return bestNumbering(outputs, options, 2);
  return {
    conventions,
    rulings: outputs.map((findings) => rulings[small.indexOf(findings)] ?? rule(findings, conventions)),
  };
}
