// Holds outputs to a course's exact format. Line endings, and spaces at the ends of lines, do not count.
import { STEPS } from "../maze/directions.ts";
import { type Cell, type Maze, type Path, sameCell } from "../maze/maze.ts";
import type { Attempt, Dialect, ExactFormat, Judgement, Reading } from "../model/judgement.ts";
import { rightNumber } from "./check/numbers.ts";
import { needsNoSearch } from "./check/shortcuts.ts";
import { discountGuesses, judgeNumber } from "./numbers.ts";
import { judgePaths } from "./paths.ts";
import { NO_ANSWER } from "./verdict.ts";

type Format = Required<ExactFormat> & Pick<Dialect, "base">;

const LETTER_STEPS = [STEPS.N, STEPS.E, STEPS.S, STEPS.W];
const MAX_SHOWN = 40;
const PLACEHOLDER = /\{(cells|moves|steps|length|count|row|col)\}/g;

/** The format with its defaults filled in. YAML leaves \n as it is, outside double quotes. */
export function completeFormat(exact: ExactFormat, base: Dialect["base"] = 0): Format {
  const texts = Object.entries(exact).map(([key, text]) => [key, String(text).replaceAll("\\n", "\n")]);
  return { cell: "({row},{col})", separator: " ", letters: "URDL", base, ...Object.fromEntries(texts) };
}

const linesOf = (text: string): string[] =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
const filled = (template: string, values: Record<string, () => string | number>): string =>
  template.replace(PLACEHOLDER, (whole, name: string) => String(values[name]?.() ?? whole));

function routeText(path: Path, count: number, { answer, cell, separator, letters, base }: Format): string {
  const letterTo = ([row, column]: Cell, at: number): string =>
    letters[LETTER_STEPS.findIndex((step) => sameCell(step, [row - path[at]![0], column - path[at]![1]]))] ?? "?";
  const cellText = ([row, column]: Cell): string => filled(cell, { row: () => row + base, col: () => column + base });
  return filled(answer, {
    cells: () => path.map(cellText).join(separator),
    moves: () => path.slice(1).map(letterTo).join(""),
    steps: () => path.length - 1,
    length: () => path.length,
    count: () => count,
  }).trimEnd();
}

/** These routes as the format writes them. With none, it is the text for "no path". */
export function exactText(maze: Maze, paths: readonly Path[], format: Format): string {
  if (paths.length === 0) return format.noPath;
  return (maze.answer ? paths.slice(0, 1) : paths).map((path) => routeText(path, paths.length, format)).join("\n");
}

/** A pattern for the template, in which the first use of each placeholder is a named group. */
function patternOf(template: string, patterns: Record<string, string>, named = true): string {
  const pieces = template.split(PLACEHOLDER);
  // Spaces that fall at the end of a line have been trimmed from the output.
  const literal = (text: string): string => text.replace(/[^\w\s]/g, "\\$&").replace(/[ \t]+/g, "(?:$&|(?![^\n]))");
  const group = (name: string, at: number): string =>
    `(?${named && pieces.indexOf(name) === at ? `<${name}>` : ":"}${patterns[name] ?? "\\d{1,10}"})`;
  return pieces.map((piece, at) => (at % 2 === 0 ? literal(piece) : group(piece, at))).join("");
}

/** The values of the placeholders in each answer, as far as the text keeps to the format. */
function answersIn(text: string, { answer, cell, separator, letters }: Format): Record<string, string | undefined>[] {
  const one = patternOf(cell, {}, false);
  const patterns = { cells: `${one}(?:${patternOf(separator, {}, false)}${one})*`, moves: `[${letters}]*` };
  const pattern = new RegExp(`${patternOf(answer.trimEnd(), patterns)} *\n`, "gy");
  // A route of no moves leaves its line empty, and trimming has removed that line.
  const matches = [...`${text}\n`.matchAll(pattern)];
  return (matches.length > 0 ? matches : [...`${text}\n\n`.matchAll(pattern)]).map(({ groups }) => groups ?? {});
}

