// The package's public interface. docs/api.md describes it.
import { readGenerateOptions } from "./assignment/generate-options.ts";
import { makeMaze } from "./assignment/generated.ts";
import { parseMaze } from "./assignment/maze-file.ts";
import { oneOf } from "./assignment/nearest.ts";
import { judgeSubmission } from "./judge/judge.ts";
import type { Dialect, Fault, Judgement, JudgeOptions } from "./model/judgement.ts";
import { judgePaths } from "./judge/paths.ts";
import type { Direction } from "./maze/directions.ts";
import { directionsOf } from "./maze/neighbours.ts";
import type { Family } from "./maze/generate.ts";
import type { Cell, Goal, Maze, Path, Rules } from "./maze/maze.ts";
import { ALGORITHMS, type Algorithm, solve as search, type SolveOptions } from "./maze/solve.ts";
import { describeJudgement } from "./report/content/answer.ts";
import { WORDS } from "./words/words.ts";
import { decodeText } from "./util/decode.ts";

export { formatMaze as format } from "./assignment/maze-file.ts";
export type { Algorithm, Cell, Dialect, Direction, Family, Fault, Goal, Maze, Path, Rules, SolveOptions };

export interface GenerateOptions extends Partial<Rules> {
  /** The same seed and options always give the same maze. */
  readonly seed: string | number;
  readonly family?: Family;
  /** A side, or rows by columns. */
  readonly size?: number | `${number}x${number}`;
  readonly exit?: "corner" | "random" | "border";
}

/** What a program printed, or cells: one path, several, or none (`null` or `[]`) for "no path". */
export type Answer = string | Uint8Array | Path | readonly Path[] | null;

export interface AnswerOptions extends Pick<JudgeOptions, "pinned" | "noPathPhrases"> {
  /** Of the message. */
  readonly locale?: "en" | "zh-CN";
}

export interface Result extends Pick<Judgement, "verdict" | "fault" | "path"> {
  /** One sentence for the student. */
  readonly message: string;
}

const textOf = (content: string | Uint8Array): string => (typeof content === "string" ? content : decodeText(content));
const isOnePath = (cells: Path | readonly Path[]): cells is Path => typeof cells[0]?.[0] === "number";

/** Reads a maze file's content, or a plain grid. `rules` fills in what that leaves unsaid. Throws, naming the line. */
export function parse(content: string | Uint8Array, rules: Partial<Rules> = {}): Maze {
  return parseMaze(
    textOf(content)
      .replace(/^\ufeff/, "")
      .replace(/\r\n?/g, "\n"),
    { rules },
  );
}

/** The reference's paths: none if there is no way out, and several only for `all`. */
export function solve(maze: Maze, { algorithm, order = [] }: SolveOptions = {}): readonly Path[] {
  const legal = directionsOf(maze);
  const solution = search(maze, {
    algorithm: algorithm && oneOf("algorithm", algorithm, ALGORITHMS),
    order: [...new Set([...order.map((direction) => oneOf("order", direction, legal)), ...legal])],
  });
  if (solution.kind === "too-large") throw new RangeError(WORDS.en.answer.solve.bound[solution.bound](solution.limit));
  return solution.paths;
}

/** The maze that `grade generate` gives for the same options. */
export function generate({ seed, ...options }: GenerateOptions): Maze {
  const { recipe, rules } = readGenerateOptions(options, {}, "");
  return makeMaze(recipe, rules, String(seed), [1]);
}

/** Printed text is read as `grade check` reads it. Cells are taken exactly as they are given. */
export function judge(maze: Maze, answer: Answer, { locale = "en", ...options }: AnswerOptions = {}): Result {
  const { dialect, judgements } =
    typeof answer === "string" || ArrayBuffer.isView(answer)
      ? judgeSubmission([{ maze, output: textOf(answer) }], options)
      : judgePaths(maze, answer === null ? [] : isOnePath(answer) ? [answer] : answer);
  const judgement = judgements[0]!;
  const { verdict, fault, path } = judgement;
  return { verdict, fault, path, message: describeJudgement(maze, judgement, dialect, WORDS[locale]) };
}
