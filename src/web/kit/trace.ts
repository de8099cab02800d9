// The reference's two searches, recorded so that they can be stepped through in either direction.
import { type Direction, STEPS } from "../../maze/directions.ts";
import { canStep, type Cell, indexOf, isExit, type Maze, type Path } from "../../maze/maze.ts";

export interface Node {
  readonly cell: Cell;
  readonly parent: Node | null;
  /** The move that led here. */
  readonly direction: Direction | null;
}

export interface Step {
  readonly kind: "start" | "enter" | "retreat" | "expand" | "found" | "exhausted";
  readonly node: Node;
  /** How many of the trace's nodes are marked by now, and how many of those have left the queue. */
  readonly marked: number;
  readonly taken: number;
}

export interface Trace {
  /** In the order of their marking. */
  readonly nodes: readonly Node[];
  readonly steps: readonly Step[];
}

export function pathTo(node: Node | null): Path {
  const path: Cell[] = [];
  for (let at = node; at; at = at.parent) path.push(at.cell);
  return path.reverse();
}

export function traceSearch(maze: Maze, method: "stack" | "queue", order: readonly Direction[]): Trace {
  const entry: Node = { cell: maze.entry, parent: null, direction: null };
  const nodes = [entry];
  const marks = new Set([indexOf(maze, maze.entry)]);
  const steps: Step[] = [];
  let taken = 0;
  const record = (kind: Step["kind"], node: Node): void => void steps.push({ kind, node, marked: nodes.length, taken });
  const markNeighbour = (parent: Node): Node | null => {
    const [row, column] = parent.cell;
    for (const direction of order) {
      const [down, right] = STEPS[direction];
      const cell: Cell = [row + down, column + right];
      if (!canStep(maze, row, column, down, right) || marks.has(indexOf(maze, cell))) continue;
      marks.add(indexOf(maze, cell));
      nodes.push({ cell, parent, direction });
      return nodes.at(-1)!;
    }
    return null;
  };
  const push = (top: Node): Node | null => {
    const next = markNeighbour(top);
    record(next ? "enter" : "retreat", next ?? top);
    return next ?? top.parent;
  };
  const expand = (head: Node): Node | null => {
    taken++;
    while (markNeighbour(head));
    record("expand", head);
    return nodes[taken] ?? null;
  };

  record("start", entry);
  let current: Node | null = entry;
  while (current && !isExit(maze, ...current.cell)) current = method === "stack" ? push(current) : expand(current);
  record(current ? "found" : "exhausted", current ?? entry);
  return { nodes, steps };
}
