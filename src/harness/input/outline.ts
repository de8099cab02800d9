// An outline is the form of an input without its meaning: how many items stand before and after the cells.
import type { Layout } from "../../model/layout.ts";

/** One value that a part may have. The lower the cost, the more the evidence speaks for it. */
export type Option<Value> = readonly [value: Value, cost: number];
export type Size = NonNullable<Layout["size"]>;
/** One item, as `{}`, with the text around it. */
export type Slot = string;

export interface Outline {
  readonly origin: "source" | "data-file" | "custom";
  readonly cost: number;
  /** Undefined if the evidence does not tell. */
  readonly isTyped?: boolean;
  readonly before: readonly Slot[];
  /** Templates for the cells. */
  readonly cells: readonly Option<string>[];
  readonly after: readonly Slot[];
  /** The size, if the program reads none and takes only one. */
  readonly size?: Size;
}

export function slotsOf(format: string): Slot[] {
  const [lead, ...tails] = format.split("{}");
  return tails.map((tail, at) => `${at === 0 ? lead : ""}{}${tail}`);
}

/** The ways in which a list of walls shows where it ends. */
export function wallLists(separator: string, cost: number): Option<string>[] {
  const walls = separator === "," ? "{commaWalls}\n" : "{walls}\n";
  return [
    [walls, cost],
    [`${walls}-1${separator}-1\n`, cost + 0.4],
    [`${walls}0${separator}0\n`, cost + 0.8],
  ];
}

const SIZES: Option<string>[] = [
  ["{} {}\n", 0],
  ["{}\n", 0.3],
  ["", 0.3],
  ["{}\n{}\n", 1],
];
export const ENDS: Option<string>[] = [
  ["{} {} {} {}\n", 0],
  ["{} {}\n{} {}\n", 0.5],
  ["{} {}\n", 0.5],
];
const CELLS: Option<string>[] = [["{grid}\n", 0], ["{packedGrid}\n", 0.3], ["{commaGrid}\n", 2], ...wallLists(" ", 3)];

/** What is customary, for a program whose source does not show its reads, as when it takes all its input at once. */
export function customaryOutlines(cost: number): Outline[] {
  const outline = (before: string, after: string, more: number): Outline => ({
    origin: "custom",
    cost: cost + more,
    before: slotsOf(before),
    cells: CELLS,
    after: slotsOf(after),
  });
  return SIZES.flatMap(([size, sizeCost]) => [
    outline(size, "", sizeCost),
    ...ENDS.flatMap(([ends, endsCost]) => [
      outline(size, ends, sizeCost + endsCost),
      outline(size + ends, "", sizeCost + endsCost + 0.3),
    ]),
  ]);
}
