export const STEPS = {
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1],
  N: [-1, 0],
  NE: [-1, 1],
} as const;

export type Direction = keyof typeof STEPS;
export type Step = readonly [rows: number, columns: number];

/** The four straight moves, all eight, or any other set of them. */
export type Moves = 4 | 8 | readonly Direction[];

const STRAIGHT: readonly Direction[] = ["E", "S", "W", "N"];
export const DIAGONALS: readonly Direction[] = ["SE", "NE", "SW", "NW"];
const WITH_DIAGONALS: readonly Direction[] = [...STRAIGHT, ...DIAGONALS];

/** The legal directions, in the reference solver's default order. */
export function directionsFor(moves: Moves): readonly Direction[] {
  return moves === 4 ? STRAIGHT : moves === 8 ? WITH_DIAGONALS : moves;
}

/** The one spelling of a set of directions, so that equal sets give equal mazes. */
export function movesOf(directions: readonly Direction[]): Moves {
  const set = WITH_DIAGONALS.filter((direction) => directions.includes(direction));
  return set.length === 8 ? 8 : set.length === 4 && !hasDiagonals(set) ? 4 : set;
}

export function hasDiagonals(moves: Moves): boolean {
  return typeof moves === "number" ? moves === 8 : moves.some((direction) => DIAGONALS.includes(direction));
}

export function opposite(direction: Direction): Direction {
  return CLOCKWISE[(CLOCKWISE.indexOf(direction) + 4) % 8]!;
}

/** The moves, and their opposites. */
export function bothWays(moves: Moves): Moves {
  return typeof moves === "number" ? moves : movesOf([...moves, ...moves.map(opposite)]);
}

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

export const CLOCKWISE = Object.keys(STEPS) as Direction[];
const ORDERS = {
  4: permutations(directionsFor(4)),
  8: [directionsFor(8), CLOCKWISE, CLOCKWISE.toReversed()].flatMap((order) =>
    order.map((_, first) => [...order.slice(first), ...order.slice(0, first)]),
  ),
};

/**
 * 24 direction orders that students use: every order of four moves, or rotations of the usual tables of eight. For a
 * smaller set, some of the 24 are alike.
 */
export function studentOrders(moves: Moves): readonly (readonly Direction[])[] {
  if (typeof moves === "number") return ORDERS[moves];
  return ORDERS[hasDiagonals(moves) ? 8 : 4].map((order) => order.filter((direction) => moves.includes(direction)));
}
