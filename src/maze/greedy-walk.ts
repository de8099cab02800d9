// A walk that never backtracks: it takes the first free move in its order, and says "no path" when it is stuck.
import { type Direction, directionsFor, STEPS } from "./directions.ts";
import { canStep, type Cell, indexOf, isExit, type Maze, type Path } from "./maze.ts";

/**
 * The route, or null if the walk gets stuck. `order` may be only the start of an order, and the result is `undecided`
 * if it depends on the rest.
 */
export function greedyWalk(maze: Maze, order: readonly Direction[]): Path | null | "undecided" {
  const unordered = directionsFor(maze.moves).filter((direction) => !order.includes(direction));
  const ordered = order.filter((direction) => directionsFor(maze.moves).includes(direction));
  const seen = new Uint8Array(maze.walls.length);
  const route: Cell[] = [];
  let [row, column] = maze.entry;
  const isFree = (direction: Direction): boolean => {
    const step = STEPS[direction];
    return canStep(maze, row, column, step[0], step[1]) && !seen[(row + step[0]) * maze.columns + column + step[1]];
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
  const steps = directionsFor(maze.moves).map((direction) => STEPS[direction]);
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
    const after = (move: number): Cell => [cell[0] + steps[move]![0], cell[1] + steps[move]![1]];
    const free = [...steps.keys()].filter(
      (move) => canStep(maze, ...cell, steps[move]![0], steps[move]![1]) && !seen[indexOf(maze, after(move))],
    );
    for (const move of free) {
      const passedOver = free.reduce((bits, other) => (other === move ? bits : bits | (1 << other) | later[other]!), 0);
      if (passedOver & (1 << move)) continue;
      const ordered = later.map((bits, other) => (other === move || bits & (1 << move) ? bits | passedOver : bits));
      stack.push({ cell: after(move), length: length + 1, later: ordered });
    }
  }
  return false;
}
