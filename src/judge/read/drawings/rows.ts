// Picks out the lines that could be rows of a drawing, and cuts them into cells.
import { hasPair } from "../lists/pairs.ts";
import { withAsciiPunctuation } from "../prose/lines.ts";
import { isWide } from "../prose/screen.ts";

export interface TextRow {
  readonly text: string;
  /** The first and last line of the output that it takes up. */
  readonly line: number;
  readonly lastLine: number;
  /** The words that were on its line. */
  readonly label: string;
  /** Filled in when first needed. */
  words?: readonly string[];
  narrow?: string;
  wide?: string;
}

const LETTERS = /[A-Za-z]{2,}|[\u4e00-\u9fff\uac00-\ud7af]{2,}/g;
const MARK_LETTERS = /^(?:[Tt]rue|[Ff]alse|(?!DOWN)[xovsewpbXOVSEWPBUDLRN]+)$/;
const MARK_CHARACTERS = /[墙路口囗回国田鼠起终始上下左右东南西北叉空人]/g;
const END_LABEL = /^(?:in|out|start|end|exit|entry|entrance|goal|[入出]口|[起终]点)$/i;
const MOVES = /^[ \t]*(?:(?:[UDLR][ ,]*){3,}|(?:[NSEW][ ,]*){3,}|[udlr]+|(?:[上下左右] *){3,})$/;
const FEW_NUMBERS = /^[ \t]*-?\d{1,5}(?:[ \t,:]{1,8}-?\d{1,5}){1,2}[ \t]*$/;
const ROW_NUMBER = /^ {0,3}\d{1,3} ?[:：](?=\s)/;
const POINTER = / (?:<?-{1,3}>?|[←→]) ?$/;
const LEGEND_KEY = /(?<=\S ?\S) {2,12}\S{1,2} ?[-=:：]? ?$/;
const SIZE = /^ ?\d{1,4} ?[x×*] ?\d{1,4} ?$/;
const QUOTED_BLANK = /(?<=\[|, |\[ )' '(?=,| ?\])/g;
/** What makes a short word a label: the `:` of `Row 1:`. */
const LABEL_COLON = /^ ?\d{0,3}[:：]/;
/** `0: open`, `0表示通路` */
const EXPLAINS = /[:：]|表示/;
/** What a prompt has after its last word: ` (0/1):`, `?`, ` ->`. */
const PROMPT_END = /^(?:[^:：]{0,12}[:：]|[?？!！。)）]| ?-{0,3}>)?/;
/** The dots of `Path found....` are no cells. */
const TRAILS_OFF = /^[.!…]+\s*$/;
const SENTENCE_GOES_ON = /^ [a-z]{2}|^ ?[(（]/;
const OPENS_PAIR = /\( ?\d/;
/** `Enter cells like (0,0): ` */
const ENDS_IN_EXAMPLE = /\)[^\d]*$/;
/** `1 0 1`: one cell between the two sides of a ring of walls. */
const RINGED_CELL = /^\s*(\d) \d \1\s*$/;
/** `0 1 2` or `1 2 3` above a drawing, and the number before each of its rows. */
const TOP_RULER = /^\s*(?:(0)\s+1\s+2|1\s+2\s+3)\b/;
const SIDE_RULER = /^ {0,4}(\d{1,4})\s/;
/** `Path:`, `solution` */
const NEW_HEADING = /[:：]|[a-z]{6}/;
/** A row of up to this many cells can look like a pair, a triple or a label. */
const NARROW = 3;
/** A row made of letters has few different characters, and repeats them. */
const LETTER_ROW = { maxDistinct: 6, minRepeats: 1.5 };
/** Enough of a line to tell what it is. */
const MAX_SCANNED = 200;

function isProse(word: string): boolean {
  if (END_LABEL.test(word)) return true;
  if (word < "\x7f") return !MARK_LETTERS.test(word) && new Set(word.slice(0, 12)).size >= 3;
  return 2 * word.replace(MARK_CHARACTERS, "").length > word.length && new Set(word.slice(0, 12)).size >= 2;
}

/**
 * Strips the words around a row: a prompt, its number, a label like `In ->`, a legend or the next message. Returns null
 * if the line is only prose.
 */
function withoutWords(text: string, next: string, columns: number): string | null {
  let [first, end, isLabel] = [-1, 0, false];
  LETTERS.lastIndex = 0;
  for (let match = LETTERS.exec(text); match; match = LETTERS.exec(text)) {
    if (!isProse(match[0]) && !LABEL_COLON.test(text.slice(LETTERS.lastIndex, LETTERS.lastIndex + 5))) continue;
    if (first < 0) first = match.index;
    [end, isLabel] = [LETTERS.lastIndex, END_LABEL.test(match[0])];
  }
  if (first < 0) return columns > NARROW ? text.replace(ROW_NUMBER, "") : text;
  const maxDistinct = Math.min(LETTER_ROW.maxDistinct, text.length / LETTER_ROW.minRepeats);
  if (!isLabel && !EXPLAINS.test(text) && new Set(text.slice(0, MAX_SCANNED)).size <= maxDistinct) return text;
  if (first >= columns && first > text.length - end && (isLabel || columns > NARROW))
    return text.slice(0, first).replace(isLabel ? POINTER : LEGEND_KEY, "");
  if (TRAILS_OFF.test(text.slice(end))) return null;
  end += PROMPT_END.exec(text.slice(end, end + 14))![0].length;
  if (text.length - end < columns || SENTENCE_GOES_ON.test(text.slice(end, end + 3))) return null;
  if (isLabel && text[end - 1] === ">") return " ".repeat(end) + text.slice(end);
  return text.slice(text[end] === " " && text.length - end > next.length ? end + 1 : end);
}

function rowOn(line: string, next: string, columns: number): string | null {
  if (line[0] === "(") return null;
  const text = withoutWords(line, next, columns);
  if (text === null || (text !== line && SIZE.test(text)) || MOVES.test(text.slice(0, MAX_SCANNED))) return null;
  if (columns > 1 && columns <= NARROW) return OPENS_PAIR.test(text) ? null : text;
  const label = withAsciiPunctuation(line.slice(0, line.indexOf(text)).slice(-MAX_SCANNED));
  // A prompt may hold an example, with the first row after it.
  const tested = ENDS_IN_EXAMPLE.test(label) || ROW_NUMBER.test(label + " ") ? text : line;
  const isPair = hasPair(withAsciiPunctuation(tested.slice(-MAX_SCANNED)));
  return isPair || (FEW_NUMBERS.test(text) && !(columns === 1 && RINGED_CELL.test(text))) ? null : text;
}

/** An array of arrays may be on one line, and Node spreads one long array over several. */
function arrayRows(lines: readonly string[], line: number, columns: number): TextRow[] {
  const text = lines[line]!;
  if (text.trim() === "[") {
    let lastLine = line + 1;
    while (lastLine < lines.length && !/[[\](){}]/.test(lines[lastLine]!)) lastLine++;
    if (!/^\s*\],?$/.test(lines[lastLine] ?? "")) return [];
    const parts = lines.slice(line + 1, lastLine).map((part) => part.trim());
    return [{ text: parts.join(" "), line, lastLine, label: "" }];
  }
  const start = columns > NARROW ? text.search(/\[ ?\[/) : -1;
  const parts = start < 0 ? [] : text.slice(start).split(/\], ?\[/);
  if (parts.length < 2 || parts[0]!.split(",").length < columns) return [];
  return parts.map((part) => ({ text: part.replace(/[[\]]/g, ""), line, lastLine: line, label: text.slice(0, start) }));
}

/** Blanks the numbers above and beside a drawing, which would put the maze off centre. */
function withoutRulers(block: TextRow[], rows: number): TextRow[] {
  for (let top = 0; top + rows < block.length; top++) {
    const first = TOP_RULER.exec(block[top]!.text);
    if (!first) continue;
    const numbered: number[] = [];
    for (let at = top + 1; at < block.length && at <= top + 2 * numbered.length + 2; at++) {
      const number = SIDE_RULER.exec(block[at]!.text)?.[1];
      if (Number(number) === numbered.length + (first[1] ? 0 : 1)) numbered.push(at);
    }
    if (numbered.length < Math.max(rows, 3)) continue;
    for (const at of numbered)
      block[at] = { ...block[at]!, text: block[at]!.text.replace(/\d+/, (digits) => " ".repeat(digits.length)) };
    block[top] = { ...block[top]!, text: "" };
    top = numbered.at(-1)!;
  }
  return block;
}

/** Stretches of rows with no prose or coordinates between them. */
export function findBlocks(lines: readonly string[], rows: number, columns: number): TextRow[][] {
  const blocks: TextRow[][] = [];
  let block: TextRow[] = [];
  const close = (): void => {
    if (block.length >= rows) blocks.push(withoutRulers(block, rows));
    if (block.length > 0) block = [];
  };
  for (let line = 0; line < lines.length; line++) {
    const whole = lines[line]!;
    if (whole === "") {
      if (block.at(-1)?.text) block.push({ text: "", line, lastLine: line, label: "" });
      continue;
    }
    const arrays = whole.includes("[") ? arrayRows(lines, line, columns) : [];
    if (arrays.length > 0) {
      for (const row of arrays) block.push(row);
      line = arrays[0]!.lastLine;
      continue;
    }
    const text = rowOn(whole, lines[line + 1] ?? "", columns);
    const isAfter = text !== null && whole.startsWith(text);
    const label = text === null ? "" : isAfter ? whole.slice(text.length) : whole.slice(0, -text.length);
    // Words can stand before the first row, or before every row.
    const interrupts = !isAfter && block.at(-1)?.label === "" && NEW_HEADING.test(label);
    if (text === null || interrupts) close();
    if (text !== null) block.push({ text: text.replace(QUOTED_BLANK, "'_'"), line, lastLine: line, label });
  }
  close();
  return blocks;
}

const WORD_GAP = /[\s,;|│[\]'"]+|-{2,}>?|(?<=[A-Z*])-(?=[A-Z*])/;
const NOT_ASCII = /[^\0-\x7f]/;

export function wordsIn(row: TextRow): readonly string[] {
  return (row.words ??= row.text.split(WORD_GAP).filter((word) => word !== ""));
}

/** The row with one character for each column of the screen. */
export function columnsOf(row: TextRow, wide: boolean): string {
  if (row.narrow === undefined) {
    let text = row.text;
    if (text.includes("\t")) {
      text = text
        .split("\t")
        .map((part, at, all) => (at < all.length - 1 ? part.padEnd((part.length | 7) + 1) : part))
        .join("");
    }
    row.narrow = row.wide = text;
    if (NOT_ASCII.test(text)) {
      // An emoji is folded into one private character.
      row.narrow = text.replace(/[\ud800-\udbff]([\udc00-\udfff])/g, (_, low: string) =>
        String.fromCharCode(low.charCodeAt(0) + 0x1400),
      );
      row.wide = row.narrow.replace(/[^\0-\x7f]/g, (symbol) => (isWide(symbol) ? `${symbol} ` : symbol));
    }
  }
  return wide ? row.wide! : row.narrow;
}
