// The keys of a maze file. Values are checked as text, so that 4, "4" and `--moves 4` are all alike.
import { GOALS } from "./rules.ts";
import type { Annotations } from "./validate.ts";

const wall = { type: "string", pattern: "^\\S$", phrases: { pattern: "wallSymbol" } } as const;

export const RULES_SCHEMA = {
  type: "object",
  additionalProperties: false,
  phrases: { type: "ruleKeys" } satisfies Annotations["phrases"],
  properties: {
    moves: { enum: ["4", "8"] },
    squeeze: { enum: ["true", "false"] },
    goal: { enum: GOALS },
    wall,
    open: { type: "string", pattern: "^[\\S ]$", phrases: { pattern: "openSymbol" } },
  },
};

export const MAZE_SCHEMA = {
  ...RULES_SCHEMA,
  properties: {
    ...RULES_SCHEMA.properties,
    // These three are checked against each other, once the grid is read.
    entry: {},
    exit: {},
    grid: {},
    gridWall: wall,
    // Notes, which the grader ignores.
    name: {},
    title: {},
    description: {},
    source: {},
    comment: {},
  },
};
