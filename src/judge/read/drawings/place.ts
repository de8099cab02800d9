// How well the maze fits when laid over the text in one place: in the right one, its walls all show one symbol.
import { type Cell, cellAt, type Maze } from "../../../maze/maze.ts";
import { memoize } from "../../../util/memoize.ts";
import { type Cut, raggedness, symbolAt, unevenSides } from "./cuts.ts";
import { columnsOf, type TextRow, wordsIn } from "./rows.ts";

export interface Placing {
  readonly cut: Cut;
  readonly top: number;
  readonly wall: string | undefined;
  readonly misfit: number;
  /** The misfit, plus penalties for an untidy or off-centre cut, which decide when the walls fit in several places. */
  readonly cost: number;
}

const SAMPLES = 40;
/** Fewer walls than this can all be in place by chance. */
const FEW_WALLS = 8;
/** Costs are in misplaced walls. */
const UNTIDINESS_COST = 0.7;
const DOUBT_COST = 0.2;
/** The most that open cells in the wall's symbol can cost, by whether none, one or both of the ends stand out. */
const HIDDEN_WALLS_MISFIT = [2.5, 3.5, 0.5];

/** Walls and open cells from all over the maze, so that trying a place costs the same for any size. */
const samplesOf = memoize((maze: Maze) => {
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

export function hasFewWalls(maze: Maze): boolean {
  return samplesOf(maze).walls.length < FEW_WALLS;
}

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
  // Blank walls fit almost any text, so the rest must then be a few short symbols.
  if (wall === "" && alike > 0 && (new Set(floors).size > 4 || floors.some(({ length }) => length > 2))) return null;
  // If open cells show the wall's symbol, walls are hidden or the route is drawn in it. Judge by the two ends then.
  const ends = maze.exit === "border" ? [maze.entry, maze.entry] : [maze.entry, maze.exit];
  const shownEnds = ends.filter((cell) => at(cell) !== wall).length;
  if (alike === open.length && shownEnds === 0) return null;
  return { wall, misfit: walls.length - most + Math.min(alike, HIDDEN_WALLS_MISFIT[shownEnds]!) };
}

/** With no wall to go by, the maze lies within a ring, or else fills the width of the text. */
function fitOfRing(maze: Maze, block: readonly TextRow[], top: number, cut: Cut, at: SymbolAt): Fit | null {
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
export function place(maze: Maze, block: readonly TextRow[], top: number, cut: Cut, limit: number): Placing | null {
  const { walls, open } = samplesOf(maze);
  const rowAt = (row: number): TextRow => block[top + row * cut.stride]!;
  const at: SymbolAt = ([row, column]) => symbolAt(rowAt(row), cut, column);
  const fit = walls.length > 0 ? fitOfWalls(maze, at, limit) : fitOfRing(maze, block, top, cut, at);
  if (!fit || fit.misfit >= limit) return null;
  // A blank cell is no word, and would shift the rest of its row.
  for (let row = 1; cut.pitch === 0 && row < maze.rows; row++)
    if (wordsIn(rowAt(row)).length !== wordsIn(rowAt(0)).length) return null;

  const cells = [...walls, ...open].map(([row, column]) => [rowAt(row), column] as const);
  const untidiness = raggedness(cut, cells) + unevenSides([...new Set(cells.map(([row]) => row))], cut, maze.columns);
  let doubt = 0;
  if (fit.misfit > 0 || hasFewWalls(maze)) {
    // Long symbols, or symbols of different lengths, may be cells cut in the wrong places.
    const lengths = new Set([...walls, ...open].map((cell) => at(cell).length).filter(Boolean));
    doubt = cut.offCentre + (cut.pitch > 0 ? Math.max(1, ...lengths) / 2 + 2 * lengths.size - 2.5 : 0);
    // The entry is seldom left blank.
    doubt = Math.max(0, doubt) + Number(at(maze.entry) === "");
  }
  // Of two or three walls, all but one are in place almost anywhere.
  if (walls.length < 4 && untidiness > 0 && walls.some((cell) => at(cell) !== fit.wall)) return null;
  const cost = fit.misfit + UNTIDINESS_COST * untidiness + DOUBT_COST * doubt;
  return cost < limit ? { cut, top, ...fit, cost } : null;
}
