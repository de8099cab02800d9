import { ALPHABETS } from "./directions.ts";
import { memoizeText } from "./repeats.ts";

const DIRECTION = new RegExp(Object.values(ALPHABETS).join("|"), "gi");
const LETTER = /[A-Za-z\u00c0-\u1fff\u3040-\ud7af]/;
const NOT_WORDS = /[^A-Za-z\u00c0-\u1fff\u3040-\ud7af]+/g;
/** Words that may stand between two steps of one route. */
const FILLER =
  /\b(?:steps?|mov(?:e[sd]?|ing)|go(?:ing)?|walk|to|then|and|dir(?:ection)?|no|st|nd|rd|th|x|times|cells?)\b|移动|方向|然后|[第步向往朝走到再格个点一边移]/g;
const ROUTE = /path|route|solution|answer|result|\bway\b|路径|路线|线路|通路|走法|答案|结果/i;
/** "Visited cells", "DFS order", "入栈" */
const SEARCH =
  /visit|explor|expand|travers|\btrace|\btr(?:y|ie[sd])|prob(?:e|ing)|check|push|\bpop|queue|frontier|backtrack|dead.?end|debug|\bseen|closed|open (?:list|set|cells)|walls\b|obstacle|neighbou?r|(?:search|dfs|bfs) (?:order|log|path|process|history)|访问|遍历|探索|探查|试探|尝试|搜索(?:过|顺序|路径|轨迹)|过程|[入进出]栈|压入|弹出|[入出]队|回溯|回退|死路|死胡同|标记数组|障碍/i;
/** These make a heading a route's despite a word of searching: "Path found by backtracking". */
const OUTCOME = /final|shortest|found|最终|最短|到的|出栈|backtrack|回溯/i;
const MAX_LABEL = 200;

/** The words of a text without its numbers, directions and filler: what the lines of one print statement share. */
export function wordsOf(text: string): string {
  if (!LETTER.test(text.slice(-MAX_LABEL))) return "";
  const words = text.slice(-MAX_LABEL).replace(NOT_WORDS, " ");
  return words.replace(DIRECTION, "").toLowerCase().replace(FILLER, "").replaceAll(" ", "");
}

/** The text that introduces what starts at `column` of a line: the words before it, or else those just above. */
export function textAbove(lines: readonly string[], line: number, column: number): string {
  const before = lines[line]!.slice(Math.max(0, column - MAX_LABEL), column);
  if (wordsOf(before) !== "") return before;
  for (let above = line - 1; above >= Math.max(0, line - 3); above--) {
    if (LETTER.test(lines[above]!.slice(-MAX_LABEL))) return lines[above]!.slice(-MAX_LABEL);
    if (/\d/.test(lines[above]!)) break;
  }
  return "";
}

export type Label = "route" | "search" | null;

/** What a heading calls the thing below it. In "Visited 31 cells. Path:" the last clause that says anything decides. */
export function labelOf(heading: string): Label {
  for (const clause of heading.split(/[.,;:!。]/).reverse()) {
    const isRoute = ROUTE.test(clause);
    if (SEARCH.test(clause) && !(isRoute && OUTCOME.test(clause))) return "search";
    if (isRoute) return "route";
  }
  return null;
}

export interface Heading {
  readonly text: string;
  readonly words: string;
  readonly label: Label;
}

export const NO_HEADING: Heading = { text: "", words: "", label: null };

export function headingsIn(lines: readonly string[]): (line: number, column: number) => Heading {
  const read = memoizeText((text): Heading => ({ text, words: wordsOf(text), label: labelOf(text) }));
  return (line, column) => read(textAbove(lines, line, column).replace(/\d+/g, "0"));
}
