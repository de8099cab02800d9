// Judges paths that the caller already has as cells, so no text is read.
import type { Maze, Path } from "../maze/maze.ts";
import type { Dialect, Reading } from "../model/judgement.ts";
import { answerOf, checkAnswer } from "./check/answer.ts";
import { judgementOf } from "./verdict.ts";

const AS_DATA: Dialect = { form: "list", base: 0, axes: "row-first", order: "entry-first", omitsEntry: false };

/** No paths at all is the answer "no path". */
export function judgePaths(maze: Maze, paths: readonly Path[]): Reading {
  if (!paths.every((path) => path.every((cell) => cell?.length === 2 && cell.every(Number.isInteger))))
    throw new TypeError("Each cell of a path must be [row, column], in whole numbers.");
  // Printed text may show longer routes on the way to the shortest. Here, each path must meet the goal by itself.
  const answers = maze.goal === "shortest" && paths.length > 0 ? paths.map((path) => [path]) : [paths];
  const failure = answers.map((answer) => checkAnswer(maze, answerOf(answer))).find(Boolean) ?? null;
  const judgement = judgementOf(failure, AS_DATA);
  const blamesOne = judgement.fault !== null && judgement.fault !== "missing-paths";
  const path = (blamesOne ? failure?.route?.path : paths[0]) ?? null;
  return { dialect: AS_DATA, judgements: [{ ...judgement, path, form: path ? "list" : "no-path" }] };
}
