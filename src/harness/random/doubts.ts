// We only read a random maze off the output, so a failure may be ours: a wall or an end that we took wrongly.
import { indexOf } from "../../maze/maze.ts";
import type { JudgedRun } from "../../model/judged-run.ts";
import { commonestFirst } from "../../util/group-by.ts";
import { hasRoute } from "./difficulty.ts";
import type { Round } from "./rounds.ts";

/** For each round, whether its failure could come of misreading it. */
export function mayBeMisread(rounds: readonly Round[], runs: readonly JudgedRun[]): boolean[] {
  const open = rounds.flatMap(({ maze, symbols }) => symbols.filter((_symbol, index) => !maze.walls[index]));
  const walked = runs.flatMap(({ maze, verdict, judgement: { path } }, at) =>
    verdict === "pass" && path ? path.map((cell) => rounds[at]!.symbols[indexOf(maze, cell)]) : [],
  );
  const surelyOpen = new Set([commonestFirst(open, String)[0]?.[0], ...walked]);

  return runs.map(({ maze, verdict, judgement: { fault, form } }, at) => {
    if (verdict !== "wrong-answer") return false;
    const { symbols, isOneOfSeveral, gainsWalls } = rounds[at]!;
    if (gainsWalls) return true;
    if (fault === "false-no-path") {
      const walls = maze.walls.map((wall, index) => wall || Number(!surelyOpen.has(symbols[index])));
      return isOneOfSeveral || !hasRoute({ ...maze, walls });
    }
    if (fault === "no-answer") return isOneOfSeveral || hasRoute(maze);
    return fault === "start" || fault === "bounds" || (fault === "end" && form !== "drawing" && hasRoute(maze));
  });
}
