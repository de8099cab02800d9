// From a grid as people paste it (spaced, packed, CSV, a C or Python literal) to rows with one character per cell.

export interface NumberedLine {
  readonly line: number;
  readonly text: string;
}

/** Such as `int maze[5][5] =`, up to where the literal opens. */
const DECLARATION = /^\s*[A-Za-z_][\w\s[\]<>:,*+]{0,80}=\s*(new\s+\w+\s*(\[\s*\]\s*)+)?(?=[{[(]|$)/;
const COMMENT = /(?<=^|[\s,;}\]])(\/\/|\/\*)(?=.{0,8}[\p{L}\p{N}]).*/u;
const BETWEEN_ROWS = /(?<=[}\])])[\s,]*(?=[{[(])/;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const PUNCTUATION = /[,;、{}[\]()]/g;
/** Such as `0.0, 1.0`, which spreadsheets and NumPy write. */
const DECIMALS = /^[\s[]*\d\.0+(e\+0+)?[\s,;]+\d\.0/i;
const FRACTION = /\.0+(e\+0+)?/gi;
const NOT_PLAIN = /[^01 \t,]/;
const SEPARATORS = /[\s,\u200b]/g;

/** One line may hold several rows of a literal, or none. Spaces stay, since they may be cells. */
function rowsOnLine(line: string): string[] {
  if (!NOT_PLAIN.test(line)) return [line];
  const uncommented = line.replace(COMMENT, "").replace(DECLARATION, "");
  const code = DECIMALS.test(uncommented) ? uncommented.replace(FRACTION, "") : uncommented;
  return code.split(BETWEEN_ROWS).flatMap((part) => {
    const quoted = Array.from(part.matchAll(QUOTED), (match) => match[1] ?? match[2]!);
    if (quoted.length === 0) return [part.replace(PUNCTUATION, "\t")];
    const areRows = quoted.every((text) => text.length > 1);
    return areRows ? quoted.map((text) => text.replace(PUNCTUATION, "\t")) : [quoted.join("")];
  });
}

/** Each symbol in the rows, the commonest first. */
export function symbolsIn(rows: readonly NumberedLine[]): string[] {
  const counts = new Uint32Array(0x20000);
  const seen: number[] = [];
  for (const { text } of rows) {
    for (let at = 0; at < text.length; at++) {
      const code = text.codePointAt(at)!;
      if (code > 0xffff) at++;
      if (counts[code]!++ === 0) seen.push(code);
    }
  }
  return seen.sort((a, b) => counts[b]! - counts[a]!).map((code) => String.fromCodePoint(code));
}

/** `replace` would leave each row as a chain of one-character strings, which is slow to read and to collect. */
export function withoutSpaces(rows: readonly NumberedLine[]): NumberedLine[] {
  return rows.map(({ line, text }) => ({ line, text: text.split(SEPARATORS).join("") }));
}

/** A blank line inside a drawing is a row with no walls, unless a paste has put one after every row. */
function withBlankRows(rows: readonly NumberedLine[]): readonly NumberedLine[] {
  const gapBefore = (at: number): number => (at === 0 ? 0 : Math.max(0, rows[at]!.line - rows[at - 1]!.line - 1));
  if (rows.length > 2 && rows.every((_, at) => at === 0 || gapBefore(at) > 0)) return rows;
  return rows.flatMap((row, at) => [...Array<NumberedLine>(gapBefore(at)).fill({ line: row.line - 1, text: "" }), row]);
}

/**
 * For a drawing whose open cells are spaces. Editors trim the ends of lines, so short rows are filled out.
 * An indent is kept as far as the stated `columns` need it.
 */
export function keepingSpaces(drawn: readonly NumberedLine[], columns = 0): NumberedLine[] {
  const spare = drawn.reduce((most, { text }) => Math.max(most, text.trimEnd().length - columns), 0);
  const indent = drawn.reduce((least, { text }) => Math.min(least, text.search(/\S/)), spare);
  const rows = withBlankRows(drawn);
  const trimmed = rows.map(({ line, text }) => ({ line, text: text.slice(indent).trimEnd() }));
  const width = trimmed.reduce((most, { text }) => Math.max(most, text.length), 0);
  return trimmed.map(({ line, text }) => ({ line, text: text.padEnd(width) }));
}

export function splitRows(lines: readonly NumberedLine[]): NumberedLine[] {
  return lines
    .flatMap(({ line, text }) => rowsOnLine(text).map((row) => ({ line, text: row })))
    .filter(({ text }) => /[^\s,]/.test(text));
}

/** A line of words, as opposed to a row with a slip in it, which must not be dropped in silence. */
function isTitle({ text }: NumberedLine, gridSymbols: readonly string[], width: number): boolean {
  const isCell = (symbol: string): boolean => gridSymbols.includes(symbol);
  const isMostlyCells = (items: readonly string[]): boolean => items.filter(isCell).length * 2 > items.length;
  const words = text.trim().split(/\s+/);
  if (isMostlyCells(Array.from(words.join(""))) || (words.length >= width && isMostlyCells(words))) return false;
  const symbols = Array.from(text.replace(/[\s\d]/g, ""));
  const foreign = symbols.filter((symbol) => !isCell(symbol) && !"SE".includes(symbol));
  return foreign.length > 1 && foreign.length * 2 > symbols.length && /\p{L}|^[-=]+$/u.test(foreign.join(""));
}

const SIZE = /^\s*(\d+)(?:[\s,x×*]+(\d+))?\s*$/;

/** The number of columns, if this line is a size. */
export function columnsOn(line: NumberedLine | undefined): number | undefined {
  const size = SIZE.exec(line?.text ?? "");
  return size ? Number(size[2] ?? size[1]) : undefined;
}

/** A line such as `5 7` or `5`, above a grid of that size. */
function statesSize([first, ...grid]: readonly NumberedLine[]): boolean {
  const size = SIZE.exec(first?.text ?? "");
  const width = withoutSpaces(grid.slice(0, 1))[0]?.text.replaceAll("-1", "#").length;
  if (!size || (/^[01\s,]{1,3}$/.test(size[0]) && size[0].replace(SEPARATORS, "").length === width)) return false;
  // In a drawing with no digits, spaces may be cells.
  const isDrawnWidth = (columns: number): boolean =>
    grid.every(({ text }) => !/\d/.test(text)) && grid.some(({ text }) => text.trimEnd().length === columns);
  const columns = Number(size[2] ?? size[1]);
  return Number(size[1]) === grid.length && (columns === width || isDrawnWidth(columns));
}

/** Separates the titles and the size line above a plain grid from the grid itself. */
export function splitHeading(rows: readonly NumberedLine[]): {
  heading: readonly NumberedLine[];
  grid: readonly NumberedLine[];
} {
  const lowerHalf = withoutSpaces(rows.slice(Math.floor(rows.length / 2)).slice(-20));
  const gridSymbols = symbolsIn(lowerHalf).slice(0, 2);
  const titles = Math.max(
    0,
    rows.findIndex((row) => !isTitle(row, gridSymbols, lowerHalf[0]!.text.length)),
  );
  const start = titles + Number(statesSize(rows.slice(titles)));
  return { heading: rows.slice(0, start), grid: rows.slice(start) };
}
