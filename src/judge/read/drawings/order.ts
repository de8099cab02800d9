// Puts a drawing's marked cells in order: a Hamiltonian path, found depth first with pruning.
import { isMove } from "../../../maze/adjacent.ts";
import { bothWays, hasDiagonals } from "../../../maze/directions.ts";
import { type Cell, cellAt, indexOf, isInside, type Maze, type Path } from "../../../maze/maze.ts";
import { directionsOf, stepsOf } from "../../../maze/neighbours.ts";

export type Ordering =
  | { readonly kind: "ordered"; readonly path: Path }
  /** `path` is the longest walk that was tried, and `stray` a marked cell that it leaves out. */
  | { readonly kind: "impossible"; readonly path: Path; readonly stray: Cell | null }
  | { readonly kind: "undecided" };

/** Steps that the search may take beyond the few for each cell that a plain route needs. */
const SPARE_STEPS = 2_000_000;
/** The connectivity check takes linear time, so a drawing with more marks than this runs it only after backtracking. */
const ALWAYS_CHECKED = 400;

interface Graph {
  readonly size: number;
  /** Eight slots for each cell, of which `degree` are used. */
  readonly links: Int32Array;
  readonly degree: Uint8Array;
}

/** Unlike `neighbours`, this links marked walls too, so that a route drawn through a wall is blamed for the wall. */
function graphOf(maze: Maze, cells: readonly number[]): Graph {
  const numbers = new Int32Array(maze.walls.length).fill(-1);
  for (const [at, index] of cells.entries()) numbers[index] = at;
  const steps = stepsOf(directionsOf({ moves: bothWays(maze.moves) }));
  const links = new Int32Array(cells.length * 8);
  const degree = new Uint8Array(cells.length);
  for (const [at, index] of cells.entries()) {
    const [row, column] = cellAt(maze, index);
    for (const [down, right] of steps) {
      if (!isInside(maze, row + down, column + right)) continue;
      const other = numbers[index + down * maze.columns + right]!;
      const squeezed =
        !maze.squeeze && down && right && maze.walls[index + right] && maze.walls[index + down * maze.columns];
      if (other >= 0 && !squeezed) links[at * 8 + degree[at]!++] = other;
    }
  }
  return { size: cells.length, links, degree };
}

/**
 * Whether a walk from `head` could still cover the unused cells and stop at an end. The cells must be connected. A walk
 * cannot come back through an articulation point (Tarjan), so the parts beyond such points must form one chain that
 * leads to an end.
 */
function canFinish(
  { size, links, degree }: Graph,
  used: Uint8Array,
  isEnd: Uint8Array,
  head: number,
  left: number,
): boolean {
  const [order, low] = [new Int32Array(size), new Int32Array(size)];
  const [next, hasEnd, hasTail] = [new Uint8Array(size), isEnd.slice(), new Uint8Array(size)];
  const stack = [head];
  let count = (order[head] = low[head] = 1);
  while (stack.length > 0) {
    const cell = stack.at(-1)!;
    if (next[cell]! < degree[cell]!) {
      const other = links[cell * 8 + next[cell]!++]!;
      if (order[other]) low[cell] = Math.min(low[cell]!, order[other]);
      else if (!used[other]) stack.push(((order[other] = low[other] = ++count), other));
      continue;
    }
    stack.pop();
    const parent = stack.at(-1);
    if (parent === undefined) break;
    const hangs = low[cell]! >= order[parent]!;
    if (hangs && !hasEnd[cell]) return false;
    if ((hangs || hasTail[cell]) && hasTail[parent]!++) return false;
    low[parent] = Math.min(low[parent]!, low[cell]!);
    hasEnd[parent]! |= hasEnd[cell]!;
  }
  return count === left + 1;
}

/** With four moves a walk alternates between the two colours of a chessboard. */
function fitsChessboard(maze: Maze, cells: readonly number[], isEnd: Uint8Array): boolean {
  if (hasDiagonals(maze.moves)) return true;
  const colourOf = (index: number): number => (Math.floor(index / maze.columns) + (index % maze.columns)) & 1;
  const own = colourOf(cells[0]!);
  const lastColour = cells.length % 2 === 1 ? own : 1 - own;
  const balanced = cells.filter((index) => colourOf(index) === own).length === Math.ceil(cells.length / 2);
  return balanced && cells.some((index, at) => isEnd[at] && colourOf(index) === lastColour);
}

