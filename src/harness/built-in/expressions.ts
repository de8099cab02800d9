// Works out the integer expressions that building a maze takes: indexes, loop bounds and conditions.
import { CLOSERS, isSign, OPENERS, type Token } from "../../languages/source/tokens.ts";

/** NaN stands for whatever is not known. */
export type Value = number | readonly Value[];
export type Lookup = (name: string) => Value;

type Operation = (a: number, b: number) => number | boolean;
const either: Operation = (a, b) => a !== 0 || b !== 0;
const both: Operation = (a, b) => a !== 0 && b !== 0;
const equal: Operation = (a, b) => a === b;
const unequal: Operation = (a, b) => a !== b;
const divide: Operation = (a, b) => Math.trunc(a / b);
/** Loosest first. */
const OPERATIONS: readonly ReadonlyMap<string, Operation>[] = (
  [
    { "||": either, or: either },
    { "&&": both, and: both },
    { "==": equal, "===": equal, "!=": unequal, "!==": unequal },
    { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b },
    { "+": (a, b) => a + b, "-": (a, b) => a - b },
    { "*": (a, b) => a * b, "/": divide, "//": divide, "%": (a, b) => a % b },
  ] as Record<string, Operation>[]
).map((level) => new Map(Object.entries(level)));
/** Deeper than any index, and far from the end of the stack. */
const MAX_DEPTH = 40;

export const numberOf = (value: Value): number => (typeof value === "number" ? value : Number.NaN);
const itemOf = (list: Value, at: number): Value => (typeof list === "number" ? Number.NaN : (list[at] ?? Number.NaN));
const lengthOf = (list: Value): number => (typeof list === "number" ? Number.NaN : list.length);
const sizeOf = (value: Value): number => (typeof value === "number" ? 1 : value.length * sizeOf(value[0] ?? 0));

function memberOf(value: Value, name: string): Value {
  if (name === "length" || name === "size") return lengthOf(value);
  return itemOf(value, /^(?:x|i|r|row|first)$/.test(name) ? 0 : /^(?:y|j|c|col|column|second)$/.test(name) ? 1 : -1);
}

/** The indexes of the tokens that are outside all brackets. The outermost brackets count as outside. */
export function outermost(tokens: readonly Token[]): number[] {
  let depth = 0;
  return [...tokens.keys()].filter((at) =>
    isSign(tokens[at], OPENERS) ? depth++ === 0 : (isSign(tokens[at], CLOSERS) ? --depth : depth) === 0,
  );
}

/** The parts between one sign, where it stands outside all brackets. */
export function splitAt(tokens: readonly Token[], sign: string): Token[][] {
  const cuts = [-1, ...outermost(tokens).filter((at) => isSign(tokens[at], sign))];
  return cuts.map((cut, at) => tokens.slice(cut + 1, cuts[at + 1]));
}

export function evaluate(tokens: readonly Token[], lookup: Lookup, depth = 0): Value {
  const last = tokens.at(-1);
  if (last === undefined || last.kind === "string" || depth > MAX_DEPTH) return Number.NaN;
  const of = (part: readonly Token[]): Value => evaluate(part, lookup, depth + 1);
  if (tokens.length === 1) {
    const [name, ...members] = last.text.split(".");
    if (last.kind === "number") return Number(last.text);
    return typeof lookup(name!) === "number" ? lookup(last.text) : members.reduce(memberOf, lookup(name!));
  }
  const outer = outermost(tokens);
  for (const level of OPERATIONS) {
    const at = outer.findLast((index) => index > 0 && level.has(tokens[index]!.text));
    if (at === undefined) continue;
    const [a, b] = [numberOf(of(tokens.slice(0, at))), numberOf(of(tokens.slice(at + 1)))];
    return Number.isNaN(a + b) ? Number.NaN : Number(level.get(tokens[at]!.text)!(a, b));
  }
  if (isSign(tokens.at(-2), ".")) return memberOf(of(tokens.slice(0, -2)), last.text);
  if (!isSign(last, CLOSERS)) return Number.NaN;

  const opener = outer.at(-2) ?? 0;
  const head = tokens.slice(0, opener);
  const items = splitAt(tokens.slice(opener + 1, -1), ",")
    .filter(({ length }) => length > 0)
    .map(of);
  const [first = Number.NaN] = items;
  if (head.length === 0) return last.text === ")" && items.length === 1 ? first : items;
  if (last.text === "]") return itemOf(of(head), numberOf(first));
  if (last.text === "}") return items;
  if (head[0]!.text === "len") return lengthOf(first);
  if (head[0]!.text === "sizeof") return sizeOf(first);
  return items.length === 0 ? of(head) : Number.NaN;
}
