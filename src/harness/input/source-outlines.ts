// Outlines from a program's reads. The cells are what it reads in an innermost loop.
import { type Option, type Outline, type Size, type Slot, slotsOf, wallLists } from "./outline.ts";
import type { Read } from "./reads.ts";
import { childOf, type SyntaxNode } from "./source-tree.ts";

export type Evaluate = (expression: string) => number;

const MAX_PLACES = 3;
const STORES = /\]\s*=[^=]|append|push|\.add\(|\+=|>>\s*[\w.]+\[|&[\w.>-]+\[|\b(?:f?gets|getline)\b/;

const isCounted = ({ type }: SyntaxNode): boolean => type.includes("for");
const slotsIn = (reads: readonly Read[], listsHaveFour = false): Slot[] =>
  reads.flatMap(({ format, isList }) =>
    slotsOf(isList && listsHaveFour ? format.replace(/\{\}(.)\{\}/, "$&$1$&") : format),
  );

function holdsCells({ unit, loops }: Read, reads: readonly Read[]): boolean {
  const loop = loops.at(-1);
  if (unit === "rest" || !loop) return unit === "rest";
  const isInnermost = reads.every((other) => !other.loops.slice(0, -1).includes(loop) || other.unit === "character");
  // Any other loop asks again for a value that it refused.
  return isInnermost && (isCounted(loop) || STORES.test(loop.text));
}

function cellsOf({ unit, format, isList, loops }: Read, together: readonly Read[]): Option<string>[] {
  const separator = format.includes(",") ? "," : " ";
  const [spaced, packed] = [separator === "," ? "{commaGrid}\n" : "{grid}\n", "{packedGrid}\n"];
  const isNested = loops.filter(isCounted).length > 1;
  if (isList) return [[spaced, 0], [packed, 2], ...wallLists(separator, 1.5)];
  if (slotsIn(together).length === 2 && unit !== "character") return [...wallLists(separator, 0), [spaced, 2]];
  if (unit === "number") return [[spaced, 0]];
  if (unit === "number-line") return [["{cellPerLine}\n", 0]];
  if (unit === "token" && isNested)
    return [
      [spaced, 0],
      [packed, 0.5],
    ];
  return [
    [packed, 0],
    [spaced, 0.4],
    [isNested ? "{cellPerLine}\n" : "{commaGrid}\n", 1.2],
  ];
}

/** How often a loop runs, as one factor or as the two of `rows * columns`. */
function roundsOf(loop: SyntaxNode, evaluate: Evaluate): number[] {
  const head = loop.text.slice(0, (childOf(loop, "body")?.start ?? Infinity) - loop.start).slice(0, 200);
  const [, from = "0", sign, to = ""] =
    /=([^;]+);[^;<]*<(=?)([^;]+);/.exec(head) ?? /range\((?:([^,()]+),)?()([^,()]+)\)/.exec(head) ?? [];
  if (to.includes("*")) return to.split("*").map(evaluate);
  return [evaluate(to) - evaluate(from) + Number(sign === "=")];
}

/** Where whole rows are read, the loops give only their number, and `bounds` may hold their length. */
function sizeOf({ loops }: Read, evaluate: Evaluate, bounds: readonly number[]): Size | undefined {
  const rounds = loops.filter(isCounted).flatMap((loop) => roundsOf(loop, evaluate));
  const [rows, columns] = rounds.slice(-2).filter((count) => count > 0);
  return rows ? { rows, columns: columns ?? bounds.find((bound) => bound !== rows) ?? rows } : undefined;
}

export function sourceOutlines(reads: readonly Read[], evaluate: Evaluate, bounds: readonly number[]): Outline[] {
  const places = reads.filter((read) => holdsCells(read, reads));
  const firsts = places.filter((read, at) => at === 0 || read.loops.at(-1) !== places[at - 1]!.loops.at(-1));
  return firsts.slice(0, MAX_PLACES).flatMap((cells, rank) => {
    const at = reads.indexOf(cells);
    const end = reads.findIndex(
      ({ loops }, other) => other > at && (loops.at(-1) !== cells.loops.at(-1) || loops.length !== cells.loops.length),
    );
    const together = reads.slice(at, end < 0 ? undefined : end);
    const singles = (some: readonly Read[]): Read[] =>
      some.filter((read) => read.isTyped === cells.isTyped && !places.includes(read));
    const [before, after] = [singles(reads.slice(0, at)), singles(reads.slice(at))];
    const outline: Outline = {
      origin: "source",
      cost: rank * 0.5,
      isTyped: cells.isTyped,
      before: slotsIn(before),
      cells: cellsOf(cells, together),
      after: slotsIn(after),
      size: sizeOf(cells, evaluate, bounds),
    };
    const wider = [...slotsIn(before.slice(0, -1)), ...slotsIn(before.slice(-1), true)];
    return [
      outline,
      ...(after[0]?.isList ? [{ ...outline, after: slotsIn(after, true), cost: outline.cost + 0.1 }] : []),
      ...(before.at(-1)?.isList ? [{ ...outline, before: wider, cost: outline.cost + 0.4 }] : []),
    ];
  });
}

/** What a program reads from the keyboard, besides any cells. */
export function typedSlots(reads: readonly Read[]): Slot[] {
  return slotsIn(reads.filter((read) => read.isTyped && !holdsCells(read, reads)));
}
