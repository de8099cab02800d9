// Directions as they are written: letters, words in two languages, or arrows.
import { hasDiagonals } from "../../../maze/directions.ts";
import type { Maze } from "../../../maze/maze.ts";
import { ALPHABETS, asDiagonal, type Step, stepsIn } from "../prose/directions.ts";

export interface Token {
  readonly steps: readonly Step[];
  /** Several moves written as one word, like `DDRR`. */
  readonly packed: boolean;
  readonly alphabet: number;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

const ASCII_ARROWS = "(?<=^|: ?)[<>^v][<>^v ,]*$";
const PATTERNS = [...Object.values(ALPHABETS), ASCII_ARROWS];
const WORDS = PATTERNS.indexOf(ALPHABETS.words);
const COMPASS = PATTERNS.indexOf(ALPHABETS.compass);
const CHINESE = PATTERNS.indexOf(ALPHABETS.chinese);
const ARROWS = PATTERNS.indexOf(ALPHABETS.arrows);
/** Repeat counts: `2 steps down`, `down x2`, `向下走2步`, `down 2,`. In `down 2:` the 2 numbers the next step. */
const TIMES_BEFORE = "(?:\\b(\\d{1,3}) (?:steps?|cells?) (?:to the )?)?";
const TIMES_AFTER =
  "(?: ?[x×*] ?(\\d{1,3})\\b|(?: |走|移动)(\\d{1,3}) ?(?:steps?\\b(?! ?\\d)|cells?|times|[步格])|(?<=[a-z]{2}) (\\d{1,3})(?=, ?[a-z]|$))?";
const TOKEN = new RegExp(
  `${TIMES_BEFORE}(?:${PATTERNS.map((pattern) => `(${pattern})`).join("|")})${TIMES_AFTER}`,
  "gi",
);

/** Whether `count` more tokens follow the one just read. */
function hasMore(text: string, count: number): boolean {
  const from = TOKEN.lastIndex;
  const found = TOKEN.test(text) && (count < 2 || TOKEN.test(text));
  TOKEN.lastIndex = from;
  return found;
}

export function tokensOn(maze: Maze, text: string, line: number): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    let alphabet = 0;
    while (match[alphabet + 2] === undefined) alphabet++;
    const name = match[alphabet + 2]!.replace(/[ ,]/g, "");
    // "See" and "New" are words; moves keep to one case.
    if (alphabet !== WORDS && name !== name.toUpperCase() && name !== name.toLowerCase()) continue;
    let steps = stepsIn(name);
    const mayBeDiagonal =
      alphabet === WORDS ||
      (alphabet < ARROWS && (hasDiagonals(maze.moves) || tokens.length > 1 || hasMore(text, 2 - tokens.length)));
    const diagonal = mayBeDiagonal ? asDiagonal(steps) : null;
    if (diagonal) steps = [diagonal];
    const packed = steps.length > 1;
    const times = Number(match.at(-3) ?? match.at(-2) ?? match.at(-1) ?? match[1] ?? 1);
    if (!packed && times > 1) steps = Array(Math.min(times, maze.rows + maze.columns)).fill(steps[0]);
    tokens.push({ steps, packed, alphabet, line, start: match.index, end: TOKEN.lastIndex });
  }
  // Between other moves an arrow is only a separator.
  const isSeparator = ({ alphabet, start, end }: Token): boolean =>
    alphabet === ARROWS && end === start + 1 && "→⇒".includes(text[start]!);
  const others = tokens.filter((token) => !isSeparator(token));
  return others.some(({ alphabet }) => alphabet !== ARROWS) && others.length > 1 ? others : tokens;
}

export function mayHoldDiagonals({ packed, alphabet }: Token): boolean {
  return packed && (alphabet === COMPASS || alphabet === CHINESE);
}

/** `SESE` as two moves. A diagonal is `SE` in English, but `东南` and `右下` in Chinese. */
export function withDiagonals(token: Token): Token {
  if (!mayHoldDiagonals(token)) return token;
  const steps: Step[] = [];
  for (let at = 0; at < token.steps.length; at++) {
    const step = token.steps[at]!;
    const diagonal = step[token.alphabet === COMPASS ? 0 : 1] === 0 ? null : asDiagonal(token.steps.slice(at, at + 2));
    steps.push(diagonal ?? step);
    if (diagonal) at++;
  }
  return { ...token, steps };
}
