// When no answer was found, tells whether the output may still hold one, in a notation that the reader does not know.
import type { Maze } from "../../maze/maze.ts";
import type { Findings } from "./findings.ts";
import { findPairs } from "./lists/pairs.ts";
import { bothEnds } from "./prose/lines.ts";

/** Fewer numbers or tokens than this are as likely a size, a count or a time. */
const MIN_ITEMS = 4;
/** Moves use few different words, and repeat them. */
const MAX_KINDS = 12;
const MAX_DISTINCT_SHARE = 0.6;
const MAX_SCANNED = 20_000;
export const PROMPT =
  /(?:\b(?:enter|input|choose|select|press|type)\b|输入|选择)[^:?\n]{0,120}[:?]?|\b(?:row|line) ?\d+ ?:|第\d+行 ?:|\w*(?:\[\d+\]){2} ?[=:](?! ?\d)/gi;
export const MENU_ITEM = /(?<![^\s*|])[[(]?\d[.):\]-]+ ?(?=\p{L})/gu;
export const TIME_OR_DATE = /\d+\.\d+(?:e-?\d+)?|\d{4}[-/]\d\d?[-/]\d\d?|\d\d:\d\d:\d\d/g;

/** Blanks the size and the two ends, which a program may repeat from its input in any numbering. */
function withoutEchoedInput({ rows, columns, entry, exit }: Maze, line: string): string {
  const ends = exit === "border" ? [entry] : [entry, exit];
  const known = [[rows, columns] as const, ...ends].flatMap(([row, column]) =>
    [0, 1, 2].flatMap((base) => [`${row + base} ${column + base}`, `${column + base} ${row + base}`]),
  );
  const numbers = line.match(/\d+/g) ?? [];
  const isEcho =
    numbers.length <= 6 &&
    numbers.every((number, at) => at % 2 === 1 || known.includes(`${number} ${numbers[at + 1]}`));
  return isEcho ? line.replace(/\d+/g, "") : line;
}

/** Several numbers with the same words before them, or with none, or one long string of digits. */
function hasRunOfNumbers(lines: readonly string[]): boolean {
  const text = lines.join("\n");
  const counts = new Map<string, number>();
  let previous = 0;
  for (const { index, 0: digits } of text.matchAll(/\d+/g)) {
    const words = text.slice(previous, index).replace(/\P{L}/gu, "");
    counts.set(words, (counts.get(words) ?? 1) + 1);
    previous = index + digits.length;
  }
  return [...counts.values()].some((count) => count >= MIN_ITEMS) || /(?:^|: ?)[0-8]{5,} *$/m.test(text);
}

/** Whether a few tokens recur in no fixed order. Directions do; a menu printed in a loop does not. */
function isLikeMoves(tokens: readonly string[]): boolean {
  const kinds = new Set(tokens).size;
  if (tokens.length < MIN_ITEMS || kinds < 2 || kinds > Math.min(MAX_KINDS, MAX_DISTINCT_SHARE * tokens.length))
    return false;
  const isPeriod = (period: number): boolean =>
    tokens.every((token, at) => at < period || at === tokens.length - 1 || token === tokens[at - period]);
  return !Array.from({ length: Math.min(24, tokens.length >> 2) }, (_, at) => at + 1).some(isPeriod);
}

function hasUnknownMoves(lines: readonly string[]): boolean {
  const isSpelt = (line: string): boolean => {
    const answer = line.slice(line.lastIndexOf(":") + 1).trim();
    const letters = answer.match(/[\p{L}<>^\u2190-\u21ff\u2b00-\u2b0f]/gu) ?? [];
    const isPacked = new Set(letters).size <= Math.min(4, letters.length / 2) && !/^[<>]*$/.test(letters.join(""));
    return (
      isLikeMoves(answer.match(/\p{L}+/gu) ?? []) ||
      (isPacked && isLikeMoves(letters)) ||
      /(?:[a-z]\d+ ?){2}|(?:\d+[a-z] ?){3}/i.test(answer)
    );
  };
  const worded = lines.map((line) => line.replace(/\P{L}/gu, "")).filter((words) => words !== "");
  const repeated = worded.filter((words) => worded.indexOf(words) !== worded.lastIndexOf(words));
  return [...new Set(lines)].some(isSpelt) || (repeated.length > MIN_ITEMS && isLikeMoves(repeated));
}

/** Whether three different rows of symbols come together. The rows of a banner's frame are all alike. */
function hasUnknownGrid(lines: readonly string[]): boolean {
  const isRow = (line: string): boolean =>
    line.length >= MIN_ITEMS && new Set(line).size > 1 && new Set(line.match(/\p{L}/gu)).size <= 3;
  const rows = new Set<string>();
  for (const line of lines) {
    if (isRow(line)) rows.add(line);
    else rows.clear();
    if (rows.size >= 3) return true;
  }
  return false;
}

export function mayHideAnswer({ maze, lines, moves, drawings, truncated }: Findings): boolean {
  if (truncated || drawings.line >= 0) return true;
  if (moves.some(({ tokens }) => tokens.flatMap(({ steps }) => steps).length >= MIN_ITEMS)) return true;
  const rest = bothEnds(lines.join("\n"), MAX_SCANNED, "\n")
    .replace(PROMPT, "")
    .replace(MENU_ITEM, "")
    .replace(TIME_OR_DATE, (number) => (number.endsWith(".0") ? number : ""))
    .split("\n")
    .map((line) => withoutEchoedInput(maze, line).trim())
    .filter((line) => line !== "");
  const distinct = [...new Set(rest)];
  return (
    findPairs(distinct).length > 2 ||
    hasRunOfNumbers(distinct) ||
    isLikeMoves(rest.filter((line) => /^\d+$/.test(line))) ||
    hasUnknownMoves(rest) ||
    hasUnknownGrid(rest)
  );
}
