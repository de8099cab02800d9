import type { Assignment, Fixture, Layout } from "./assignment.ts";
import { itemsAt } from "./config.ts";
import { describeFixture } from "./groups.ts";
import { obstacle, templateProblem } from "./layout.ts";
import type { Config, LayoutConfig } from "./schema.ts";
import type { YamlFile } from "./yaml-file.ts";

const DEFAULT_TEMPLATE = "{rows} {cols}\n{grid}\n{entry} {exit}\n";
const DEFAULT_BORDER_TEMPLATE = "{rows} {cols}\n{grid}\n{entry}\n";

/**
 * Every layout must express every maze. Dropping the layout would fail the students who chose it, and skipping
 * the maze for them would mark them on an easier test, so the config is refused before anyone is graded.
 */
export function loadInput(config: Config, yaml: YamlFile, fixtures: readonly Fixture[]): Assignment["input"] {
  if (config.input === "built-in") return "built-in";
  const byBorder = fixtures.length > 0 && fixtures.every(({ maze }) => maze.exit === "border");
  const input = config.input ?? (byBorder ? DEFAULT_BORDER_TEMPLATE : DEFAULT_TEMPLATE);
  return itemsAt<LayoutConfig>(input, ["input"]).map(({ item, path }) => {
    const layout: Layout = { base: 0, ring: false, ...(typeof item === "string" ? { template: item } : item) };
    const problem = templateProblem(layout.template);
    if (problem) throw yaml.mistake(path, problem);
    if (layout.answerFile !== undefined && layout.answerFile === layout.file) {
      throw yaml.mistake([...path, "answerFile"], "Must differ from the file that holds the maze.");
    }
    for (const fixture of fixtures) {
      const reason = obstacle(layout, fixture.maze);
      if (reason === null) continue;
      const subject =
        config.input === undefined ? `The default layout, ${JSON.stringify(layout.template)},` : "This layout";
      throw yaml.mistake(
        path,
        `${subject} cannot express ${describeFixture(fixture)}: ${reason}. Change the layout or the maze, or remove one of them.`,
      );
    }
    return layout;
  });
}
