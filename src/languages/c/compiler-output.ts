import type { Project } from "../language.ts";
import type { Source } from "../source/sources.ts";
import type { BuildPlan } from "./plan.ts";

/** The result of compiling with one plan. */
interface CompilerOutput {
  readonly plan: BuildPlan;
  readonly log: string;
  readonly failed: boolean;
  readonly project: Project;
  readonly parts: readonly Source[];
}

export type CompileFix = (output: CompilerOutput) => Partial<BuildPlan> | null;

export const UNDEFINED = /undefined reference to [`'](\w+)|^ +"_?(\w+).*", referenced from/gm;

/** All that the pattern's groups match, once each. */
export function namesIn(log: string, pattern: RegExp): string[] {
  return [...new Set([...log.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean)))];
}
