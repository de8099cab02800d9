import type { Assignment, Fixture, Group } from "../../assignment/assignment.ts";
import type { Family } from "../../maze/generate.ts";
import type { Goal } from "../../maze/maze.ts";
import { shortestPath } from "../../maze/solve.ts";
import { hashOf } from "../../run/hash.ts";
import type { SourceFile } from "../../run/program.ts";
import type { Case } from "../paper.ts";
import { drawMazes, type Mould, NO_SOLID_SIDES, type Order, solidSidesOf } from "./draw.ts";
import { type BuiltInMaze, findBuiltInMaze } from "./find.ts";
import { kindOf } from "./kinds.ts";
import { mazeWriter } from "./rewrite.ts";

export interface Swap extends Case {
  readonly files: readonly SourceFile[];
}

export interface SwapPlan {
  /** The maze that the program came with. */
  readonly own: Case;
  readonly swaps: readonly Swap[];
  /** Whether the literal holds the maze inside a ring of walls. */
  readonly ringed: boolean;
  /** Whether only the printed route speaks for the entry and exit. Then a failed swap may be our mistake. */
  readonly unconfirmed: boolean;
}

/** Each one is a rebuild. */
const SWAP_COUNT = 12;
/** With any way out, one swap in this many has it in line with the entry. */
const IN_LINE_EVERY = 4;

/** What the swaps ask of the program. */
interface Exercise {
  /** Taken in turn. */
  readonly families: readonly Family[];
  readonly goalIn: (group: Group) => Goal;
}

function anyWayOut({ maze, fixture }: BuiltInMaze, fixtures: readonly Fixture[]): Exercise {
  const kind = kindOf(maze);
  const open = fixtures.filter((other) => other.maze.exit === "border");
  const model = (fixture ?? open.find((other) => kindOf(other.maze) === kind) ?? open[0]!).maze;
  return { families: [kindOf(model)], goalIn: () => model.goal };
}

function oneWayOut({ maze, fixture }: BuiltInMaze, fixtures: readonly Fixture[]): Exercise {
  const slanting = maze.moves === 8 && maze.squeeze ? "diagonal" : "simple";
  const blocked = fixtures.some((other) => shortestPath(other.maze) === null) ? "unsolvable" : "simple";
  const goalIn = (group: Group): Goal =>
    (group.fixtures.find((own) => own === fixture) ?? group.fixtures[0]!).maze.goal;
  // No open rooms: a search that undoes its marks is right, but never finishes in one.
