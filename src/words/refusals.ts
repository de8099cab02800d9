// Compile errors that are the grader's own sentences. Builds are cached and stored in English, and translated when shown.
import { program } from "./en/program.ts";
import type { PageWords } from "./page-words.ts";

export const REFUSALS = program.refusals;

/** A compiler's own message is returned unchanged. */
export function translateRefusal(message: string, words: PageWords): string {
  const keys = Object.keys(REFUSALS) as (keyof typeof REFUSALS)[];
  return keys.reduce((text, key) => text.replace(REFUSALS[key], words.program.refusals[key]), message);
}
