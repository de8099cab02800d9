// Each program numbers its directions in its own way, so digits are moves only under a key like `1=east 2=south`.
import { ALPHABETS, asDiagonal, stepsIn } from "../prose/directions.ts";
import { bothEnds } from "../prose/lines.ts";

const KEY = new RegExp(
  `(?<!\\d)(\\d) ?(?:[=:-]|is|for|means|表示|代表|为)? ?向?(${Object.values(ALPHABETS).join("|")})`,
  "gi",
);
/** Five or more digits that end a line: `Path: 1 1 2 2 1`. */
const DIGITS = /(?<=^|: ?)\[?\d(?:(?:, ?| ?-> ?| )?\d){4,100000}\]? ?$/;
/** By change of row, then of column. */
const ARROWS = ["↖↑↗", "←·→", "↙↓↘"];
/** A key stands at the head of the output or at its foot. */
const MAX_SCANNED = 4000;

function keyIn(text: string): Map<string, string> {
  const key = new Map<string, string>();
  for (const [, digit, name] of text.matchAll(KEY)) {
    const steps = stepsIn(name!);
    const [down, right] = asDiagonal(steps) ?? steps[0]!;
    key.set(digit!, ARROWS[down + 1]![right + 1]!);
  }
  return key;
}

/** The lines, with arrows in place of the digits that a key explains. */
export function withDigitsSpelt(lines: string[], output: string): string[] {
  const key = keyIn(bothEnds(output, MAX_SCANNED, ""));
  // Numbered steps look like a key too, but repeat their directions.
  if ((key.size !== 4 && key.size !== 8) || new Set(key.values()).size < key.size) return lines;
  const spelt = (digits: string): string => {
    const arrows = digits.replace(/\d/g, (digit) => key.get(digit) ?? digit);
    return /\d/.test(arrows) ? digits : arrows;
  };
  return lines.map((line) => line.replace(DIGITS, spelt));
}
