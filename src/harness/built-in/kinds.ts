// Where any way out will do, the lab sets three exercises. A program answers one of them, and its own maze says which.
import { directionsFor, STEPS } from "../../maze/directions.ts";
import { canStep, cellAt, indexOf, isExit, type Maze } from "../../maze/maze.ts";

export type Kind = "simple" | "exits" | "loops";

/** Of the part of the maze that can be reached from the entry. */
export function kindOf(maze: Maze): Kind {
  const steps = directionsFor(maze.moves).map((direction) => STEPS[direction]);
  const reached = new Set([indexOf(maze, maze.entry)]);
  let [exits, links] = [0, 0];
  for (const index of reached) {
    const [row, column] = cellAt(maze, index);
    if (isExit(maze, row, column)) exits++;
    for (const [down, across] of steps) {
      if (!canStep(maze, row, column, down, across)) continue;
      reached.add(index + down * maze.columns + across);
      links++;
    }
  }
  // Each link was counted from both ends, and a tree has one fewer than it has cells.
  return links / 2 >= reached.size ? "loops" : exits > 1 ? "exits" : "simple";
}
