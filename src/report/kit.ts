import { gridLines, type MazeData, toMazeData } from "../maze/maze.ts";
import type { Locale } from "../model/assignment.ts";
import type { Layout } from "../model/layout.ts";
import { WORDS, type Words } from "../words/words.ts";
import { type Block, present } from "./content/blocks.ts";
import { describeLiteralCases, describeStaffFiles } from "./content/kit-extras.ts";
import { describeAssignment, type InputOf } from "./content/kit.ts";
import { renderPage } from "./html/page.tsx";
import type { AssignmentView } from "./student-view.ts";
import { renderMarkdown } from "./text/markdown.ts";

/** What the kit's page is given. */
export interface KitData extends Pick<AssignmentView, "name" | "locale" | "output" | "rubric"> {
  readonly about: Readonly<Record<Locale, readonly Block[]>>;
  /** Empty when the maze is built in. */
  readonly layouts: readonly Layout[];
  /** Each with its input in every layout. */
  readonly mazes: readonly { readonly name: string; readonly maze: MazeData; readonly inputs: readonly string[] }[];
  readonly leftOut: readonly string[];
}

/** The page holds each maze once for every layout. */
const MAX_PAGE_CELLS = 201 * 201;

/** The kit's page and its README in each language, by file name. */
export function renderKitFiles(view: AssignmentView, inputOf: InputOf): Record<string, string> {
  const { name, locale, output, rubric, layouts } = view;
  const describe = (words: Words): Block[] =>
    present(
      ...describeStaffFiles(view, words),
      ...(view.groups.length > 0 ? describeAssignment(view, inputOf, words) : []),
      describeLiteralCases(view, words),
    );
  const about = { en: describe(WORDS.en), "zh-CN": describe(WORDS["zh-CN"]) };
  const fixtures = view.groups.flatMap((group) => group.fixtures);
  const small = fixtures.filter(({ maze }) => maze.walls.length <= MAX_PAGE_CELLS);
  const mazes = small.map((fixture) => {
    const { maze } = fixture;
    const asLiteral = (): string =>
      gridLines(maze, ", ")
        .map((row) => `{${row}},\n`)
        .join("");
    const inputs = layouts.length > 0 ? layouts.map((layout) => inputOf(maze, layout)) : [asLiteral()];
    return { name: fixture.name, maze: toMazeData(maze), inputs };
  });
  const leftOut = fixtures.filter((fixture) => !small.includes(fixture)).map((fixture) => fixture.name);
  const data: KitData = { name, locale, output, rubric, about, layouts, mazes, leftOut };
  const readmes = (Object.keys(about) as Locale[]).map((language) => [
    `README${WORDS[language].kit.extension}`,
    renderMarkdown(name, about[language], WORDS[language]),
  ]);
  return { "index.html": renderPage({ name: "kit", locale, title: name, data }, null), ...Object.fromEntries(readmes) };
}