function pathOf(maze: Maze, { cells, moves = "" }: Record<string, string | undefined>, format: Format): Path {
  if (cells !== undefined) {
    const matches = cells.matchAll(new RegExp(patternOf(format.cell, {}), "g"));
    return Array.from(matches, ({ groups }) => [Number(groups!.row) - format.base, Number(groups!.col) - format.base]);
  }
  const path = [maze.entry];
  for (const letter of moves) {
    const [[row, column], [down, right]] = [path.at(-1)!, LETTER_STEPS[format.letters.indexOf(letter)]!];
    path.push([row + down, column + right]);
  }
  return path;
}

const unitOf = ({ answer }: Format): "steps" | "cells" => (answer.includes("{steps}") ? "steps" : "cells");

function numberText(value: number, format: Format): string {
  const steps = value - Number(unitOf(format) === "cells");
  return filled(format.answer, { steps: () => steps, length: () => steps + 1, count: () => value });
}

/** The judgement of an output that keeps to the format, or null. */
function judgeAsWritten(maze: Maze, text: string, format: Format): Judgement | null {
  const writes = (wanted: string): boolean => linesOf(wanted).join("\n") === text;
  if (writes(format.noPath) && !(maze.answer && writes(numberText(0, format))))
    return judgeNumber(maze, -1, "cells", 1);
  const answers = answersIn(text, format);
  if (answers.length === 0) return null;
  if (maze.answer) {
    const { steps, length, count } = answers[0]!;
    const value = Number(maze.answer === "count" ? count : (steps ?? length));
    const judgement = judgeNumber(maze, value, unitOf(format), 1);
    return writes(numberText(value, format)) && (judgement.form === "number" || writes(format.noPath))
      ? judgement
      : null;
  }
  const paths = answers.slice(0, maze.goal === "all" ? undefined : 1).map((values) => pathOf(maze, values, format));
  if (!writes(exactText(maze, paths, format))) return null;
  const judgement = judgePaths(maze, paths).judgements[0]!;
  if (judgement.verdict !== "pass") return judgement;
  if (new Set(paths.map(String)).size < paths.length)
    return { ...judgement, verdict: "wrong-answer", fault: "repeated-path" };
  return { ...judgement, line: 1, shortcut: needsNoSearch(maze, paths[0]!) };
}

function differenceFrom(wantedText: string, printed: readonly string[]): Pick<Judgement, "line" | "blame"> {
  const wanted = linesOf(wantedText);
  const differing = wanted.findIndex((line, at) => line !== printed[at]);
  const at = differing < 0 ? wanted.length : differing;
  let column = 0;
  while (column < (wanted[at]?.length ?? 0) && wanted[at]![column] === printed[at]?.[column]) column++;
  const start = column < MAX_SHOWN / 2 ? 0 : column - MAX_SHOWN / 4;
  const shown = (line: string | undefined): string | null =>
    line === undefined
      ? null
      : (start > 0 ? "…" : "") + line.slice(start, start + MAX_SHOWN) + (line.length > start + MAX_SHOWN ? "…" : "");
  const difference = { column: column + 1, wanted: shown(wanted[at]), printed: shown(printed[at]) };
  return { line: at + 1, blame: { difference } };
}

/**
 * `generous` is the reading of the same outputs with no format. It explains an output that leaves the format: a wrong
 * answer stays wrong for its own reason, and a right one is compared with itself as the format writes it.
 */
export function judgeExactly(
  attempts: readonly Attempt[],
  format: Format,
  generous: Reading,
  routesIn: (at: number) => readonly Path[],
): Reading {
  const judgements = attempts.map(({ maze, output }, at): Judgement => {
    const read = generous.judgements[at]!;
    const printed = linesOf(output.replace(/^\ufeff/, ""));
    const written = judgeAsWritten(maze, printed.join("\n"), format);
    if (written) return { ...written, ...(read.parts && { parts: read.parts }) };
    if (read.verdict === "wrong-answer") return { ...read, unread: false };
    const wanted =
      read.form === "number"
        ? numberText(rightNumber(maze, unitOf(format)) ?? 0, format)
        : exactText(maze, routesIn(at), format);
    return {
      ...NO_ANSWER,
      fault: "wrong-format",
      path: read.path,
      form: read.form,
      ...differenceFrom(wanted, printed),
    };
  });
  const mazes = attempts.map(({ maze }) => maze);
  return { dialect: generous.dialect, judgements: discountGuesses(mazes, judgements, unitOf(format)) };
}
