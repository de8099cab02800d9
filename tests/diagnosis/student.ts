// In-process students, written apart from the catalogue so that the diagnosis meets programs that it has not seen.
import type { Probe } from "../../src/diagnosis/probe.ts";
import type { Scope } from "../../src/harness/harness.ts";
import { judgeSubmission } from "../../src/judge/judge.ts";
import { type Direction, STEPS } from "../../src/maze/directions.ts";
import { type Cell, isExit, isOpen, type Maze } from "../../src/maze/maze.ts";
import type { JudgedRun } from "../../src/model/judged-run.ts";

export type Search = "recursive" | "push-all" | "breadth" | "compare";

export interface Habits {
  order: readonly Direction[];
  search: Search;
  read?: (maze: Maze) => Maze;
  free?: (maze: Maze, row: number, column: number) => boolean;
  done?: (maze: Maze, row: number, column: number) => boolean;
  print?: (route: Cell[] | null, visited: Cell[], maze: Maze) => string;
}

export class Timeout extends Error {}

export function list(route: readonly Cell[] | null) {
  return route ? route.map(([row, column]) => `(${row + 1},${column + 1})`).join(" ") : "no path";
}

export function student({ order, search, read = (maze) => maze, free = isOpen, done = isExit, print = list }: Habits) {
  return (given: Maze) => {
    const maze = read(given);
    const seen = new Set([String(maze.entry)]);
    const visited: Cell[] = [];
    const onward = (route: Cell[]) =>
      order.map((direction): Cell => [route.at(-1)![0] + STEPS[direction][0], route.at(-1)![1] + STEPS[direction][1]]);
    const enters = (cell: Cell) => free(maze, ...cell) && !seen.has(String(cell)) && seen.add(String(cell));
    let best: Cell[] | null = null;
    const descend = (route: Cell[]): boolean => {
      visited.push(route.at(-1)!);
      if (!done(maze, ...route.at(-1)!)) return onward(route).some((cell) => enters(cell) && descend([...route, cell]));
      if (!best || route.length < best.length) best = route;
      seen.delete(String(route.at(-1)));
      return search === "recursive";
    };
    if (search === "recursive" || search === "compare") descend([maze.entry]);
    else {
      for (const waiting = [[maze.entry]]; waiting.length > 0 && !best; ) {
        const route = (search === "breadth" ? waiting.shift() : waiting.pop())!;
        visited.push(route.at(-1)!);
        if (done(maze, ...route.at(-1)!)) best = route;
        else for (const cell of onward(route)) if (enters(cell)) waiting.push([...route, cell]);
      }
    }
    return print(best, visited, given);
  };
}

/** Runs a program on the assignment's mazes, and gives the probe that the pipeline would, which counts its runs. */
export function examine(program: (maze: Maze) => string, mazes: readonly Maze[], scope: Scope) {
  const attempt = (maze: Maze) => {
    try {
      return { maze, output: program(maze), stderr: "", verdict: null };
    } catch (error) {
      return {
        maze,
        output: "",
        stderr: String(error),
        verdict: error instanceof Timeout ? "time-limit" : "crash",
      } as const;
    }
  };
  const { dialect } = judgeSubmission(mazes.map(attempt));
  const run = (some: readonly Maze[]): JudgedRun[] =>
    some.map(attempt).map((one) => {
      const judgement = judgeSubmission([one], { pinned: dialect }).judgements[0]!;
      return { ...one, input: "", ending: null, judgement, verdict: one.verdict ?? judgement.verdict };
    });
  const spent = { runs: 0, timeouts: 0, located: [] as JudgedRun[] };
  const probe: Probe = {
    ...scope,
    async tryMazes(some) {
      if (!some.every(scope.accepts)) throw new Error("given a maze that the layout cannot express");
      const trials = run(some);
      const made = trials.slice(0, trials.findIndex(({ verdict }) => verdict === "time-limit") + 1 || undefined);
      spent.runs += made.length;
      spent.timeouts += made.filter(({ verdict }) => verdict === "time-limit").length;
      return made;
    },
    async locateCrash(trial) {
      spent.located.push(trial);
      return null;
    },
  };
  return { visible: run(mazes), probe, run, spent };
}
