// What the items of an outline may mean: the size, the ends, or the number of walls.
import type { Option, Slot } from "./outline.ts";

export interface Roles {
  readonly template: string;
  /** The items that it leaves unexplained. */
  readonly spare: number;
  readonly items: number;
  readonly hasSize: boolean;
  readonly hasEnds: boolean;
}

type Names = readonly string[];

const SIZES: Option<Names>[] = [
  [[], 0],
  [["n"], 0],
  [["rows", "cols"], 0],
  [["cols", "rows"], 0.3],
];
const ENTRY: Option<Names>[] = [
  [["entryRow", "entryCol"], 0],
  [["entryCol", "entryRow"], 0.5],
];
const BOTH_ENDS: Option<Names>[] = [
  [["entryRow", "entryCol", "exitRow", "exitCol"], 0],
  [["entryCol", "entryRow", "exitCol", "exitRow"], 0.5],
  [["entryRow", "entryCol"], 1.7],
  [["exitRow", "exitCol"], 2],
  [["exitRow", "exitCol", "entryRow", "entryCol"], 2.2],
];

export const endItems = (byBorder: boolean): number => (byBorder ? 2 : 4);

function filled(slots: readonly Slot[], names: Names, spare: number): Roles {
  const text = names.map((name, at) => slots[at]!.replace("{}", `{${name}}`)).join("");
  return {
    template: text.replace(/\{(entry|exit)Row\} \{\1Col\}/g, "{$1}").replace(/[ ,]$/, "\n"),
    spare,
    items: names.length,
    hasSize: names.some((name) => name === "n" || name === "rows"),
    hasEnds: names.some((name) => name.endsWith("Row")),
  };
}

/** Roles for the last items before the cells. Those before them may be a menu's keys. */
export function rolesBefore(slots: readonly Slot[], byBorder: boolean, countsWalls = false): Option<Roles>[] {
  const orders = SIZES.flatMap(([size, sizeCost]): Option<Names>[] => [
    [size, sizeCost],
    ...(byBorder ? ENTRY : BOTH_ENDS).flatMap(([ends, endsCost]): Option<Names>[] => [
      [[...size, ...ends], sizeCost + endsCost],
      ...(size.length > 0 ? [[[...ends, ...size], sizeCost + endsCost + 0.6] as const] : []),
    ]),
  ]);
  return orders.flatMap(([order, cost]): Option<Roles>[] => {
    const names = countsWalls ? [...order, "wallCount"] : order;
    const spare = slots.length - names.length;
    return spare < 0 ? [] : [[filled(slots.slice(spare), names, spare), cost]];
  });
}

/** Roles for the first items after the cells. Those after them may be keys, such as the answer to "again?". */
export function rolesAfter(slots: readonly Slot[], byBorder: boolean): Option<Roles>[] {
  return [[[], 0] as const, ...(byBorder ? ENTRY : BOTH_ENDS)].flatMap(([names, cost]): Option<Roles>[] =>
    names.length > slots.length ? [] : [[filled(slots, names, slots.length - names.length), cost]],
  );
}
