// Makes a group's mazes suit the rules, for a config such as a preset whose rules are changed after its mazes were drawn.
import { withFewRoutes } from "../maze/few-routes.ts";
import { generateMaze } from "../maze/generate.ts";
import { type Maze, sameCell } from "../maze/maze.ts";
import { shortestLength } from "../maze/reference.ts";
import { keyOf } from "../maze/shapes.ts";
import type { Fixture } from "../model/assignment.ts";
import { hashOf } from "../util/hash.ts";

/** A smaller maze has no room for a dead end. */
const MIN_SIDE = 5;

/** A maze whose route a set of moves rules out gives way to one of its size that has a route. */
function withRoute(maze: Maze): Maze {
  if (typeof maze.moves === "number" || shortestLength(maze) !== null || shortestLength({ ...maze, moves: 4 }) === null)
    return maze;
  const [rows, columns] = [Math.max(MIN_SIDE, maze.rows), Math.max(MIN_SIDE, maze.columns)];
  const exit = maze.exit === "border" ? maze.exit : sameCell(maze.entry, [0, 0]) ? undefined : "random";
  return generateMaze({ family: "forks", rows, columns, rules: maze, exit, seed: hashOf(keyOf(maze)) });
}

/** A maze that suits its rules stays as it is. The generator has already given its mazes the routes that they should have. */
export function adapted(fixture: Fixture): Fixture {
  return { ...fixture, maze: withFewRoutes(fixture.file === null ? fixture.maze : withRoute(fixture.maze)) };
}
