import { withoutPairs } from "../lists/pairs.ts";
import { bothEnds, type ProseLine } from "./lines.ts";
import { memoizeText } from "./repeats.ts";

export interface StatedLength {
  readonly value: number;
  readonly line: number;
  /** Whether it can only be the length of a route. "Steps" alone may count the steps of the search. */
  readonly clear: boolean;
  /** It is called the shortest, so it may belong to a search whose route is not printed. */
  readonly ofShortest: boolean;
}

const MEASURE = /length|\blen\b|steps|moves|cells|distance|cost|nodes|squares|points|长|步|距离|格|[结节]点|个点|点数/i;
const NUMBER = "(\\d{1,8})(?:\\.0+)?(?![.,]?\\d)";
/** "Length: 12", "Length of path 2 is 12", "步数为12" */
const BEFORE_NUMBER = new RegExp(
  `(?:length|\\blen\\b|steps|moves|cells|distance|cost|长度?|步[数长]|距离|格子?数|点个?数)(?:[^\\d,;.。-]{0,40}\\d{1,4} ?(?::|=|is|为|是)(?= ?\\d))?[^\\d,;.。-]{0,40}${NUMBER}`,
  "gi",
);
/** "12 steps", "共12步", but not "第12步" */
const AFTER_NUMBER = new RegExp(
  `(?<![\\d第.-]|第 )${NUMBER} ?(?:steps?|moves?|cells?|nodes|squares|points|步|个?格|个[结节]?点)`,
  "gi",
);
/** "Visited 31 cells", "Maze length: 8", "搜索了31步" */
export const OTHER_COUNT =
  /visit|explor|expand|search(?:ed| steps)|check|tri(?:ed|es)|open|wall|time|queue|stack|max|longest|average|enter|input|(?:maze|grid|row|side|list|array)(?:'s)? (?:length|size)|of (?:the )?(?:maze|grid)|width|访问|遍历|探索|搜索(?:了|步|过)|尝试|扩展|回溯|时|边长|迷宫的?长|宽|输入|队列|栈|最长|最大|平均/i;
const LENGTH = /length|\blen\b|长/i;
export const SHORTEST = /shortest|minim|fewest|optimal|best|最[短少小优]/i;
const OF_ROUTE =
  /(?:path|route|solution) (?:has|takes|is|of|with|contains|steps)|(?:in|on|of) (?:the )?(?:path|route)|(?:path|route) ?\(|路[径线]/i;
/** The words that a plain statement of a route's length uses. With any other word, it may count something else. */
const PLAIN_WORDS = new RegExp(
  [
    "\\b(?:paths?|routes?|solution|way|answer|result|maze|length|len|steps?|moves?|cells?|distance|nodes|squares|points",
    "shortest|minimum|minimal|min|fewest|optimal|best|final|total|overall|whole|full|number|count|long",
    "found|solved|reached|has|have|had|is|was|are|takes?|took|taken|needs?|needed|required|contains|equals",
    "the|an?|this|that|its?|s|my|your|our|we|i|there|of|in|on|with|and|from|to|for|by|through|using",
    "start|entry|entrance|source|exit|end|goal|destination|target|bfs|dfs|[udlr]{2,}|[nsew]{2,})\\b",
    "最[短少小优终]|路[径线程]|通路|迷宫|长度?|步[数长]?|距离|格子?|[结节]点|[入出]口|[起终]点|找到|需要|经过|[深广]度优先|如下",
    "[的为是共总一有该此这本条第个数点从到了走需其中得所解]",
  ].join("|"),
  "gi",
);
const MAX_SENTENCE = 200;

function isPlainlyWorded(clause: string): boolean {
  return !/\p{L}/u.test(clause.replace(/([a-z])_?(Len|Steps)|_/g, "$1 $2").replace(PLAIN_WORDS, ""));
}

function lengthsOn(text: string): Omit<StatedLength, "line">[] {
  const found = new Map<number, Omit<StatedLength, "line">>();
  for (const pattern of [AFTER_NUMBER, BEFORE_NUMBER]) {
    for (const match of text.matchAll(pattern)) {
      const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
      const clause = /[^,;.!。\d]*$/.exec(before)![0].replace(/.*(?:enter|input|输入)[^:]*:/i, "") + match[0];
      if (OTHER_COUNT.test(clause + /^ ?[a-z]{0,10}/i.exec(after)![0].replace(/time/i, ""))) continue;
      // "Moves: 1. up" and "steps: 0 0" start a list.
      if (pattern === BEFORE_NUMBER && /^(?:[.):] ?[a-z@]|[ ,]+\d|->)/i.test(after) && !LENGTH.test(match[0])) continue;
      const ofShortest = SHORTEST.test(clause);
      const isOfRoute = LENGTH.test(clause) || ofShortest || OF_ROUTE.test(clause);
      const clear = isOfRoute && isPlainlyWorded(`${clause} ${/^[^,;.!。:(@\d]*/.exec(after)![0]}`);
      const value = Number(match[1]);
      if (!found.get(value)?.clear) found.set(value, { value, clear, ofShortest });
    }
  }
  return [...found.values()];
}

export function findLengths(prose: readonly ProseLine[]): StatedLength[] {
  const read = memoizeText((text) => {
    const ends = bothEnds(withoutPairs(text).replace(/@[-@ ,>]*/g, "@ "), MAX_SENTENCE, ";");
    return /\d/.test(ends) ? lengthsOn(ends) : [];
  });
  const measured = prose.filter(({ text }) => MEASURE.test(text));
  return measured.flatMap(({ text, line }) => read(text).map((length) => ({ ...length, line })));
}

/** A number on a line of its own, next to the route. It is clearly a length only in the contest format: `YES`, number, route. */
export function bareLengths(lines: readonly string[], first: number, last: number): StatedLength[] {
  return [first - 1, last + 1].flatMap((line) => {
    const text = lines[line]?.trim() ?? "";
    if (!/^\d{1,8}$/.test(text)) return [];
    const opens = line < first && line <= 1 && (line === 0 || /^yes\W*$/i.test(lines[0]!));
    return [{ value: Number(text), line, clear: opens && Number(text) > 1, ofShortest: false }];
  });
}
