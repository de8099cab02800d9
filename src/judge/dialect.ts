// Infers once, from all of a submission's outputs, how it numbers and orders its cells.
import type { Conventions } from "./choose.ts";
import type { Findings } from "./findings.ts";
import type { JudgeOptions } from "../model/judgement.ts";
import { endsIn, type Numbering } from "./lists/routes.ts";
import { touches } from "./prose/directions.ts";
import { rule, type Ruling } from "./verdict.ts";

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
function endsInPlace({ maze, runs }: Findings, numbering: Numbering): number {
  const { opens, closes } = endsIn(maze, numbering);
  const longest = runs.reduce((most, { pairs }) => Math.max(most, pairs.length), 0);
  let most = 0;
  for (const { pairs, before, after, looseHead, heading } of runs) {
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
    most = Math.max(
      most,
      (Number(starts) + Number(stops)) * (heading.label === "search" || pairs.length === 1 ? 0.1 : 1),
    );
  }
  return most;
}

export interface Inferred {
  readonly conventions: Conventions;
  readonly rulings: readonly Ruling[];
}

const isLegal = ({ offer }: Ruling): boolean => offer !== null && offer.flaw === null;
/** A legal route says more about the dialect than two ends in place do. */
const LEGAL = 2.5;

/** A drawing has no numbering, and a list of visited cells is a route only by the way. */
function evidenceOf({ offer }: Ruling, { omitsEntry }: Numbering): number {
  if (!offer || offer.form === "drawing") return 0;
  // How far a wrong list gets counts for less than one end in place, and not at all if it was given its first cell.
  if (offer.flaw) return offer.form === "list" && !omitsEntry ? (0.9 * offer.flaw.step!) / offer.path.length : 0;
  return offer.heading.label === "search" ? LEGAL / 5 : LEGAL;
}

/**
 * The numbering under which the most routes have their ends in place and are legal. An unusual numbering has to win by
 * more as there are more outputs, so that a lucky reading of one maze does not decide.
 */
function bestNumbering(outputs: readonly Findings[], options: JudgeOptions, tries: number): Inferred {
  const written = outputs.filter(({ runs, moves }) => runs.length + moves.length > 0).length;
  const oddness = Math.min((LEGAL / 2) * Math.max(0, written - 1), LEGAL) + 0.01;
  const hasLists = outputs.some(({ runs }) => runs.length > 0);
  const all = numberingsFor(options);
  const candidates = all
    .filter(
      ({ base, axes, omitsEntry }) =>
        hasLists || (base === all[0]!.base && axes === all[0]!.axes && omitsEntry === all[0]!.omitsEntry),
    )
    .map((numbering) => {
      const ends = outputs.map((findings) => endsInPlace(findings, numbering));
      const oddities =
        Number(numbering.axes === "column-first") +
        Number(numbering.omitsEntry) +
        Number(numbering.order === "exit-first");
      const fit = ends.reduce((sum, count) => sum + count, 0) - oddities * oddness;
      const hopeful = outputs.filter(({ moves }, at) => ends[at]! > 0 || moves.length > 0).length;
      return { numbering, fit, ceiling: fit + LEGAL * hopeful };
    })
    .sort((a, b) => b.fit - a.fit);

  let best: (Inferred & { score: number }) | null = null;
  for (const { numbering, fit, ceiling } of candidates.slice(0, tries)) {
    if (best && ceiling <= best.score) continue;
    const conventions: Conventions = { numbering, form: options.pinned?.form, marks: new Set() };
    const rulings = outputs.map((findings) => rule(findings, conventions));
    const score = rulings.reduce((sum, ruling) => sum + evidenceOf(ruling, numbering), fit);
    if (!best || score > best.score) best = { conventions, rulings, score };
    // With nothing wrong, there is nothing for another numbering to explain.
    if (best.rulings.every(({ judgement }) => judgement.verdict === "pass")) break;
  }
  return best!;
}

/** Reading this much in every numbering would be slow. It is mostly a run that went round in circles. */
function isHuge({ runs, moves }: Findings): boolean {
  return (
    runs.reduce((sum, { pairs }) => sum + pairs.length, 0) +
      moves.reduce((sum, { tokens }) => sum + tokens.at(-1)!.end + tokens.length, 0) >
    20_000
  );
}

export function inferNumbering(outputs: readonly Findings[], options: JudgeOptions): Inferred {
  const modest = outputs.filter((findings) => !isHuge(findings));
  if (modest.length === outputs.length) return bestNumbering(outputs, options, Infinity);
  const inferred = bestNumbering(modest, options, Infinity);
  const { conventions, rulings } = inferred;
  if (!rulings.some(isLegal)) return bestNumbering(outputs, options, 2);
  return {
    conventions,
    rulings: outputs.map((findings) => rulings[modest.indexOf(findings)] ?? rule(findings, conventions)),
  };
}
