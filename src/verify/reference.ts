// Hands in a right program for each input layout, and grades it as a student's would be.
import { assumedIn, marksEnds } from "../assignment/layout.ts";
import { testPlanOf } from "../assignment/test-plan.ts";
import type { Executor } from "../execution/executor.ts";
import { assess } from "../grading/assess.ts";
import { placeOf } from "../harness/input/feed.ts";
import { completeFormat } from "../judge/exact.ts";
import { CLOCKWISE } from "../maze/directions.ts";
import { directionsOf } from "../maze/neighbours.ts";
import { gridLines, type Maze } from "../maze/maze.ts";
import { onePerRules, sameRules } from "../maze/shapes.ts";
import type { Assignment } from "../model/assignment.ts";
import { type Layout, templateOf } from "../model/layout.ts";
import type { SourceFile } from "../model/program.ts";
import type { CaseOutcome } from "../model/results.ts";
import { UsageError } from "../words/usage-error.ts";
import type { Asked } from "./walker.ts";
import solver from "./reference.c?raw";

export interface ReferenceCheck {
  /** A layout with its place in the config, from 1, or the maze that was built into the program. */
  readonly input: { readonly number: number; readonly layout: Layout } | { readonly builtIn: string };
  readonly cases: readonly CaseOutcome[];
  /** The mazes that were really run, which for a built-in maze are those swapped in. Hidden ones are among them. */
  readonly asked: readonly Asked[];
  /** Why the program could not read a maze. It is one of a few fixed sentences, and holds nothing of the maze. */
  readonly readError: string | null;
}

type Settings = Record<string, string | number | boolean>;

/** Every byte is escaped, so no text can end the literal. */
const literal = (text: string): string =>
  `"${Array.from(Buffer.from(text), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}"`;

/** How the reference prints its answer. An exact format outranks the other keys of `output`. */
function formatFor(maze: Maze, pinned: Assignment["output"]["pinned"], layout: Layout): Settings {
  const { form, axes, lengthIn, exact } = pinned;
  const number = maze.answer === "count" ? "{count}" : lengthIn === "cells" ? "{length}" : "{steps}";
  const route = form === "moves" ? "Path: {directions}" : form === "drawing" ? "{drawing}\n" : "{cells}";
  const cell = axes === "column-first" ? "({col},{row})" : "({row},{col})";
  const usual = { answer: maze.answer ? number : route, noPath: "No path", cell, separator: " -> " };
  const format = completeFormat(exact ?? usual);
  return {
    ANSWER: format.answer,
    NO_PATH: format.noPath,
    CELL: format.cell,
    SEPARATOR: format.separator,
    LETTERS: format.letters,
    PRINTED_BASE: pinned.base ?? (exact ? 0 : layout.base + Number(layout.ring)),
    EXIT_FIRST: !exact && pinned.order === "exit-first",
    OMITS_ENTRY: !exact && pinned.omitsEntry === true,
  };
}

function referenceFor(
  maze: Maze,
  layout: Layout,
  { pinned }: Assignment["output"],
  more: Settings = {},
  head = "",
): SourceFile {
  const { entry, exitFromCorner } = assumedIn(layout);
  const margin = layout.ring ? 2 : 0;
  const settings: Settings = {
    TEMPLATE: templateOf(layout.parts),
    TYPED: templateOf(layout.typed ?? []),
    FIXED_ROWS: layout.size ? layout.size.rows + margin : 0,
    FIXED_COLS: layout.size ? layout.size.columns + margin : 0,
    MARKS_ENDS: marksEnds(layout),
    ENTRY_MARK: layout.entryMark ?? maze.entryMark ?? "S",
    EXIT_MARK: layout.exitMark ?? maze.exitMark ?? "E",
    BASE: layout.base,
    RING: layout.ring,
    ENTRY_ROW: entry[0],
    ENTRY_COL: entry[1],
    ROWS_BELOW_EXIT: exitFromCorner[0],
    COLS_AFTER_EXIT: exitFromCorner[1],
    INPUT_FILE: layout.file === undefined ? "" : placeOf(layout)!,
    ARGUMENT: layout.argument ?? false,
    ANSWER_FILE: layout.answerFile ?? "",
    WALL: layout.wall ?? maze.wall,
    OPEN: layout.open ?? maze.open,
    ORDER: directionsOf(maze)
      .map((direction) => CLOCKWISE.indexOf(direction))
      .join(""),
    SQUEEZE: maze.squeeze,
    BORDER: maze.exit === "border",
    ALL_PATHS: maze.goal === "all",
    FIRST_PATH: maze.goal === "any" && maze.tieBreak !== undefined,
    ALSO_SHORTEST: maze.goal === "all" && !maze.answer && !pinned.exact && maze.alsoShortest === true,
    COUNTS: maze.answer === "count",
    ...formatFor(maze, pinned, layout),
    ...more,
  };
  const defines = Object.entries(settings).map(
    ([name, value]) => `#define ${name} ${typeof value === "string" ? literal(value) : Number(value)}\n`,
  );
  return { path: "reference.c", bytes: Buffer.from(defines.join("") + head + solver) };
}

