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
import { findOwners } from "../intake/roster/owners.ts";
import { readRoster } from "../intake/roster/roster.ts";
import type { FileNode, Node } from "../intake/tree.ts";
import { groupBy } from "../util/group-by.ts";
import { memoize } from "../util/memoize.ts";
import { UsageError } from "../words/usage-error.ts";
import type { LastRun } from "../store/last-run.ts";
import type { OpenClass } from "./session.ts";

/** The files that told the class run whose work is whose. */
export interface ClassLists {
  readonly roster?: string;
  readonly groups?: string;
}

type ClaimsById = ReadonlyMap<string, readonly Claim[]>;

async function claimsById(path: string, { groups, roster: file = groups }: ClassLists): Promise<ClaimsById> {
  const roster = file ? await readRoster(file) : null;
  const canvasUsers = new Set(roster?.people.flatMap(({ lmsKeys }) => lmsKeys.canvas ?? []));
  const download = await openDownload(openPath(path, []), canvasUsers);
  if (!roster) return groupBy(download.claims, ({ id }) => id);
  const { owners } = await findOwners(download, roster, groups);
  return new Map(owners.map(({ student, claims }) => [student.id, claims]));
}

const downloadsOf = memoize((_last: LastRun) => new Map<string, Promise<ClaimsById>>());

/** By path. */
export async function documentsOf(
  { assignment, last }: OpenClass,
  lists: ClassLists,
  id: string,
): Promise<Map<string, FileNode>> {
  const source = resolve(dirname(assignment.configFile), last.sources.get(id) ?? "");
  if (!existsSync(source)) throw new UsageError(({ review }) => review.downloadGone(source));
  const downloads = downloadsOf(last);
  if (!downloads.has(source)) downloads.set(source, claimsById(source, lists));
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
