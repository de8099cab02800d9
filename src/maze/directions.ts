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

const STRAIGHT: readonly Direction[] = ["E", "S", "W", "N"];
const WITH_DIAGONALS: readonly Direction[] = [...STRAIGHT, "SE", "NE", "SW", "NW"];

/** The legal directions, in the reference solver's default order. */
export function directionsFor(moves: 4 | 8): readonly Direction[] {
  return moves === 4 ? STRAIGHT : WITH_DIAGONALS;
}
