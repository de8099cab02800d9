// Finds drawings of the maze by trying the places where it could lie in the text.
import { touches } from "../../../maze/adjacent.ts";
import { indexOf, isExit, isInside, type Maze, sameCell } from "../../../maze/maze.ts";
import { findPairs } from "../lists/pairs.ts";
import { stepsIn, walkingShare } from "../prose/directions.ts";
import { withAsciiPunctuation } from "../prose/lines.ts";
import { type Cut, cutsAt, isSpaced, MAX_MARGIN, symbolAt, widthsOf } from "./cuts.ts";
import { hasFewWalls, type Placing, place } from "./place.ts";
import { findBlocks, type TextRow, wordsIn } from "./rows.ts";

/** A drawing with its rulers and rings cut away. */
export interface DrawnGrid {
  /** Row by row, indexes into `symbols`. A blank cell is "". */
  readonly cells: Uint32Array;
  readonly symbols: readonly string[];
  /** The symbol on most walls; undefined for a maze without any. */
  readonly wall: string | undefined;
  readonly rows: readonly TextRow[];
}

/** After this many places without a drawing, only the last cut that worked is tried until near the end of the text. */
const MAX_MISSES = 400;
/** Shares that tell a drawing from a list or moves in the same shape, such as `D R R` on each of three lines. */
const MIN_ARROWS_ON_ROUTE = 0.8;
const MIN_LINES_OF_MOVES = 0.7;
const LIKE_A_LIST = { cellsPerLine: 0.6, walking: 0.6, distinct: 0.8 };

function gridAt(maze: Maze, block: readonly TextRow[], { cut, top, wall }: Placing): DrawnGrid {
  const ids = new Map<string, number>();
  const cells = new Uint32Array(maze.walls.length);
  const rows = Array.from({ length: maze.rows }, (_, row) => block[top + row * cut.stride]!);
  for (const [index, row] of rows.entries()) {
    for (let column = 0, at = indexOf(maze, [index, 0]); column < maze.columns; column++) {
      const symbol = symbolAt(row, cut, column);
      let id = ids.get(symbol);
      if (id === undefined) ids.set(symbol, (id = ids.size));
      cells[at++] = id;
    }
    row.words = undefined;
  }
  return { cells, symbols: [...ids.keys()], wall, rows };
}

