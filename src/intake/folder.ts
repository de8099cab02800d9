import { collect } from "./collect.ts";
import { openPath } from "./disk.ts";
import type { Contents } from "../model/submission.ts";
import type { Locale } from "../model/assignment.ts";
import { WORDS } from "../words/words.ts";

/** One student's folder, file or archive. */
export async function readSubmission(
  path: string,
  exclude: readonly string[] = [],
  locale: Locale = "en",
): Promise<Contents> {
  const node = openPath(path, exclude);
  return collect(() => (node.kind === "folder" ? node.children() : [node]), WORDS[locale]);
}
