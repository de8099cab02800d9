// Finds drawings of the maze by laying it over the text: in the right place, its walls all show one symbol.
import { type Cell, cellAt, indexOf, isInside, type Maze } from "../../maze/maze.ts";
import { perMaze } from "../reference.ts";
import { findPairs } from "../lists/pairs.ts";
import { stepsIn, walkingShare } from "../prose/directions.ts";
import { withAsciiPunctuation } from "../prose/lines.ts";
import { type Cut, cutsAt, isSpaced, MAX_MARGIN, raggedness, symbolAt, unevenSides, widthsOf } from "./cuts.ts";
import { columnsOf, findBlocks, type Row, wordsIn } from "./rows.ts";

/** A drawing with its rulers and rings cut away. */
export interface Grid {
  /** Row by row, indexes into `symbols`. A blank cell is "". */
  readonly cells: Uint32Array;
  readonly symbols: readonly string[];
  /** The symbol on most walls; undefined for a maze without any. */
  readonly wall: string | undefined;
  readonly rows: readonly Row[];
}

interface Placing {
  readonly cut: Cut;
  readonly top: number;
  readonly wall: string | undefined;
  readonly misfit: number;
  /** The misfit, and a little for lying off centre: few walls, or hidden ones, fit in several places. */
  readonly cost: number;
}

const SAMPLES = 40;
/** Fewer walls than this can all be in place by chance. */
const FEW_WALLS = 8;
/** After this many places without a drawing, only the last cut that worked is tried until near the end of the text. */
const MAX_MISSES = 400;

/** Walls and open cells from all over the maze, so that trying a place costs the same for any size. */
const samplesOf = perMaze((maze) => {
  const walls = maze.walls.reduce((sum, wall) => sum + wall, 0);
  const spread = (kind: number, total: number): (readonly [number, number])[] => {
    const picked = [];
    for (let index = 0, seen = 0; index < maze.walls.length; index++) {
      if (maze.walls[index] === kind && seen++ >= (picked.length * (total - 0.5)) / SAMPLES)
        picked.push(cellAt(maze, index));
    }
    return picked;
  };
  return { walls: spread(1, walls), open: spread(0, maze.walls.length - walls) };
});

type SymbolAt = (cell: Cell) => string;
type Fit = Pick<Placing, "wall" | "misfit">;

/** Null if the walls do not show one symbol. A misfit of 0 is a picture of the maze with every wall in its place. */
function fitOfWalls(maze: Maze, at: SymbolAt, limit: number): Fit | null {
  const { walls, open } = samplesOf(maze);
  const allowed = Math.min(limit, Math.max(1, walls.length / 4));
  const counts = new Map<string, number>();
  let [wall, most] = ["", 0];
  for (let seen = 0; seen < walls.length; ) {
    const symbol = at(walls[seen++]!);
    const count = (counts.get(symbol) ?? 0) + 1;
    counts.set(symbol, count);
    if (count > most) [wall, most] = [symbol, count];
    if (seen - most > allowed) return null;
  }
  const floors = open.map(at);
  // Of two walls that differ, one has the route drawn over it.
  if (most === 1) wall = [...counts.keys()].find((symbol) => !floors.includes(symbol)) ?? wall;
  const alike = floors.filter((symbol) => symbol === wall).length;
  // Any text has blanks enough for the walls, so then it must be little more than one mark.
  if (wall === "" && alike > 0 && (new Set(floors).size > 4 || floors.some(({ length }) => length > 2))) return null;
  // Where open cells look like walls, the walls are hidden or the route is drawn in their symbol. Then go by its ends.
  const ends = maze.exit === "border" ? [maze.entry, maze.entry] : [maze.entry, maze.exit];
  const shownEnds = ends.filter((cell) => at(cell) !== wall).length;
  if (alike === open.length && shownEnds === 0) return null;
  return { wall, misfit: walls.length - most + Math.min(alike, [2.5, 3.5, 0.5][shownEnds]!) };
}

/** With no wall to go by, the maze lies within a ring, or else fills the width of the text. */
function fitOfRing(maze: Maze, block: readonly Row[], top: number, cut: Cut, at: SymbolAt): Fit | null {
  const corner = top >= cut.stride && cut.left >= Math.max(cut.pitch, 1) ? at([-1, -1]) : "";
  const inside = samplesOf(maze).open.map(at);
  const beside = [-1, maze.columns].map((column) => at([0, column]));
  if (corner !== "" && [...beside, at([-1, 0]), at([-1, maze.columns - 1])].every((symbol) => symbol === corner))
    return { wall: undefined, misfit: inside.includes(corner) ? 0.5 : 0 };
  const row = block[top]!;
  const length = cut.pitch
    ? (columnsOf(row, cut.wide).length - Math.max(0, cut.left)) / cut.pitch
    : wordsIn(row).length;
  if (Math.ceil(length) !== maze.columns || beside[0] !== "") return null;
  return { wall: undefined, misfit: inside.includes("") ? 1.2 : 1 };
}

