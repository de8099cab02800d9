import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  readonly below: (bound: number) => number;
  /** One of `items`, which must not be empty. */
  readonly pick: <T>(items: readonly T[]) => T;
  readonly shuffled: <T>(items: readonly T[]) => T[];
}

/** MurmurHash3's finaliser: each bit of the word affects every bit of the result. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Spreads the whole seed over 128 bits. This is not one-way, so hash a secret before it gets here. */
function stateOf(seed: string): number[] {
  const state = [1, 2, 3, 4];
  for (let at = 0; at < seed.length + 8; at++) {
    state[at % 4] = scramble(state[at % 4]! + state[(at + 3) % 4]! + (seed.charCodeAt(at) || 0));
  }
  return state;
}

/** Courses regrade old work, so a seed must give the same numbers in every release. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState(stateOf(seed));
  const below = (bound: number): number => Math.floor(((generator.next() >>> 0) / 2 ** 32) * bound);
  return {
    below,
    pick: (items) => items[below(items.length)]!,
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [result[last], result[other]] = [result[other]!, result[last]!];
      }
      return result;
    },
  };
}
