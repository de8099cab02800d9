// Some programs draw the maze and then move the cursor back to draw the route on it.
export const ESCAPE = /\x1b(?:\[[0-?]{0,40}[@-~]|[c78]|\(B)/g;

/** Private-use characters stand for coloured ones: narrow ones from here, and wide ones from `FIRST_WIDE_COLOUR`. */
export const FIRST_COLOUR = 0xe000;
export const FIRST_WIDE_COLOUR = 0xe800;

const PLACES_CURSOR = /\x1b\[(?!1;1H)\d{1,3};\d{1,3}[Hf]/;
const PIECE = new RegExp(`\\x1b\\[(?:(\\d{1,3});(\\d{1,3}))?[Hf]|${ESCAPE.source}|[^]`, "gu");
const CLEARS = /^\x1b(?:\[[23]J|c)$/;

/** A Chinese console gives ■ and → two columns. */
export function isWide(symbol: string): boolean {
  const code = symbol.charCodeAt(0);
  return code > 0x7f && (code < FIRST_COLOUR || code >= FIRST_WIDE_COLOUR);
}

/** The text as it stands on the screen, with each screen that was cleared kept above the next. */
export function onScreen(output: string): string {
  if (!PLACES_CURSOR.test(output)) return output;

  const rows: string[][] = [];
  let [top, row, column, blanks] = [0, 0, 0, 0];
  for (const [piece, toRow = "1", toColumn = "1"] of output.matchAll(PIECE)) {
    if (piece === "\n") [row, column] = [row + 1, 0];
    else if (CLEARS.test(piece)) [top, row, column] = [rows.length, rows.length, 0];
    else if (piece.length > 1 && piece[0] === "\x1b") {
      if (/[Hf]$/.test(piece))
        [row, column] = [top + Math.max(0, Number(toRow) - 1), Math.max(0, Number(toColumn) - 1)];
    } else {
      blanks += Math.max(0, row - rows.length) + Math.max(0, column - (rows[row]?.length ?? 0));
      // Scattered writes could make the screen far larger than the text.
      if (blanks > 100_000 + 4 * output.length) return output;
      while (rows.length <= row) rows.push([]);
      const cells = rows[row]!;
      while (cells.length < column) cells.push(" ");
      if (cells[column + 1] === "") cells[column + 1] = " ";
      cells[column++] = piece;
      if (isWide(piece)) cells[column++] = "";
    }
  }
  return rows.map((cells) => cells.join("")).join("\n");
}