/** Null unless the maze fits here at a cost below `limit`. */
function place(maze: Maze, block: readonly Row[], top: number, cut: Cut, limit: number): Placing | null {
  const { walls, open } = samplesOf(maze);
  const rowAt = (row: number): Row => block[top + row * cut.stride]!;
  const at: SymbolAt = ([row, column]) => symbolAt(rowAt(row), cut, column);
  const fit = walls.length > 0 ? fitOfWalls(maze, at, limit) : fitOfRing(maze, block, top, cut, at);
  if (!fit || fit.misfit >= limit) return null;
  // A blank cell is no word, and would shift the rest of its row.
  for (let row = 1; cut.pitch === 0 && row < maze.rows; row++)
    if (wordsIn(rowAt(row)).length !== wordsIn(rowAt(0)).length) return null;

  const cells = [...walls, ...open].map(([row, column]) => [rowAt(row), column] as const);
  const untidiness = raggedness(cut, cells) + unevenSides([...new Set(cells.map(([row]) => row))], cut, maze.columns);
  let doubt = 0;
  if (fit.misfit > 0 || walls.length < FEW_WALLS) {
    // Long symbols, or symbols of different lengths, may be cells cut in the wrong places.
    const lengths = new Set([...walls, ...open].map((cell) => at(cell).length).filter(Boolean));
    doubt = cut.offCentre + (cut.pitch > 0 ? Math.max(1, ...lengths) / 2 + 2 * lengths.size - 2.5 : 0);
  }
  // Of two or three walls, all but one are in place almost anywhere.
  if (walls.length < 4 && untidiness > 0 && walls.some((cell) => at(cell) !== fit.wall)) return null;
  const cost = fit.misfit + 0.7 * untidiness + 0.2 * Math.max(0, doubt);
  return cost < limit ? { cut, top, ...fit, cost } : null;
}

function gridAt(maze: Maze, block: readonly Row[], { cut, top, wall }: Placing): Grid {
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
function pointsTheWay(maze: Maze, { cells, symbols }: Grid): boolean {
  const steps = symbols.map((symbol) => (symbol.length === 1 ? stepsIn(symbol)[0] : undefined));
  const passed = new Set<number>();
  for (let cell = maze.entry; isInside(maze, ...cell); ) {
    const index = indexOf(maze, cell);
    const step = steps[cells[index]!];
    if (passed.has(index)) return false;
    if (!step) return passed.size > 0.8 * cells.filter((id) => steps[id]).length;
    passed.add(index);
    cell = [cell[0] + step[0], cell[1] + step[1]];
  }
  return false;
}

/** A list or moves, set out in lines, can have the shape of a drawing, and may even seem to have the walls in place. */
function isWritten(maze: Maze, block: readonly Row[], placing: Placing): boolean {
  const { top, cut, wall, misfit } = placing;
  const texts = block
    .slice(top, top + Math.min(maze.rows * cut.stride, 12))
    .map(({ text }) => withAsciiPunctuation(text));
  const mayBeChance = maze.columns <= 3 || samplesOf(maze).walls.length < FEW_WALLS;
  if (misfit === 0 && wall !== undefined && (!mayBeChance || wordsIn(block[top]!).length === maze.columns))
    return false;
  const lines = texts.filter((text) => text !== "").length;
  if (maze.rows > 1 && texts.filter(hasOnlyMoves).length > 0.7 * lines)
    return !pointsTheWay(maze, gridAt(maze, block, placing));
  const cells = findPairs(texts.filter((text) => /[(<>;:,]/.test(text) || text.trim().split(/\s+/).length <= 3)).map(
    ({ cell }) => cell,
  );
  return (
    cells.length >= Math.max(2, 0.6 * lines) &&
    walkingShare(cells) > 0.6 &&
    new Set(cells.map(String)).size > 0.8 * cells.length
  );
}

export function findGrids(maze: Maze, lines: readonly string[]): Grid[] {
  const grids: Grid[] = [];
  let lastCut: Cut | null = null;
  let [lastCost, misses] = [0, 0];
  for (const block of findBlocks(lines, maze.rows, maze.columns)) {
    const widths = widthsOf(block);
    if (lastCut?.pitch && !widths.includes(lastCut.wide)) lastCut = null;
    let best: Placing | null = null;
    for (let free = 0, top = 0; top + maze.rows <= block.length; top++) {
      const fits: boolean = lastCut !== null && top + (maze.rows - 1) * lastCut.stride < block.length;
      const again: Placing | null =
        fits && samplesOf(maze).walls.length >= FEW_WALLS ? place(maze, block, top, lastCut!, lastCost + 0.1) : null;
      const searches = ++misses < MAX_MISSES || lines.length - block[top]!.line < 2 * maze.rows + 100;
      const cuts: Iterable<Cut> = again
        ? []
        : searches
          ? cutsAt(maze, block, free, top, widths)
          : fits
            ? [lastCut!]
            : [];
      best = again && again.cost < (best?.cost ?? Infinity) ? again : best;
      for (const cut of cuts) {
        best = place(maze, block, top, cut, best?.cost ?? Infinity) ?? best;
        if (best?.cost === 0) break;
      }
      // A better place for the same drawing can only be a margin further down.
      const reach = Math.min(MAX_MARGIN, maze.rows - 1 || 1);
      if (
        !best ||
        (best.cost > 0 &&
          top < best.top + reach * (isSpaced(block, best.top) ? 2 : 1) &&
          top + maze.rows < block.length)
      )
        continue;
      if (!isWritten(maze, block, best)) {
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
