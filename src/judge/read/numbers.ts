// Finds the number that an output gives as its answer. It goes by wording and place alone, never by the right value,
// so printing more numbers cannot help.
import type { Findings } from "./findings.ts";
import { withoutPairs } from "./lists/pairs.ts";
import { textAbove } from "./prose/labels.ts";
import { OTHER_COUNT, SHORTEST } from "./prose/lengths.ts";
import { MENU_ITEM, PROMPT, TIME_OR_DATE } from "./unread.ts";

/** How surely a number is meant as the answer, the least sure first. */
export const RANKS = { inSentence: 0, alone: 1, result: 2, named: 3, final: 4 } as const;

export interface StatedNumber {
  readonly value: number;
  readonly line: number;
  readonly rank: number;
  /** The words on both sides of it. */
  readonly words: string;
}

const NAMES = {
  length: /length|\blen\b|steps?\b|moves?\b|cells|dist|cost|长|步|距离|格/i,
  count:
    /paths|routes|ways|solutions|count|number of|total|\d ?(?:path|route|way|solution)|[条种]|方案|[径线法]总?数|个数|总数/i,
};
const FINAL = { length: SHORTEST, count: /total|in all|altogether|共|总/i };
/** Under `count`, these go with a length. Under `length`, these go with a count. */
const OTHER_ANSWER = {
  length:
    /\d ?(?:\w+ )?(?:paths|routes|ways|solutions|[条种])|(?:number of|total) (?:\w+ )?(?:paths|routes|ways|solutions)/i,
  count: /length|steps|moves|cells|长|步|距离/i,
};
/** A running time, or a tally of something else, whatever words come with it: "Total calls: 11". */
const STATISTIC = /\d ?(?:ms\b|毫秒)|(?:total|number of) (?:\w+ )?(?:calls|walls|rows|columns|backtracks|dead ends)/i;
const RESULT = /answer|\bans\b|result|output|答案|结果/i;
/** "Case #1:", "Path 2:", "第3条", "5x7" */
const ORDINAL_OR_SIZE =
  /\b(?:case|test|maze|path|route|solution|step) ?#?\d+ ?:|(?:路径|方案) ?\d+ ?:|第 ?\d+|#\d+|\d+ ?[x×*] ?\d+/gi;
const OF_INPUT =
  /\b(?:rows?|col(?:umn)?s?|size|start|entry|end|exit) ?[:=]? ?-?\d|\d ?(?:rows|col|m?s\b|sec|毫?秒|[行列])|[行列]数/i;
const CLAUSE = /[^,;!。()]+/g;
const NUMBER = /(?<![\w.])-?\d+(?:\.0+)?/g;
const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 400;

function rankOf(kind: "length" | "count", clause: string): number | null {
  const isFinal = FINAL[kind].test(clause);
  if (OTHER_ANSWER[kind].test(clause) || STATISTIC.test(clause)) return null;
  if (isFinal && (kind === "length" || NAMES.count.test(clause)) && !/so far|当前|目前|time|时/i.test(clause))
    return kind === "count" && OTHER_COUNT.test(clause) ? null : RANKS.final;
  if (OTHER_COUNT.test(clause)) return null;
  if (NAMES[kind].test(clause)) return RANKS.named;
  if (OF_INPUT.test(clause)) return null;
  return RESULT.test(clause) ? RANKS.result : /\p{L}/u.test(clause) ? RANKS.inSentence : RANKS.alone;
}

/** The line without cells, prompts, menus, times and numbering. */
function withoutOtherNumbers(text: string): string {
  return withoutPairs(text.slice(-MAX_LINE_LENGTH).replace(/(?<=\p{L}.{0,3}\b\d{1,3}),(?=\d{3}\b)/gu, ""))
    .replace(PROMPT, ";")
    .replace(MENU_ITEM, "")
    .replace(ORDINAL_OR_SIZE, ";")
    .replace(TIME_OR_DATE, (number) => (/\.0+$/.test(number) ? number : ""));
}

/** Each line that may state a number: its index, and its text without other numbers. */
function* linesWithNumbers(lines: readonly string[]): Generator<[number, string]> {
  for (const [line, printed] of lines.entries()) {
    if (!/\d/.test(printed) || (line >= MAX_LINES && line < lines.length - MAX_LINES)) continue;
    const text = withoutOtherNumbers(printed);
    const isTableRow = !/\p{L}/u.test(text) && (text.match(NUMBER)?.length ?? 0) > 1;
    if (!isTableRow) yield [line, text];
  }
}

/** Every number outside cells, prompts, menus and statistics. Null if there are more than `limit`. */
export function printedNumbers({ lines }: Findings, limit: number): Set<number> | null {
  const values = new Set<number>();
  for (const [, text] of linesWithNumbers(lines)) {
    const clauses = (text.match(CLAUSE) ?? []).filter((clause) => !STATISTIC.test(clause));
    for (const digits of clauses.join(";").match(NUMBER) ?? []) values.add(Number(digits));
    if (values.size > limit) return null;
  }
  return values;
}

/** The numbers that are most surely meant as the answer, in their order. */
export function statedNumbers({ maze, lines }: Findings): StatedNumber[] {
  const kind = maze.answer!;
  const stated: StatedNumber[] = [];
  for (const [line, text] of linesWithNumbers(lines)) {
    const above = /^\s*-?\d+\s*$/.test(lines[line]!) ? textAbove(lines, line, 0).replace(PROMPT, "") : "";
    const heading = /:\s*$/.test(above) && !/\d/.test(above) ? above : "";
    for (const clause of text.match(CLAUSE) ?? []) {
      let start = 0;
      const numbers = [...clause.matchAll(NUMBER)];
      for (const [at, { 0: digits, index }] of numbers.entries()) {
        // Between two numbers, the words belong to the second: "Length: 8 Visited: 20".
        const end = at === numbers.length - 1 ? clause.length : index + digits.length;
        const own = heading + clause.slice(start, end);
        const rank = /\p{L}/u.test(own) || at === 0 ? rankOf(kind, own) : (stated.at(-1)?.rank ?? null);
        if (rank !== null) stated.push({ value: Number(digits), line, rank, words: own.replace(/\P{L}/gu, "") });
        start = end;
      }
    }
  }
  const best = stated.reduce((most, { rank }) => Math.max(most, rank), 0);
  return stated.filter(({ rank }) => rank === best);
}
