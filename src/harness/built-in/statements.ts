// A maze that is built by statements: an array is declared, then assignments, loops or a wall list put walls in it.
// Another maze is swapped in by setting every cell again, straight after the last of those statements.
import type { ParsableFile } from "../../languages/source/parsable.ts";
import { CLOSERS, isSign, OPENERS, type Token } from "../../languages/source/tokens.ts";
import type { Cell } from "../../maze/maze.ts";
import { memoize } from "../../util/memoize.ts";
import { type Assignment, assignmentsIn, writesOf } from "./cell-writes.ts";
import { type Constants, lastName, valueOf } from "./constants.ts";
import { evaluate, type Lookup, numberOf, splitAt, type Value } from "./expressions.ts";
import { type Literal, MIN_SIDE, type Slot, symbolCounts } from "./literals.ts";

export interface Source {
  readonly file: ParsableFile;
  readonly tokens: readonly Token[];
}

interface Declared {
  readonly rows: number;
  readonly columns: number;
  readonly isEmpty: boolean;
  readonly slotAt: (cell: Cell) => Slot;
}

const MAX_SIDE = 50;
const MAX_SIZES = 6;
const MAX_DECLARATIONS = 8;
const CHANGES = new Set(["++", "--", "+=", "-="]);
const ZERO: Slot = { symbol: "0", start: 0, end: 0 };

/** The tokens after the name, for each place where it is declared or given a value. */
function declarationsOf(name: string, { file: { text }, tokens }: Source): Token[][] {
  const sameLine = (at: number): boolean => !text.slice(tokens[at - 1]!.end, tokens[at]!.start).includes("\n");
  const isDeclared = ({ kind, text: word }: Token, at: number): boolean => {
    if (kind !== "word" || lastName(word) !== lastName(name)) return false;
    const isTyped = at > 0 && sameLine(at) && /^(?!else$|return$)\w|^>/.test(tokens[at - 1]!.text);
    return isTyped || isSign(tokens[at + 1], "=") || (isSign(tokens[at + 1], "[") && isSign(tokens[at + 2], "]"));
  };
  const places = [...tokens.keys()].filter((at) => isDeclared(tokens[at]!, at)).slice(0, MAX_DECLARATIONS);
  return places.map((at) => {
    let end = at + 1;
    for (let depth = 0; end < tokens.length; end++) {
      const token = tokens[end]!;
      const goesOn = sameLine(end) || isSign(tokens[end - 1], "=");
      if (depth === 0 && (!goesOn || isSign(token, ";") || isSign(token, ",") || isSign(token, CLOSERS))) break;
      depth += Number(isSign(token, OPENERS)) - Number(isSign(token, CLOSERS));
    }
    return tokens.slice(at + 1, end);
  });
}

/** Knows the constants that never change, and the lists of numbers. */
function lookupIn(source: Source, constants: Constants): Lookup {
  const changed = new Set(source.tokens.filter((_, at, all) => isSign(all[at + 1], CHANGES)).map(({ text }) => text));
  const constant = (name: string): number => (changed.has(name) ? Number.NaN : Number(constants.get(lastName(name))));
  const known = new Map<string, Value>();
  const listNamed = (name: string): Value =>
    declarationsOf(name, source)
      .map((tokens) => evaluate(splitAt(tokens, "=")[1] ?? [], constant))
      .find((value) => typeof value !== "number") ?? constant(name);
  return (name) => known.get(name) ?? known.set(name, listNamed(name)).get(name)!;
}

/** A character's span takes in its quotes here, since it is copied into a statement. */
function slotOf(token: Token, constants: Constants): Slot {
  const quote = Number(token.kind === "string");
  return { symbol: valueOf(token, constants), start: token.start - quote, end: token.end + quote };
}

const isSymbol = (token: Token, constants: Constants): boolean =>
  token.kind !== "word" || valueOf(token, constants) !== lastName(token.text);

/** In any language, an empty array's declaration names two sizes and perhaps what fills it. */
function emptyArray(tokens: readonly Token[], lookup: Lookup, constants: Constants): Declared | null {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === "sign" ? /^[-+]$/.test(token.text) : token.text !== "for") parts.at(-1)!.push(token);
    else parts.push([]);
  }
  const sizeOf = (part: readonly Token[]): number => numberOf(evaluate(part, lookup));
  const sizes = parts.map(sizeOf).filter((size) => size >= MIN_SIDE);
  if (sizes.length !== 2) return null;
  // A comprehension names the inner size first.
  const [rows, columns] = tokens.some(({ text }) => text === "for") ? sizes.toReversed() : sizes;
  const isFill = (part: readonly Token[]): boolean =>
    part.length === 1 && !(sizeOf(part) >= MIN_SIDE) && isSymbol(part[0]!, constants);
  const fill = parts.find(isFill)?.[0];
  const slot = fill ? slotOf(fill, constants) : ZERO;
  return { rows: rows!, columns: columns!, isEmpty: true, slotAt: () => slot };
}

