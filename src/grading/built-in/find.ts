import type { Assignment, Fixture } from "../../assignment/assignment.ts";
import { judgeSubmission } from "../../judge/judge.ts";
import { type Cell, cellAt, type Maze, type Path, sameCell } from "../../maze/maze.ts";
import type { SourceFile } from "../../run/program.ts";
import { assignedCells, type Constants, constantsOf, writtenCells } from "../../source/constants.ts";
import { alters, type Frame, type Grid, gridsIn, marginOf, marksAreEnds } from "../../source/frame.ts";
import { findLiterals, type Literal } from "../../source/literals.ts";
import { tokensOf } from "../../source/tokens.ts";
import { findEnds, type ReadOutput } from "./ends.ts";
import { kindOf } from "./kinds.ts";
import type { PlacedGrid } from "./rewrite.ts";
import { parsableFiles } from "../parsable.ts";

/** One way to read a literal as a maze. */
interface Finding {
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

export interface BuiltInMaze extends Finding {
  /** Every literal that may be the one in use. They are swapped together. */
  readonly grids: readonly PlacedGrid[];
  /** False if only the printed route speaks for the ends, or the program may change its maze before it searches. */
  readonly certain: boolean;
}

interface Clues {
  readonly fixtures: readonly Fixture[];
  readonly constants: Constants;
  readonly written: readonly Cell[];
  readonly reader: (grid: Grid) => ReadOutput;
}

/** Bounds the search, in rough microseconds of judging. It is counted and not timed, so that it always ends alike. */
const READING_BUDGET = 8_000_000;
const COSTS = { call: 2000, character: 2, cell: 3 };
/** Smaller literals are often tables of directions. */
const MIN_RIVAL_SIDE = 4;

const sameWalls = (a: Maze | Grid, b: Maze | Grid): boolean =>
  a.columns === b.columns && Buffer.compare(a.walls, b.walls) === 0;
/** Mazes that agree in this call for the same swaps. */
const exerciseOf = (maze: Maze): string => `${shapeOf(maze)} ${maze.exit === "border" ? kindOf(maze) : ""}`;
const shapeOf = ({ rows, columns, entry, exit }: Maze): string => [rows, columns, entry, exit].join();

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

function ownMazeIn(grid: Grid, rules: Maze, { written, reader }: Clues): Finding[] {
  const bare = asMaze(grid, { ...rules, goal: "any" });
  const [first, last] = [cellAt(bare, bare.walls.indexOf(0)), cellAt(bare, bare.walls.lastIndexOf(0))];
  const exit = rules.exit === "border" ? "border" : last;
  const ends = findEnds(grid, { ...bare, entry: first, exit }, written, reader(grid));
  if (ends === null) return [];
  return [{ ...ends, grid, fixture: null, echoed: reader(grid)(ends.maze).judgement.parts?.maze === true }];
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
  const sizes = new Set(clues.constants.values());
  const countsFromOne = sizes.has(String(literal.rows - 1)) && !sizes.has(String(literal.rows));

  return [...new Set([...inner, ...whole].map(({ open }) => open))].flatMap((open) => {
    const readAs = (grids: readonly Grid[]): Finding[] =>
      grids.filter((grid) => grid.open === open).flatMap((grid) => ownMazeIn(grid, rules, clues));
    if (inner.length === 0) return readAs(whole);
    if (open === literal.slots[0]!.symbol) {
      // Nobody draws a maze with an open margin and then starts just inside it.
      const within = readAs(inner);
      return within.some(({ maze }) => sameCell(maze.entry, [0, 0])) ? within : [...within, ...readAs(whole)];
    }
    if (ringed.length > 0) return readAs(inner);
    if (rules.exit === "border") return readAs(countsFromOne ? inner : whole);
    const asWhole = readAs(whole);
    return asWhole.length > 0 ? asWhole : readAs(inner);
  });
}

/** Null if the literal is a fixture's maze, but the program solves it between two other cells that the source names. */
function findingsIn(literal: Literal, clues: Clues): Finding[] | null {
  const matches = fixturesIn(literal, clues);
  if (matches.length === 0) return ownMazesIn(literal, clues);
  const solved = matches.find((match) => match.solved);
  if (solved) return [solved];
  const elsewhere = ownMazesIn(literal, clues).some((own) => own.solved && own.vouched);
  return elsewhere ? null : [matches[0]!];
}

function narrowed<T>(items: readonly T[], ...tests: ((item: T) => boolean)[]): readonly T[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), items);
}

