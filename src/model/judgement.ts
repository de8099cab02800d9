import type { Cell, Maze, Path } from "../maze/maze.ts";

export type Fault =
  | "wall"
  | "jump"
  | "bounds"
  | "start"
  | "end"
  | "revisit"
  | "not-shortest"
  | "missing-paths"
  | "repeated-path"
  | "false-no-path"
  | "wrong-length"
  | "wrong-count"
  | "several-numbers"
  | "wrong-order"
  | "shortest-missing"
  | "wrong-format"
  | "no-answer";

export type Form = "list" | "moves" | "drawing" | "number" | "no-path";

/** The text that a course requires. docs/rules.md lists the placeholders. */
export interface ExactFormat {
  /** For one route, or for the number. */
  readonly answer: string;
  readonly noPath: string;
  readonly cell?: string;
  readonly separator?: string;
  /** For north, east, south and west. */
  readonly letters?: string;
}

/** How one submission writes its answers. It holds none of the program's text, so it is safe to show. */
export interface Dialect {
  /** The form of most of its routes; null if it gave none. */
  readonly form: Exclude<Form, "no-path"> | null;
  /** The number printed for the maze's first row and column. */
  readonly base: 0 | 1 | 2;
  readonly axes: "row-first" | "column-first";
  readonly order: "entry-first" | "exit-first";
  readonly omitsEntry: boolean;
  /** What a length counts, where the answer is a length. */
  readonly lengthIn?: "cells" | "steps";
  /** Never inferred: only a course sets it. */
  readonly exact?: ExactFormat;
}

export interface JudgeOptions {
  /** Parts of the dialect that are fixed and not inferred. */
  readonly pinned?: Partial<Dialect>;
  /** More ways to say that there is no path. */
  readonly noPathPhrases?: readonly string[];
  /** What `learnNoPathRemarks` found that this program prints when there is no path. */
  readonly noPathRemarks?: readonly string[];
  /** Whether the program was given the maze inside a ring of walls. Only then may `base` be 2. */
  readonly ringed?: boolean;
  /** Whether to work out `parts`. */
  readonly parts?: boolean;
}

export interface Attempt {
  readonly maze: Maze;
  readonly output: string;
}

/** Where a wrong answer first goes wrong. */
export interface Blame {
  /** Index into `path` of the first bad cell. */
  readonly step?: number;
  /** That cell and the one before it, as the student writes them. */
  readonly printed?: Cell;
  readonly printedBefore?: Cell;
  /** Lengths in cells, or the number of paths, for the faults that are about a count. */
  readonly found?: number;
  readonly expected?: number;
  /** Where the output first leaves the exact format: the column from 1, and the line from there on as it should be and is. */
  readonly difference?: { readonly column: number; readonly wanted: string | null; readonly printed: string | null };
}

export interface Judgement {
  readonly verdict: "pass" | "wrong-answer" | "undecided";
  readonly fault: Fault | null;
  /** The route that was judged, as far as it could be read; null for "no path", for a number and for no answer. */
  readonly path: Path | null;
  readonly form: Form | null;
  /** The line of the output, from 1, that holds the first bad step or else starts the answer. */
  readonly line: number | null;
  readonly blame: Blame;
  /** A pass that a program could get without searching, as by listing the whole of a corridor or saying "no path". */
  readonly shortcut: boolean;
  /** The runtime cut the output short, as Node does after 100 array items. */
  readonly truncated: boolean;
  /** The output shows this very maze, in any symbols. Always false for a pass. */
  readonly echoesMaze: boolean;
  /** No route was read, but the output holds something that may be one, and not only prompts, an echo or a remark. */
  readonly unread: boolean;
  /** What a rubric can ask for besides the path. `drawing` also needs to agree with the list. */
  readonly parts?: { readonly maze: boolean; readonly length: boolean; readonly drawing: boolean };
}

export interface Reading {
  readonly dialect: Dialect;
  /** One for each attempt, in order. */
  readonly judgements: readonly Judgement[];
}
