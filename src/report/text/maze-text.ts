// Mazes in plain ASCII, which every console and font shows at one width.
import { type Cell, isInside, isOpen, type Maze, type Path } from "../../maze/maze.ts";
import { type Frame, framed, isCropped, isInFrame, type Picture } from "../content/picture.ts";
import type { Words } from "../../words/words.ts";

/** With its ruler, a maze of this side fits in 80 columns. */
const MAX_SIDE = 36;

export interface MazeText {
  readonly drawings: readonly { readonly title: string; readonly lines: readonly string[] }[];
  readonly legend: string;
}

/** The frame's rows, with a space between cells. Later marks cover earlier ones. */
export function drawCells(
  maze: Maze,
  frame: Frame,
  marks: readonly (readonly [symbol: string, cells: Path])[],
): string[] {
  const width = 2 * frame.columns;
  const canvas = Buffer.alloc(frame.rows * width, " ");
  const put = (row: number, column: number, symbol: string): void => {
    canvas[(row - frame.top) * width + 2 * (column - frame.left)] = symbol.charCodeAt(0);
  };
  for (let row = frame.top; row < frame.top + frame.rows; row++) {
    for (let column = frame.left; column < frame.left + frame.columns; column++) {
      if (isInside(maze, row, column)) put(row, column, isOpen(maze, row, column) ? "." : "#");
    }
  }
  for (const [symbol, cells] of marks) {
    for (const cell of cells) if (isInFrame(frame, cell)) put(cell[0], cell[1], symbol);
  }
  return Array.from({ length: frame.rows }, (_, row) => canvas.toString("latin1", row * width, (row + 1) * width - 1));
}

function withRulers(rows: readonly string[], frame: Frame, base: number): string[] {
  const margin = Math.max(2, String(frame.top + frame.rows + base).length) + 1;
  const every = frame.left >= 0 && frame.left + frame.columns + base <= 11 ? 1 : 5;
  let ruler = "";
  for (let column = 0; column < frame.columns; column++) {
    const number = frame.left + column + base;
    if (number % every === 0) ruler = ruler.padEnd(margin + 2 * column) + number;
  }
  return [ruler, ...rows.map((row, index) => `${frame.top + index + base} `.padStart(margin) + row)];
}

export function drawPicture(picture: Picture, { answer: { picture: names } }: Words): MazeText {
  const { maze, base, correct } = picture;
  const { frame, route, bad } = framed(picture, MAX_SIDE);
  const exits: Cell[] = maze.exit === "border" ? [] : [maze.exit];
  const draw = (title: string, path: Path, wrong: Path): MazeText["drawings"][number] => {
    const cells = drawCells(maze, frame, [
      ["*", path],
      ["E", exits],
      ["S", [maze.entry]],
      ["X", wrong],
    ]);
    return { title, lines: withRulers(cells, frame, base) };
  };
  const drawings = [
    ...(route.length > 0 ? [draw(names.yours, route, bad ? [bad] : [])] : []),
    ...(correct ? [draw(names.correct, correct, [])] : []),
  ];
  const legend = [
    `# ${names.wall}`,
    `S ${names.entry}`,
    exits.length > 0 && `E ${names.exit}`,
    drawings.length > 0 && `* ${names.route}`,
    bad && `X ${names.bad}`,
    isCropped(maze, frame) && names.part(maze.rows, maze.columns),
  ];
  return {
    drawings: drawings.length > 0 ? drawings : [draw(names.maze, [], [])],
    legend: legend.filter(Boolean).join("   "),
  };
}
