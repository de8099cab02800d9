// Groups pairs by their form and place alone. Nothing here knows the maze.
import { sameCell } from "../../../maze/maze.ts";
import { groupBy } from "../../../util/group-by.ts";
import { walkingShare } from "../prose/directions.ts";
import { type Heading, headingsIn, labelOf, wordsOf } from "../prose/labels.ts";
import { repeatFilter, memoizeText } from "../prose/repeats.ts";
import { MIN_LIST_SHARE, type Pair } from "./pairs.ts";

/** Pairs that were printed as one sequence. It may hold several routes end to end. */
export interface PairSequence {
  readonly pairs: readonly Pair[];
  readonly heading: Heading;
  readonly logged: boolean;
  /** The pairs that come after a blank line or a rule. */
  readonly paragraphs: ReadonlySet<Pair>;
  /** The first pair has words of its own, so it may be a remark like `Start: (0,0)`. */
  readonly looseHead: boolean;
  /** Pairs next to the sequence that are worded differently, as the two ends of a route often are. */
  readonly before: Pair | undefined;
  readonly after: Pair | undefined;
}

/** In an output with this many pairs, lone pairs and lists that keep repeating are skipped, for speed. */
const MANY_PAIRS = 2000;
const NEARLY_ALL = 0.9;
const MAX_GAP_LINES = 5;
const SEPARATOR = /^[ \t,;|>=→<←-]*$/;
const BLANK_OR_RULE = /\n[ \t=*_+-]*\n/;

function leadOf(lines: readonly string[], pairs: readonly Pair[], at: number): string {
  const previous = pairs[at - 1];
  const { line, start } = pairs[at]!;
  return lines[line]!.slice(previous?.line === line ? previous.end : 0, start);
}

function gapBefore(lines: readonly string[], previous: Pair, pair: Pair): string {
  if (previous.line === pair.line) return lines[pair.line]!.slice(previous.end, pair.start);
  let gap = lines[previous.line]!.slice(previous.end);
  for (let line = previous.line + 1; line < pair.line; line++) gap += `\n${lines[line]}`;
  return `${gap}\n${lines[pair.line]!.slice(0, pair.start)}`;
}

type Separator = "joined" | "paragraph" | "apart" | { readonly name: string };

/** What the text between two pairs does. A `name` joins them if the first has it too, as in `Point(0,0) Point(0,1)`. */
function separatorOf(gap: string): Separator {
  if (SEPARATOR.test(gap)) return "joined";
  const closesList = /[[\]{}]/.test(gap.replace(/\[[^[\]]{0,20}\]/g, ""));
  if (closesList || /^[ \t]*:[ \t]*(?:\n|$)/.test(gap)) return "apart";
  const words = wordsOf(gap);
  if (words === "") return BLANK_OR_RULE.test(gap) ? "paragraph" : "joined";
  const name = /([A-Za-z][A-Za-z.]{0,30}) ?$/.exec(gap.slice(-32))?.[1];
  return name !== undefined && wordsOf(name) === words ? { name } : "apart";
}