function filledArray(tokens: readonly Token[], literals: readonly Literal[], constants: Constants): Declared | null {
  const byStart = new Map(tokens.map((token) => [token.start, token]));
  const literal = literals.find(({ slots }) => slots.every(({ start, end }) => byStart.get(start)?.end === end));
  if (!literal) return null;
  const { rows, columns, slots } = literal;
  return {
    rows,
    columns,
    isEmpty: literal.spare !== undefined,
    slotAt: ([row, column]) => slotOf(byStart.get(slots[row * columns + column]!.start)!, constants),
  };
}

/** Smallest first. An array may be larger than its maze, which then ends at its last wall or at a cell that is named. */
function sizesOf({ rows, columns }: Declared, cells: readonly Cell[], named: readonly Cell[]): Cell[] {
  const least = [0, 1].map((axis) => cells.reduce((most, cell) => Math.max(most, cell[axis]! + 1), MIN_SIDE));
  const sizes = [[0, 0], ...named]
    .map(([row, column]): Cell => [Math.max(least[0]!, row! + 1), Math.max(least[1]!, column! + 1)])
    .filter((size) => size[0] <= rows && size[1] <= columns)
    .sort((a, b) => a[0] * a[1] - b[0] * b[1]);
  const distinct = (some: readonly Cell[]): Cell[] => [...new Map(some.map((size) => [String(size), size])).values()];
  return distinct([...distinct(sizes).slice(0, MAX_SIZES), [rows, columns]]).filter(
    (size) => Math.max(...size) <= MAX_SIDE,
  );
}

/** For each array that statements put walls in, the mazes that it may hold. */
export async function builtMazesIn(
  source: Source,
  others: readonly Source[],
  literals: readonly Literal[],
  { constants, written }: { readonly constants: Constants; readonly written: readonly Cell[] },
): Promise<Literal[][]> {
  const assignments = await assignmentsIn(source.file, source.tokens);
  const outer = lookupIn(source, constants);

  function mazesIn(array: string): Literal[] {
    const own = declarationsOf(array, source);
    const filled = own.map((tokens) => filledArray(tokens, literals, constants)).find(Boolean);
    // A header may declare it, but nothing can be copied from there.
    const elsewhere = others.flatMap((other) => declarationsOf(array, other)).map((tokens) => splitAt(tokens, "=")[0]!);
    const declared =
      filled ?? [...own, ...elsewhere].map((tokens) => emptyArray(tokens, outer, constants)).find(Boolean);
    if (!declared || declared.rows * declared.columns > 1e7) return [];
    const shape: Value = Array<Value>(declared.rows).fill(Array<Value>(declared.columns).fill(Number.NaN));
    const lookup: Lookup = (name) => (name === array ? shape : outer(name));
    const writesBy = memoize((assignment: Assignment) =>
      writesOf(assignment, lookup)
        .filter(({ value }) => isSymbol(value, constants) || /^[A-Z].|\./.test(value.text))
        .filter(({ cell }) => cell[0] < declared.rows && cell[1] < declared.columns)
        .map(({ cell, value }) => ({ cell, slot: slotOf(value, constants) })),
    );
    const builders = assignments.filter((assignment) => assignment.array === array && writesBy(assignment).length > 0);
    const slots = new Map(builders.flatMap(writesBy).map(({ cell, slot }) => [String(cell), slot]));
    const changed = builders.flatMap(writesBy).filter(({ cell, slot }) => slot.symbol !== declared.slotAt(cell).symbol);
    const startsEmpty = !filled || filled.isEmpty;
    // One cell set in an empty array is the entry, in a table of marks.
    if (changed.length <= Number(startsEmpty)) return [];

    const whole: Cell = [declared.rows, declared.columns];
    const cells = changed.map(({ cell }) => cell);
    return (filled ? [whole] : sizesOf(declared, cells, written)).flatMap(([rows, columns]): Literal[] => {
      const grid = Array.from({ length: rows * columns }, (_, at) => {
        const cell: Cell = [Math.floor(at / columns), at % columns];
        return slots.get(String(cell)) ?? declared.slotAt(cell);
      });
      const common = symbolCounts(grid).slice(0, 2);
      const last = builders.findLast((one) =>
        writesBy(one).some(({ slot }) => common.some(([symbol]) => symbol === slot.symbol)),
      );
      if (!last) return [];
      // Whichever statement of the last loop runs last, the whole maze is set after it.
      const loop = last.controls.find(({ kind }) => kind === "for") ?? last;
      const after = builders.filter(({ start, end }) => start >= loop.start && end <= loop.end);
      const room = [declared.rows > rows, declared.columns > columns] as const;
      return [
        { rows, columns, slots: grid, builder: { array, startsEmpty, after, room, grammar: source.file.grammar } },
      ];
    });
  }

  return [...new Set(assignments.map(({ array }) => array))].map(mazesIn).filter(({ length }) => length > 0);
}
