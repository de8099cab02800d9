// The config's `rules` and `output`.
import { CLOCKWISE } from "../maze/directions.ts";
import { ANSWERS, GOALS } from "./rules.ts";
import { flag, label, section } from "./schema-parts.ts";

export const goal = { enum: GOALS, description: "Which routes are right: any, the shortest, or all of them." } as const;

const directions = (description: string) =>
  ({ type: "array", minItems: 1, items: { enum: CLOCKWISE }, description }) as const;

export const rules = section("What maze files leave unsaid, and the rules of generated mazes.", {
  moves: { ...directions("4, 8, or a list of directions such as [E, S]. Default 4."), type: ["integer", "array"] },
  squeeze: flag("Whether a diagonal move may pass between two walls. Default true."),
  goal,
  wall: label('The wall symbol: one character, such as 1 or "#". Default 1.'),
  open: label("The open symbol. By default, the one that the maze files use."),
  answer: { enum: ANSWERS, description: "A route, the length of a shortest route, or the count of all routes." },
  tieBreak: directions("Of the routes that meet the goal, the first in this order, such as [S, W, E, N]."),
  alsoShortest: flag("Under goal: all, a shortest route must be picked out too."),
  entryMark: label("What marks the entry in maze files and in {markedGrid}. Default S."),
  exitMark: label("What marks the exit in maze files and in {markedGrid}. Default E."),
  fileBase: { enum: [0, 1], description: "The number of the first row and column, in maze files that list cells." },
});

const exact = {
  ...section('The only text that counts, as in { answer: "{cells}", noPath: "-1" }.', {
    answer: { type: "string", description: "One answer, with {cells}, {moves}, {steps}, {length} or {count}." },
    noPath: { type: "string", description: 'The text for a maze with no route, such as "-1".' },
    cell: {
      type: "string",
      pattern: "\\{row\\}.+\\{col\\}|\\{col\\}.+\\{row\\}",
      description: 'One cell, such as "({row},{col})".',
    },
    separator: { type: "string", minLength: 1, description: "The text between cells. By default, a space." },
    letters: {
      type: "string",
      pattern: "^(?!.*(.).*\\1)[A-Za-z0-9]{4}$",
      description: "Four letters, for north, east, south and west. Default URDL.",
    },
  }),
  required: ["answer", "noPath"],
} as const;

export const output = section("Fixes what is otherwise inferred from each student's output.", {
  form: { enum: ["list", "moves", "drawing"], description: "The only form in which a route counts." },
  base: { enum: [0, 1, 2], description: "The number printed for the first row and column." },
  axes: { enum: ["row-first", "column-first"], description: "The order within a pair." },
  order: { enum: ["entry-first", "exit-first"], description: "The end that a route starts from." },
  omitsEntry: flag("Whether routes leave out the entry."),
  lengthIn: { enum: ["cells", "steps"], description: "What a length counts, under answer: length." },
  exact,
  noPath: { type: "array", items: label("A phrase."), description: "More ways to say that there is no path." },
});
