// The keys of a maze file. Values are checked as text, so that 4, "4" and `--moves 4` are all alike.
import { ANSWERS, DIRECTIONS_PATTERN, GOALS } from "./rules.ts";
import type { Annotations } from "./validate.ts";

const wall = { type: "string", pattern: "^(\\S|-1)$", phrases: { pattern: "wallSymbol" } } as const;
const mark = { type: "string", pattern: "^\\S$", phrases: { pattern: "markSymbol" } } as const;

export const RULES_SCHEMA = {
  type: "object",
  additionalProperties: false,
  phrases: { type: "ruleKeys" } satisfies Annotations["phrases"],
  properties: {
    moves: { type: "string", pattern: `^(4|8|${DIRECTIONS_PATTERN})$`, phrases: { pattern: "moves" } },
    squeeze: { enum: ["true", "false"] },
    goal: { enum: GOALS },
    wall,
    open: { type: "string", pattern: "^[\\S ]$", phrases: { pattern: "openSymbol" } },
    answer: { enum: ANSWERS },
    tieBreak: { type: "string", pattern: `^${DIRECTIONS_PATTERN}$`, phrases: { pattern: "directions" } },
    alsoShortest: { enum: ["true", "false"] },
    entryMark: mark,
    exitMark: mark,
    fileBase: { enum: ["0", "1"] },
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
