// A walk that never backtracks: it takes the first free move in its order, and says "no path" when it is stuck.
import { type Direction, STEPS } from "./directions.ts";
import { type Cell, cellAt, indexOf, isExit, type Maze, type Path } from "./maze.ts";
import { directionsOf, neighbourIndex, NO_CELL, stepsOf } from "./neighbours.ts";

/**
 * The route, or null if the walk gets stuck. `order` may list only the first few directions. The result is `undecided`
 * if it depends on the order of the others.
 */
export function greedyWalk(maze: Maze, order: readonly Direction[]): Path | null | "undecided" {
  const unordered = directionsOf(maze).filter((direction) => !order.includes(direction));
  const ordered = order.filter((direction) => directionsOf(maze).includes(direction));
  const seen = new Uint8Array(maze.walls.length);
  const route: Cell[] = [];
  let [row, column] = maze.entry;
  const isFree = (direction: Direction): boolean => {
    const next = neighbourIndex(maze, row, column, STEPS[direction]);
    return next !== NO_CELL && !seen[next];
  };
  for (;;) {
    route.push([row, column]);
    if (isExit(maze, row, column)) return route;
    seen[indexOf(maze, route.at(-1)!)] = 1;
    const first = ordered.find(isFree);
    const choices = first ? [first] : unordered.filter(isFree);
    if (choices.length !== 1) return choices.length === 0 ? null : "undecided";
    row += STEPS[choices[0]!][0];
    column += STEPS[choices[0]!][1];
  }
}

/** Whether the walk gets out within `maxLength` cells in some order. */
export function yieldsToGreedyWalk(maze: Maze, maxLength: number): boolean {
  const steps = stepsOf(directionsOf(maze));
  const seen = new Uint8Array(maze.walls.length);
  // Bit b of `later[a]` is set once the choices so far put move a before move b in the order.
  const stack = [{ cell: maze.entry, length: 1, later: steps.map(() => 0) }];
  const trail: number[] = [];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { cell, length, later } = top;
    if (isExit(maze, ...cell)) return true;
    if (length >= maxLength) continue;
    for (const index of trail.splice(length - 1, Infinity, indexOf(maze, cell))) seen[index] = 0;
    seen[indexOf(maze, cell)] = 1;
    const targets = steps.map((step) => neighbourIndex(maze, cell[0], cell[1], step));
    const free = [...steps.keys()].filter((move) => targets[move] !== NO_CELL && !seen[targets[move]!]);
    for (const move of free) {
      const passedOver = free.reduce((bits, other) => (other === move ? bits : bits | (1 << other) | later[other]!), 0);
      if (passedOver & (1 << move)) continue;
      const ordered = later.map((bits, other) => (other === move || bits & (1 << move) ? bits | passedOver : bits));
      stack.push({ cell: cellAt(maze, targets[move]!), length: length + 1, later: ordered });
    }
  }
  return false;
}