/** The ends do not count, since programs mark them as visited. */
function isEdited({ grid, maze }: Finding, assigned: ReturnType<typeof assignedCells>): boolean {
  const isEnd = ([row, column]: Cell): boolean =>
    [maze.entry, maze.exit].some((end) => end !== "border" && sameCell(end, [row - grid.offset, column - grid.offset]));
  return assigned.some(({ cell, symbol }) => alters(grid, cell, symbol) && !isEnd(cell));
}

/** The maze that the program has built in, or null if we cannot be sure of it. */
export async function findBuiltInMaze(
  files: readonly SourceFile[],
  output: string,
  assignment: Assignment,
): Promise<BuiltInMaze | null> {
  const sources = await Promise.all(
    parsableFiles(files).map(async (file) => ({ file, tokens: await tokensOf(file.text, file.grammar) })),
  );
  const allTokens = sources.flatMap(({ tokens }) => tokens);
  const constants = constantsOf(allTokens);
  let budget = READING_BUDGET;
  const clues: Clues = {
    fixtures: assignment.groups.flatMap(({ fixtures }) => fixtures),
    constants,
    written: writtenCells(allTokens, constants),
    reader: (grid) => (maze, pinned) => {
      budget -= COSTS.call + COSTS.character * output.length + COSTS.cell * maze.walls.length;
      const { dialect, judgements } = judgeSubmission([{ maze, output: budget < 0 ? "" : output }], {
        pinned: { ...pinned, ...assignment.output.pinned },
        noPathPhrases: assignment.output.noPathPhrases,
        ringed: grid.offset === 1,
        parts: true,
      });
      return { dialect, judgement: judgements[0]! };
    },
  };

  const findings: (Finding & PlacedGrid)[] = [];
  let unexplained = false;
  for (const { file, tokens } of sources) {
    for (const literal of findLiterals(tokens, constants)) {
      const found = findingsIn(literal, clues);
      if (found === null || budget < 0) return null;
      findings.push(...found.map((finding) => ({ ...finding, file })));
      unexplained ||= found.length === 0 && Math.min(literal.rows, literal.columns) >= MIN_RIVAL_SIDE;
    }
  }

  const likely = narrowed(
    findings,
    ({ solved }) => solved,
    ({ echoed }) => echoed,
  );
  const [chosen] = narrowed(likely, ({ fixture }) => fixture !== null);
  if (chosen === undefined || likely.some(({ maze }) => exerciseOf(maze) !== exerciseOf(chosen.maze))) return null;
  const random = allTokens.some(({ kind, text }) => kind === "word" && /(^|\.)s?rand/i.test(text));
  // Is the program wrong, or is it at work on some other maze?
  const elsewhere =
    unexplained || (random && !chosen.echoed) || likely.some(({ maze }) => !sameWalls(maze, chosen.maze));
  if (!chosen.solved && elsewhere) return null;

  const grids = findings.filter(({ maze }) => shapeOf(maze) === shapeOf(chosen.maze));
  const places = new Set(grids.map(({ file, grid }) => `${grid.literal.slots[0]!.start} ${file.path}`));
  const edited = !chosen.echoed && (random || isEdited(chosen, assignedCells(allTokens, constants)));
  return places.size === grids.length ? { ...chosen, grids, certain: chosen.vouched && !edited } : null;
}
