import type { SourceLocation } from "./program.ts";

/** What a rule can forbid besides a library's names. */
export const PRACTICES = ["recursion", "memory-errors", "leaks"] as const;
export type Practice = (typeof PRACTICES)[number];

export interface CodeRule {
  /** Practices, and library names such as `std::stack`. */
  readonly forbid: readonly string[];
  /** Of what the mazes earned. It is charged once, however often the rule is broken. */
  readonly percent: number;
}

/** A line that breaks a rule. It never comes from a run on a hidden maze. */
export interface CodeFinding extends SourceLocation {
  /** As the config names it. */
  readonly forbidden: string;
  /** The function that calls itself, or the sanitizer's name for the error. */
  readonly subject?: string;
}

export const isPractice = (name: string): name is Practice => PRACTICES.some((practice) => practice === name);

export const forbiddenBy = (rules: readonly CodeRule[]): string[] => [
  ...new Set(rules.flatMap(({ forbid }) => forbid)),
];
