// The default output validator of the ICPC problem package (https://icpc.io/problem-package-format/spec/legacy-icpc.html).
import type { Difference } from "../model/literal.ts";

export interface Comparison {
  readonly caseSensitive: boolean;
  readonly spaceSensitive: boolean;
  readonly absoluteTolerance?: number;
  readonly relativeTolerance?: number;
}

const WORDS = /[^ \t-\r]+/g;
const WORDS_AND_SPACES = /[^ \t-\r]+|[ \t-\r]+/g;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const MAX_QUOTED_LENGTH = 60;

/** What the validator's flags ask for, or the first flag that it does not take. */
export function parseFlags(flags: readonly string[]): Comparison | string {
  let how: Comparison = { caseSensitive: false, spaceSensitive: false };
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at]!;
    const tolerance = /^float_(absolute_|relative_)?tolerance$/.exec(flag);
    if (flag === "case_sensitive") how = { ...how, caseSensitive: true };
    else if (flag === "space_change_sensitive") how = { ...how, spaceSensitive: true };
    else if (tolerance && NUMBER.test(flags[++at] ?? "")) {
      if (tolerance[1] !== "relative_") how = { ...how, absoluteTolerance: Number(flags[at]) };
      if (tolerance[1] !== "absolute_") how = { ...how, relativeTolerance: Number(flags[at]) };
    } else return flag;
  }
  return how;
}

const asciiLowerCase = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function agree(expected: string, found: string, how: Comparison): boolean {
  if (expected === found || (!how.caseSensitive && asciiLowerCase(expected) === asciiLowerCase(found))) return true;
  const { absoluteTolerance = -Infinity, relativeTolerance = -Infinity } = how;
  if (!NUMBER.test(expected) || !NUMBER.test(found)) return false;
  const error = Math.abs(Number(expected) - Number(found));
  return error <= absoluteTolerance || error <= relativeTolerance * Math.abs(Number(expected));
}

/** Null if the output is accepted. */
export function firstDifference(answer: string, output: string, how: Comparison): Difference | null {
  const pattern = how.spaceSensitive ? WORDS_AND_SPACES : WORDS;
  const [wanted, printed] = [answer.matchAll(pattern), output.matchAll(pattern)];
  for (;;) {
    const [expected, found] = [wanted.next().value, printed.next().value];
    if (!expected && !found) return null;
    if (expected && found && agree(expected[0], found[0], how)) continue;
    const line = (found ? output.slice(0, found.index) : output.trimEnd()).split("\n").length;
    const quoted = (token?: RegExpExecArray): string | null => token?.[0].slice(0, MAX_QUOTED_LENGTH) ?? null;
    return { line, expected: quoted(expected), found: quoted(found) };
  }
}
