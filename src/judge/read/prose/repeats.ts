// A program prints the same few texts again and again, most of all when it is stuck in a loop.

export function memoizeText<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (!results.has(text)) results.set(text, work(text));
    return results.get(text)!;
  };
}

/** Returns a filter that lets each text through three times, which is enough to show that it repeats. */
export function repeatFilter(): (text: string) => boolean {
  const tallyOf = memoizeText(() => ({ times: 0 }));
  return (text) => ++tallyOf(text).times <= 3;
}
