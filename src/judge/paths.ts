// Judges cells that a caller holds as data, so that there is no notation to read and none to forgive.
import type { Maze, Path } from "../maze/maze.ts";
import type { Dialect, Judgement, Reading } from "../model/judgement.ts";
import { checkComplete, checkNoPath, checkRoute, checkShortest, type Flaw } from "./validate.ts";
import { NO_ANSWER } from "./verdict.ts";

const AS_DATA: Dialect = { form: "list", base: 0, axes: "row-first", order: "entry-first", omitsEntry: false };

function judgementOf(path: Path | null, flaw: Flaw | "undecided" | null): Judgement {
  const facts = { ...NO_ANSWER, path, form: path ? "list" : "no-path" } as const;
  if (flaw === null || flaw === "undecided") return { ...facts, verdict: flaw ?? "pass", fault: null, blame: {} };
  const { fault, ...blame } = flaw;
  const cells = path && flaw.step !== undefined && { printed: path[flaw.step], printedBefore: path[flaw.step - 1] };
  return { ...facts, verdict: "wrong-answer", fault, blame: { ...blame, ...cells } };
}

function judgeAll(maze: Maze, paths: readonly Path[]): Judgement {
  if (paths.length === 0) return judgementOf(null, checkNoPath(maze));
  for (const path of paths) {
    if (!path.every((cell) => cell?.length === 2 && cell.every(Number.isInteger)))
      throw new TypeError("Each cell of a path must be [row, column], in whole numbers.");
    const flaw = checkRoute(maze, path) ?? (maze.goal === "shortest" ? checkShortest(maze, path) : null);
    if (flaw) return judgementOf(path, flaw);
  }
  return judgementOf(paths[0]!, maze.goal === "all" ? checkComplete(maze, paths, true) : null);
}

/** No paths at all is the answer "no path". */
export function judgePaths(maze: Maze, paths: readonly Path[]): Reading {
  return { dialect: AS_DATA, judgements: [judgeAll(maze, paths)] };
}
