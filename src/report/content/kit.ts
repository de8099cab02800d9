// The assignment in a student's words, for the kit's README and its page.
import { completeFormat, exactText } from "../../judge/exact.ts";
import { hasDiagonals } from "../../maze/directions.ts";
import type { Maze, Rules } from "../../maze/maze.ts";
import { solve } from "../../maze/solve.ts";
import type { Layout } from "../../model/layout.ts";
import { decimal } from "../../words/phrases.ts";
import type { PageWords } from "../../words/page-words.ts";
import type { AssignmentView } from "../student-view.ts";
import { type Block, code, present, quiet, section, text } from "./blocks.ts";
import { codeRuleSentences } from "./code-rules.ts";
import { layoutOutline } from "./program.ts";

/** The text that a program is given. */
export type InputOf = (maze: Maze, layout: Layout) => string;

const MAX_EXAMPLE_CELLS = 30 * 30;

export function ruleSentences(rules: Rules & Partial<Pick<Maze, "exit">>, { kit, answer }: PageWords): string[] {
  const { moves, tieBreak, entryMark, exitMark } = rules;
  return [
    kit.symbols(rules.wall, rules.open),
    ...(entryMark || exitMark ? [kit.marks(entryMark ?? "S", exitMark ?? "E")] : []),
    typeof moves === "number" ? kit.moves[moves] : kit.moveSet(answer.list(moves)),
    ...(hasDiagonals(moves) ? [kit.squeeze(rules.squeeze)] : []),
    ...(rules.exit === "border" ? [kit.borderExit] : []),
    rules.answer ? kit.number[rules.answer] : kit.goal[rules.goal],
    ...(tieBreak && !rules.answer ? [kit.tieBreak(answer.list(tieBreak), rules.goal === "all")] : []),
    ...(rules.alsoShortest && !rules.answer ? [kit.alsoShortest] : []),
  ];
}

function outputRules({ rules, output, rubric }: AssignmentView, { kit, answer, report }: PageWords): string[] {
  const { form, base, axes, order, omitsEntry, lengthIn, exact } = output.pinned;
  const pinned = [
    form && kit.pinned[form],
    base !== undefined && kit.pinned.base(base),
    axes && kit.pinned[axes],
    lengthIn && kit.pinned[lengthIn],
    order && kit.pinned[order],
    omitsEntry !== undefined && kit.pinned.omitsEntry(omitsEntry),
  ].filter((part) => typeof part === "string");
  const parts = (["maze", "length", "drawing"] as const).flatMap((part) => (rubric?.[part] ? report.part[part] : []));
  return [
    ...(exact
      ? [kit.exact(completeFormat(exact).noPath)]
      : [kit.noPath, rules.answer ? kit.freeNumber : kit.freeFormat]),
    ...(pinned.length > 0 ? [answer.sentence(answer.labelled(kit.pinnedFormat, answer.list(pinned)))] : []),
    ...(parts.length > 0 ? [kit.rubric(answer.list(parts))] : []),
  ];
}

/** The smallest maze whose entry and exit differ, so that their order shows. */
function exampleOf(mazes: readonly Maze[]): Maze | undefined {
  const telling = (maze: Maze): number => Number(String(maze.entry) !== String(maze.exit) && maze.rows > 1);
  return mazes
    .filter(({ walls }) => walls.length <= MAX_EXAMPLE_CELLS)
    .sort((a, b) => telling(b) - telling(a) || a.walls.length - b.walls.length)[0];
}

function exampleOutput({ output: { pinned } }: AssignmentView, example: Maze | undefined, { kit }: PageWords): Block[] {
  const solution = pinned.exact && example && solve(example);
  if (solution?.kind !== "solved") return [];
  return [code(kit.exampleOutput, exactText(example!, solution.paths, completeFormat(pinned.exact!, pinned.base)))];
}

function inputFormat(
  { layouts, infersInput }: AssignmentView,
  example: Maze | undefined,
  inputOf: InputOf,
  words: PageWords,
): Block[] {
  const { kit, program } = words;
  if (layouts.length === 0) return [text(kit.builtIn)];
  const described = layouts.map((layout): Block[] => [
    text(program.layout(layout).join(" ")),
    {
      kind: "columns",
      columns: [
        layoutOutline(kit.inputFormat, layout, words),
        present(example && code(kit.example, inputOf(example, layout))),
      ],
    },
  ]);
  if (described.length === 1) return [text(infersInput ? kit.suggestedLayout : kit.oneLayout), ...described[0]!];
  return present(
    text(kit.layouts),
    ...described.map((blocks, index) => section(kit.layout(index + 1), blocks, { fold: index ? "closed" : "open" })),
  );
}

export function describeAssignment(view: AssignmentView, inputOf: InputOf, words: PageWords): Block[] {
  const { kit, program, report } = words;
  const fixtures = view.groups.flatMap((group) => group.fixtures);
  const mazes = fixtures.map(({ maze }) => maze);
  const byBorder = mazes.every(({ exit }) => exit === "border");
  const usual = ruleSentences({ ...view.rules, exit: byBorder ? "border" : undefined }, words);
  const rows = fixtures.map(({ name, maze }) => {
    const own = ruleSentences(maze, words).filter((sentence) => !usual.includes(sentence));
    return [name, `${maze.rows}×${maze.columns}`, own.join(" ")];
  });
  const width = rows.some(([, , own]) => own) ? 3 : 2;
  const groups = view.groups.map((group) => [group.name, `${group.fixtures.length}`, decimal(group.points)]);
  if (view.hiddenPoints !== null) groups.push([kit.hiddenMazes, "-", decimal(view.hiddenPoints)]);
  return present(
    section(kit.rules, [
      {
        kind: "list",
        items: [
          ...usual,
          ...outputRules(view, words),
          program.limits(view.limits),
          ...codeRuleSentences(view.codeRules, words),
        ],
      },
    ]),
    section(kit.checking, [{ kind: "list", items: kit.ways }]),
    section(kit.inputFormat, [
      ...inputFormat(view, exampleOf(mazes), inputOf, words),
      ...exampleOutput(view, exampleOf(mazes), words),
    ]),
    section(report.marks, [{ kind: "table", columns: kit.groupColumns, rows: groups }]),
    section(
      kit.mazes,
      present(view.layouts.length > 0 && quiet(kit.mazeFiles), {
        kind: "table",
        columns: kit.mazeColumns.slice(0, width),
        rows: rows.map((row) => row.slice(0, width)),
      }),
    ),
  );
}
