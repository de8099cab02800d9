import type { CodeRule } from "./code-rules.ts";
import type { Family } from "../maze/generate.ts";
import type { Maze, Rules } from "../maze/maze.ts";
import type { Dialect } from "./judgement.ts";
import type { Layout } from "./layout.ts";
import type { LiteralCase, StaffCode } from "./literal.ts";
import type { BuildOptions, Limits, SourceFile } from "./program.ts";

export const LOCALES = ["en", "zh-CN"] as const;
export type Locale = (typeof LOCALES)[number];

/** What a program's way of taking a maze cannot do. */
export const INPUT_LIMITS = ["builtIn", "random", "fixedSize", "fixedEnds", "otherInput"] as const;
export type InputLimit = (typeof INPUT_LIMITS)[number];

/** A part of the mark that a TA gives, such as a lab report. */
export interface HandMarkedItem {
  readonly name: string;
  readonly points: number;
}

export interface Fixture {
  /** Unique in the assignment: the maze file's stem (`stem@group` if that is taken), or a name for a generated maze. */
  readonly name: string;
  readonly maze: Maze;
  /** Absolute; null for a generated maze. */
  readonly file: string | null;
  /** Of a generated maze. */
  readonly family?: Family;
  /** Its share of the group's points, relative to the group's other mazes. */
  readonly weight: number;
}

/** How much students are told of a hidden group. */
export const SHOWN = ["points", "verdict", "everything"] as const;

/** It has mazes or literal cases, never both. */
export interface Group {
  readonly name: string;
  readonly points: number;
  readonly hidden: boolean;
  readonly fixtures: readonly Fixture[];
  readonly show?: (typeof SHOWN)[number];
  /** The program's arguments, which may hold `{file}`. */
  readonly args?: readonly string[];
  readonly cases?: readonly LiteralCase[];
  readonly checker?: StaffCode;
  /** For the checker or, without one, for the comparison. */
  readonly checkerArgs?: readonly string[];
}

/** Relative shares of a maze's points. The other parts count only once the path is right. */
export interface Rubric {
  readonly path: number;
  readonly maze: number;
  readonly length: number;
  readonly drawing: number;
}

/** Absolute paths, and the late rule. */
export interface Course {
  readonly roster?: string;
  /** Extensions, submission times and adjustments. */
  readonly overrides?: string;
  readonly starter?: string;
  readonly similarity: boolean;
  readonly handMarked: readonly HandMarkedItem[];
  readonly late?: {
    /** Local date and time in `timeZone`, such as `2027-03-01 23:59`. */
    readonly deadline: string;
    /** An IANA name, such as `Asia/Shanghai`. */
    readonly timeZone: string;
    readonly percentPerDay: number;
    readonly maxPercent: number;
    readonly graceMinutes: number;
    /** Who deducts. Unset means the LMS for a Canvas download, and the grader otherwise. */
    readonly appliedBy?: "grader" | "lms";
  };
}

/** A checked config with its mazes loaded and every default filled in. */
export interface Assignment {
  /** Absolute. */
  readonly configFile: string;
  readonly name: string;
  readonly locale: Locale;
  readonly rules: Rules;
  /** The config's `input` key. There are none if programs have their maze built in. */
  readonly layouts: readonly Layout[];
  /** `input: auto`. Any way of taking a maze is accepted, and the one layout is only a suggestion. */
  readonly infersInput: boolean;
  /** The percentage of a program's mark that each limit costs. */
  readonly deductions: Readonly<Partial<Record<InputLimit, number>>>;
  readonly codeRules: readonly CodeRule[];
  readonly limits: Limits;
  readonly groups: readonly Group[];
  /** The config's `output` key. */
  readonly output: { readonly pinned: Partial<Dialect>; readonly noPathPhrases: readonly string[] };
  readonly rubric: Rubric | null;
  /** Of programs' output; null to detect it. */
  readonly encoding: string | null;
  /** Whether files of saved output count when no program is handed in. */
  readonly savedOutputs: boolean;
  /** The config's `strict` and `languages` keys. */
  readonly build: Omit<BuildOptions, "main">;
  /** Added to each submission. */
  readonly provided?: StaffCode;
  /** Loaded only with `provided`, to tell whose fault a failed build is. */
  readonly starter?: readonly SourceFile[];
  /** The file that holds `main`, by student id, where the TA overrides our choice. */
  readonly mains: Readonly<Record<string, string>>;
  /** Sides of the square mazes that programs are timed on (none turns benchmarks off), and the runs on each. */
  readonly benchmark: { readonly sizes: readonly number[]; readonly repeats: number };
  readonly course: Course;
}
