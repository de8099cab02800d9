// Turns sequences of printed pairs into cells, in one dialect.
import { touches } from "../../../maze/adjacent.ts";
import { type Cell, isExit, type Maze, sameCell } from "../../../maze/maze.ts";
import type { Dialect } from "../../../model/judgement.ts";
import type { Candidate } from "../candidate.ts";
import { ALPHABETS, asDiagonal, type Step, stepsIn } from "../prose/directions.ts";
import { checkRoute } from "../../check/routes.ts";
import type { Pair } from "./pairs.ts";
import type { PairSequence } from "./sequences.ts";

export type Numbering = Omit<Dialect, "form">;

function toCell(printed: Cell, { base, axes }: Numbering): Cell {
  if (axes === "column-first") return [printed[1] - base, printed[0] - base];
  return base === 0 ? printed : [printed[0] - base, printed[1] - base];
}

export function asPrinted([row, column]: Cell, { base, axes }: Numbering): Cell {
  return axes === "row-first" ? [row + base, column + base] : [column + base, row + base];
}

/** Where a route means to stop, even if there is a wall there. */
export function isGoal(maze: Maze, cell: Cell): boolean {
  return maze.exit === "border" ? isExit(maze, cell[0], cell[1]) : sameCell(cell, maze.exit);
}

interface Ends {
  readonly opens: (pair: Pair) => boolean;
  readonly closes: (pair: Pair) => boolean;
}

/** Tests for the first and the last pair of a route, as it is printed. */
export function endsIn(maze: Maze, numbering: Numbering): Ends {
  const entry = asPrinted(maze.entry, numbering);
  const atEntry = ({ cell }: Pair): boolean => (numbering.omitsEntry ? touches : sameCell)(cell, entry);
  const exit = maze.exit === "border" ? null : asPrinted(maze.exit, numbering);
  const atExit = ({ cell }: Pair): boolean => (exit ? sameCell(cell, exit) : isGoal(maze, toCell(cell, numbering)));
  return numbering.order === "entry-first" ? { opens: atEntry, closes: atExit } : { opens: atExit, closes: atEntry };
}

/** How many pairs at the head of a sequence only echo the input: a remark, the size, or the entry and the exit. */
function preambleOf(maze: Maze, { pairs, looseHead }: PairSequence, numbering: Numbering, { opens }: Ends): number {
  for (let at = 0; at < 2 && at + 2 < pairs.length; at++) {
    const [first, second] = [toCell(pairs[at]!.cell, numbering), toCell(pairs[at + 1]!.cell, numbering)];
    const namesEnds = sameCell(first, maze.entry) && isGoal(maze, second) && !touches(first, second);
    if (namesEnds && opens(pairs[at + 2]!)) return at + 2;
  }
  if (pairs.length < 2 || !opens(pairs[1]!)) return 0;
  const isSize = [0, 2].some((ring) => sameCell(pairs[0]!.cell, [maze.rows + ring, maze.columns + ring]));
  if (!looseHead) return isSize && !opens(pairs[0]!) && pairs[0]!.line < pairs[1]!.line ? 1 : 0;
  // If the entry is omitted, a first pair that is next to the second is a cell of the route.
  const mayStart = opens(pairs[0]!) || (numbering.omitsEntry && !isSize);
  return mayStart && touches(pairs[0]!.cell, pairs[1]!.cell) ? 0 : 1;
}

