// Groups directions by their form and place alone.
import { hasDiagonals } from "../../../maze/directions.ts";
import type { Maze } from "../../../maze/maze.ts";
import { type Heading, headingsIn, wordsOf } from "../prose/labels.ts";
import type { ProseLine } from "../prose/lines.ts";
import { repeatFilter, memoizeText } from "../prose/repeats.ts";
import { type Token, tokensOn } from "./tokens.ts";

export interface MoveSequence {
  readonly tokens: readonly Token[];
  readonly heading: Heading;
  readonly logged: boolean;
}

const SPACED_DIAGONAL = /\b(north|south|up|down|upper|lower) (east|west|left|right)\b/gi;
const DIRECTIONS_NAMED = /direction|key|use|order|方向|顺序/i;
/** A line of letters this long may be wrapped; a shorter one is a route of its own. */
const MIN_WRAP = 10;
const MAY_HAVE_SPACED_DIAGONAL = /[hpnr] [ewlr]/i;
const SPACED_MOVES = /(?:up|down|left|right|th|st) (?:up|down|left|right|north|south|east|west)/i;
const NEXT_LIST = /\][\s,]*\[/;
/** What follows letters that are part of a sentence: the `= up` of `U = up`, the `.g` of `e.g`. */
const SENTENCE_GOES_ON = /^(?: ?[\p{L}=/]|\.\w)/u;
/** With fewer tokens and fewer letters than these, moves in a sentence may be words, like `we` or `seen`. */
const WORD_LIKE = { tokens: 3, capitalsUDLR: 3, otherLetters: 6 };

/** Rewrites `south east` as one diagonal move, unless spaces are also what separates the moves. */
function withJoinedDiagonals(maze: Maze, lines: readonly string[], prose: readonly ProseLine[]): readonly string[] {
  if (!hasDiagonals(maze.moves) || !prose.some(({ text }) => MAY_HAVE_SPACED_DIAGONAL.test(text))) return lines;
  const namesEach = (text: string): boolean => DIRECTIONS_NAMED.test(text) && isLegend(text, tokensOn(maze, text, 0));
  const joined = lines.map((text) => (namesEach(text) ? "" : text.replace(SPACED_DIAGONAL, "$1-$2")));
  return joined.some((text) => SPACED_MOVES.test(text)) ? lines : joined;
}

function continues(lines: readonly string[], previous: Token, token: Token, wordsIn: typeof wordsOf): boolean {
  if (previous.alphabet !== token.alphabet || token.line - previous.line > 2) return false;
  const rest = lines[previous.line]!.slice(previous.end, previous.line === token.line ? token.start : undefined);
  const gap =
    previous.line === token.line
      ? rest
      : [rest, ...lines.slice(previous.line + 1, token.line), lines[token.line]!.slice(0, token.start)].join("\n");
  if (NEXT_LIST.test(gap) || wordsIn(gap) !== "") return false;
  if (!previous.packed) return !token.packed || previous.line === token.line;
  const width = previous.steps.length;
  return previous.line === token.line || (width >= MIN_WRAP && width >= token.steps.length && gap.trim() === "");
}

/** Whether a line names each direction once, as in `Order: up, down, left, right`. */
function isLegend(text: string, tokens: readonly Token[]): boolean {
  if (tokens.length !== 4 && tokens.length !== 8) return false;
  const steps = tokens.flatMap((token) => token.steps.map(String));
  return (
    steps.length === tokens.length &&
    new Set(steps).size === steps.length &&
    steps.length === (steps.some((step) => !/0/.test(step)) ? 8 : 4) &&
    DIRECTIONS_NAMED.test(text)
  );
}

export function findMoves(maze: Maze, printed: readonly string[], prose: readonly ProseLine[]): MoveSequence[] {
  if (prose.length === 0) return [];
  const lines = withJoinedDiagonals(maze, printed, prose);
  const wordsIn = memoizeText(wordsOf);
  const chains: Token[][] = [];
  for (const { line, listed: from } of prose) {
    const text = lines[line]!;
    if (from === text.length) continue;
    const tokens = tokensOn(maze, text, line).filter(({ start }) => start >= from);
    if (isLegend(text, tokens)) continue;
    // A direction beside a pair only remarks on it.
    if (from > 0 && tokens.length === 1 && !tokens[0]!.packed) continue;
    for (const token of tokens) {
      if (chains.length > 0 && continues(lines, chains.at(-1)!.at(-1)!, token, wordsIn)) chains.at(-1)!.push(token);
      else chains.push([token]);
    }
  }
  const logs = new Map<string, Token[]>();
  const sequences: MoveSequence[] = [];
  const [headingAt, isFresh] = [headingsIn(lines), repeatFilter()];
  const add = (tokens: readonly Token[], logged: boolean): void => {
    sequences.push({ tokens, logged, heading: headingAt(tokens[0]!.line, tokens[0]!.start) });
  };
  for (const chain of chains) {
    const [{ packed, alphabet, line, start }, last] = [chain[0]!, chain.at(-1)!];
    const isAlone = chain.length === 1 && !packed;
    if (isAlone) {
      const key = `${alphabet} ${wordsOf(lines[line]!.slice(Math.max(0, start - 80), start))}`;
      if (!logs.has(key)) logs.set(key, []);
      logs.get(key)!.push(last);
    }
    const before = lines[line]!.slice(Math.max(0, start - 40), start);
    const after = lines[last.line]!.slice(last.end, last.end + 2);
    const minLetters = "UDLR".includes(lines[line]![start]!) ? WORD_LIKE.capitalsUDLR : WORD_LIKE.otherLetters;
    const inSentence =
      (chain.length < WORD_LIKE.tokens && last.steps.length < minLetters && SENTENCE_GOES_ON.test(after)) ||
      (isAlone && (wordsOf(before.slice(before.lastIndexOf(":") + 1)) !== "" || /\d ?$/.test(before)));
    if (!inSentence && (line < last.line || isFresh(`${lines[line]!.slice(start, last.end)} ${before}`)))
      add(chain, false);
  }
  for (const log of logs.values()) if (log.length > 1) add(log, true);
  return sequences;
}
