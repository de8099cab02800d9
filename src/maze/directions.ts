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

const STRAIGHT: readonly Direction[] = ["E", "S", "W", "N"];
export const DIAGONALS: readonly Direction[] = ["SE", "NE", "SW", "NW"];
const WITH_DIAGONALS: readonly Direction[] = [...STRAIGHT, ...DIAGONALS];

/** The legal directions, in the reference solver's default order. */
export function directionsFor(moves: 4 | 8): readonly Direction[] {
  return moves === 4 ? STRAIGHT : WITH_DIAGONALS;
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

/** Direction orders that students use: all 24 for four moves, and 24 rotations of the usual tables for eight. */
export function studentOrders(moves: 4 | 8): readonly (readonly Direction[])[] {
  return ORDERS[moves];
}
