// Routes written as directions: letters, words in two languages, or arrows.
import { type Cell, type Maze } from "../maze/maze.ts";
import type { Dialect } from "./judgement.ts";
import { isGoal } from "./lists/routes.ts";
import type { Offer } from "./offer.ts";
import { ALPHABETS, asDiagonal, type Step, stepsIn } from "./prose/directions.ts";
import { type Heading, headingsIn, wordsOf } from "./prose/labels.ts";
import { freshness } from "./prose/repeats.ts";
import { checkRoute } from "./validate.ts";

interface Token {
  readonly steps: readonly Step[];
  /** Several moves written as one word, like `DDRR`. */
  readonly packed: boolean;
  readonly alphabet: number;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface MoveRun {
  readonly tokens: readonly Token[];
  readonly heading: Heading;
  readonly logged: boolean;
}

const ASCII_ARROWS = "(?<=^|: ?)[<>^v][<>^v ,]*$";
const PATTERNS = [...Object.values(ALPHABETS), ASCII_ARROWS];
const [WORDS, ARROWS] = [PATTERNS.indexOf(ALPHABETS.words), PATTERNS.indexOf(ALPHABETS.arrows)];
const REPEAT = "(?: ?[x×*] ?(\\d{1,3})\\b|(?: |走|移动)(\\d{1,3}) ?(?:steps?\\b(?! ?\\d)|cells?|times|[步格]))?";
const TOKEN = new RegExp(`(?:${PATTERNS.map((pattern) => `(${pattern})`).join("|")})${REPEAT}`, "gi");
const SPACED_DIAGONAL = /\b(north|south|up|down|upper|lower) (east|west|left|right)\b/gi;
const DIRECTIONS_NAMED = /direction|key|use|order|方向|顺序/i;
/** A line of letters this long may be wrapped; a shorter one is a route of its own. */
const MIN_WRAP = 10;

function tokensOn(maze: Maze, text: string, line: number): Token[] {
  const matches: RegExpExecArray[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) matches.push(match);
  const tokens = matches.flatMap((match): Token[] => {
    const alphabet = PATTERNS.findIndex((_, group) => match[group + 1] !== undefined);
    const name = match[alphabet + 1]!.replace(/[ ,]/g, "");
    // "See" and "New" are words; moves keep to one case.
    if (alphabet !== WORDS && name !== name.toUpperCase() && name !== name.toLowerCase()) return [];
    let steps = stepsIn(name);
    const mayBeDiagonal = alphabet === WORDS || (alphabet < ARROWS && (maze.moves === 8 || matches.length > 2));
    const diagonal = mayBeDiagonal ? asDiagonal(steps) : null;
    if (diagonal) steps = [diagonal];
    const packed = steps.length > 1;
    const times = Number(match.at(-2) ?? match.at(-1) ?? 1);
    if (!packed && times > 1)
      steps = Array.from({ length: Math.min(times, maze.rows + maze.columns) }, () => steps[0]!);
    return [{ steps, packed, alphabet, line, start: match.index, end: match.index + match[0].length }];
  });
  // Between other moves an arrow is only a separator.
  const isSeparator = ({ alphabet, start, end }: Token): boolean =>
    alphabet === ARROWS && text.slice(start, end) === "→";
  const others = tokens.filter((token) => !isSeparator(token));
  return others.some(({ alphabet }) => alphabet !== ARROWS) && others.length > 1 ? others : tokens;
}

/** Where commas or lines part the moves, `south east` is one of them. */
function withJoinedDiagonals(maze: Maze, lines: readonly string[]): readonly string[] {
  if (maze.moves === 4 || !lines.some((text) => text.length > 6 && /[hpnr] [ewlr]/i.test(text))) return lines;
  const namesEach = (text: string): boolean => DIRECTIONS_NAMED.test(text) && isLegend(text, tokensOn(maze, text, 0));
  const joined = lines.map((text) => (namesEach(text) ? "" : text.replace(SPACED_DIAGONAL, "$1-$2")));
  const partedBySpaces = /(?:up|down|left|right|th|st) (?:up|down|left|right|north|south|east|west)/i;
  return joined.some((text) => partedBySpaces.test(text)) ? lines : joined;
}

function continues(lines: readonly string[], run: readonly Token[], token: Token): boolean {
  const previous = run.at(-1)!;
  if (previous.alphabet !== token.alphabet || token.line - previous.line > 2) return false;
  const rest = lines[previous.line]!.slice(previous.end, previous.line === token.line ? token.start : undefined);
  const gap =
    previous.line === token.line
      ? rest
      : [rest, ...lines.slice(previous.line + 1, token.line), lines[token.line]!.slice(0, token.start)].join("\n");
  if (/\][\s,]*\[/.test(gap) || wordsOf(gap) !== "") return false;
  if (!previous.packed) return !token.packed || previous.line === token.line;
  const width = previous.steps.length;
  return previous.line === token.line || (width >= MIN_WRAP && width >= token.steps.length && gap.trim() === "");
}

/** Each direction once, with some words. As moves they would go round in a circle. */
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

/** `listed` holds where the last pair on each line ends, or 0. A direction beside a pair only remarks on it. */
export function findMoves(maze: Maze, printed: readonly string[], listed: Int32Array): MoveRun[] {
  const lines = withJoinedDiagonals(maze, printed);
  const chains: Token[][] = [];
  for (let line = 0; line < lines.length; line++) {
    const [text, from] = [lines[line]!, listed[line]!];
    if (from === text.length || text === "") continue;
    const tokens = tokensOn(maze, text, line).filter(({ start }) => start >= from);
    if (isLegend(text, tokens)) continue;
    if (from > 0 && tokens.length === 1 && !tokens[0]!.packed) continue;
    for (const token of tokens) {
      if (chains.length > 0 && continues(lines, chains.at(-1)!, token)) chains.at(-1)!.push(token);
      else chains.push([token]);
    }
  }
  const logs = new Map<string, Token[]>();
  const runs: MoveRun[] = [];
  const [headingAt, isFresh] = [headingsIn(lines), freshness()];
  const add = (tokens: readonly Token[], logged: boolean): void => {
    runs.push({ tokens, logged, heading: headingAt(tokens[0]!.line, tokens[0]!.start) });
  };
  for (const chain of chains) {
    const [{ packed, alphabet, line, start }, last] = [chain[0]!, chain.at(-1)!];
    if (chain.length === 1 && !packed) {
      const key = `${alphabet} ${wordsOf(lines[line]!.slice(Math.max(0, start - 80), start))}`;
      if (!logs.has(key)) logs.set(key, []);
      logs.get(key)!.push(last);
    }
    // A few letters in the middle of a sentence are part of the sentence.
    const [before, after] = [
      lines[line]!.slice(Math.max(0, start - 40), start),
      lines[last.line]!.slice(last.end, last.end + 2),
    ];
    const isAlone = chain.length === 1 && !packed;
    const inSentence =
      (chain.length < 3 &&
        last.steps.length < (/^[UDLR]/.test(lines[line]!.slice(start, start + 1)) ? 3 : 6) &&
        /^(?: ?[\p{L}=/]|\.\w)/u.test(after)) ||
      (isAlone && (wordsOf(before.slice(before.lastIndexOf(":") + 1)) !== "" || /\d ?$/.test(before)));
    if (!inSentence && (line < last.line || isFresh(`${lines[line]!.slice(start, last.end)} ${before}`)))
      add(chain, false);
  }
  for (const log of logs.values()) if (log.length > 1) add(log, true);
  return runs;
}

function offerOf(maze: Maze, tokens: readonly Token[], run: MoveRun, order: Dialect["order"], sign: 1 | -1): Offer {
  const ordered = <T>(items: readonly T[]): readonly T[] => (order === "entry-first" ? items : items.toReversed());
  const path: Cell[] = [maze.entry];
  let [row, column] = maze.entry;
  for (const { steps } of ordered(tokens)) {
    for (const step of ordered(steps)) path.push([(row += sign * step[0]), (column += sign * step[1])]);
  }
  const lineOf = (step: number): number => {
    let left = step;
    return ordered(tokens).find(({ steps }) => (left -= steps.length) <= 0)!.line;
  };
  return { form: "moves", path, flaw: checkRoute(maze, path), lineOf, heading: run.heading, logged: run.logged };
}

/** Cuts a run wherever a word or a line ends at an exit. */
function piecesOf(maze: Maze, tokens: readonly Token[]): Token[][] {
  const pieces: Token[][] = [[]];
  let [row, column] = maze.entry;
  for (const [at, token] of tokens.entries()) {
    pieces.at(-1)!.push(token);
    for (const step of token.steps) [row, column] = [row + step[0], column + step[1]];
    const next = tokens[at + 1];
    if (!next) break;
    const alone = next.line === token.line + 1 && tokens[at - 1]?.line !== token.line;
    const mayEnd = token.packed || (next.line > token.line && !alone);
    if (
      (mayEnd && isGoal(maze, [row, column])) ||
      (token.steps.length > 2 && next.line === token.line && maze.goal === "all")
    ) {
      pieces.push([]);
      [row, column] = maze.entry;
    }
  }
  return pieces;
}

export function readMoves(maze: Maze, runs: readonly MoveRun[], order: Dialect["order"]): Offer[] {
  const read = (tokens: readonly Token[], run: MoveRun): Offer => {
    const offer = offerOf(maze, tokens, run, order, 1);
    if (order === "entry-first" || !offer.flaw) return offer;
    // From the exit, the moves are either popped off a stack or walked backwards.
    const backwards = offerOf(maze, tokens, run, order, -1);
    return isGoal(maze, backwards.path.at(-1)!) ? backwards : offer;
  };
  return runs.flatMap((run) => {
    const whole = read(run.tokens, run);
    const pieces = whole.flaw ? piecesOf(maze, run.tokens) : [];
    return pieces.length > 1 ? pieces.map((piece) => read(piece, run)) : [whole];
  });
}