function hasOnlyMoves(text: string): boolean {
  const moves = text.slice(0, 100).replace(/^[^:]{0,8}:|^ *\d+\.|go|mov(?:e|ing)|[-\s,>'[\]向往]/gi, "");
  return /^[UDLRNSEW上下左右东南西北↑↓←→↖↗↘↙]+$/.test(moves);
}

/** Whether the arrows lead from the entry each to the next, which moves that are set out in lines do not. */
function pointsTheWay(maze: Maze, { cells, symbols }: DrawnGrid): boolean {
  const steps = symbols.map((symbol) => (symbol.length === 1 ? stepsIn(symbol)[0] : undefined));
  const passed = new Set<number>();
  for (let cell = maze.entry; isInside(maze, ...cell); ) {
    const index = indexOf(maze, cell);
    const step = steps[cells[index]!];
    if (passed.has(index)) return false;
    // Moves that go straight down, one to a line, do lead from each to the next.
    if (!step && cell[1] === 0 && maze.entry[1] === 0 && !isExit(maze, ...cell)) return false;
    if (!step) return passed.size > MIN_ARROWS_ON_ROUTE * cells.filter((id) => steps[id]).length;
    passed.add(index);
    cell = [cell[0] + step[0], cell[1] + step[1]];
  }
  return false;
}

/**
 * Whether a paragraph of 0s and 1s has the maze's shape. Rows like `1 0 0` also read as a list of cells, but a list of
 * only 0s and 1s cannot join ends that are two rows or columns apart.
 */
function isMask(maze: Maze, block: readonly TextRow[], { top, wall }: Placing): boolean {
  const { entry, exit, rows, columns } = maze;
  if (exit === "border" || touches(entry, exit) || sameCell(entry, exit)) return false;
  if (wall === undefined || block[top - 1]?.text || block[top + rows]?.text) return false;
  const words = block.slice(top, top + rows).map(wordsIn);
  const symbols = words.flat();
  return (
    words.every(({ length }) => length === columns) &&
    symbols.every((symbol, index) => /^[01]$/.test(symbol) && (!maze.walls[index] || symbol === wall))
  );
}

/** A list or moves, set out in lines, can have the shape of a drawing, and may even seem to have the walls in place. */
function isListOrMoves(maze: Maze, block: readonly TextRow[], placing: Placing): boolean {
  const { top, cut, wall, misfit } = placing;
  const texts = block
    .slice(top, top + Math.min(maze.rows * cut.stride, 12))
    .map(({ text }) => withAsciiPunctuation(text));
  const mayBeChance = maze.columns <= 3 || hasFewWalls(maze);
  if (misfit === 0 && wall !== undefined && (!mayBeChance || wordsIn(block[top]!).length === maze.columns))
    return false;
  if (mayBeChance && isMask(maze, block, placing)) return false;
  const lines = texts.filter((text) => text !== "").length;
  if (maze.rows > 1 && texts.filter(hasOnlyMoves).length > MIN_LINES_OF_MOVES * lines)
    return !pointsTheWay(maze, gridAt(maze, block, placing));
  const cells = findPairs(texts.filter((text) => /[(<>;:,]/.test(text) || text.trim().split(/\s+/).length <= 3)).map(
    ({ cell }) => cell,
  );
  return (
    cells.length >= Math.max(2, LIKE_A_LIST.cellsPerLine * lines) &&
    walkingShare(cells) > LIKE_A_LIST.walking &&
    new Set(cells.map(String)).size > LIKE_A_LIST.distinct * cells.length
  );
}

export function findGrids(maze: Maze, lines: readonly string[]): DrawnGrid[] {
  const grids: DrawnGrid[] = [];
  let lastCut: Cut | null = null;
  let [lastCost, misses] = [0, 0];
  for (const block of findBlocks(lines, maze.rows, maze.columns)) {
    const widths = widthsOf(block);
    if (lastCut?.pitch && !widths.includes(lastCut.wide)) lastCut = null;
    let best: Placing | null = null;
    for (let free = 0, top = 0; top + maze.rows <= block.length; top++) {
      const fits: boolean = lastCut !== null && top + (maze.rows - 1) * lastCut.stride < block.length;
      const again: Placing | null =
        fits && !hasFewWalls(maze) ? place(maze, block, top, lastCut!, lastCost + 0.1) : null;
      const searches = ++misses < MAX_MISSES || lines.length - block[top]!.line < 2 * maze.rows + 100;
      const fallback: Cut[] = fits ? [lastCut!] : [];
      const cuts: Iterable<Cut> = again ? [] : searches ? cutsAt(maze, block, free, top, widths) : fallback;
      if (again && (!best || again.cost < best.cost)) best = again;
      for (const cut of cuts) {
        best = place(maze, block, top, cut, best?.cost ?? Infinity) ?? best;
        if (best?.cost === 0) break;
      }
      // A better place for the same drawing can only be a margin further down.
      const reach = Math.min(MAX_MARGIN, maze.rows - 1 || 1);
      if (!best) continue;
      const mayImprove = best.cost > 0 && top < best.top + reach * (isSpaced(block, best.top) ? 2 : 1);
      if (mayImprove && top + maze.rows < block.length) continue;
      if (!isListOrMoves(maze, block, best)) {
        grids.push(gridAt(maze, block, best));
        [lastCut, lastCost] = [best.cut, best.misfit === 0 ? best.cost : 0];
        misses = Math.max(0, misses - 2 * MAX_MARGIN);
        top = best.top + (maze.rows - 1) * best.cut.stride;
        free = top + 1;
      }
      best = null;
    }
  }
  return grids;
}
