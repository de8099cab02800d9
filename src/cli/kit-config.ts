import { YAML_STYLE } from "../assignment/presets.ts";
import { CONFIG_VERSION } from "../assignment/schema.ts";
import type { Fixture, Group } from "../model/assignment.ts";
import { layoutConfigOf } from "../model/layout.ts";
import type { AssignmentView } from "../report/student-view.ts";
import { caseFile, checkerFolder, mazeFile, PROVIDED_FOLDER } from "./kit-paths.ts";
import { stringify } from "yaml";

/** Written afresh, since the staff's own config may say anything in its comments. */
export function kitConfig(view: AssignmentView): string {
  const { name, locale, rules, layouts, infersInput, deductions, limits, output, rubric, encoding, build, groups } =
    view;
  const reading = { ...output.pinned, ...(output.noPathPhrases.length > 0 && { noPath: output.noPathPhrases }) };
  const { literalGroups, provided } = view;
  // A config needs some points, and here they could all have been hidden.
  const hasPoints = [...groups, ...literalGroups].some(({ points }) => points > 0);
  const settingsOf = (
    { name: group, points, args }: Pick<Group, "name" | "points" | "args">,
    items: readonly Pick<Fixture, "name" | "weight">[],
  ): object => ({
    name: group,
    points: hasPoints ? points : undefined,
    args,
    weights: items.some(({ weight }) => weight !== 1)
      ? Object.fromEntries(items.map((item) => [item.name, item.weight]))
      : undefined,
  });
  const config = {
    version: CONFIG_VERSION,
    name,
    locale,
    rules,
    input: infersInput ? "auto" : layouts.length === 0 ? "built-in" : layouts.map(layoutConfigOf),
    deductions: Object.keys(deductions).length > 0 ? deductions : undefined,
    codeRules: view.codeRules.length > 0 ? view.codeRules : undefined,
    limits,
    output: Object.keys(reading).length > 0 ? reading : undefined,
    rubric: rubric ?? undefined,
    encoding: encoding ?? undefined,
    ...build,
    provided: provided && PROVIDED_FOLDER,
    main: provided?.main,
    groups: [
      ...groups.map((group) => ({
        ...settingsOf(group, group.fixtures),
        fixtures: group.fixtures.map((fixture) => mazeFile(fixture.name)),
      })),
      ...literalGroups.map((group, index) => ({
        ...settingsOf(group, group.cases),
        cases: group.cases.map((item) => caseFile(item.name, "in")),
        checker: group.checker && checkerFolder(index),
        checkerArgs: group.checkerArgs,
      })),
    ],
  };
  return stringify(config, YAML_STYLE);
}
