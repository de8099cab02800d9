import type { Maze } from "../maze/maze.ts";
import type { Assignment, Group } from "../model/assignment.ts";
import { type Layout, parseTemplate } from "../model/layout.ts";
import { itemsAt } from "./config.ts";
import { fitGroups, MIN_FIXED_SIDE } from "./fit.ts";
import { visibleFirst } from "./fixture-names.ts";
import { parseSize } from "./generated.ts";
import { describeFixture } from "./groups.ts";
import { assumedEnds, templateProblem, whyInexpressible } from "./layout.ts";
import type { Config, LayoutConfig } from "./schema.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

/** The layout that the kit suggests, and the default. */
export function usualTemplate(mazes: readonly Maze[]): string {
  const byBorder = mazes.length > 0 && mazes.every(({ exit }) => exit === "border");
  const grid = mazes.some(({ open }) => open === " ") ? "{packedGrid}" : "{grid}";
  return `{rows} {cols}\n${grid}\n${byBorder ? "{entry}" : "{entry} {exit}"}\n`;
}

/** YAML leaves \n as it is, outside double quotes. */
const partsOf = (template: string): Layout["parts"] => parseTemplate(template.replaceAll("\\n", "\n"));

function readLayout(item: LayoutConfig, path: KeyPath, yaml: YamlFile): Layout {
  const { template, typed, size, wall, open, entryMark, exitMark, ...stated } =
    typeof item === "string" ? ({ template: item } as Exclude<LayoutConfig, string>) : item;
  const symbols = Object.entries({ wall, open, entryMark, exitMark }).flatMap(([key, symbol]) =>
    symbol === undefined ? [] : [[key, String(symbol)] as const],
  );
  const layout: Layout = {
    base: 0,
    ring: false,
    ...stated,
    ...Object.fromEntries(symbols),
    ...(typed !== undefined && { typed: partsOf(typed) }),
    ...(size !== undefined && { size: parseSize(size, (problem) => yaml.mistake([...path, "size"], problem)) }),
    parts: partsOf(template),
  };
  const problem = templateProblem([...layout.parts, ...(layout.typed ?? [])]);
  if (problem) throw yaml.mistake(path, problem);
  if (layout.answerFile !== undefined && layout.answerFile === layout.file)
    throw yaml.mistake([...path, "answerFile"], (words) => words.config.sameFiles);
  if (layout.typed && layout.file === undefined && !layout.argument)
    throw yaml.mistake([...path, "typed"], (words) => words.config.typedNeedsFile);
  if (
    (entryMark === undefined) !== (exitMark === undefined) ||
    new Set(symbols.map(([, symbol]) => symbol)).size < symbols.length
  )
    throw yaml.mistake(path, (words) => words.config.badSymbols);
  if (layout.size && Math.min(layout.size.rows, layout.size.columns) < MIN_FIXED_SIDE)
    throw yaml.mistake([...path, "size"], (words) => words.config.sizeTooSmall(MIN_FIXED_SIDE));
  return layout;
}

/**
 * Every layout must express every maze, unless it says `fit`. Dropping the layout would fail the students who chose
 * it, and skipping the maze for them would mark them on an easier test, so the config is refused before anyone is graded.
 */
export function loadInput(
  config: Config,
  yaml: YamlFile,
  loaded: readonly Group[],
): Pick<Assignment, "layouts" | "groups"> {
  if (config.input === "built-in") return { layouts: [], groups: loaded };
  const usual = usualTemplate(loaded.flatMap((group) => group.fixtures.map(({ maze }) => maze)));
  const input = config.input === undefined || config.input === "auto" ? usual : config.input;
  const items = itemsAt<LayoutConfig>(input, ["input"]).map(({ item, path }) => ({
    path,
    stated: readLayout(item, path, yaml),
  }));
  const groups = items.reduce((all, { stated }) => (stated.fit ? fitGroups(all, stated) : all), loaded);
  const fixtures = visibleFirst(groups).flatMap((group) => group.fixtures);
  const layouts = items.map(({ stated, path }) => {
    const model = fixtures[0]?.maze;
    const layout = model && !stated.fit && !stated.doors ? { ...stated, ...assumedEnds(stated, model) } : stated;
    for (const fixture of fixtures) {
      const reason = whyInexpressible(layout, fixture.maze);
      if (reason === null) continue;
      throw yaml.mistake(path, (words) => {
        const subject = config.input === undefined ? words.config.defaultLayout : words.config.thisLayout;
        return words.config.cannotExpress(subject, describeFixture(fixture, words), reason(words));
      });
    }
    return layout;
  });
  return { layouts, groups };
}
