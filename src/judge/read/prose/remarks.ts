// A remark is the text of one print statement, with placeholders for what varies from run to run.
import { withoutPairs } from "../lists/pairs.ts";
import { withAsciiPunctuation } from "./lines.ts";

export const NUMBER = "{n}";
export const CELL = "{cell}";
const NUMERAL = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;
const MAX_REMARK = 300;

/** The end of a line, with placeholders for its cells and for the numbers that `keeps` does not ask for. */
export function shapeOf(line: string, keeps: (number: string) => boolean = () => false): string {
  return withoutPairs(withAsciiPunctuation(line.slice(-MAX_REMARK)))
    .replaceAll("@", CELL)
    .replace(NUMERAL, (number) => (keeps(number) ? number : NUMBER))
    .replace(/\s+/g, " ")
    .trim();
}

/** Matches the remark in the shape of a line that has kept its numbers. A remark without words must fill the line. */
export function remarkPattern(remark: string, place: "end" | "anywhere" = "end"): RegExp {
  const body = remark
    .split(NUMBER)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join(NUMERAL.source);
  if (!/\p{L}.*\p{L}|[^\0-\x7f]/u.test(remark)) return new RegExp(`^${body}$`);
  return new RegExp(`(?<![A-Za-z])${body}${place === "end" ? "$" : "(?![A-Za-z\\d])"}`);
}
