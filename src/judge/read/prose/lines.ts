import { ESCAPE, FIRST_COLOUR, FIRST_WIDE_COLOUR, onScreen } from "./screen.ts";

/** A line with more on it than coordinates. */
export interface ProseLine {
  readonly text: string;
  readonly line: number;
  /** Where its last pair ends, or 0. */
  readonly listed: number;
}

const COLOUR = /\x1b\[([\d;]{0,40})m/g;
const COLOURED_PIECE = new RegExp(`${COLOUR.source}|${ESCAPE.source}|[^\\n]`, "gu");
/** Carriage returns, byte order marks and variation selectors take no room. */
const INVISIBLE = /\r|\ufeff|\ufe0e|\ufe0f|\u200b|\0/g;
const FULL_WIDTH = /[\uff01-\uff5e\u3000\u00a0【】〈〉《》、’]/g;
const LOOKALIKES: Readonly<Record<string, string>> = {
  "\u3000": " ",
  "\u00a0": " ",
  "【": "[",
  "】": "]",
  "〈": "<",
  "〉": ">",
  "《": "<",
  "》": ">",
  "、": ",",
  "’": "'",
};

/** Indented JSON gives each number of a cell a line of its own, as do some programs. */
const SPREAD_PAIR =
  /[[{](?:\n {1,12}(?:"\w{1,12}": )?"?-?\w{1,12}"?,?){2,3}\n {0,12}[\]}],?|\b(?:x|row) ?[=:] ?\d{1,5}\n(?:y|col) ?[=:] ?\d{1,5}$/gm;

function onOneLine(spread: string): string {
  return spread.replace(/\n */g, " ") + spread.replace(/[^\n]/g, "");
}

/** NumPy prints each number of a tuple as `np.int64(3)`. */
const WRAPPED_NUMBER = /np\.u?int\d{1,2}\((-?\d{1,5})\)/g;

/** A row of `console.table` or of a Markdown table that is narrow enough to be a cell. */
const TABLE_ROW = /^[|│](?: {1,12}-?\d{1,5} {1,12}[|│]){2,3}$/gm;

const BEYOND_TUPLES = /[^\d\n (),>-]/;

/** The lines as a terminal shows them, without colour. */
export function linesOf(output: string): string[] {
  if (!BEYOND_TUPLES.test(output)) return output.split("\n");
  const visible = output.replace(INVISIBLE, "");
  const plain = visible.includes("\x1b") ? onScreen(visible.replace(COLOUR, "")).replace(ESCAPE, "") : visible;
  return plain
    .replace(WRAPPED_NUMBER, "$1")
    .replace(SPREAD_PAIR, onOneLine)
    .replace(TABLE_ROW, (row) => row.replace(/[|│]/g, " "))
    .split("\n");
}

/** The same lines, with one character for each pairing of a colour and a character. Null if there is no colour. */
export function colouredLinesOf(output: string): string[] | null {
  if (!output.includes("\x1b[")) return null;
  const standIns = new Map<string, string>();
  let style = "";
  let fillsBlanks = false;
  const paint = (piece: string, codes: string | undefined): string => {
    if (codes !== undefined) {
      style = /^(?:0*|39|49)$/.test(codes) ? "" : codes;
      fillsBlanks = /(?:^|;)(?:7|4[0-8]|10[0-7])(?:;|$)/.test(style);
    }
    if (piece[0] === "\x1b") return codes === undefined ? piece : "";
    if (style === "" || (piece === " " && !fillsBlanks)) return piece;
    const first = piece > "\x7f" ? FIRST_WIDE_COLOUR : FIRST_COLOUR;
    if (!standIns.has(style + piece)) {
      // A hash, so that a mark is the same character in each of a program's outputs.
      const hash = (style + piece).split("").reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 2039, 0);
      standIns.set(style + piece, String.fromCharCode(first + hash));
    }
    return standIns.get(style + piece)!;
  };
  return onScreen(output.replace(INVISIBLE, "").replace(COLOURED_PIECE, paint)).replace(ESCAPE, "").split("\n");
}

export function withAsciiPunctuation(line: string): string {
  return line.replace(FULL_WIDTH, (wide) => LOOKALIKES[wide] ?? String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

/** A long text cut down to its start and its end, which is where a program puts its answer. */
export function bothEnds(text: string, maxLength: number, joiner: string): string {
  return text.length > maxLength ? text.slice(0, maxLength / 2) + joiner + text.slice(-maxLength / 2) : text;
}
