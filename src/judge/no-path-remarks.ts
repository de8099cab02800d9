// Learns from a program's behaviour how it says that there is no path, in whatever language it writes.
import { labelOf } from "./read/prose/labels.ts";
import { linesOf } from "./read/prose/lines.ts";
import { CELL, NUMBER, remarkPattern, shapeOf } from "./read/prose/remarks.ts";

/** A program that runs several searches may say it once for each. */
const MAX_TIMES = 3;
const MAX_LAST_LINES = 400;
const RUNTIME_ERROR =
  /Traceback \(|\w(?:Exception|Error)\b|Exception in|\bat [\w.$<>]+ ?\(.*:\d|segmentation fault|core dumped|terminate called|assertion|out of (?:range|bounds|memory)|NoneType|null ?pointer|is null\b|Cannot (?:read propert|invoke)|is not (?:iterable|defined|a function)|from (?:an )?empty|recursion depth|stack (?:overflow|size|smashing)|^sh: |段错误/i;
/** Values that stand for failure, which tell `Length: -1` from `Length: 12`. */
const FAILURE_VALUE = /^(?:0|-\d+|\d{6,})$/;
const AFTER_PROMPT_OR_CELL = /[:?>] ?(?=.*\p{L})|\{cell\}/u;
const DRAWING_LETTERS = /[xo墙路口囗回国田]|true|false/gi;

/** Whether a line is words, a failure value or a sign like `:(`, and not a row of a drawing, a list or a trace. */
function isRemark(shape: string): boolean {
  const cells = shape.split(CELL).length - 1;
  if (cells > 2 || (cells > 0 && labelOf(shape) === "search")) return false;
  const bare = shape.replaceAll(CELL, "").replaceAll(NUMBER, "");
  const letters = new Set(bare.replace(DRAWING_LETTERS, "").match(/\p{L}/gu));
  return letters.size > 1 || FAILURE_VALUE.test(shape) || (bare === shape && /^[^\d\s[\]]{1,3}$/u.test(shape));
}

/** Each line, and also its last part, because prompts printed without a newline pile up in front of a message. */
function candidatesIn(lines: readonly string[]): string[] {
  const shapes = lines
    .slice(-MAX_LAST_LINES)
    .flatMap((line) => [shapeOf(line), shapeOf(line, (number) => FAILURE_VALUE.test(number))]);
  const ends = shapes.map((shape) => shape.split(AFTER_PROMPT_OR_CELL).at(-1)!.trim());
  return [...new Set([...shapes, ...ends])].filter(isRemark);
}

/**
 * The remarks that a program printed on every one of several mazes with no route, and on none that it solved. In a
 * remark, `{n}` stands for any number and `{cell}` for any cell.
 */
export function learnNoPathRemarks(unsolvable: readonly string[], solved: readonly string[]): string[] {
  if (unsolvable.length < 2 || solved.length === 0) return [];
  const failures = unsolvable.map(linesOf);
  const [failed, succeeded] = [failures, solved.map(linesOf)].map((outputs) =>
    outputs.map((lines) => lines.map((line) => shapeOf(line, () => true))),
  ) as [string[][], string[][]];
  const usual = [...new Set(succeeded.flat())];
  // What is printed around an error, such as a handler's apology, is no answer either.
  if (failed.flat().some((line) => RUNTIME_ERROR.test(line) && !usual.includes(line))) return [];

  const remarks = candidatesIn(failures[0]!).filter((remark) => {
    const [ending, anywhere] = [remarkPattern(remark), remarkPattern(remark, "anywhere")];
    // A trace grows with the search, and a remark does not.
    const times = failed.map((lines) => lines.filter((line) => ending.test(line)).length);
    const isSteady = times.every((count) => count === times[0] && count > 0 && count <= MAX_TIMES);
    return isSteady && !usual.some((line) => anywhere.test(line));
  });
  // Of two that match the same line, the first is the fuller or the more general.
  const lineOf = (remark: string): number => failed[0]!.findLastIndex((line) => remarkPattern(remark).test(line));
  return remarks.filter((remark, at) => remarks.findIndex((other) => lineOf(other) === lineOf(remark)) === at);
}
