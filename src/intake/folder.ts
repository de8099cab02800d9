import { collect } from "./collect.ts";
import { openPath } from "./disk.ts";
import type { Contents } from "../model/submission.ts";

/** One student's folder, file or archive. */
export async function readSubmission(path: string, exclude: readonly string[] = []): Promise<Contents> {
  const node = openPath(path, exclude);
  return collect(() => (node.kind === "folder" ? node.children() : [node]));
}
