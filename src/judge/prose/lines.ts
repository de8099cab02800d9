const ESCAPE = /\x1b(?:\[[0-?]{0,40}[@-~]|[c78]|\(B)/g;
const COLOURED_PIECE = /\x1b\[([\d;]{0,40})m|\x1b(?:\[[0-?]{0,40}[@-~]|[c78]|\(B)|[^\r\n]/gu;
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

/** Private-use characters stand for coloured ones: narrow ones from here, and wide ones from `FIRST_WIDE_COLOUR`. */
export const FIRST_COLOUR = 0xe000;
export const FIRST_WIDE_COLOUR = 0xe800;

/** Indented JSON gives each number of a cell a line of its own. */
const SPREAD_PAIR = /[[{](?:\n {1,12}(?:"\w{1,12}": )?"?-?\w{1,12}"?,?){2,3}\n {0,12}[\]}],?/g;

function onOneLine(spread: string): string {
  return spread.replace(/\n */g, " ") + spread.replace(/[^\n]/g, "");
}

/** The lines as a terminal shows them, without colour. */
export function linesOf(output: string): string[] {
  const plain = output.includes("\x1b") ? output.replace(ESCAPE, "") : output;
  return plain.replace(INVISIBLE, "").replace(SPREAD_PAIR, onOneLine).split("\n");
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
    if (piece[0] === "\x1b") return "";
    if (style === "" || (piece === " " && !fillsBlanks)) return piece;
    const first = piece > "\x7f" ? FIRST_WIDE_COLOUR : FIRST_COLOUR;
    if (!standIns.has(style + piece)) {
      // A hash, so that a mark is the same character in each of a program's outputs.
      const hash = (style + piece).split("").reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 2039, 0);
      standIns.set(style + piece, String.fromCharCode(first + hash));
    }
    return standIns.get(style + piece)!;
  };
  return output.replace(INVISIBLE, "").replace(COLOURED_PIECE, paint).split("\n");
}

export function withAsciiPunctuation(line: string): string {
  return line.replace(FULL_WIDTH, (wide) => LOOKALIKES[wide] ?? String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}
