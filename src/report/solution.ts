import { gridLines, type Maze, type Path } from "../maze/maze.ts";
import { drawCells } from "./text/maze-text.ts";
import type { Words } from "../words/words.ts";

/** The lab's three outputs: the maze, each path with its length, and the maze with that path drawn in. */
export function renderSolution(maze: Maze, paths: readonly Path[], { answer }: Words): string {
  const whole = { top: 0, left: 0, rows: maze.rows, columns: maze.columns };
  const solved = paths.map((path, index) => {
    const title = paths.length > 1 ? `${answer.solve.path} ${index + 1}` : answer.solve.path;
    const drawing = drawCells(maze, whole, [
      ["*", path],
      ["E", path.slice(-1)],
      ["S", [maze.entry]],
    ]);
    const cells = path.map(([row, column]) => `(${row},${column})`).join(" ");
    return [answer.labelled(title, cells), answer.solve.length(path.length), "", drawing.join("\n")].join("\n");
  });
  const grid = `${answer.picture.maze}\n${gridLines(maze, " ").join("\n")}`;
  return [grid, ...(paths.length > 0 ? solved : [answer.solve.noPath])].join("\n\n");
}
