import { type Direction, opposite, type Step } from "./directions.ts";
import { cellAt, type Maze } from "./maze.ts";
import { directionsOf, neighbourIndex, NO_CELL, stepsOf } from "./neighbours.ts";
import { depthFirst, outOfSteps, pathOf, type Solution } from "./traverse.ts";

const MAX_PATHS = 10_000;
/** The limit for all paths together, so that long ones cannot fill the memory. */
const MAX_LISTED_CELLS = 5_000_000;

const [FREE, ON_TRAIL, BLOCKED] = [0, 1, 2];

/** Frees the blocked cells from which `start` can be reached. `steps` are the moves, reversed. */
function unblock(maze: Maze, steps: readonly Step[], states: Uint8Array, start: number): void {
  const freed = [start];
  for (let index = freed.pop(); index !== undefined; index = freed.pop()) {
    const [row, column] = cellAt(maze, index);
    for (const step of steps) {
      const next = neighbourIndex(maze, row, column, step);
      if (next === NO_CELL || states[next] !== BLOCKED) continue;
      states[next] = FREE;
      freed.push(next);
    }
  }
}

/**
 * Every simple path; each ends at the first exit that it reaches. A cell that led nowhere stays blocked until the
 * trail gives up a cell that did lead out, so each path costs at most one sweep of the maze. The pruning is that of
 * Johnson, "Finding all the elementary circuits of a directed graph" (1975).
 */
export function everyPath(maze: Maze, order: readonly Direction[]): Solution {
  const steps = stepsOf(directionsOf(maze).map(opposite));
  const states = new Uint8Array(maze.walls.length);
  const foundOnEntering = new Uint16Array(maze.walls.length);
  const trails: Int32Array[] = [];
  let cells = 0;
  const isOver = (): boolean => trails.length > MAX_PATHS || (trails.length > 1 && cells > MAX_LISTED_CELLS);
  const finished = depthFirst(maze, order, {
    mayEnter: (index) => states[index] === FREE,
    enter(index, depth, atExit, trail) {
      states[index] = ON_TRAIL;
      foundOnEntering[index] = trails.length;
      if (!atExit) return "expand";
      trails.push(trail());
      cells += depth;
      return isOver() ? "stop" : "skip";
    },
    leave(index) {
      const ledOut = trails.length > foundOnEntering[index]!;
      states[index] = ledOut ? FREE : BLOCKED;
      if (ledOut) unblock(maze, steps, states, index);
    },
  });
  if (isOver()) return { kind: "too-large", bound: "paths", limit: trails.length - 1 };
  return finished ? { kind: "solved", paths: trails.map((trail) => pathOf(maze, trail)) } : outOfSteps(maze);
}
