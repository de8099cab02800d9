// One unit is one cell, and a cell's centre is at (column, row).
import type { ComponentChildren, VNode } from "preact";
import { type Cell, isInside, isOpen, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import { type Frame, framed, isCropped, isInFrame, type Picture } from "../content/picture.ts";
import type { PageWords } from "../../words/page-words.ts";

const MAX_SIDE = 51;
const MAX_POINTS = 3000;
const MAX_RULED_SIDE = 25;

/** Each run of walls in a row is one stroke, a cell thick. */
function wallStrokes(maze: Maze, { top, left, rows, columns }: Frame): string {
  let strokes = "";
  for (let row = top; row < top + rows; row++) {
    const isWall = (column: number): boolean =>
      column < left + columns && isInside(maze, row, column) && !isOpen(maze, row, column);
    for (let column = left; column < left + columns; column++) {
      const start = column;
      while (isWall(column)) column++;
      if (column > start) strokes += `M${start - 0.5} ${row}h${column - start}`;
    }
  }
  return strokes;
}

/** Lines between the cells, to count by. */
function gridStrokes({ x, y, width, height }: Record<"x" | "y" | "width" | "height", number>): string {
  const across = `m-${width} 1h${width}`.repeat(height - 1);
  return `M${x + width} ${y}${across}M${x} ${y + height}${`m1-${height}v${height}`.repeat(width - 1)}`;
}

/** One command for each cell in the frame, so that the replay can cut the line after any of them. */
function routeCommands(path: Path, frame: Frame): string[] {
  const commands: string[] = [];
  for (let step = 0; step < path.length && commands.length < MAX_POINTS; step++) {
    const cell = path[step]!;
    const joined = step > 0 && isInFrame(frame, path[step - 1]!);
    if (isInFrame(frame, cell)) commands.push(`${joined ? "L" : "M"}${cell[1]} ${cell[0]}`);
  }
  return commands;
}

/** Browsers mangle a font smaller than a pixel, so numbers are set at this size and scaled down. */
const RULER_FONT = 16;

function Rulers({ frame, base, size }: { frame: Frame; base: number; size: number }): VNode {
  const every = Math.max(frame.rows, frame.columns) <= 16 ? 1 : 5;
  const ticks = (start: number, length: number): number[] =>
    Array.from({ length }, (_, offset) => start + offset).filter((at) => (at + base) % every === 0);
  const at = (cells: number): number => Math.round((cells * RULER_FONT) / size);
  return (
    <g class="ruler" font-size={RULER_FONT} transform={`scale(${(size / RULER_FONT).toFixed(6)})`}>
      {ticks(frame.left, frame.columns).map((column) => (
        <text x={at(column)} y={at(frame.top - 0.5 - size)}>
          {column + base}
        </text>
      ))}
      {ticks(frame.top, frame.rows).map((row) => (
        <text x={at(frame.left - 0.5 - 1.2 * size)} y={at(row)}>
          {row + base}
        </text>
      ))}
    </g>
  );
}

/** The letters S and E, and a cross. */
const GLYPHS = {
  entry: "M.09-.11C.03-.18-.1-.16-.1-.07C-.1.02.1-.02.1.07C.1.16-.03.18-.1.11",
  exit: "M.09-.14H-.08V.14H.09M-.08 0H.06",
  bad: "M-.15-.15l.3.3m0-.3l-.3.3",
};

interface MarkerProps {
  readonly kind: keyof typeof GLYPHS;
  readonly cell: Cell;
  readonly scale: number;
  /** It shares its cell, and moves to a corner. */
  readonly aside: boolean;
}

function Marker({ kind, cell, scale, aside }: MarkerProps): VNode {
  const corner = aside ? ` translate(${kind === "exit" ? ".3 .3" : "-.3 -.3"}) scale(.65)` : "";
  return (
    <g class={kind} transform={`translate(${cell[1]} ${cell[0]}) scale(${scale})${corner}`}>
      {kind === "exit" ? <rect x="-.3" y="-.3" width=".6" height=".6" rx=".1" /> : <circle r=".34" />}
      <path d={GLYPHS[kind]} />
    </g>
  );
}

interface Props {
  readonly picture: Picture;
  readonly words: PageWords;
  /** Drawn on the floor, under the routes. */
  readonly children?: ComponentChildren;
  /** Without the legend and the replay. */
  readonly bare?: boolean;
}

export function MazeFigure({ picture, words, children, bare }: Props): VNode {
  const { maze, correct, badStep } = picture;
  const names = words.answer.picture;
  const { frame, route, bad } = framed(picture, MAX_SIDE);
  const side = Math.max(frame.rows, frame.columns);
  const fontSize = Math.max(0.26, Math.round(side * 3) / 100);
  const margin = 2.6 * fontSize;
  const scale = Math.max(1, Math.round(side / 1.6) / 10);
  const commands = routeCommands(route, frame);
  const shown = bad ? routeCommands(route.slice(0, badStep! + 1), frame) : commands;
  const [top, left] = [Math.max(0, frame.top), Math.max(0, frame.left)];
  const floor = {
    x: left - 0.5,
    y: top - 0.5,
    width: Math.min(maze.columns, frame.left + frame.columns) - left,
    height: Math.min(maze.rows, frame.top + frame.rows) - top,
  };
  const box = [
    frame.left - 0.5 - margin,
    frame.top - 0.5 - margin,
    frame.columns + 1.3 * margin,
    frame.rows + 1.3 * margin,
  ];
  const markers = { entry: maze.entry, exit: maze.exit === "border" ? undefined : maze.exit, bad };
  const legend = { yours: route.length > 0, correct, ...markers };
  return (
    <figure class="maze">
      <svg
        viewBox={box.map((value) => value.toFixed(2)).join(" ")}
        style={`max-width:${Math.ceil(box[2]! * 3)}rem`}
        role="img"
      >
        <title>{`${names.maze} ${maze.rows}×${maze.columns}`}</title>
        <Rulers frame={frame} base={picture.base} size={fontSize} />
        <rect class="floor" {...floor} />
        {children}
        <path class="walls" d={wallStrokes(maze, frame)} />
        {side <= MAX_RULED_SIDE && <path class="grid" d={gridStrokes(floor)} />}
        <rect class="edge" {...floor} />
        {correct && <path class="correct" d={routeCommands(correct, frame).join("")} />}
        {!bare && route.length > 0 && <path class="ahead" d={commands.join("")} />}
        {route.length > 0 && <path class="yours" d={shown.join("")} />}
        {(["bad", "entry", "exit"] as const).map((kind, index, kinds) => {
          const cell = markers[kind];
          if (!cell || !isInFrame(frame, cell)) return null;
          const aside = kinds.slice(0, index).some((under) => markers[under] && sameCell(markers[under], cell));
          return <Marker kind={kind} cell={cell} scale={scale} aside={aside} />;
        })}
      </svg>
      {!bare && commands.length > 1 && (
        <label class="replay">
          {names.replay}
          <input type="range" min="1" max={commands.length} value={shown.length} />
          <output>{`${shown.length} / ${commands.length}`}</output>
        </label>
      )}
      <figcaption>
        {(["yours", "correct", "bad", "entry", "exit"] as const).map(
          (kind) => !bare && legend[kind] && <span class={`key ${kind}`}>{names[kind]}</span>,
        )}
        {isCropped(maze, frame) && <span>{names.part(maze.rows, maze.columns)}</span>}
      </figcaption>
    </figure>
  );
}
