// What to type at a prompt of a program that draws its own maze. Words only put the replies in order: a reply that
// the program cannot take shows in its run, and the next is tried.

export const ENTRY_WORDS = /\b(?:entry|entrance|start|source|begin|origin)|入口|起点|起始/i;
export const EXIT_WORDS = /\b(?:exit|end|goal|dest|target|finish)|出口|终点|目标/i;

const SIZE = /size|rows?\b|col|width|height|dimen|\b[mn]\b|[行列宽高长阶]|大小|规模|尺寸/i;
const DENSITY = /densit|percent|probab|ratio|chance|密度|概率|比例|百分/i;
const YES_OR_NO = /\by(?:es)? ?(?:[/|,]|or) ?no?\b|是否/i;
const AGAIN = /again|another|more|continue|repeat|继续|再|重新/i;
const PAUSE = /press|any key|任意键|回车/i;
const OPTION = /(?<![\w.,-])(\d|[a-z](?=[.)\]]))(?: ?[-.、:：)）\]】]+ ?| )(\p{L}[^\d\n]{1,60})/giu;
const DRAWS = /rand|generat|creat|auto|new|随机|生成|自动|创建/i;
const SHOWS = /show|print|display|显示|打印|输出/i;
const SOLVES = /solv|path|route|search|find|[db]fs|求解|路径|搜索|寻|走/i;
const QUITS = /quit|exit|退出|结束/i;
const BY_HAND = /manual|file|type|手动|手工|文件|自定义/i;

/** Odd, as generators that dig need, and within an array of ten. */
const SIDE = 9;
const SMALL_SIDE = 7;
/** Stands for the next number of the entry and the exit. */
export const END_NUMBER = "{}";

export function endNumbersIn(lines: readonly string[]): number {
  return lines.join("").split(END_NUMBER).length - 1;
}

function optionsIn(prompt: string): { key: string; text: string }[] {
  const options = Array.from(prompt.matchAll(OPTION), ([, key, text]) => ({ key: key!, text: text! }));
  const isMenu =
    options.length > 1 && options.some(({ text }) => [DRAWS, SOLVES, QUITS].some((words) => words.test(text)));
  return isMenu || options.length > 2 ? options : [];
}

function menuReplies(prompt: string, typed: readonly string[], hasMaze: boolean): string[] {
  const options = optionsIn(prompt);
  const unused = options.filter(({ key, text }) => !typed.includes(key) && !QUITS.test(text) && !BY_HAND.test(text));
  const about = (words: RegExp): string[] => unused.filter(({ text }) => words.test(text)).map(({ key }) => key);
  if (!hasMaze) return [...new Set([DRAWS, SHOWS, SOLVES, /./].flatMap(about))];
  const hasSolved = options.some(({ key, text }) => typed.includes(key) && SOLVES.test(text));
  return hasSolved ? [] : about(SOLVES);
}

/** Likeliest first. None if the program has done its work. `typed` holds the replies so far. */
export function repliesTo(prompt: string, typed: readonly string[], hasMaze: boolean): string[] {
  const question = prompt.trimEnd().split("\n").at(-1)!;
  const left = 4 - endNumbersIn(typed);
  const gaps = typed.some((line) => line.includes(`${END_NUMBER},`)) ? [",", " "] : [" ", ","];
  const numbers = (count: number): string[] =>
    count > left ? [] : gaps.map((gap) => Array<string>(count).fill(END_NUMBER).join(gap));
  const ends = [...new Set([2, 1, 4].flatMap(numbers))];
  if (left % 4 !== 0) return ends;
  if (YES_OR_NO.test(question)) return hasMaze && AGAIN.test(question) ? [] : ["y", "1"];
  if (PAUSE.test(question)) return [""];
  if (optionsIn(prompt).length > 0 && !/坐标|coord/i.test(question)) return menuReplies(prompt, typed, hasMaze);
  if (hasMaze) return left === 0 || AGAIN.test(question) ? [] : [...ends, ""];
  if (ENTRY_WORDS.test(question) && left > 0) return ends;
  if (DENSITY.test(question)) return /0\.\d|0 ?(?:[-~]|to|and) ?1\b/.test(question) ? ["0.3", "30"] : ["30", "0.3"];
  const [one, two] = [`${SIDE}`, [`${SIDE} ${SIDE}`, `${SIDE},${SIDE}`]];
  const asksTwo = new Set(question.match(new RegExp(SIZE, "gi"))).size > 1;
  return [...(asksTwo ? [...two, one] : [one, ...two]), `${SMALL_SIDE}`, "1", ""];
}

/** Replies that may end a program which has done its work. */
export function farewellsTo(prompt: string): string[] {
  const quits = optionsIn(prompt).filter(({ text }) => QUITS.test(text));
  return quits.length > 0 ? quits.map(({ key }) => key) : ["n", "0"];
}
