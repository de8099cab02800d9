import { YAML_STYLE } from "../assignment/presets.ts";
import { CONFIG_VERSION } from "../assignment/schema.ts";
import { layoutConfigOf } from "../model/layout.ts";
import type { AssignmentView } from "../report/student-view.ts";
import { mazeFile } from "./kit-paths.ts";
import { stringify } from "yaml";

/** Written afresh, since the staff's own config may say anything in its comments. */
export function kitConfig(view: AssignmentView): string {
  const { name, locale, rules, layouts, infersInput, deductions, limits, output, rubric, encoding, build, groups } =
    view;
  const reading = { ...output.pinned, ...(output.noPathPhrases.length > 0 && { noPath: output.noPathPhrases }) };
  const config = {
    version: CONFIG_VERSION,
    name,
    locale,
    rules,
    input: infersInput ? "auto" : layouts.length === 0 ? "built-in" : layouts.map(layoutConfigOf),
    deductions: Object.keys(deductions).length > 0 ? deductions : undefined,
    limits,
    output: Object.keys(reading).length > 0 ? reading : undefined,
    rubric: rubric ?? undefined,
    encoding: encoding ?? undefined,
    ...build,
    groups: groups.map(({ fixtures, ...group }) => ({
      name: group.name,
      // A config needs some points, and here they could all have been hidden.
      points: groups.some(({ points }) => points > 0) ? group.points : undefined,
      fixtures: fixtures.map((fixture) => mazeFile(fixture.name)),
      weights: fixtures.some(({ weight }) => weight !== 1)
        ? Object.fromEntries(fixtures.map((fixture) => [fixture.name, fixture.weight]))
        : undefined,
    })),
  };
  return stringify(config, YAML_STYLE);
}
