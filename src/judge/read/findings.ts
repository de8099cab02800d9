// The first step: what is in the text, by form and place. It does not depend on the dialect.
import type { Maze } from "../../maze/maze.ts";
import { type Drawings, drawingsOf } from "./drawings/drawings.ts";
import { findGrids, type DrawnGrid } from "./drawings/grids.ts";
import { isPlain } from "./drawings/marks.ts";
import type { JudgeOptions } from "../../model/judgement.ts";
import { withIndexesSpelt } from "./lists/indexes.ts";
import { findPairs, type Pair } from "./lists/pairs.ts";
import { findSequences, type PairSequence } from "./lists/sequences.ts";
import { withDigitsSpelt } from "./moves/digits.ts";
import { findMoves, type MoveSequence } from "./moves/sequences.ts";
import { withTurnsSpelt } from "./moves/turns.ts";
import { findLengths, type StatedLength } from "./prose/lengths.ts";
import { colouredLinesOf, linesOf, type ProseLine, withAsciiPunctuation } from "./prose/lines.ts";
import { type NoPathClaim, findNoPathClaims } from "./prose/no-path.ts";

export interface Findings {
  readonly maze: Maze;
  /** The output's lines, with the rows of drawings left out. */
  readonly lines: readonly string[];
  readonly sequences: readonly PairSequence[];
  readonly moves: readonly MoveSequence[];
  readonly drawings: Drawings;
  readonly noPathClaims: readonly NoPathClaim[];
  readonly lengths: readonly StatedLength[];
  readonly truncated: boolean;
}

/** Stands where a drawing was, so that the text before it does not run on into the text after it. */
const DRAWING = "]";
const ONLY_NUMBERS = /^[\0-@[\]]*$/;
/** A line like "Path: (1,2)" is text, whatever its colour. */
const WORDS_OR_CELL = /[a-z]{4}|\d, ?\d{1,5}[)\]]/i;
/** How Node and NumPy shorten a long array. */
const CUT_SHORT = /\.\.\. \d{1,9} more items?|\]\r?\n ?\.\.\.\r?\n ?\[|\[(?:Array|Object)\]/;

/** Besides indexes, an output may give the size and the two ends as pairs. With more pairs, it is a list of them. */
const MAX_PAIRS_AMONG_INDEXES = 3;

function normalised(lines: string[], output: string): string[] {
  const ascii = withAsciiPunctuation(output);
  return withDigitsSpelt(ascii === output ? lines : lines.map(withAsciiPunctuation), ascii);
}

/** Most lines of a long output hold only coordinates, and the other recognisers can pass over those. */
function proseOf(lines: readonly string[], pairs: readonly Pair[], isAllNumbers: boolean): ProseLine[] {
  const prose: ProseLine[] = [];
  for (let line = 0, next = 0; line < lines.length; line++) {
    const text = lines[line]!;
    let listed = 0;
    while (next < pairs.length && pairs[next]!.line === line) listed = pairs[next++]!.end;
    if (listed > 0 ? !isAllNumbers && !ONLY_NUMBERS.test(text) : text !== "") prose.push({ text, line, listed });
  }
  return prose;
}

export function find(maze: Maze, output: string, options: JudgeOptions = {}): Findings {
  const printed = linesOf(output);
  let grids = findGrids(maze, printed);
  const mayNeedColour = (grid: DrawnGrid): boolean =>
    isPlain(maze, grid) || grid.wall === "" || grid.rows.some(({ text }) => text.trim() === "");
  const coloured = grids.every(mayNeedColour) ? colouredLinesOf(output) : null;
  const painted = coloured?.map((line, at) => (WORDS_OR_CELL.test(printed[at]!) ? printed[at]! : line));
  const colouredGrids = painted ? findGrids(maze, painted) : [];
  if (colouredGrids.length > 0) grids = colouredGrids;

  // A row or a column without walls looks like any other short text, which may be the answer.
  const unmistakable = grids.filter(
    ({ wall, symbols }) =>
      wall !== undefined ||
      symbols.every((symbol) => !/[^\0-\x7f]|[a-z]/i.test(symbol)) ||
      Math.min(maze.rows, maze.columns) > 1,
  );
  for (const { rows } of unmistakable) {
    // An echo of the input starts with the size, which is no cell.
    if (
      printed[rows[0]!.line - 1]?.trim() === `${maze.rows} ${maze.columns}` &&
      !/^\d+ \d+ ?$/.test(printed[rows[0]!.line - 2] ?? "")
    )
      printed[rows[0]!.line - 1] = DRAWING;
    for (const { line, lastLine, label } of rows) printed.fill(label + DRAWING, line, lastLine + 1);
  }
  const isAllNumbers = ONLY_NUMBERS.test(output);
  const spelt = isAllNumbers ? printed : withTurnsSpelt(maze, normalised(printed, output));
  const written = findPairs(spelt);
  const mayHoldIndexes = !maze.answer && written.length <= MAX_PAIRS_AMONG_INDEXES;
  const lines = (mayHoldIndexes && withIndexesSpelt(maze, spelt, options)) || spelt;
  const pairs = lines === spelt ? written : findPairs(lines);
  const prose = proseOf(lines, pairs, isAllNumbers);
  const lastListed = pairs.findLast(({ notation }) => notation !== "bare")?.line ?? -1;
  return {
    maze,
    lines,
    sequences: findSequences(lines, pairs),
    moves: findMoves(maze, lines, prose),
    drawings: drawingsOf(maze, grids, lines),
    noPathClaims: findNoPathClaims(prose, lastListed, options),
    lengths: findLengths(prose),
    truncated: CUT_SHORT.test(output),
  };
}
