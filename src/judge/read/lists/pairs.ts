// Every repetition in these patterns is bounded or cannot overlap what follows it, so scanning takes linear time.
import type { Cell } from "../../../maze/maze.ts";
import { walkingShare } from "../prose/directions.ts";

/** Two numbers that may be a cell, as printed. */
export interface Pair {
  readonly cell: Cell;
  /** What follows the numbers in a triple: usually a direction. */
  readonly third: string | undefined;
  readonly notation: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** As long as any `int`: a cell of uninitialised memory is a bad step, and must not be passed over. */
const NUMBER = "(-?\\d{1,10})(?:\\.0(?!\\d))?";
const GAP = "[ \\t]{0,8}";
const AXIS_NAME = "rows?|col(?:um?na?)?s?|line|linha|fila|[xyijrc](?:坐标)?|[横纵]坐标|[行列][号标]?";
const AXIS = `["']?(?:pos|cur|[a-z]{1,8}[._])?(?:${AXIS_NAME})["']?${GAP}[=:为是]?${GAP}`;
const FIELD = `(?:[, ]${GAP}["']?[a-z]{1,12}["']? ?[=:] ?(["']?[-\\w]{1,12}["']?))`;
const NO_THIRD = "()";

/** Each has three groups: two numbers and a third item. tests/judge/rules.test.ts has examples of each. */
export const NOTATIONS = Object.entries({
  brackets: `[(\\[<{]${GAP}'?${NUMBER}'?(?:${GAP}[,;:|]|[ \\t])${GAP}'?${NUMBER}'?(?:${GAP}[,; ]${GAP}(-?\\d{1,5}|[^\\d\\s()[\\]{},][^\\d()[\\]{},]{0,13}?))?${GAP}[)\\]>}]`,
  // `maze[0][1] =` with no value after it is a prompt.
  subscripts: `\\[ ?${NUMBER} ?\\] ?\\[ ?${NUMBER} ?\\](?! ?[=:] {0,2}(?:$|[a-z]))${NO_THIRD}`,
  named: `(?:[([{] ?)?(?<![a-z])(?!x[-\\d ]{1,12}x)${AXIS}${NUMBER}${GAP}[,;]?${GAP}${AXIS}${NUMBER}(?:${FIELD}{0,3} ?[)\\]}])?`,
  counted: `(?<!\\d)${NUMBER} ?[行列행][ ,]{0,2}第? ?${NUMBER} ?[行列열]${NO_THIRD}`,
  comma: `(?<![\\d.]|\\d,)${NUMBER},${NUMBER}(?:,(\\d{1,2}))?(?![,.]?\\d)`,
  spacedComma: `(?<![\\d.]|\\d, ?)${NUMBER} ?, {1,3}${NUMBER}(?!\\.?\\d|, ?\\d)${NO_THIRD}`,
  joined: `(?<![\\d.-]|\\d[:/])(\\d{1,5})[-:/_](\\d{1,5})(?![.:/-]?\\d|[ ,]{1,2}\\d{1,5}(?![-:/_\\d]))${NO_THIRD}`,
});
const anyOf = (notations: typeof NOTATIONS, flags: string): RegExp =>
  new RegExp(notations.map(([, pattern]) => pattern).join("|"), flags);
const PAIR = anyOf(NOTATIONS, "gi");
const BARE_NUMBERS = /(?<![\d.]|[a-z]\d{0,4})-?\d{1,10}(?:[ \t]{1,16}-?\d{1,10}(?![.:]?\d)){1,4000}/gi;
const COMMAS_BETWEEN_PAIRS = /^\D*\d{1,5} \d{1,5}, ?\d{1,5} \d{1,5}(?:,|$)/;
const LONE_PAIR = /^\(\d{1,5}, ?\d{1,5}\)$/;
const TWO_NUMBERS = /\d\D{1,40}\d/;

/** Numbers are a list of cells if most steps go to a neighbour and most cells differ: `0 0 0 1 1 1 2 1`. */
export const MIN_LIST_SHARE = 0.7;

function addPunctuated(text: string, line: number, pairs: Pair[]): void {
  PAIR.lastIndex = 0;
  for (let match = PAIR.exec(text); match; match = PAIR.exec(text)) {
    let group = 1;
    while (match[group] === undefined) group += 3;
    const cell: Cell = [Number(match[group]), Number(match[group + 1])];
    const notation = NOTATIONS[(group - 1) / 3]![0];
    pairs.push({ cell, third: match[group + 2] || undefined, notation, line, start: match.index, end: PAIR.lastIndex });
  }
}

function addBare(text: string, line: number, pairs: Pair[]): void {
  BARE_NUMBERS.lastIndex = 0;
  for (let match = BARE_NUMBERS.exec(text); match; match = BARE_NUMBERS.exec(text)) {
    const numbers = match[0].split(/[ \t]+/);
    const cells: Cell[] = [];
    for (let at = 1; at < numbers.length; at += 2) cells.push([Number(numbers[at - 1]), Number(numbers[at])]);
    // A row of a grid, like `0 0 0 1 0 0`, may walk too, but it keeps to a few cells.
    if (numbers.length > 3) {
      const walks = numbers.length % 2 === 0 && walkingShare(cells) > MIN_LIST_SHARE;
      if (!walks || new Set(numbers).size < 3 || new Set(cells.map(String)).size < MIN_LIST_SHARE * cells.length)
        continue;
    }
    const third = numbers.length === 3 ? numbers[2] : undefined;
    const end = BARE_NUMBERS.lastIndex;
    for (const [at, cell] of cells.entries()) {
      pairs.push({ cell, third, notation: "bare", line, start: at === 0 ? match.index : end, end });
    }
  }
}

const PLAIN_PAIR = anyOf(NOTATIONS.slice(0, 4), "i");

/** Whether the text has a pair in brackets or with names, which no row of a wide drawing has. */
export function hasPair(text: string): boolean {
  return /[([<{=:行a-z]/i.test(text) && PLAIN_PAIR.test(text);
}

export function withoutPairs(text: string): string {
  return text.replace(PAIR, " @ ");
}

function loneCell(text: string): Cell {
  let first = 0;
  let number = 0;
  for (let at = 1; at < text.length - 1; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0) number = 10 * number + digit;
    else if (text[at] === ",") {
      first = number;
      number = 0;
    }
  }
  return [first, number];
}

export function findPairs(lines: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  for (let line = 0; line < lines.length; line++) {
    const text = lines[line]!;
    // The commonest line of all is read without the large pattern.
    if (LONE_PAIR.test(text)) {
      pairs.push({ cell: loneCell(text), third: undefined, notation: "brackets", line, start: 0, end: text.length });
      continue;
    }
    if (!TWO_NUMBERS.test(text)) continue;
    const before = pairs.length;
    if (!COMMAS_BETWEEN_PAIRS.test(text)) addPunctuated(text, line, pairs);
    if (pairs.length === before) addBare(text, line, pairs);
  }
  return pairs;
}
