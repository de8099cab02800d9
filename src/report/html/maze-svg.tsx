// One unit is one cell, and a cell's centre is at (column, row).
import type { ComponentChildren, VNode } from "preact";
import { type Cell, isInside, isOpen, type Maze, type Path } from "../../maze/maze.ts";
import { type Frame, framed, isCropped, isInFrame, type Picture } from "../content/picture.ts";
import type { Words } from "../words/words.ts";

const MAX_SIDE = 51;
const MAX_POINTS = 3000;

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

function Rulers({ frame, base, size }: { frame: Frame; base: number; size: number }): VNode {
  const every = Math.max(frame.rows, frame.columns) <= 16 ? 1 : 5;
  const ticks = (start: number, length: number): number[] =>
    Array.from({ length }, (_, offset) => start + offset).filter((at) => (at + base) % every === 0);
  return (
    <g class="ruler" font-size={size}>
      {ticks(frame.left, frame.columns).map((column) => (
        <text x={column} y={frame.top - 0.5 - size}>
          {column + base}
        </text>
      ))}
      {ticks(frame.top, frame.rows).map((row) => (
        <text x={frame.left - 0.5 - 1.2 * size} y={row}>
          {row + base}
        </text>
      ))}
    </g>
  );
}

function Marker({ kind, cell, scale }: { kind: "entry" | "exit" | "bad"; cell: Cell; scale: number }): VNode {
  return (
    <g class={kind} transform={`translate(${cell[1]} ${cell[0]}) scale(${scale})`}>
      {kind === "exit" ? (
        <rect x="-.3" y="-.3" width=".6" height=".6" rx=".1" />
      ) : (
        <circle r={kind === "bad" ? 0.4 : 0.32} />
      )}
      {kind === "bad" ? <path d="M-.16-.16l.32.32m0-.32l-.32.32" /> : <text>{kind === "entry" ? "S" : "E"}</text>}
    </g>
  );
}

interface Props {
  readonly picture: Picture;
  readonly words: Words;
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
        {correct && <path class="correct" d={routeCommands(correct, frame).join("")} />}
        {!bare && route.length > 0 && <path class="ahead" d={commands.join("")} />}
        {route.length > 0 && <path class="yours" d={shown.join("")} />}
        {(["exit", "entry", "bad"] as const).map((kind) => {
          const cell = markers[kind];
          return cell && isInFrame(frame, cell) && <Marker kind={kind} cell={cell} scale={scale} />;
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
