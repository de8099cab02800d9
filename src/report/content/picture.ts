import type { Cell, Maze, Path } from "../../maze/maze.ts";

/** A maze with routes on it. */
export interface Picture {
  readonly maze: Maze;
  /** The number on the first row and column, so that the rulers match the student's output. */
  readonly base: number;
  readonly route: Path | null;
  /** Index into `route`. */
  readonly badStep: number | null;
  readonly correct: Path | null;
  /** What to keep in view on a large maze that has no bad step. By default the entry. */
  readonly focus?: Cell;
}

/** The cells that are drawn. It reaches one cell past the maze where a route steps off it. */
export interface Frame {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

export function plainPicture(maze: Maze, base: number = 0): Picture {
  return { maze, base, route: null, badStep: null, correct: null };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** What is drawn of a picture, within `side` cells each way. A bad step far off the maze is brought to just outside it. */
export function framed(
  { maze, route, badStep, focus }: Picture,
  side: number,
): { frame: Frame; route: Path; bad?: Cell } {
  const stray = badStep === null ? undefined : route?.[badStep];
  const bad: Cell | undefined = stray && [clamp(stray[0], -1, maze.rows), clamp(stray[1], -1, maze.columns)];
  const frame = frameAround(maze, bad ?? focus ?? maze.entry, side);
  return { frame, route: bad ? route!.with(badStep!, bad) : (route ?? []), bad };
}

function frameAround(maze: Maze, focus: Cell, side: number): Frame {
  const span = (centre: number, size: number): [start: number, length: number] => {
    const [first, end] = [Math.min(0, centre), Math.max(size, centre + 1)];
    const length = Math.min(side, end - first);
    return [clamp(centre - (side >> 1), first, end - length), length];
  };
  const [[top, rows], [left, columns]] = [span(focus[0], maze.rows), span(focus[1], maze.columns)];
  return { top, left, rows, columns };
}

export function isInFrame({ top, left, rows, columns }: Frame, [row, column]: Cell): boolean {
  return row >= top && column >= left && row < top + rows && column < left + columns;
}

export function isCropped(maze: Maze, frame: Frame): boolean {
  return !isInFrame(frame, [0, 0]) || !isInFrame(frame, [maze.rows - 1, maze.columns - 1]);
}
