// How a maze is written as a program's input. A template in the config is one spelling of it.
import type { Cell } from "../maze/maze.ts";

export type InputPart =
  | { readonly kind: "text"; readonly text: string }
  /** `side` is the size of a square maze. */
  | { readonly kind: "size"; readonly of: "rows" | "columns" | "side" }
  /** With `marksEnds`, letters stand in the entry's cell and the exit's. */
  | { readonly kind: "grid"; readonly separator: string; readonly marksEnds: boolean }
  /** One wall on each line, as its row and column. */
  | { readonly kind: "walls"; readonly separator: string }
  | { readonly kind: "wall-count" }
  /** Axis 0 is the row, and axis 1 the column. */
  | { readonly kind: "end"; readonly end: "entry" | "exit"; readonly axes: readonly (0 | 1)[] };

export const DOORS = ["top-bottom", "left-right"] as const;

/** One way of giving a maze to a program. The text is on standard input too, unless something else is `typed`. */
export interface Layout {
  readonly parts: readonly InputPart[];
  readonly base: 0 | 1;
  readonly ring: boolean;
  /** Also in this file, in the program's working folder. */
  readonly file?: string;
  /** Also in a file whose name is the program's argument. */
  readonly argument?: boolean;
  /** Standard input, for a program that reads the maze from a file: its keys, the file's name or the ends. */
  readonly typed?: readonly InputPart[];
  /** Symbols in place of the maze's own. */
  readonly wall?: string;
  readonly open?: string;
  /** What stands in the entry's cell and the exit's. */
  readonly entryMark?: string;
  readonly exitMark?: string;
  /** A maze that the layout cannot express is replaced by one of the same family that it can. */
  readonly fit?: boolean;
  /** The only size that the program takes, without any ring. */
  readonly size?: { readonly rows: number; readonly columns: number };
  /** It reads no size, and takes only square mazes. */
  readonly square?: boolean;
  /** The maze is walled in, and its ends are the gaps in these two sides. */
  readonly doors?: (typeof DOORS)[number];
  /** The answer is read from this file if the program writes it. */
  readonly answerFile?: string;
  /** Where programs assume the ends that the input leaves out, if not at the top left and the bottom right. */
  readonly assumed?: { readonly entry: Cell; readonly exitFromCorner: Cell };
}

/** How a program got its mazes. */
export type MazeSource =
  { readonly kind: "input"; readonly layout: Layout } | { readonly kind: "built-in" | "random" | "saved-outputs" };

const PLACEHOLDERS: ReadonlyMap<string, InputPart> = new Map<string, InputPart>([
  ["rows", { kind: "size", of: "rows" }],
  ["cols", { kind: "size", of: "columns" }],
  ["n", { kind: "size", of: "side" }],
  ["grid", { kind: "grid", separator: " ", marksEnds: false }],
  ["packedGrid", { kind: "grid", separator: "", marksEnds: false }],
  ["commaGrid", { kind: "grid", separator: ",", marksEnds: false }],
  ["cellPerLine", { kind: "grid", separator: "\n", marksEnds: false }],
  ["walls", { kind: "walls", separator: " " }],
  ["commaWalls", { kind: "walls", separator: "," }],
  ["wallCount", { kind: "wall-count" }],
  ["markedGrid", { kind: "grid", separator: "", marksEnds: true }],
  ...(["entry", "exit"] as const).flatMap((end): [string, InputPart][] => [
    [end, { kind: "end", end, axes: [0, 1] }],
    [`${end}Row`, { kind: "end", end, axes: [0] }],
    [`${end}Col`, { kind: "end", end, axes: [1] }],
  ]),
]);

export const PLACEHOLDER_NAMES = [...PLACEHOLDERS.keys()];

/** An unknown placeholder stays text. */
export function parseTemplate(template: string): InputPart[] {
  const pieces = template.split(/(\{\w+\})/).filter(Boolean);
  return pieces.map((text) => PLACEHOLDERS.get(/^\{(\w+)\}$/.exec(text)?.[1] ?? "") ?? { kind: "text", text });
}

export function templateOf(parts: readonly InputPart[]): string {
  const nameOf = (part: InputPart): string | undefined =>
    PLACEHOLDER_NAMES.find((name) => JSON.stringify(PLACEHOLDERS.get(name)) === JSON.stringify(part));
  return parts.map((part) => (part.kind === "text" ? part.text : `{${nameOf(part)}}`)).join("");
}

/** The layout as the config spells it. */
export function layoutConfigOf({
  parts,
  typed,
  size,
  assumed: _assumed,
  ...options
}: Layout): Record<string, string | number | boolean> {
  return {
    template: templateOf(parts),
    ...(typed && { typed: templateOf(typed) }),
    ...(size && { size: `${size.rows}x${size.columns}` }),
    ...options,
  };
}
