// The lab sets three exercises with a border exit. The kind of a program's own maze tells which one it answers.
import { cellAt, type Maze } from "../../maze/maze.ts";
import { linksFrom } from "../../maze/neighbours.ts";
import { breadthFirst } from "../../maze/traverse.ts";

export type Kind = "simple" | "exits" | "loops";

/** Only the cells that can be reached from the entry count. */
export function kindOf(maze: Maze): Kind {
  let [cells, exits, links] = [0, 0, 0];
  breadthFirst(maze, {
    visit(index, atExit) {
      cells++;
      exits += Number(atExit);
      links += linksFrom(maze, cellAt(maze, index));
      return "expand";
    },
  });
  // A tree has one link fewer than it has cells.
  return links >= cells ? "loops" : exits > 1 ? "exits" : "simple";
}
