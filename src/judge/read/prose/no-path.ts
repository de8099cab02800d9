// Finds claims that there is no path: a negation near a word for a path, an exit or solving.
import type { JudgeOptions } from "../../../model/judgement.ts";
import { withoutPairs } from "../lists/pairs.ts";
import type { ProseLine } from "./lines.ts";
import { remarkPattern, shapeOf } from "./remarks.ts";
import { memoizeText } from "./repeats.ts";

export interface NoPathClaim {
  readonly line: number;
  readonly text: string;
}

const NEGATION =
  "(?:\\b(?:no|not|nothing|none|never|cannot|cant|unable|impossible|fail(?:ed|s|ure)?|without|zero)|n't)\\b";
const SUBJECT =
  "(?:paths?|routes?|ways?|solutions?|exits?|answers?|roads?|passages?|escape|goal|destination|target|maze|end)";
const SOLVING = "(?:solv|reach|escap|find|found|exist|possible|get (?:out|to|through|there)|go out|pass\\b|connect)";
/** The ways to say it that hold anywhere in an output. tests/judge/rules.test.ts has examples of each. */
export const NO_PATH_RULES = {
  negationThenSubject: `${NEGATION}[^.,;!]{0,30}?\\b(?:${SUBJECT}\\b|${SOLVING})`,
  subjectThenNegation: `\\b${SUBJECT}\\b[^.,;!]{0,40}?(?:${NEGATION}|\\b(?:null|blocked|unavailable|is empty)\\b)`,
  oneWord:
    "\\b(?:unsolv|insolv|insoluble|unreach|impossible|impassable|no[-_]?(?:path|way|solution|route|answer)|not_?found)",
  countOfZero: "\\b0 (?:paths|routes|solutions|ways)|(?:paths|routes|solutions|ways)(?: found)? ?(?::|=|is) ?0\\b",
  failureValue: `\\b(?:${SUBJECT}|solvable|solved|found|reachable|length|steps|distance)(?: exists?| found)? ?(?:[:=?]|is) ?(?:-1\\b|false|inf|undefined|\\[ ?\\])`,
  chineseNegationThenSubject:
    "(?:[没沒无無未]|不存在|[找搜寻]不[到着出]|不[能可])[^,.;!。]{0,16}?(?:[路解]|通道|出口|[终終][点點]|答案|方案|走法|[到抵][达達]|可达|走[出通到]|找到|通[过行]|逃|连通)",
  chineseSubjectThenNegation:
    "(?:路径|路线|通路|出路|出口|终点|迷宫|解)[^,.;!。]{0,8}?(?:不存在|不通|不可|[没无]有?$|未找到|没找到|找不到|失败|为空|是墙|被堵)",
  chineseSetPhrase:
    "走不[出到]|出不[去来了]|到不了|到达不了|不连通|死迷宫|[寻找探]路失败|(?:搜索|查找|求解|寻找)失败|(?<![\\d第])0 ?[条种]|(?:路径|路线|通路)(?:总?数量?|条数)[为是: ]{0,3}0(?!\\d)",
};
const STRONG = new RegExp(Object.values(NO_PATH_RULES).join("|"), "i");
/** A search also says these of single cells, so they count only as the program's last message. */
const WEAK = /dead.?end|\bstuck|trapped|blocked|\bfail(?:ed|ure)?\b|死胡同|死路|不通|失败|被困|困住|找不到|没找到/i;
const NOTHING = "(?:-1|no+|none|null|nil|false|undefined|inf(?:inity)?|Optional\\.empty|\\[ ?\\]|无|否|没有|不能|不行)";
/** A value that means failure, or a tuple of two such, like `(False, [])`. */
const LONE = new RegExp(`^(?:0|${NOTHING}|\\((?!-1, ?-1)${NOTHING}, ?(?:0|${NOTHING})\\))[.!。]?$`, "i");
const PROMPT = /enter|input|size|rows|col|输入|(?:[行列]|[起终]点|start|end) ?:|^>/i;
/** "File name: ", "迷宫文件：" */
const ASKS_FOR_FILE = /(?:file|文件)[^:?>.,]{0,20}[:?>]/i;
const ANSWER = /result|answer|output|path|solv|结果|路径|[是能]否/i;
/** A quick test that spares most lines the slower patterns. */
const HINT =
  /n[o']|can|un[ars]|i[mn][ps]|fail|without|zero|null|nil|false|undef|inf|dead|stuck|trap|block|empty|-1|\b0\b|\[ ?\]|[没沒无無未不否死败困空墙堵]/i;
/** A legend or a menu mentions failure without reporting it. */
const LEGEND =
  /\blegend\b|(?:^|[ ,;(])['"]?[^\s\w@]['"]? ?(?:[=:]|is\b)|(?:^|[ ,;(])['"]?\w['"]? ?=(?! ?-?\d)|^\d[.,)] ?\D|图例|的格子|(?<![\u4e00-\u9fff])[^\s\u4e00-\u9fff@)]['"]? ?[是为]|[01]['"]? ?不[能可通]/i;
/** An instruction mentions it too: "Prints -1 if there is no path". */
const SUPPOSES =
  /\b(?:if|whether|means?|marks|denotes?|represents?|indicates?|otherwise)\b|如果|若|是否|有无|有没有|能不能|否则|表示|代表/i;
/** "Not found" may be about a file, a command or one more route. */
const OF_SOMETHING_ELSE =
  /\b(?:press|file|directory|sh|no line|no such (?!path|route|way|solution)|module|command|(?:more|other|further|shorter|longer) (?:\w+ )?(?:paths?|routes?|ways?|solutions?|exits?|answers?|found)|yet)\b|文件|更[多短]|其[他它]/i;
/** In "no path for this file" the file is only where the maze came from. */
const SOURCE = /\b(?:for|in|from) (?:\w+ ){0,3}file\b|文件[中里]的?(?=迷宫)/gi;
const OF_SOLVING = /path|route|way|solution|solv|[路解]/i;
/** A search says these of one branch, and then goes on. */
const GOES_BACK = /(?<!after )\bbacktrack|回溯|回退|退回|后退/i;
const HERE = /(?<!from )\bhere\b|\b(?:more|other|further)\b/i;
const SUCCESS = /\b(?:found|reached|solved|success\w*|yes)\b|成功|[找走]到了?(?:出口|终点|路)|到达(?:出口|终点)/i;
/** "No path to (3,4)", "出口(3,4)不可达". Here `@` stands for a cell. */
const NAMES_AN_END = /exit|goal|start|entr|\bend\b(?<!dead.end)|\bto @|[出入]口|[起终]点|到达/i;
const MAX_SENTENCE = 300;
/** How many bare numbers an answer may come with, such as a count of visits and a time. */
const MAX_COUNTS = 3;
const MAX_BARE_LENGTH = 40;
const MAX_CLAIMS = 50;

/** Tests for the course's phrases and the program's own remarks. */
function knownWording({ noPathPhrases = [], noPathRemarks = [] }: JudgeOptions): (text: string) => boolean {
  if (noPathPhrases.length + noPathRemarks.length === 0) return () => false;
  const phrases = noPathPhrases.map((phrase) => phrase.normalize("NFKC").toLowerCase());
  const remarks = noPathRemarks.map((remark) => remarkPattern(remark));
  return memoizeText(
    (text) =>
      phrases.some((phrase) => text.normalize("NFKC").toLowerCase().includes(phrase)) ||
      remarks.some((remark) => remark.test(shapeOf(text, () => true))),
  );
}

/** The lines that say that the maze has no path. `lastListed` is the last line that has a coordinate. */
export function findNoPathClaims(
  prose: readonly ProseLine[],
  lastListed: number,
  options: JudgeOptions,
): NoPathClaim[] {
  const isKnown = knownWording(options);
  const noPathClaims: NoPathClaim[] = [];
  let isLastMessage = true;
  const [claimsLast, claimsEarlier] = [true, false].map((isLast) => memoizeText((text) => claimsNoPath(text, isLast)));
  for (let at = prose.length - 1; at >= 0 && noPathClaims.length < MAX_CLAIMS; at--) {
    const { line } = prose[at]!;
    const text = prose[at]!.text.slice(-MAX_SENTENCE).trim();
    if (text === "") continue;
    if (isKnown(text) || (HINT.test(text) && (isLastMessage && line >= lastListed ? claimsLast : claimsEarlier)!(text)))
      noPathClaims.push({ line, text });
    else if (isLastMessage && SUCCESS.test(text) && !/\bnot?\b|[没未不]/i.test(text)) isLastMessage = false;
  }
  // In a column of numbers, a 0 or a -1 is one more number.
  const isNumber = ({ text }: NoPathClaim): boolean => /^\s*-?\d+\s*$/.test(text);
  const isColumn =
    noPathClaims.some(isNumber) && new Set(prose.filter(isNumber).map(({ text }) => text)).size > MAX_COUNTS;
  return isColumn ? noPathClaims.filter((claim) => !isNumber(claim)) : noPathClaims;
}

/** Clauses are read one by one, so that an "if" or a "file" in one does not hide a plain "no path" in another. */
function reports(text: string, isLastMessage: boolean): boolean {
  if (LEGEND.test(text) || (!isLastMessage && (HERE.test(text) || GOES_BACK.test(text)))) return false;
  // Only the clauses after the last mention of backtracking say how the search ended.
  const clauses = text.split(/(?<=[,;!。]|\.(?!\w))/);
  const said = clauses.slice(clauses.findLastIndex((clause) => GOES_BACK.test(clause)) + 1);
  const isPlain = !SUPPOSES.test(text) && !OF_SOMETHING_ELSE.test(text);
  return said.some((clause, at) => {
    if (isPlain) return STRONG.test(clause) || (isLastMessage && WEAK.test(clause));
    const isSupposed = SUPPOSES.test(at === 0 || /[.!。]$/.test(said[at - 1]!) ? clause : text);
    return (
      !isSupposed &&
      !OF_SOMETHING_ELSE.test(OF_SOLVING.test(clause) ? clause.replace(SOURCE, "") : clause) &&
      STRONG.test(clause)
    );
  });
}

/** Whether a line says "no path" and little else, which a legend or a step of a trace does not. */
export function isBareClaim(text: string): boolean {
  return (
    LONE.test(text) ||
    (text.length <= MAX_BARE_LENGTH && !/[\d:="']/.test(text.replace("n't", "")) && claimsNoPath(text, false))
  );
}

/** Whether the claim could be about a single cell, or be a count of something else. */
export function isWeakClaim(text: string): boolean {
  return text === "0" || (!STRONG.test(text) && WEAK.test(text));
}

function claimsNoPath(text: string, isLastMessage: boolean): boolean {
  // Prompts without a line end pile up in front of the answer.
  const afterPrompt = text.slice(text.search(/[^:?>]*$/)).trim();
  const isPrompt = PROMPT.test(text) || ANSWER.test(text);
  if (LONE.test(text) || (isPrompt && LONE.test(afterPrompt) && !/time|count|visit|时|次/i.test(text)))
    return isLastMessage;
  const sentence = withoutPairs(text);
  // A remark on one cell is part of a trace, unless that cell is an end.
  const aboutOneCell = sentence.split("@").length === 2 && !NAMES_AN_END.test(sentence);
  if (aboutOneCell && !(isLastMessage && /reach|get to|走不?到/i.test(sentence))) return false;
  if (reports(sentence, isLastMessage)) return true;
  const [first, ...later] = sentence.split(/[.!:。] ?|\) ?|, ?(?=请|press|please)/i).filter((part) => part !== "");
  const last = later.at(-1);
  if (last === undefined) return false;
  const asksForKey = /press|please|[请按]/i.test(last);
  const followsPrompt = PROMPT.test(sentence) || (ASKS_FOR_FILE.test(sentence) && OF_SOLVING.test(last));
  return asksForKey ? reports(first!, isLastMessage) : followsPrompt && reports(last, isLastMessage);
}