/** 52 bits that stand for a number. Sums of them tell sets apart (Zobrist hashing). */
function hashOf(value: number): number {
  const mix = (bits: number): number => Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  const high = mix(mix(Math.imul(value + 1, 0x9e3779b1)));
  return (high >>> 6) * 2 ** 26 + (mix(mix(high + 1)) >>> 6);
}
const HASHES = 2 ** 52;

/** Orders `marked` (cell indexes) into a walk from the entry that uses each once and stops where `mayEnd` allows. */
export function orderCells(maze: Maze, marked: readonly number[], mayEnd: (index: number) => boolean): Ordering {
  const entry = indexOf(maze, maze.entry);
  const cells = [entry, ...marked.filter((index) => index !== entry)];
  const graph = graphOf(maze, cells);
  const { size, links, degree } = graph;
  const isEnd = Uint8Array.from(cells, (index) => (mayEnd(index) ? 1 : 0));
  const used = new Uint8Array(size);
  const free = degree.slice();
  const walk: number[] = [];
  const choices: number[][] = [];
  // Walks that use the same cells and stop on the same one have the same future, so a failure is remembered.
  const failed = new Set<number>();
  let usedHash = 0;
  const stateAt = (head: number): number => (usedHash + hashOf(size + head)) % HASHES;
  const visit = (cell: number, change: 1 | -1): void => {
    used[cell]! += change;
    usedHash = (usedHash + (change === 1 ? hashOf(cell) : HASHES - hashOf(cell))) % HASHES;
    for (let link = 0; link < degree[cell]!; link++) free[links[cell * 8 + link]!]! -= change;
  };
  // Links run both ways, which the pruning relies on. A set of moves may allow only one of the two.
  const isLegal = (from: number, to: number): boolean => {
    if (typeof maze.moves === "number") return true;
    const [a, b] = [cellAt(maze, cells[from]!), cellAt(maze, cells[to]!)];
    return isMove(maze, b[0] - a[0], b[1] - a[1]);
  };
  const enter = (cell: number): number[] => {
    visit(cell, 1);
    walk.push(cell);
    const options: number[] = [];
    for (let link = degree[cell]! - 1; link >= 0; link--)
      if (!used[links[cell * 8 + link]!] && isLegal(cell, links[cell * 8 + link]!))
        options.push(links[cell * 8 + link]!);
    // Taken from the back: the neighbour with the fewest ways on comes first (Warnsdorff's rule), and an end last.
    return options.length > 1 ? options.sort((a, b) => isEnd[b]! - isEnd[a]! || free[b]! - free[a]!) : options;
  };
  const pathOf = (numbers: readonly number[]): Path => numbers.map((at) => cellAt(maze, cells[at]!));

  choices.push(enter(0));
  const hopeless = !fitsChessboard(maze, cells, isEnd) || !canFinish(graph, used, isEnd, 0, size - 1);
  let firstTry: number[] | null = null;
  for (let budget = SPARE_STEPS + 4 * size; budget > 0; budget--) {
    if (walk.length === size && isEnd[walk.at(-1)!]) return { kind: "ordered", path: pathOf(walk) };
    const cell = choices.at(-1)!.pop();
    if (cell !== undefined) {
      const forks = choices.at(-1)!.length > 0;
      const options = enter(cell);
      if (firstTry !== null && failed.has(stateAt(cell))) {
        choices.push([]);
        continue;
      }
      const checks =
        !hopeless && (firstTry !== null || (forks && size <= ALWAYS_CHECKED)) && (forks || options.length > 1);
      if (checks) budget -= size;
      choices.push(checks && !canFinish(graph, used, isEnd, cell, size - walk.length) ? [] : options);
      continue;
    }
    firstTry ??= [...walk];
    if (hopeless || walk.length === 1) {
      const walked = new Set(firstTry);
      const stray = cells.find((_, at) => !walked.has(at));
      return { kind: "impossible", path: pathOf(firstTry), stray: stray === undefined ? null : cellAt(maze, stray) };
    }
    failed.add(stateAt(walk.at(-1)!));
    visit(walk.pop()!, -1);
    choices.pop();
  }
  return { kind: "undecided" };
}
