import { isDeepStrictEqual } from "node:util";
import type { Maze } from "../maze/maze.ts";
import type { FixtureFile } from "./fixture-files.ts";

const shapeOf = ({ columns, entry, exit, walls }: Maze): unknown[] => [columns, entry, exit, walls];

/** Mazes are compared by their walls and ends, so a link, a copy or another format makes no difference. */
export function hiddenFileTest(hidden: readonly FixtureFile[]): (maze: Maze) => boolean {
  return (maze) => hidden.some((file) => isDeepStrictEqual(shapeOf(file.maze), shapeOf(maze)));
}
