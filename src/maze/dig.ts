// Passages grow cell by cell, not on a lattice, so that any size and any endpoints will do.
import type { Cell } from "./maze.ts";
import { countDug, ENTRY_SIDE, EXIT_SIDE, fill, isDug, type Plot, ROCK, spotOf } from "./plot.ts";
import type { Random } from "./random.ts";

/**
 * - `straight`: side by side, with no loop under four moves
 * - `sealed`: the same, and no two passages meet at a corner, where a diagonal move would get through
 * - `slanting`: in all eight directions, with no loop under eight moves
 */
export type Passages = "straight" | "sealed" | "slanting";

/** One step in this many goes back to an old cell and starts a branch. */
const BRANCH_ODDS = 12;

function stepsOf(plot: Plot, passages: Passages): readonly number[] {
  return passages === "slanting" ? [...plot.sides, ...plot.corners] : plot.sides;
}

/** The neighbours that must be solid for a spot to be dug by `step`. */
function clearance(plot: Plot, passages: Passages, step: number): number[] {
  const others = stepsOf(plot, passages).filter((offset) => offset !== -step);
  if (passages !== "sealed") return others;
  return [...others, ...plot.sides.filter((side) => Math.abs(side) !== Math.abs(step)).map((side) => step + side)];
}

/** Grows a tree from each root in turn until the plot is full. The trees never meet. */
export function growTrees(plot: Plot, roots: readonly number[], passages: Passages, random: Random): void {
  const steps = stepsOf(plot, passages);
  const clearances = steps.map((step) => clearance(plot, passages, step));
  const choices = new Int32Array(steps.length);
  const grow = (tips: number[]): void => {
    const slot = random.below(BRANCH_ODDS) === 0 ? random.below(tips.length) : tips.length - 1;
    const from = tips[slot]!;
    let count = 0;
    for (let way = 0; way < steps.length; way++) {
      const spot = from + steps[way]!;
      if (plot.ground[spot] === ROCK && countDug(plot, spot, clearances[way]!) === 0) choices[count++] = spot;
    }
    if (count === 0) {
      tips[slot] = tips[tips.length - 1]!;
      tips.pop();
      return;
    }
    const next = choices[random.below(count)]!;
    plot.ground[next] = plot.ground[from]!;
    tips.push(next);
  };
  const trees = roots.map((root) => [root]);
  while (trees.some((tips) => tips.length > 0)) {
    for (const tips of trees) if (tips.length > 0) grow(tips);
  }
}

/**
 * Digs up to `count` solid cells that `suits` accepts. Each is tested again first, since digging changes its
 * neighbours.
 */
function digSome(plot: Plot, count: number, random: Random, suits: (spot: number) => boolean): void {
  const spots: number[] = [];
  for (let spot = 0; spot < plot.ground.length; spot++) {
    if (plot.ground[spot] === ROCK && suits(spot)) spots.push(spot);
  }
  for (let left = count; left > 0 && spots.length > 0; spots.pop()) {
    const slot = random.below(spots.length);
    if (suits(spots[slot]!)) {
      plot.ground[spots[slot]!] = ENTRY_SIDE;
      left--;
    }
    spots[slot] = spots[spots.length - 1]!;
  }
}

/** Each join makes one more route between the entry's tree and the exit's. */
export function joinTrees(plot: Plot, count: number, passages: Passages, random: Random): void {
  const steps = stepsOf(plot, passages);
  digSome(plot, count, random, (spot) => {
    let sidesSeen = 0;
    for (const step of steps) sidesSeen |= plot.ground[spot + step]!;
    return Boolean(sidesSeen & ENTRY_SIDE && sidesSeen & EXIT_SIDE) && countDug(plot, spot, steps) === 2;
  });
}

/** Opens walls between passages, but never so that four open cells form a square. */
export function digLoops(plot: Plot, count: number, random: Random): void {
  const fillsSquare = (spot: number): boolean =>
    plot.sides.some((side, turn) => {
      const nextSide = plot.sides[(turn + 1) % 4]!;
      return isDug(plot, spot + side) && isDug(plot, spot + nextSide) && isDug(plot, spot + side + nextSide);
    });
  digSome(plot, count, random, (spot) => countDug(plot, spot, plot.sides) >= 2 && !fillsSquare(spot));
}

export function digRooms(plot: Plot, random: Random): void {
  const largest = Math.min(12, Math.ceil(Math.max(plot.rows, plot.columns) / 2));
  const span = (): number => 1 + random.below(largest);
  for (let left = Math.ceil((1.5 * plot.rows * plot.columns) / largest ** 2); left > 0; left--) {
    const [top, leftmost] = [random.below(plot.rows) - 1, random.below(plot.columns) - 1];
    fill(plot, [top, leftmost], [top + span(), leftmost + span()], ENTRY_SIDE);
  }
}

/** Lanes joined at alternate ends. A join set in from the end leaves two dead ends. */
export function digSerpentine(plot: Plot, random: Random): void {
  const upright = random.below(2) === 0;
  const [lanes, length] = upright ? [plot.columns, plot.rows] : [plot.rows, plot.columns];
  const at = (lane: number, along: number): Cell => (upright ? [along, lane] : [lane, along]);
  for (let lane = plot.margin, outward = true; lane < lanes - plot.margin; lane += 2, outward = !outward) {
    fill(plot, at(lane, 0), at(lane, length), ENTRY_SIDE);
    const inset = plot.margin + random.below(Math.min(4, Math.ceil(length / 3)));
    const join = at(lane + 1, outward ? length - 1 - inset : inset);
    if (lane + 2 < lanes - plot.margin) fill(plot, join, join, ENTRY_SIDE);
  }
}

/** Opens up to `count` of the border's `cells`, in their order: each off one passage, and none beside another opening. */
export function digExits(plot: Plot, cells: readonly Cell[], count: number, passages: Passages): void {
  const spots = cells.map((cell) => spotOf(plot, cell));
  const onBorder = new Set(spots);
  const steps = stepsOf(plot, passages);
  let left = count;
  for (const spot of spots) {
    if (left === 0) return;
    const crowded = [0, ...plot.sides, ...plot.corners].some((by) => onBorder.has(spot + by) && isDug(plot, spot + by));
    if (crowded || countDug(plot, spot, steps) !== 1) continue;
    plot.ground[spot] = EXIT_SIDE;
    left--;
  }
}