function builtInReference(maze: Maze, assignment: Assignment): SourceFile {
  const symbols = maze.wall === "0" ? { wall: "0", open: "1" } : { wall: "1", open: "0" };
  const rows = gridLines(maze, ", ", symbols).map((row) => `    {${row}},\n`);
  const exit: Settings = maze.exit === "border" ? {} : { EXIT_ROW: maze.exit[0], EXIT_COL: maze.exit[1] };
  const settings = { BUILT_IN: true, ENTRY_ROW: maze.entry[0], ENTRY_COL: maze.entry[1], ...exit };
  const grid = `static int maze[${maze.rows}][${maze.columns}] = {\n${rows.join("")}};\n`;
  return referenceFor({ ...maze, ...symbols }, { parts: [], base: 0, ring: false }, assignment.output, settings, grid);
}

async function gradeReference(
  file: SourceFile,
  assignment: Assignment,
  executor: Executor,
  narrowed: Partial<Pick<Assignment, "groups" | "layouts">> = {},
): Promise<Omit<ReferenceCheck, "input">> {
  // A language that the config adds could claim .c files.
  const plan = testPlanOf(
    { ...assignment, codeRules: [] },
    {},
    { ...narrowed, build: { strict: false, languages: [] } },
  );
  const { assessment, runs } = await assess([file], plan, executor);
  const { compileError } = assessment;
  if (compileError) throw new UsageError(({ verify }) => verify.referenceFails(compileError.message));
  const readError = runs.find(({ ending }) => ending === "exit code 1")?.stderr.trim() ?? null;
  const { cases } = assessment;
  return { cases, asked: runs.map(({ maze }, at) => ({ ...cases[at]!, maze })), readError };
}

/** No input tells a program the rules, so the reference is built once for each set of them. */
async function checkLayout(
  layout: Layout,
  assignment: Assignment,
  executor: Executor,
): Promise<Omit<ReferenceCheck, "input">> {
  const parts = await Promise.all(
    onePerRules(testPlanOf(assignment, {}).cases.map(({ maze }) => maze)).map((model) => {
      const groups = assignment.groups
        .map((group) => ({ ...group, fixtures: group.fixtures.filter(({ maze }) => sameRules(maze, model)) }))
        .filter(({ fixtures }) => fixtures.length > 0);
      const file = referenceFor(model, layout, assignment.output);
      return gradeReference(file, assignment, executor, { layouts: [layout], groups });
    }),
  );
  return {
    cases: parts.flatMap(({ cases }) => cases),
    asked: parts.flatMap(({ asked }) => asked),
    readError: parts.find(({ readError }) => readError)?.readError ?? null,
  };
}

export function checkReference(assignment: Assignment, executor: Executor): Promise<ReferenceCheck[]> {
  const { layouts, groups } = assignment;
  if (layouts.length > 0) {
    return Promise.all(
      layouts.map(async (layout, at) => ({
        input: { number: at + 1, layout },
        ...(await checkLayout(layout, assignment, executor)),
      })),
    );
  }
  const shown = groups.filter(({ hidden }) => !hidden);
  const starts = (shown.length > 0 ? shown : groups).flatMap(({ fixtures }) => fixtures.slice(0, 1));
  return Promise.all(
    starts.map(async ({ name, maze }) => ({
      input: { builtIn: name },
      ...(await gradeReference(builtInReference(maze, assignment), assignment, executor)),
    })),
  );
}
