import { touches } from "../../../maze/adjacent.ts";
import type { Step } from "../../../maze/directions.ts";
import type { Cell } from "../../../maze/maze.ts";

export type { Step };

const NAMES: readonly (readonly [Step, string])[] = [
  [[-1, 0], "up north top upper u n 上 北 ↑ ⬆ ⇑ ^"],
  [[1, 0], "down south bottom lower d s 下 南 ↓ ⬇ ⇓ v"],
  [[0, -1], "left west l w 左 西 ← ⬅ ⇐ <"],
  [[0, 1], "right east r e 右 东 東 → ➡ ⇒ >"],
  [[-1, -1], "↖"],
  [[-1, 1], "↗"],
  [[1, 1], "↘"],
  [[1, -1], "↙"],
];
const STEP_BY_NAME = new Map(NAMES.flatMap(([step, names]) => names.split(" ").map((name) => [name, step] as const)));
const NAME = /up(?:per)?|down|left|right|north|south|east|west|top|bottom|lower|[^-_ ]/g;

const VERTICAL = "(?:up(?:per)?|down|top|bottom|lower)";
/** Each way of naming directions is an alphabet, and a route keeps to one. A space never joins a diagonal. */
export const ALPHABETS = {
  words: `(?:\\b|(?<=\\b(?:move|go|dir)_))(?:${VERTICAL}[-_]?(?:left|right)|(?:left|right)[-_]?(?:up|down)|(?:north|south)[-_]?(?:east|west)|(?:up|down|left|right)+|(?:north|south|east|west)+)(?:wards?)?\\b`,
  letters: "\\b(?<![a-z]')[udlr]+\\b",
  compass: "\\b(?<![a-z]')[nsew]+\\b",
  // 如下 is "as follows", 下一步 "the next step" and 右下角 "the bottom right corner".
  chinese: "(?<![如以一按剩余之加马路图上下左右])[上下左右]+(?![上下左右角标面述载]|一[步个次])|[东東南西北]+",
  arrows: "[↑↓←→↖↗↘↙⬆⬇⬅➡⇑⇓⇐⇒]+",
} as const;

/** The steps that a name from one of the alphabets spells: one for `up`, two for `SE`, four for `DDRR`. */
export function stepsIn(name: string): Step[] {
  const parts = name.toLowerCase().replace(/wards?$/, "");
  const only = STEP_BY_NAME.get(parts);
  if (only) return [only];
  if (/^[udlr]+$/.test(parts)) return parts.split("").map((letter) => STEP_BY_NAME.get(letter)!);
  return (parts.match(NAME) ?? []).map((part) => STEP_BY_NAME.get(part)!);
}

/** Two straight steps at a right angle, as one step. */
export function asDiagonal(steps: readonly Step[]): Step | null {
  if (steps.length !== 2) return null;
  const [row, column] = [steps[0]![0] + steps[1]![0], steps[0]![1] + steps[1]![1]];
  return Math.abs(row) === 1 && Math.abs(column) === 1 ? [row, column] : null;
}

/** The share of the steps between `cells` that go to a neighbour. */
export function walkingShare(cells: readonly Cell[]): number {
  let walked = 0;
  for (let at = 1; at < cells.length; at++) if (touches(cells[at - 1]!, cells[at]!)) walked++;
  return cells.length < 2 ? 0 : walked / (cells.length - 1);
}
