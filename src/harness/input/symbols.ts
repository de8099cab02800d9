// The symbols that a program may expect for walls, open cells and the two ends.
import type { Rules } from "../../maze/maze.ts";
import type { Clues } from "./clues.ts";
import type { Option } from "./outline.ts";

export type Pair = readonly [string, string];

const MAX_SYMBOLS = 10;
const USUAL_WALLS = /^[#*Xx1%█■@+|W]$/;
const USUAL_OPENS = /^[0. _Oo-]$/;
const USUAL_MARKS = ["SE", "SG", "ST", "SF", "SD", "SX", "AB", "se", "sg", "st", "23", "IO", "PE", "ME"];

/** Each is a wall and an open cell. */
export function cellSymbolsOf({ source, samples }: Clues, { wall, open }: Rules): Option<Pair>[] {
  const compared = source.symbols.slice(0, MAX_SYMBOLS);
  const shown = samples.flatMap(({ symbols: [first, second] }): Option<Pair>[] =>
    first && second
      ? [
          [[first, second], first === open ? 0.3 : 0],
          [[second, first], second === wall ? 0 : 0.8],
        ]
      : [],
  );
  const doubt = shown.length > 0 ? 1 : 0;
  const usesOthers =
    !compared.includes(wall) && !compared.includes(open) && compared.some((symbol) => /[#*.X]/.test(symbol));
  const unnamed = (symbol: string): number => (compared.includes(symbol) || symbol === wall ? 0 : 0.4);
  const guessed = [...new Set([...compared, wall, "#", "1"])].flatMap((first) =>
    [...new Set([...compared, ".", "0", " "])]
      .filter(
        (second) =>
          second !== first &&
          first !== " " &&
          (!source.isParsed || compared.includes(first) || compared.includes(second)),
      )
      .map((second): Option<Pair> => {
        const oddness = (USUAL_WALLS.test(first) ? 0 : 1.5) + (USUAL_OPENS.test(second) ? 0 : 1.5);
        return [[first, second], doubt + 0.4 + oddness + unnamed(first) + unnamed(second)];
      }),
  );
  const digits: Option<Pair>[] = [
    [["1", "0"], doubt + 1],
    [["0", "1"], doubt + (usesOthers ? 2 : 0.7)],
  ];
  const all: Option<Pair>[] = [...shown, [[wall, open], doubt + Number(usesOthers)], ...digits, ...guessed];
  return all
    .sort((a, b) => a[1] - b[1])
    .filter(([pair], at) => all.findIndex(([other]) => String(other) === String(pair)) === at);
}

const mayBeMark = (symbol: string): boolean => !/^(?:[01 #]|-1)$/.test(symbol);

/** Where any cell on the border is an exit, only the entry's mark is ever drawn. */
export function entrySymbolsOf({ source, samples }: Clues): Option<Pair>[] {
  const compared = source.symbols.filter((symbol) => mayBeMark(symbol) && !USUAL_OPENS.test(symbol));
  const option = (mark: string, cost: number): Option<Pair> => [[mark, mark === "E" ? "X" : "E"], cost];
  return [
    ...samples.flatMap(({ marks }) => marks.map((mark) => option(mark, 0))),
    ...compared.slice(0, MAX_SYMBOLS).map((mark, rank) => option(mark, 0.2 + 0.2 * rank)),
    ...(source.isParsed ? [] : [option("S", 1)]),
  ];
}

/** Each is an entry's mark and an exit's. A program that has them the other way round prints its route backwards. */
export function markSymbolsOf({ source, samples }: Clues): Option<Pair>[] {
  const ordered = (a: string, b: string): Pair => (USUAL_MARKS.includes(b + a) ? [b, a] : [a, b]);
  const bySource = (a: string, b: string): number => source.symbols.indexOf(a) - source.symbols.indexOf(b);
  const pairsOf = (symbols: readonly string[], cost: number): Option<Pair>[] =>
    symbols.flatMap((a, at) =>
      symbols.slice(at + 1).flatMap((b, gap): Option<Pair>[] => {
        const pair = ordered(a, b);
        const total = cost === 0 || USUAL_MARKS.includes(pair.join("")) ? cost / 4 : cost + 0.2 * (at + gap);
        return [
          [pair, total],
          [[pair[1], pair[0]], total + 1],
        ];
      }),
    );
  const compared = source.symbols
    .filter((symbol) => mayBeMark(symbol) && !(source.choices.includes(symbol) && samples[0]?.marks.length === 0))
    .slice(0, MAX_SYMBOLS);
  return [
    // Of two doors, the first may be the entry whatever its letter.
    ...samples.flatMap(({ marks: [a, b], border }): Option<Pair>[] =>
      a && b && border && border !== "ring" ? [[[a, b], 0.1]] : [],
    ),
    ...samples.flatMap(({ marks }) => pairsOf(marks.toSorted(bySource), 0)),
    // Two symbols that are neither walls nor open cells are most likely the marks.
    ...pairsOf(compared, compared.length === 2 ? 0.2 : 0.7),
    ...(source.isParsed ? [] : [[["S", "E"], 1] as const]),
  ];
}
