// What one literal may be: a maze of the assignment's, or one of the student's own.
import type { Fixture } from "../../model/assignment.ts";
import { type Cell, cellAt, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import type { Constants } from "./constants.ts";
import { type Frame, type Grid, gridsIn, marginOf, marksAreEnds } from "./frame.ts";
import type { Literal } from "./literals.ts";
import { checkTypedEnds, type Ends, findEnds, guessEnds, type ReadOutput } from "./ends.ts";

/** One way to read a literal as a maze. */
export interface Finding {
  readonly grid: Grid;
  /** In the student's own symbols. */
  readonly maze: Maze;
  readonly fixture: Fixture | null;
  /** Whether the unchanged program prints a legal answer to it, and whether it prints the maze itself. */
  readonly solved: boolean;
  readonly echoed: boolean;
  readonly route: Path | null;
  /** Whether a fixture or the source bears out the entry and the exit. */
  readonly vouched: boolean;
}

export interface Clues {
  readonly fixtures: readonly Fixture[];
  readonly constants: Constants;
  readonly written: readonly Cell[];
  readonly namedRows: readonly number[];
  /** The ends that were typed, as indexes into the array. */
  readonly typedEnds?: readonly Cell[];
  /** Whether to take the ends from the source alone, for a program that prints no route. */
  readonly guessesEnds: boolean;
  readonly reader: (grid: Grid) => ReadOutput;
}

export const sameWalls = (a: Maze | Grid, b: Maze | Grid): boolean =>
  a.columns === b.columns && Buffer.compare(a.walls, b.walls) === 0;

function asMaze(grid: Grid, rules: Maze): Maze {
  const { rows, columns, walls, wall, open } = grid;
  const printable = [wall, open].every((symbol) => /^\S$/u.test(symbol));
  return { ...rules, rows, columns, walls, ...(printable && { wall, open }) };
}

function fixturesIn(literal: Literal, { fixtures, reader }: Clues): Finding[] {
  const sizes = new Map(fixtures.map(({ maze: { rows, columns } }) => [`${rows} ${columns}`, { rows, columns }]));
  return [...sizes.values()]
    .flatMap((size) => ([0, 1] as const).map((offset): Frame => ({ literal, offset, ...size })))
    .flatMap((frame) => (marginOf(frame).size <= 1 ? gridsIn(frame) : []))
    .flatMap((grid) =>
      fixtures
        .filter(({ maze }) => sameWalls(maze, grid) && marksAreEnds(grid, maze))
        .map((fixture) => {
          const maze = asMaze(grid, fixture.maze);
          const { verdict, parts, path } = reader(grid)({ ...maze, goal: "any" }).judgement;
          const [solved, echoed] = [verdict === "pass", parts?.maze === true];
          return { grid, maze, fixture, solved, echoed, route: path?.length ? path : null, vouched: true };
        }),
    );
}

type OwnFinding = Finding & Ends;

function ownMazeIn(grid: Grid, rules: Maze, { reader, ...source }: Clues): OwnFinding[] {
  const bare = asMaze(grid, { ...rules, goal: "any" });
  const [first, last] = [cellAt(bare, bare.walls.indexOf(0)), cellAt(bare, bare.walls.lastIndexOf(0))];
  const exit = rules.exit === "border" ? "border" : last;
  const blank: Maze = { ...bare, entry: first, exit };
  const ends = source.typedEnds
    ? checkTypedEnds(grid, blank, source.typedEnds, reader(grid))
    : source.guessesEnds || rules.answer
      ? guessEnds(grid, blank, source.written)
      : findEnds(grid, blank, source, reader(grid));
  if (ends === null) return [];
  return [{ ...ends, grid, fixture: null, echoed: reader(grid)(ends.maze).judgement.parts?.maze === true }];
}

const ENTRY_NAME = /entry|start|begin/i;
/** Two of these may be the maze's sides; one alone is a coordinate. */
const AXIS_NAME = /^(?:row|col|s?[xyrc])$/;

/** Whether the source gives the maze's size as one less than the literal's. */
function countsFromOne({ rows, columns }: Literal, constants: Constants): boolean {
  const namesOf = (side: number): string[] =>
    [...constants.keys()].filter((name) => constants.get(name) === String(side) && !ENTRY_NAME.test(name));
  const isSide = (name: string): boolean =>
    !AXIS_NAME.test(name) || namesOf(columns - 1).some((other) => other !== name);
  return namesOf(rows).length === 0 && namesOf(rows - 1).some(isSide);
}

/** A margin of one symbol, all round or at the top and left, may be part of the maze or only lie around it. */
function ownMazesIn(literal: Literal, clues: Clues): Finding[] {
  const rules = (clues.fixtures.find(({ maze }) => maze.exit === "border") ?? clues.fixtures[0]!).maze;
  const inset = (by: number): Grid[] => {
    const frame: Frame = { literal, offset: by ? 1 : 0, rows: literal.rows - by, columns: literal.columns - by };
    return marginOf(frame).size <= 1 ? gridsIn(frame) : [];
  };
  const [whole, padded, ringed] = [inset(0), inset(1), inset(2)];
  const inner = ringed.length > 0 ? ringed : padded;

  const found = [...new Set([...inner, ...whole].map(({ open }) => open))].flatMap((open) => {
    const readAs = (grids: readonly Grid[]): OwnFinding[] =>
      grids.filter((grid) => grid.open === open).flatMap((grid) => ownMazeIn(grid, rules, clues));
    if (inner.length === 0) return readAs(whole);
    if (open === literal.slots[0]!.symbol) {
      // Nobody draws a maze with an open margin and then starts just inside it.
      const within = readAs(inner);
      return within.some(({ maze }) => sameCell(maze.entry, [0, 0])) ? within : [...within, ...readAs(whole)];
    }
    if (ringed.length > 0) return readAs(inner);
    if (rules.exit === "border") return readAs(countsFromOne(literal, clues.constants) ? inner : whole);
    const asWhole = readAs(whole);
    return asWhole.length > 0 ? asWhole : readAs(inner);
  });
  // Counted from 1, a route beside a wall runs along that wall, so it may fit the maze's negative as well.
  const isOutweighed = (own: OwnFinding): boolean =>
    found.some((other) => other.grid.open !== own.grid.open && other.solved && other.weight > own.weight);
  if (!clues.guessesEnds) return found.filter((own) => !isOutweighed(own));
  const isUsual = ({ grid }: OwnFinding): number => Number(grid.wall === rules.wall);
  return found.sort((a, b) => isUsual(b) - isUsual(a) || b.weight - a.weight).slice(0, 1);
}

/** Null if the literal is a fixture's maze, but the program solves it between two other cells that the source names. */
export function findingsIn(literal: Literal, clues: Clues): Finding[] | null {
  const matches = clues.typedEnds ? [] : fixturesIn(literal, clues);
  if (matches.length === 0) return ownMazesIn(literal, clues);
  const solved = matches.find((match) => match.solved);
  if (solved) return [solved];
  const elsewhere = ownMazesIn(literal, clues).some((own) => own.solved && own.vouched);
  return elsewhere ? null : [matches[0]!];
}
