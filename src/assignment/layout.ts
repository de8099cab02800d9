// Which mazes a layout can express, and the text that it makes of one.
import { type Cell, gridLines, isOpen, type Maze, sameCell, withRing } from "../maze/maze.ts";
import { type InputPart, type Layout, PLACEHOLDER_NAMES } from "../model/layout.ts";
import { suggest } from "./nearest.ts";
import type { Phrase } from "../words/words.ts";

type Parts = Layout["parts"];

const CORNERS: NonNullable<Layout["assumed"]> = { entry: [0, 0], exitFromCorner: [0, 0] };

const gridIn = (parts: Parts) => parts.find((part) => part.kind === "grid");
const axesOf = (parts: Parts, end: "entry" | "exit"): number =>
  new Set(parts.flatMap((part) => (part.kind === "end" && part.end === end ? part.axes : []))).size;
const givesEnd = (parts: Parts, end: "entry" | "exit"): boolean => axesOf(parts, end) > 0 || !!gridIn(parts)?.marksEnds;
const fromCorner = ({ rows, columns }: Maze, [row, column]: Cell): Cell => [rows - 1 - row, columns - 1 - column];

/** What is wrong with a template and how to fix it, or null. */
export function templateProblem(parts: Parts): Phrase | null {
  const [unknown] = parts.flatMap((part) => (part.kind === "text" && /^\{(\w+)\}$/.exec(part.text)?.[1]) || []);
  if (unknown) return (words) => words.config.unknownPlaceholder(unknown, suggest(unknown, PLACEHOLDER_NAMES)(words));
  if (!gridIn(parts)) {
    return (words) => words.config.needsGrid;
  }
  const halved = (["entry", "exit"] as const).find((end) => axesOf(parts, end) === 1);
  return halved ? (words) => words.config.needsBothAxes(halved) : null;
}

/** An input that leaves out an end relies on the handout to fix it. `model` shows where. */
export function assumedEnds(parts: Parts, model: Maze): Pick<Layout, "assumed"> {
  const entry = givesEnd(parts, "entry") ? CORNERS.entry : model.entry;
  const exitFromCorner =
    givesEnd(parts, "exit") || model.exit === "border" ? CORNERS.exitFromCorner : fromCorner(model, model.exit);
  return [...entry, ...exitFromCorner].some((offset) => offset > 0) ? { assumed: { entry, exitFromCorner } } : {};
}

/** Why a program that is given this layout could not know the maze, or null. */
export function whyInexpressible({ parts, ring, assumed = CORNERS }: Layout, maze: Maze): Phrase | null {
  const sizes = new Set(parts.flatMap((part) => (part.kind === "size" ? [part.of === "columns"] : [])));
  if (sizes.size === 1 && maze.rows !== maze.columns) return (words) => words.config.notSquare;
  if (maze.open === " " && gridIn(parts)?.separator === " ") return (words) => words.config.spacesAreCells;
  if (!givesEnd(parts, "entry") && !sameCell(maze.entry, assumed.entry)) {
    return (words) => words.config.entriesDiffer;
  }
  if (maze.exit === "border") return ring ? (words) => words.config.ringClosesBorder : null;
  if (gridIn(parts)?.marksEnds) {
    const canMark = isOpen(maze, ...maze.exit) && !sameCell(maze.entry, maze.exit);
    return canMark ? null : (words) => words.config.cannotMarkExit;
  }
  const isKnown = givesEnd(parts, "exit") || sameCell(fromCorner(maze, maze.exit), assumed.exitFromCorner);
  return isKnown ? null : (words) => words.config.exitsDiffer;
}

export function canExpress(layout: Layout, maze: Maze): boolean {
  return whyInexpressible(layout, maze) === null;
}

function markedGrid(maze: Maze, separator: string): string {
  const rows = gridLines(maze, "").map((row) => Array.from(row));
  rows[maze.entry[0]]![maze.entry[1]] = "S";
  if (maze.exit !== "border") rows[maze.exit[0]]![maze.exit[1]] = "E";
  return rows.map((row) => row.join(separator)).join("\n");
}

function renderPart(part: InputPart, maze: Maze, base: number): string | number {
  switch (part.kind) {
    case "text":
      return part.text;
    case "size":
      return part.of === "columns" ? maze.columns : maze.rows;
    case "grid":
      return part.marksEnds ? markedGrid(maze, part.separator) : gridLines(maze, part.separator).join("\n");
    case "end": {
      const cell = maze[part.end];
      return part.axes.map((axis) => (cell === "border" ? -1 : cell[axis] + base)).join(" ");
    }
  }
}

/** The text that a program is given. The layout must be able to express the maze. */
export function renderInput(maze: Maze, { parts, ring, base }: Layout): string {
  const shown = ring ? withRing(maze) : maze;
  return parts.map((part) => renderPart(part, shown, base)).join("");
}
