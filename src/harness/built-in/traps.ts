// Where any way out will do, a few mistakes are common. Some swaps are drawn so that they cannot go unnoticed.
import type { Maze, Path } from "../../maze/maze.ts";
import { markingSearch } from "../../maze/marking-search.ts";
import { kindOf } from "./kinds.ts";

/**
 * `exit-in-line`: the nearest way out lies in the entry's row or column.
 * `long-way-first`: a search in the lab's order takes a longer way first. That catches a program which stops there
 * or does not pop at an exit and, among loops, one which never takes a mark back.
 */
export type Trap = "none" | "exit-in-line" | "long-way-first";

/** Taken in turn. */
export const TRAPS: readonly Trap[] = ["none", "exit-in-line", "none", "long-way-first"];
const LAB_ORDER = ["N", "E", "S", "W"] as const;

const endsInLine = ({ entry }: Maze, route: Path): boolean => route.at(-1)!.some((line, axis) => line === entry[axis]);

/** Whether the maze sets this trap. Only `exit-in-line` may need such an exit, so that one bug cannot hide another. */
export function isSet(trap: Trap, maze: Maze, shortest: Path): boolean {
  if (endsInLine(maze, shortest) !== (trap === "exit-in-line")) return false;
  if (trap !== "long-way-first") return true;
  const kind = kindOf(maze);
  if (kind === "simple") return true;
  const { routes } = markingSearch(maze, LAB_ORDER, kind === "exits");
  return routes.every((route) => route.length > shortest.length && !endsInLine(maze, route));
}
