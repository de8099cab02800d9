// How a maze is written as a program's input. A template in the config is one spelling of it.
import type { Cell } from "../maze/maze.ts";

export type InputPart =
  | { readonly kind: "text"; readonly text: string }
  /** `side` is the size of a square maze. */
  | { readonly kind: "size"; readonly of: "rows" | "columns" | "side" }
  /** With `marksEnds`, letters stand in the entry's cell and the exit's. */
  | { readonly kind: "grid"; readonly separator: string; readonly marksEnds: boolean }
  /** Axis 0 is the row, and axis 1 the column. */
  | { readonly kind: "end"; readonly end: "entry" | "exit"; readonly axes: readonly (0 | 1)[] };

/** One way of giving a maze to a program. The text is always on standard input as well. */
export interface Layout {
  readonly parts: readonly InputPart[];
  readonly base: 0 | 1;
  readonly ring: boolean;
  /** Also in this file, in the program's working folder. */
  readonly file?: string;
  /** Also in a file whose name is the program's argument. */
  readonly argument?: boolean;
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