/** Cuts a sequence where one route has ended and the next begins. */
function piecesOf(maze: Maze, sequence: PairSequence, numbering: Numbering): Pair[][] {
  const ends = endsIn(maze, numbering);
  const { opens, closes } = ends;
  const pairs = sequence.pairs.slice(preambleOf(maze, sequence, numbering, ends));
  const hasParagraphs =
    sequence.paragraphs.size > 0 && 2 * pairs.filter((pair) => sequence.paragraphs.has(pair)).length < pairs.length - 1;
  // Several cells can end a route to the border, or one without its entry, and a route may pass through them.
  const loose = maze.exit === "border" || numbering.omitsEntry;
  const pieces: Pair[][] = [];
  let start = 0;
  for (let at = 1; at < pairs.length; at++) {
    const previous = pairs[at - 1]!;
    const pair = pairs[at]!;
    const isParagraph = hasParagraphs && sequence.paragraphs.has(pair);
    if (!isParagraph && !closes(previous)) continue;
    const walksOn = touches(previous.cell, pair.cell);
    const restarts = closes(previous) && opens(pair) && (!loose || !walksOn || sameCell(pair.cell, pairs[start]!.cell));
    if (restarts || (isParagraph && !walksOn && (opens(pair) || closes(previous))))
      pieces.push(pairs.slice(start, (start = at)));
  }
  pieces.push(start === 0 ? pairs : pairs.slice(start));
  const [first, last] = [pieces[0]!, pieces.at(-1)!];
  const { before, after } = sequence;
  if (before && !opens(first[0]!) && opens(before) && touches(before.cell, first[0]!.cell)) first.unshift(before);
  if (after && !closes(last.at(-1)!) && closes(after) && touches(after.cell, last.at(-1)!.cell)) last.push(after);
  return pieces;
}

const DIRECTION_NAME = new RegExp(Object.values(ALPHABETS).join("|"), "i");

/** The step that the direction in a route's last triple stands for, going by its name or by the triples before it. */
function lastStepOf(pairs: readonly Pair[], path: readonly Cell[]): Step | null {
  const code = pairs.at(-1)!.third;
  if (code === undefined) return null;
  const name = DIRECTION_NAME.exec(code)?.[0];
  if (name) return asDiagonal(stepsIn(name)) ?? stepsIn(name)[0]!;
  if (pairs.every(({ third }) => third === code) && new Set(path.map(([row]) => row)).size > 1) return null;
  const steps = pairs
    .slice(0, -1)
    .flatMap(({ third }, at): Step[] =>
      third === code ? [[path[at + 1]![0] - path[at]![0], path[at + 1]![1] - path[at]![1]]] : [],
    );
  return steps.length > 0 && steps.every((step) => sameCell(step, steps[0]!)) ? steps[0]! : null;
}

function candidateOf(maze: Maze, printed: readonly Pair[], sequence: PairSequence, numbering: Numbering): Candidate {
  const pairs = numbering.order === "entry-first" ? printed : printed.toReversed();
  const path = pairs.map(({ cell }) => toCell(cell, numbering));
  const last = path.at(-1)!;
  const step = isGoal(maze, last) ? null : lastStepOf(pairs, path);
  if (step && isGoal(maze, [last[0] + step[0], last[1] + step[1]])) path.push([last[0] + step[0], last[1] + step[1]]);
  const added = numbering.omitsEntry && touches(path[0]!, maze.entry) ? 1 : 0;
  if (added) path.unshift(maze.entry);
  const lineOf = (at: number): number => pairs[Math.min(Math.max(at - added, 0), pairs.length - 1)]!.line;
  const { heading, logged } = sequence;
  return { form: "list", path, flaw: checkRoute(maze, path), lineOf, heading, logged };
}

export function readLists(maze: Maze, sequences: readonly PairSequence[], numbering: Numbering): Candidate[] {
  const opposite: Numbering = { ...numbering, order: numbering.order === "entry-first" ? "exit-first" : "entry-first" };
  const { opens, closes } = endsIn(maze, numbering);
  return sequences.flatMap((sequence) => {
    const [first, last] = [sequence.pairs[0]!, sequence.pairs.at(-1)!];
    // A program may print its stack from the top and then its route from the start.
    const reversed = closes(first) && opens(last) && !(opens(first) && closes(last));
    const used = reversed ? opposite : numbering;
    const candidates = piecesOf(maze, sequence, used).map((piece) => candidateOf(maze, piece, sequence, used));
    return reversed ? candidates.map((candidate) => ({ ...candidate, reversed })) : candidates;
  });
}
