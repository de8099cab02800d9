import { distance } from "fastest-levenshtein";
import { UsageError } from "../words/usage-error.ts";
import type { Phrase } from "../words/words.ts";

/** The fix for an unknown word: the known one that it looks like a slip for, or else all of them. */
export function suggest(word: string, known: readonly string[]): Phrase {
  const typed = word.toLowerCase();
  const cost = (name: string): number => (typed.length > 2 && name.startsWith(typed) ? 1 : distance(typed, name));
  const nearest = known.toSorted((a, b) => cost(a.toLowerCase()) - cost(b.toLowerCase()))[0];
  const isSlip = nearest !== undefined && cost(nearest.toLowerCase()) <= Math.max(2, nearest.length / 3);
  return isSlip ? (words) => words.config.didYouMean(nearest) : (words) => words.config.useOneOf(known.join(", "));
}

export function unknownValue(value: string, known: readonly string[]): Phrase {
  return (words) => words.config.unknownValue(value, suggest(value, known)(words));
}

/** The value of a command's option, if it is one of `known`. */
export function oneOf<Choice extends string>(option: string, value: string, known: readonly Choice[]): Choice {
  const choice = known.find((name) => name.toLowerCase() === value.toLowerCase());
  if (choice === undefined) throw new UsageError((words) => `${option}: ${unknownValue(value, known)(words)}`);
  return choice;
}
