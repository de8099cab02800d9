import { oneOf } from "../../assignment/nearest.ts";
import { readMazeFile } from "../../assignment/read-maze.ts";
import { type Direction, directionsFor } from "../../maze/directions.ts";
import type { Maze } from "../../maze/maze.ts";
import { directionsOf } from "../../maze/neighbours.ts";
import { ALGORITHMS, solve } from "../../maze/solve.ts";
import { print } from "../../report/log.ts";
import { renderSolution } from "../../report/solution.ts";
import { WORDS } from "../../words/words.ts";
import { UsageError } from "../../words/usage-error.ts";
import { type MazeOptions, mazeSettings } from "../maze-settings.ts";

interface Options extends MazeOptions {
  readonly algorithm?: string;
  readonly order?: string;
}

/** Directions left unnamed are tried last, since without them "no path" could be false. */
function parseOrder(text: string, maze: Maze): Direction[] {
  const legal = directionsOf(maze);
  const named = (text.match(/[^\s,，]+/g) ?? [""]).map((name) => oneOf("--order", name, directionsFor(8)));
  const illegal = named.find((name) => !legal.includes(name));
  if (illegal && maze.moves === 4) throw new UsageError(({ cli }) => cli.diagonalOrder(illegal));
  if (illegal) oneOf("--order", illegal, legal);
  if (new Set(named).size < named.length) throw new UsageError(({ cli }) => cli.repeatedOrder(text));
  return [...new Set([...named, ...legal])];
}

export default async function solveMaze(mazeFile: string, options: Options): Promise<number> {
  const algorithm = options.algorithm === undefined ? undefined : oneOf("--algorithm", options.algorithm, ALGORITHMS);
  const maze = await readMazeFile(mazeFile, options.config);
  const words = WORDS[(await mazeSettings(options)).locale];
  const order = options.order === undefined ? undefined : parseOrder(options.order, maze);
  const solution = solve(maze, { algorithm, order });
  if (solution.kind === "too-large")
    throw new UsageError(() => words.answer.solve.bound[solution.bound](solution.limit));
  const { paths } = solution;
  print(options.json ? JSON.stringify({ paths }) : renderSolution(maze, paths, words));
  return 0;
}
