// A student's reports and pictures. Records keep none, so they are read from the download that was graded.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { openArchive } from "../intake/archive/archive.ts";
import { latestAttempts } from "../intake/attempts.ts";
import { openPath } from "../intake/disk.ts";
import type { Claim } from "../intake/downloads/claim.ts";
import { openDownload } from "../intake/downloads/download.ts";
import { fileKind, isSystemLitter, TOOL_FOLDERS } from "../intake/file-kinds.ts";
import { LIMITS } from "../intake/limits.ts";
import { matcher } from "../intake/roster/match.ts";
import type { FileNode, Node } from "../intake/tree.ts";
import { indexBy } from "../util/group-by.ts";
import { memoize } from "../util/memoize.ts";
import { UsageError } from "../words/usage-error.ts";
import type { LastRun } from "../store/last-run.ts";
import type { OpenClass } from "./session.ts";

async function claimsById(path: string, { results }: LastRun): Promise<Map<string, Claim[]>> {
  const { lms, claims } = await openDownload(openPath(path, []));
  const ids = new Set(results.students.map(({ id }) => id));
  const match = matcher(
    results.students.map((student) => ({ ...student, row: { line: 0, cells: [] }, aliases: [] })),
    lms,
  );
  return indexBy(claims, (claim) => {
    const { kind, people } = match(claim);
    return kind === "sure" ? people.map(({ id }) => id) : ids.has(claim.id) ? [claim.id] : [];
  });
}

const downloadsOf = memoize((_last: LastRun) => new Map<string, Promise<Map<string, Claim[]>>>());

/** By path. */
export async function documentsOf({ assignment, last }: OpenClass, id: string): Promise<Map<string, FileNode>> {
  const source = resolve(dirname(assignment.configFile), last.sources.get(id) ?? "");
  if (!existsSync(source)) throw new UsageError(({ review }) => review.downloadGone(source));
  const downloads = downloadsOf(last);
  if (!downloads.has(source)) downloads.set(source, claimsById(source, last));
  const claims = (await downloads.get(source)!).get(id) ?? [];
  const found = new Map<string, FileNode>();
  let entries = 0;

  async function search(nodes: readonly Node[], within: string, depth: number): Promise<void> {
    for (const node of nodes) {
      if (++entries > LIMITS.entries || isSystemLitter(node.name) || TOOL_FOLDERS.includes(node.name)) continue;
      const path = within + node.name;
      if (node.kind === "folder") await search(node.children(), `${path}/`, depth);
      if (node.kind !== "file" || node.size > LIMITS.archiveBytes) continue;
      if (fileKind(path) === "document") found.set(path, node);
      if (fileKind(path) === "archive" && depth < LIMITS.archiveDepth)
        await search(await openArchive(node, path).catch(() => []), `${path}/`, depth + 1);
    }
  }
  // A report often comes in another attempt than the program, so every attempt is searched, the latest last.
  const attempts = claims.length > 0 ? latestAttempts(claims) : null;
  const counted: readonly Claim[] = attempts && attempts.kind !== "unclear" ? attempts.counted : [];
  for (const claim of [...claims.filter((each) => !counted.includes(each)), ...counted])
    await search(await claim.nodes(), "", 0);
  return found;
}
