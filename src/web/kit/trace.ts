// The reference's two searches, recorded so that they can be stepped through in either direction.
import type { Direction } from "../../maze/directions.ts";
import { type Cell, cellAt, indexOf, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import { stepFrom } from "../../maze/neighbours.ts";
import { breadthFirst, depthFirst } from "../../maze/traverse.ts";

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
  const nodes = new Map([[indexOf(maze, maze.entry), entry]]);
  const steps: Step[] = [];
  let taken = 0;
  const record = (kind: Step["kind"], node: Node): void => void steps.push({ kind, node, marked: nodes.size, taken });
  const mark = (index: number, parent: Node): Node => {
    const cell = cellAt(maze, index);
    const direction = order.find((move) => sameCell(stepFrom(parent.cell, move), cell))!;
    nodes.set(index, { cell, parent, direction });
    return nodes.get(index)!;
  };
  let current = entry;

  record("start", entry);
  if (method === "stack") {
    depthFirst(maze, order, {
      mayEnter: (index) => !nodes.has(index),
      enter(index, depth, atExit) {
        if (depth > 1) record("enter", (current = mark(index, current)));
        if (atExit) record("found", current);
        return atExit ? "stop" : "expand";
      },
      leave() {
        record("retreat", current);
        current = current.parent ?? entry;
      },
    });
  } else {
    breadthFirst(
      maze,
      {
        visit(index, atExit) {
          current = nodes.get(index)!;
          if (atExit) record("found", current);
          taken++;
          return atExit ? "stop" : "expand";
        },
        queued: (index) => mark(index, current),
        expanded: () => record("expand", current),
      },
      order,
    );
  }
  if (steps.at(-1)!.kind !== "found") record("exhausted", entry);
  return { nodes: [...nodes.values()], steps };
}
