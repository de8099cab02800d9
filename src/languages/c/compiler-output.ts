import type { Project } from "../language.ts";
import type { Source } from "../sources.ts";
import type { Recipe } from "./recipe.ts";

/** What the compiler said of a recipe. */
interface Complaint {
  readonly recipe: Recipe;
  readonly log: string;
  readonly failed: boolean;
  readonly project: Project;
  readonly parts: readonly Source[];
}

export type Remedy = (complaint: Complaint) => Partial<Recipe> | null;

export const UNDEFINED = /undefined reference to [`'](\w+)|^ +"_?(\w+).*", referenced from/gm;

/** All that the pattern's groups match, once each. */
export function namesIn(log: string, pattern: RegExp): string[] {
  return [...new Set([...log.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean)))];
}
