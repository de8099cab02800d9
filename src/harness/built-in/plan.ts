import type { Family } from "../../maze/generate.ts";
import type { Goal } from "../../maze/maze.ts";
import { shortestPath } from "../../maze/solve.ts";
import type { Fixture, Group } from "../../model/assignment.ts";
import type { TestCase } from "../../model/judged-run.ts";
import type { SourceFile } from "../../model/program.ts";
import { hashOf } from "../../util/hash.ts";
import { drawMazes, NO_SOLID_SIDES, type SwapRequest, solidSidesOf } from "./draw.ts";
import type { BuiltInMaze } from "./find.ts";
import { kindOf } from "./kinds.ts";
import { mazeWriter } from "./rewrite.ts";
import { TRAPS } from "./traps.ts";

export interface Swap extends TestCase {
  readonly files: readonly SourceFile[];
}

export interface SwapPlan {
  /** The maze that the program came with. */
  readonly own: TestCase;
  readonly swaps: readonly Swap[];
  /** Whether the literal holds the maze inside a ring of walls. */
  readonly ringed: boolean;
  /** If not, a failed swap may be our mistake. */
  readonly certain: boolean;
  /** The maze is so small that the swaps had to open one of its solid sides. */
  readonly opensSides: boolean;
}

/** Each one is a rebuild. */
const SWAP_COUNT = 12;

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
  return { families: ["simple", "loops", blocked, slanting, "forks", "forks"], goalIn };
}

/** Visible groups come first, so that nothing in a visible swap follows from a hidden one. */
function slotsIn(groups: readonly Group[]): { group: Group; turn: number; number: number }[] {
  const inOrder = groups.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
  const count = Math.max(SWAP_COUNT, groups.length);
  let turn = 0;
  return inOrder.flatMap((group, place) => {
    // A student's copy of the assignment has no mazes in its hidden groups.
    const share = group.fixtures.length === 0 ? 0 : Math.ceil((count - place) / groups.length);
    return Array.from({ length: share }, (_, at) => ({ group, turn: turn++, number: at + 1 }));
  });
}

/** A hidden group's swaps can be foreseen only by someone who has its mazes. */
const seedOf = ({ name, hidden, fixtures }: Group): string =>
  hashOf(name, ...(hidden ? fixtures.map(({ maze }) => maze.walls) : []));

/** Null if the maze leaves no room for others. The same arguments always give the same plan. */
export function planSwaps(files: readonly SourceFile[], found: BuiltInMaze, groups: readonly Group[]): SwapPlan | null {
  const { maze, fixture, route, certain, grids } = found;
  const slots = slotsIn(groups);
  const fixtures = groups.flatMap((group) => group.fixtures);
  const { families, goalIn } = (maze.exit === "border" ? anyWayOut : oneWayOut)(found, fixtures);

  const solidSides = maze.exit === "border" ? NO_SOLID_SIDES : solidSidesOf(maze);
  const requests = slots.map(
    ({ group, turn, number }): SwapRequest => ({
      family: families[turn % families.length]!,
      goal: goalIn(group),
      trap: TRAPS[turn % TRAPS.length]!,
      seed: `${seedOf(group)} ${number}`,
    }),
  );
  const within = drawMazes({ maze, solidSides, route }, requests);
  // A tiny maze may have no other route within its solid sides.
  const mazes =
    within ?? (solidSides.includes(1) ? drawMazes({ maze, solidSides: NO_SOLID_SIDES, route }, requests) : null);
  if (mazes === null) return null;

  const write = mazeWriter(files, grids);
  const home = groups.find((group) => !group.hidden && fixture && group.fixtures.includes(fixture));
  const ownGroup = home ?? slots[0]!.group;
  return {
    own: {
      fixture: home ? fixture!.name : "own-maze",
      group: ownGroup.name,
      hidden: ownGroup.hidden,
      maze: { ...maze, goal: fixture?.maze.goal ?? goalIn(ownGroup) },
    },
    swaps: slots.map(({ group: { name, hidden }, turn }) => {
      const swapped = mazes[turn]!;
      return { fixture: `swap-${turn + 1}`, group: name, hidden, maze: swapped, files: write(swapped) };
    }),
    ringed: found.grid.offset === 1,
    certain,
    opensSides: within === null,
  };
}
