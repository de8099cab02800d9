import { type Direction, directionsFor } from "./directions.ts";

function ordersOf(directions: readonly Direction[]): Direction[][] {
  if (directions.length === 0) return [[]];
  return directions.flatMap((first) =>
    ordersOf(directions.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}

/** Each order in which a search may try the four straight moves. */
export const STRAIGHT_ORDERS: readonly (readonly Direction[])[] = ordersOf(directionsFor(4));
