// Compile errors that are the grader's own sentences. Builds are cached and stored in English, and translated when shown.
import { setup } from "./en/setup.ts";
import type { Words } from "./words.ts";

export const REFUSALS = setup.refusals;

/** A compiler's own message is returned unchanged. */
export function translateRefusal(message: string, words: Words): string {
  const keys = Object.keys(REFUSALS) as (keyof typeof REFUSALS)[];
  return keys.reduce((text, key) => text.replace(REFUSALS[key], words.setup.refusals[key]), message);
}
