// Which mazes a layout can express, and the text that it makes of one.
import { type Cell, cellAt, gridLines, isOpen, type Maze, sameCell, withRing } from "../maze/maze.ts";
import { openEdgeCells } from "../maze/shapes.ts";
import { type InputPart, type Layout, PLACEHOLDER_NAMES } from "../model/layout.ts";
import { suggest } from "./nearest.ts";
import type { Phrase } from "../words/words.ts";

type Parts = Layout["parts"];

const CORNERS: NonNullable<Layout["assumed"]> = { entry: [0, 0], exitFromCorner: [0, 0] };

const gridIn = (parts: Parts) => parts.find((part) => part.kind === "grid");
const axesOf = (parts: Parts, end: "entry" | "exit"): number =>
  new Set(parts.flatMap((part) => (part.kind === "end" && part.end === end ? part.axes : []))).size;
const allParts = ({ parts, typed = [] }: Layout): Parts => [...parts, ...typed];
export const marksEnds = ({ parts, entryMark }: Layout): boolean =>
  !!gridIn(parts)?.marksEnds || entryMark !== undefined;
export const givesEnd = (layout: Layout, end: "entry" | "exit"): boolean =>
  axesOf(allParts(layout), end) > 0 || marksEnds(layout);
export const sizesGiven = (layout: Layout): number =>
  new Set(allParts(layout).flatMap((part) => (part.kind === "size" ? [part.of === "columns"] : []))).size;
export const needsSquare = (layout: Layout): boolean => layout.square === true || sizesGiven(layout) === 1;
const fromCorner = ({ rows, columns }: Maze, [row, column]: Cell): Cell => [rows - 1 - row, columns - 1 - column];

const DOOR_ENDS = {
  "top-bottom": { entry: [0, 1], exitFromCorner: [0, 1] },
  "left-right": { entry: [1, 0], exitFromCorner: [1, 0] },
} as const;

/** Where the ends are if the input does not give them. */
export function assumedIn({ doors, assumed = CORNERS }: Layout): typeof CORNERS {
  return doors ? DOOR_ENDS[doors] : assumed;
}

function hasDoors(maze: Maze, { entry, exitFromCorner }: typeof CORNERS): boolean {
  const exit = fromCorner(maze, exitFromCorner);
  if (maze.exit === "border" || !sameCell(maze.entry, entry) || !sameCell(maze.exit, exit)) return false;
  return isOpen(maze, ...exit) && openEdgeCells(maze).length === 2;
}

/** What is wrong with a template and how to fix it, or null. */
export function templateProblem(parts: Parts): Phrase | null {
  const [unknown] = parts.flatMap((part) => (part.kind === "text" && /^\{(\w+)\}$/.exec(part.text)?.[1]) || []);
  if (unknown) return (words) => words.config.unknownPlaceholder(unknown, suggest(unknown, PLACEHOLDER_NAMES)(words));
  if (!parts.some(({ kind }) => kind === "grid" || kind === "walls")) {
    return (words) => words.config.needsGrid;
  }
  const halved = (["entry", "exit"] as const).find((end) => axesOf(parts, end) === 1);
  return halved ? (words) => words.config.needsBothAxes(halved) : null;
}

/** An input that leaves out an end relies on the handout to fix it. `model` shows where. */
export function assumedEnds(layout: Layout, model: Maze): Pick<Layout, "assumed"> {
  const entry = givesEnd(layout, "entry") ? CORNERS.entry : model.entry;
  const exitFromCorner =
    givesEnd(layout, "exit") || model.exit === "border" ? CORNERS.exitFromCorner : fromCorner(model, model.exit);
  return [...entry, ...exitFromCorner].some((offset) => offset > 0) ? { assumed: { entry, exitFromCorner } } : {};
}

/** Why a program that is given this layout could not know the maze, or null. */
export function whyInexpressible(layout: Layout, maze: Maze): Phrase | null {
  const { parts, ring, size, doors, open = maze.open } = layout;
  const assumed = assumedIn(layout);
  if (needsSquare(layout) && maze.rows !== maze.columns) return (words) => words.config.notSquare;
  if (size && (size.rows !== maze.rows || size.columns !== maze.columns)) return (words) => words.config.otherSize;
  if (doors && !hasDoors(maze, assumed)) return (words) => words.config.noDoors;
  if (open === " " && gridIn(parts)?.separator === " ") return (words) => words.config.spacesAreCells;
  if (!givesEnd(layout, "entry") && !sameCell(maze.entry, assumed.entry)) {
    return (words) => words.config.entriesDiffer;
  }
  if (marksEnds(layout) && !isOpen(maze, ...maze.entry)) return (words) => words.config.cannotMarkEntry;
  if (maze.exit === "border") return ring ? (words) => words.config.ringClosesBorder : null;
  if (marksEnds(layout)) {
    const canMark = isOpen(maze, ...maze.exit) && !sameCell(maze.entry, maze.exit);
    return canMark ? null : (words) => words.config.cannotMarkExit;
  }
  const isKnown = givesEnd(layout, "exit") || sameCell(fromCorner(maze, maze.exit), assumed.exitFromCorner);
  return isKnown ? null : (words) => words.config.exitsDiffer;
}

export function canExpress(layout: Layout, maze: Maze): boolean {
  return whyInexpressible(layout, maze) === null;
}

function renderGrid(maze: Maze, separator: string, layout: Layout): string {
  const {
    wall = maze.wall,
    open = maze.open,
    entryMark = maze.entryMark ?? "S",
    exitMark = maze.exitMark ?? "E",
  } = layout;
  if (!marksEnds(layout)) return gridLines(maze, separator, { wall, open }).join("\n");
  const rows = gridLines(maze, "\n", { wall, open }).map((row) => row.split("\n"));
  rows[maze.entry[0]]![maze.entry[1]] = entryMark;
  if (maze.exit !== "border") rows[maze.exit[0]]![maze.exit[1]] = exitMark;
  return rows.map((row) => row.join(separator)).join("\n");
}

const wallCells = (maze: Maze): Cell[] => [...maze.walls].flatMap((wall, at) => (wall ? [cellAt(maze, at)] : []));

function renderPart(part: InputPart, maze: Maze, layout: Layout): string | number {
  const { base } = layout;
  switch (part.kind) {
    case "text":
      return part.text;
    case "size":
      return part.of === "columns" ? maze.columns : maze.rows;
    case "grid":
      return renderGrid(maze, part.separator, layout);
    case "walls":
      return wallCells(maze)
        .map(([row, column]) => `${row + base}${part.separator}${column + base}`)
        .join("\n");
    case "wall-count":
      return wallCells(maze).length;
    case "end": {
      const cell = maze[part.end];
      return part.axes.map((axis) => (cell === "border" ? -1 : cell[axis] + base)).join(" ");
    }
  }
}

/** The text that a program is given. The layout must be able to express the maze. */
export function renderInput(maze: Maze, layout: Layout, parts: Parts = layout.parts): string {
  const shown = layout.ring ? withRing(maze) : maze;
  // A maze with no walls has no line for them.
  const isEmptyLine = (at: number): boolean => parts[at - 1]?.kind === "walls" && !shown.walls.includes(1);
  return parts
    .map((part) => String(renderPart(part, shown, layout)))
    .map((text, at) => (isEmptyLine(at) ? text.replace(/^\n/, "") : text))
    .join("");
}
