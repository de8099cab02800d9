import type { Cell } from "../../maze/maze.ts";
import { CLOSERS, isSign, OPENERS, type Token } from "../../languages/source/tokens.ts";

/** The value of each name that is given one value only. */
export type Constants = ReadonlyMap<string, string>;

const OPERATORS = new Set(["+", "-", "*", "/", "%"]);
const PUNCTUATION = new Set([",", ...OPENERS, ...CLOSERS]);
const BEFORE_A_VALUE = new Set(["=", ",", ":", ...OPENERS]);
/** As in `entry.row = 5; M->entry.col = 1`. */
const MAX_TOKENS_BETWEEN = 7;
/** A longer list of numbers is a table. */
const MAX_LISTED_NUMBERS = 6;
const MAX_CHAIN_TOKENS = 400;

export const lastName = (word: string): string => word.slice(word.lastIndexOf(".") + 1);

export function constantsOf(tokens: readonly Token[]): Constants {
  const values = new Map<string, string | null>();
  tokens.forEach(({ kind, text }, at) => {
    if (kind !== "word") return;
    const valueAt = tokens[at - 1]?.text === "#define" ? at + 1 : isSign(tokens[at + 1], "=") ? at + 2 : -1;
    const value = tokens[valueAt];
    if (value === undefined) return;
    const plain = (value.kind === "number" || value.kind === "string") && !isSign(tokens[valueAt + 1], OPERATORS);
    const name = lastName(text);
    values.set(name, plain && (!values.has(name) || values.get(name) === value.text) ? value.text : null);
  });
  return new Map([...values].filter((entry): entry is [string, string] => entry[1] !== null));
}

/** What a token stands for, as the program would most likely print it. */
export function valueOf({ kind, text }: Token, constants: Constants): string {
  if (kind !== "word") return text;
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text) ? "1" : "0";
  return constants.get(lastName(text)) ?? lastName(text);
}

interface Value {
  readonly number: number;
  readonly first: number;
  readonly last: number;
}

/** Whole expressions such as `5`, `N` and `N - 1` that are assigned, listed or passed. */
function valuesOf(tokens: readonly Token[], constants: Constants): Value[] {
  const numberAt = (at: number): number =>
    tokens[at] && tokens[at].kind !== "string" ? Number(valueOf(tokens[at], constants)) : Number.NaN;
  return tokens.flatMap((_, first) => {
    if (!isSign(tokens[first - 1], BEFORE_A_VALUE) && tokens[first - 2]?.text !== "#define") return [];
    const sign = isSign(tokens[first + 1], "-") ? -1 : isSign(tokens[first + 1], "+") ? 1 : 0;
    const last = sign === 0 ? first : first + 2;
    const number = numberAt(first) + (sign === 0 ? 0 : sign * numberAt(last));
    return Number.isInteger(number) && !isSign(tokens[last + 1], OPERATORS) ? [{ number, first, last }] : [];
  });
}

/** Pairs of numbers that stand close together outside any table: where the source may name an entry or an exit. */
export function writtenCells(tokens: readonly Token[], constants: Constants): Cell[] {
  const lists: Value[][] = [];
  for (const value of valuesOf(tokens, constants)) {
    const list = lists.at(-1);
    const between = list && tokens.slice(list.at(-1)!.last + 1, value.first);
    if (between?.every((token) => isSign(token, PUNCTUATION))) list!.push(value);
    else lists.push([value]);
  }
  const values = lists
    .filter((list) => list.length <= MAX_LISTED_NUMBERS && list.every(({ number }) => number >= 0))
    .flat();
  return values.flatMap((row, at): Cell[] => {
    const column = values[at + 1];
    return column && column.first - row.last <= MAX_TOKENS_BETWEEN + 1 ? [[row.number, column.number]] : [];
  });
}

/** What is put into a cell with constant indexes, as by `maze[2][3] = 1`. */
export function assignedCells(tokens: readonly Token[], constants: Constants): { cell: Cell; symbol: string }[] {
  return tokens.flatMap((token, at) => {
    if (!isSign(token, "=") || at < 6) return [];
    const [open, row, close, reopen, column] = tokens.slice(at - 6, at);
    if (!isSign(open, "[") || !isSign(close, "]") || !isSign(reopen, "[") || !isSign(tokens[at - 1], "]")) return [];
    // In `a[0][1] = a[0][2] = 1`, the value comes last.
    let last = at;
    while (isSign(tokens[last + 8], "=") && isSign(tokens[last + 7], "]") && last < at + MAX_CHAIN_TOKENS) last += 8;
    const value = tokens[last + 1];
    const cell: Cell = [Number(valueOf(row!, constants)), Number(valueOf(column!, constants))];
    return value && cell.every(Number.isInteger) ? [{ cell, symbol: valueOf(value, constants) }] : [];
  });
}

/** The numbers that are put into something named as a row, as by `entry.row = 5` or `#define START_ROW 5`. */
export function namedRows(tokens: readonly Token[], constants: Constants): number[] {
  return valuesOf(tokens, constants).flatMap(({ number, first }) => {
    const name = tokens[first - (isSign(tokens[first - 1], "=") ? 2 : 1)];
    return name?.kind === "word" && /row$/i.test(name.text) ? [number] : [];
  });
}
