import type { Rules } from "../maze/maze.ts";
import type { Assignment } from "../model/assignment.ts";
import { shownPath } from "./fixture-files.ts";
import { readConfigRules } from "./read-maze.ts";
import { RULE_KEYS } from "./rules.ts";

export interface OverruledRule {
  readonly key: keyof Rules;
  /** The config's. */
  readonly value: string | number | boolean;
  readonly files: readonly string[];
}

/** The rules that the config states and that maze files state otherwise. */
export function overruledRules({ configFile, groups }: Assignment): OverruledRule[] {
  const stated = readConfigRules(configFile);
  const fixtures = groups.flatMap((group) => group.fixtures);
  // A file keeps its open symbol only along with its wall symbol.
  return RULE_KEYS.filter((key) => key !== "open").flatMap((key) => {
    // An answer that is a number settles the goal.
    const value = key === "goal" && stated.answer ? undefined : stated[key];
    const files = new Set(
      fixtures.flatMap(({ file, maze }) => (file && String(maze[key]) !== String(value) ? shownPath(file) : [])),
    );
    return value === undefined || files.size === 0
      ? []
      : [{ key, value: typeof value === "object" ? `[${value.join(", ")}]` : value, files: [...files] }];
  });
}