/** `a -> b`, `b -> c`, one move on each line, names each cell twice. Keeps one of each. */
function withoutRepeatedEnds(lines: readonly string[], pairs: readonly Pair[]): readonly Pair[] {
  const isMove = (at: number): boolean =>
    at + 1 < pairs.length &&
    pairs[at]!.line === pairs[at + 1]!.line &&
    pairs[at - 1]?.line !== pairs[at]!.line &&
    pairs[at + 2]?.line !== pairs[at]!.line &&
    !/[[{]/.test(leadOf(lines, pairs, at + 1));
  if (!pairs.some(({ line }, at) => at > 0 && line === pairs[at - 1]!.line)) return pairs;
  const kept: Pair[] = [];
  for (let at = 0; at < pairs.length; ) {
    let end = at;
    let links = 0;
    for (; isMove(end); end += 2) if (end > at && sameCell(pairs[end - 1]!.cell, pairs[end]!.cell)) links++;
    const linked = links > 0 && 4 * links > end - at - 2;
    for (const first = at; at < Math.max(end, first + 1); at++) {
      const repeated = (at - first) % 2 === 0 && at > first && sameCell(pairs[at - 1]!.cell, pairs[at]!.cell);
      if (!linked) kept.push(pairs[at]!);
      else if (!repeated) kept.push({ ...pairs[at]!, notation: "move" });
    }
  }
  return kept;
}

/** The first number of a triple may count the steps, as in `1 0 0`, `2 0 1`, or give a direction. */
function withCellsLast(pairs: readonly Pair[]): readonly Pair[] {
  if (pairs.length < 2 || !pairs.every(({ third }) => third !== undefined && /^-?\d+$/.test(third))) return pairs;
  const shifted = pairs.map((pair): Pair => ({ ...pair, cell: [pair.cell[1], Number(pair.third)], third: undefined }));
  const walks = walkingShare(pairs.map(({ cell }) => cell));
  const shiftedWalks = walkingShare(shifted.map(({ cell }) => cell));
  const first = pairs[0]!.cell[0];
  const counts = pairs.every(({ cell }, at) => Math.abs(cell[0] - first) === at) && (pairs.length > 3 || first <= 1);
  // A route that only goes down also has rows that count up, but it uses at most three directions.
  const turnsFreely = new Set(pairs.slice(0, -1).map(({ third }) => third)).size > 3;
  const isShifted =
    (counts && (pairs[0]!.notation === "bare" || turnsFreely)) || (walks < MIN_LIST_SHARE && shiftedWalks > NEARLY_ALL);
  return isShifted && shiftedWalks > MIN_LIST_SHARE ? shifted : pairs;
}

/** Splits lines that all start, or all end, with one cell. Each is a snapshot of the stack, not part of one list. */
function splitSnapshots(pairs: readonly Pair[]): (readonly Pair[])[] {
  // A stack popped and then printed from the bottom.
  const half = pairs.length / 2;
  const isMirrored =
    half > 2 && pairs.length % 2 === 0 && pairs.every(({ cell }, at) => sameCell(cell, pairs.at(-1 - at)!.cell));
  if (isMirrored) return [pairs.slice(0, half), pairs.slice(half)];
  if (pairs.at(-1)!.line - pairs[0]!.line + 1 === pairs.length && pairs[0]!.line !== pairs[1]?.line) return [pairs];
  const rows = [...groupBy(pairs, ({ line }) => line).values()];
  const share = (end: 0 | -1): boolean => rows.every((row) => sameCell(row.at(end)!.cell, pairs.at(end)!.cell));
  return rows.length > 2 && rows.length < pairs.length && (share(0) || share(-1)) ? rows : [pairs];
}

/** A heading may stand before the words that each line of a log has. */
function lastWords(lead: string): string {
  return lead.split(":").map(wordsOf).findLast(Boolean) ?? "";
}

export function findSequences(lines: readonly string[], found: readonly Pair[]): PairSequence[] {
  const pairs = withoutRepeatedEnds(lines, found);
  const paragraphs = new Set<Pair>();
  const [headingAt, separatorIn, lastWordsOf] = [headingsIn(lines), memoizeText(separatorOf), memoizeText(lastWords)];
  const joined = pairs.map((pair, at) => {
    const previous = at > 0 ? pairs[at - 1] : undefined;
    if (previous?.notation !== pair.notation || pair.line - previous.line > MAX_GAP_LINES) return false;
    if (pair.notation === "move") return pair.line - previous.line <= 1;
    // The commonest list has a pair on each line and nothing else.
    if (pair.start === 0 && pair.line === previous.line + 1 && previous.end === lines[previous.line]!.length)
      return true;
    const separator = separatorIn(gapBefore(lines, previous, pair).replace(/\d+/g, "0"));
    if (separator === "paragraph") paragraphs.add(pair);
    if (typeof separator === "string") return separator !== "apart";
    const lead = leadOf(lines, pairs, at - 1);
    return lead.trimEnd().endsWith(separator.name);
  });

  const sequenceOf = (members: readonly Pair[], first: number, last: number, logged: boolean): PairSequence => {
    const [head, tail] = [members[0]!, members.at(-1)!];
    const heading = headingAt(head.line, head.start);
    const lead = leadOf(lines, pairs, first);
    const [before, after] = [pairs[first - 1], pairs[last + 1]];
    const hasBefore =
      members.length > 1 &&
      before?.notation === head.notation &&
      !EXAMPLE.test(leadOf(lines, pairs, first - 1).slice(-20)) &&
      head.line - before.line <= 1 &&
      (logged || labelOf(lead) === null);
    return {
      pairs: withCellsLast(members),
      heading,
      logged,
      paragraphs,
      looseHead:
        !logged &&
        members.length > 1 &&
        wordsOf(lead) !== "" &&
        lastWordsOf(lead) !== lastWordsOf(leadOf(lines, pairs, first + 1)) &&
        isRemark(lead, head, members[1]!),
      before: hasBefore ? before : undefined,
      after: members.length > 1 && after && after.line - tail.line <= (logged ? MAX_GAP_LINES : 1) ? after : undefined,
    };
  };

  const sequences: PairSequence[] = [];
  const isFresh = repeatFilter();
  const logs = new Map<string, number[]>();
  for (let [first, at] = [0, 0]; at < pairs.length; at++) {
    const endsChain = !joined[at + 1];
    if (!endsChain && at > first) continue;
    // Two lines of a log may be joined by chance, so they still count as a log. The ends of a longer list do not.
    if (endsChain || (at === first && !joined[at + 2] && pairs[at + 1]!.line > pairs[at]!.line)) {
      const startsLine = pairs[at - 1]?.line !== pairs[at]!.line;
      const words = lastWordsOf(leadOf(lines, pairs, at).slice(-80));
      const key = `${pairs[at]!.notation} ${startsLine} ${words}`;
      if (!logs.has(key)) logs.set(key, []);
      if (at === first || (startsLine && (at === first + 1 || pairs[at - 2]!.line === pairs[at - 1]!.line)))
        logs.get(key)!.push(at);
    }
    if (!endsChain) continue;
    if (at > first || pairs.length < MANY_PAIRS) {
      for (const chain of splitSnapshots(pairs.slice(first, at + 1))) {
        const mayRepeat = pairs.length >= MANY_PAIRS && chain.length <= MANY_PAIRS;
        if (!mayRepeat || isFresh(leadOf(lines, pairs, first) + chain.map(({ cell }) => cell).join()))
          sequences.push(sequenceOf(chain, first, first + chain.length - 1, false));
        first += chain.length;
      }
    }
    first = at + 1;
  }
  for (const members of logs.values()) {
    const log = members.map((at) => pairs[at]!);
    if (log.length > 1) sequences.push(sequenceOf(log, members[0]!, members.at(-1)!, true));
  }
  return sequences;
}

const EXAMPLE = /like|e\.g|example|例|如[^下]/i;
const REMARK = new RegExp(`start|entr|exit|\\bend\\b|goal|size|from|[入出]口|[起终]点|大小|${EXAMPLE.source}`, "i");

function isRemark(lead: string, head: Pair, next: Pair): boolean {
  if (labelOf(lead) === "route" && !/from|[从到]\s*$/i.test(lead)) return false;
  return next.line > head.line || REMARK.test(lead.slice(-20));
}
