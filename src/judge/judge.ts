import type { Cell, Maze, Path } from "../maze/maze.ts";
import type { Attempt, Dialect, Judgement, JudgeOptions, Reading } from "./judgement.ts";
import { checkNoPath, checkRoute, checkShortest } from "./validate.ts";

const DIALECTS: readonly Dialect[] = ([0, 1, 2] as const).flatMap((base) =>
  (["entry-first", "exit-first"] as const).map((order) => ({
    form: "list",
    base,
    axes: "row-first",
    order,
    omitsEntry: false,
  })),
);

function readPath(output: string, { base, order }: Dialect): Path {
  const pairs = output.matchAll(/[([] ?(-?\d{1,4})[, ]{1,2}(-?\d{1,4}) ?[)\]]|(?:^|：)(-?\d{1,4}) (-?\d{1,4})\r?$/gm);
  const cells = Array.from(
    pairs,
    (pair): Cell => [Number(pair[1] ?? pair[3]) - base, Number(pair[2] ?? pair[4]) - base],
  );
  return order === "entry-first" ? cells : cells.reverse();
}

function judgeIn(dialect: Dialect, { maze, output }: Attempt): Judgement {
  const nothing = { path: null, form: null, line: null, blame: {}, shortcut: false, truncated: false };
  const path = readPath(output, dialect);
  if (path.length === 0) {
    if (!/\bno\b|不|无|没/i.test(output)) return { ...nothing, verdict: "wrong-answer", fault: "no-answer" };
    const fault = checkNoPath(maze)?.fault ?? null;
    return { ...nothing, verdict: fault ? "wrong-answer" : "pass", fault, form: "no-path", shortcut: !fault };
  }
  const flaw = checkRoute(maze, path) ?? (maze.goal === "shortest" ? checkShortest(maze, path) : null);
  const { fault = null, ...blame } = flaw ?? {};
  return { ...nothing, verdict: fault ? "wrong-answer" : "pass", fault, path, form: "list", blame };
}

/** Judges all of one program's outputs in the one dialect that fits them best. */
export function judgeSubmission(attempts: readonly Attempt[], _options: JudgeOptions = {}): Reading {
  const passes = ({ judgements }: Reading): number => judgements.filter(({ fault }) => fault === null).length;
  return DIALECTS.map((dialect) => ({
    dialect,
    judgements: attempts.map((attempt) => judgeIn(dialect, attempt)),
  })).reduce((best, next) => (passes(next) > passes(best) ? next : best));
}

export function judge(maze: Maze, output: string, options?: JudgeOptions): Judgement {
  return judgeSubmission([{ maze, output }], options).judgements[0]!;
}
