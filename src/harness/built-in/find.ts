import { judgeSubmission } from "../../judge/judge.ts";
import { parsableFiles } from "../../languages/source/parsable.ts";
import { tokensOf } from "../../languages/source/tokens.ts";
import { type Cell, type Maze, sameCell } from "../../maze/maze.ts";
import type { Group } from "../../model/assignment.ts";
import type { JudgeOptions } from "../../model/judgement.ts";
import type { SourceFile } from "../../model/program.ts";
import { assignedCells, constantsOf, namedRows, writtenCells } from "./constants.ts";
import { type Clues, type Finding, findingsIn, sameWalls } from "./findings.ts";
import { alters } from "./frame.ts";
import { kindOf } from "./kinds.ts";
import { findLiterals } from "./literals.ts";
import type { PlacedGrid } from "./rewrite.ts";

export interface BuiltInMaze extends Finding {
  /** Every literal that may be the one in use. They are swapped together. */
  readonly grids: readonly PlacedGrid[];
  /** False if only the printed route speaks for the ends, or the program may change its maze before it searches. */
  readonly certain: boolean;
}

/** Bounds the search, in rough microseconds of judging. It is counted and not timed, so that it always ends alike. */
const READING_BUDGET = 8_000_000;
const COSTS = { call: 2000, character: 2, cell: 3 };
/** Smaller literals are often tables of directions. */
const MIN_RIVAL_SIDE = 4;

/** Mazes that agree in this call for the same swaps. */
const exerciseOf = (maze: Maze): string => `${shapeOf(maze)} ${maze.exit === "border" ? kindOf(maze) : ""}`;
const shapeOf = ({ rows, columns, entry, exit }: Maze): string => [rows, columns, entry, exit].join();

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
  groups: readonly Group[],
  judging: JudgeOptions,
): Promise<BuiltInMaze | null> {
  const sources = await Promise.all(
    parsableFiles(files).map(async (file) => ({ file, tokens: await tokensOf(file.text, file.grammar) })),
  );
  const allTokens = sources.flatMap(({ tokens }) => tokens);
  const constants = constantsOf(allTokens);
  let budget = READING_BUDGET;
  const clues: Clues = {
    fixtures: groups.flatMap(({ fixtures }) => fixtures),
    constants,
    written: writtenCells(allTokens, constants),
    namedRows: namedRows(allTokens, constants),
    reader: (grid) => (maze, pinned) => {
      budget -= COSTS.call + COSTS.character * output.length + COSTS.cell * maze.walls.length;
      const { dialect, judgements } = judgeSubmission([{ maze, output: budget < 0 ? "" : output }], {
        pinned: { ...pinned, ...judging.pinned },
        noPathPhrases: judging.noPathPhrases,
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
