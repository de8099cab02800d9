// Checks of routes as cells. They know nothing of notation.
import { isMove } from "../../maze/adjacent.ts";
import {
  canStep,
  type Cell,
  indexOf,
  isExit,
  isInside,
  isOpen,
  type Maze,
  type Path,
  sameCell,
} from "../../maze/maze.ts";
import { allPaths, shortestLength } from "../../maze/reference.ts";
import type { Blame, Fault } from "../../model/judgement.ts";
import { memoize } from "../../util/memoize.ts";

export interface Flaw extends Pick<Blame, "step" | "found" | "expected"> {
  readonly fault: Fault;
}

/** All zero between calls, so that a check costs the length of the route and not the area of the maze. */
const visitedOf = memoize((maze: Maze) => new Uint8Array(maze.walls.length));

/** Marks `to` as visited if the step is legal. */
function stepFault(maze: Maze, from: Cell, to: Cell, visited: Uint8Array): Fault | null {
  const down = to[0] - from[0];
  const right = to[1] - from[1];
  if (!isInside(maze, to[0], to[1])) return "bounds";
  if (!isMove(maze, down, right)) return sameCell(from, to) ? "revisit" : "jump";
  if (!canStep(maze, from[0], from[1], down, right)) return "wall";
  return visited[indexOf(maze, to)]!++ ? "revisit" : null;
}

/** The first step at which `path` stops being a legal way from the entry to an exit. */
export function checkRoute(maze: Maze, path: Path): Flaw | null {
  if (path.length === 0 || !sameCell(path[0]!, maze.entry)) return { fault: "start", step: 0 };
  if (!isOpen(maze, ...maze.entry)) return { fault: "wall", step: 0 };
  const visited = visitedOf(maze);
  let fault: Fault | null = null;
  let step = 0;
  visited[indexOf(maze, maze.entry)] = 1;
  while (fault === null && ++step < path.length) fault = stepFault(maze, path[step - 1]!, path[step]!, visited);
  for (let at = 0; at < step; at++) visited[indexOf(maze, path[at]!)] = 0;
  if (fault) return { fault, step };
  return isExit(maze, ...path.at(-1)!) ? null : { fault: "end", step: path.length - 1 };
}

export function checkShortest(maze: Maze, path: Path): Flaw | null {
  const expected = shortestLength(maze)!;
  return path.length > expected ? { fault: "not-shortest", found: path.length, expected } : null;
}

/** A length may count cells or steps. */
export function checkLength(path: Path, stated: number): Flaw | null {
  const right = stated === path.length || stated === path.length - 1;
  return right ? null : { fault: "wrong-length", found: stated, expected: path.length };
}

export function checkNoPath(maze: Maze): Flaw | null {
  return shortestLength(maze) === null ? null : { fault: "false-no-path" };
}

function keyOf(maze: Maze, path: Path, ordered: boolean): string {
  const indexes = Int32Array.from(path, (cell) => indexOf(maze, cell));
  return (ordered ? indexes : indexes.sort()).join();
}

/**
 * Whether legal routes include every path that ends at the first exit it reaches. Routes that walk on through an exit
 * are allowed and not required. A drawing gives cells in no order, so it stands for any one path over those cells.
 */
export function checkComplete(maze: Maze, paths: readonly Path[], ordered: boolean): Flaw | "undecided" | null {
  const wanted = allPaths(maze);
  if (wanted === null) return "undecided";
  const given = new Map<string, number>();
  for (const path of paths) {
    const key = keyOf(maze, path, ordered);
    given.set(key, (given.get(key) ?? 0) + 1);
  }
  let found = 0;
  for (const path of wanted) {
    const key = keyOf(maze, path, ordered);
    const left = given.get(key) ?? 0;
    if (left > 0) found++;
    given.set(key, left - 1);
  }
  return found < wanted.length ? { fault: "missing-paths", found, expected: wanted.length } : null;
}
