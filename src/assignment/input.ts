import type { Group } from "../model/assignment.ts";
import { type Layout, parseTemplate } from "../model/layout.ts";
import { itemsAt } from "./config.ts";
import { visibleFirst } from "./fixture-names.ts";
import { describeFixture } from "./groups.ts";
import { assumedEnds, templateProblem, whyInexpressible } from "./layout.ts";
import type { Config, LayoutConfig } from "./schema.ts";
import type { YamlFile } from "./yaml-file.ts";

const DEFAULT_TEMPLATE = "{rows} {cols}\n{grid}\n{entry} {exit}\n";
const DEFAULT_BORDER_TEMPLATE = "{rows} {cols}\n{grid}\n{entry}\n";

/**
 * Every layout must express every maze. Dropping the layout would fail the students who chose it, and skipping
 * the maze for them would mark them on an easier test, so the config is refused before anyone is graded.
 */
export function loadInput(config: Config, yaml: YamlFile, groups: readonly Group[]): Layout[] {
  if (config.input === "built-in") return [];
  const fixtures = visibleFirst(groups).flatMap((group) => group.fixtures);
  const byBorder = fixtures.length > 0 && fixtures.every(({ maze }) => maze.exit === "border");
  const usual = byBorder ? DEFAULT_BORDER_TEMPLATE : DEFAULT_TEMPLATE;
  const input = config.input === undefined || config.input === "auto" ? usual : config.input;
  return itemsAt<LayoutConfig>(input, ["input"]).map(({ item, path }) => {
    const { template, ...stated } = typeof item === "string" ? { template: item } : item;
    // YAML leaves \n as it is, outside double quotes.
    const parts = parseTemplate(template.replaceAll("\\n", "\n"));
    const problem = templateProblem(parts);
    if (problem) throw yaml.mistake(path, problem);
    const model = fixtures[0]?.maze;
    const layout: Layout = { base: 0, ring: false, ...stated, parts, ...(model && assumedEnds(parts, model)) };
    if (layout.answerFile !== undefined && layout.answerFile === layout.file) {
      throw yaml.mistake([...path, "answerFile"], (words) => words.config.sameFiles);
    }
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
}
