// The config's `rules` and `output`.
import { GOALS } from "./rules.ts";
import { flag, label, section } from "./schema-parts.ts";

export const goal = { enum: GOALS, description: "Which routes are right: any, the shortest, or all of them." } as const;

export const rules = section("What maze files leave unsaid, and the rules of generated mazes.", {
  moves: { enum: [4, 8], description: "The number of directions. Default 4." },
  squeeze: flag("Whether a diagonal move may pass between two walls. Default true."),
  goal,
  wall: label('The wall symbol: one character, such as 1 or "#". Default 1.'),
  open: label("The open symbol. By default, the one that the maze files use."),
});

export const output = section("Fixes what is otherwise inferred from each student's output.", {
  form: { enum: ["list", "moves", "drawing"], description: "The only form in which a route counts." },
  base: { enum: [0, 1, 2], description: "The number printed for the first row and column." },
  axes: { enum: ["row-first", "column-first"], description: "The order within a pair." },
  order: { enum: ["entry-first", "exit-first"], description: "The end that a route starts from." },
  omitsEntry: flag("Whether routes leave out the entry."),
  noPath: { type: "array", items: label("A phrase."), description: "More ways to say that there is no path." },
});
