// Each child is a student: a folder, an archive or a single file.
import { fileKind, stem } from "../file-kinds.ts";
import { groupBy } from "../../util/group-by.ts";
import type { Node } from "../tree.ts";
import { type Claim, contentsOf, type Download, isStaffFile, NO_DETAILS, type Unmatched } from "./claim.ts";

const CHAOXING_DOWNLOAD = /[(（]附件[)）]/;
const CHAOXING_CHILD = /^([A-Za-z]*\d[A-Za-z\d]*)-(.+)$/s;

export function isChaoxingName(name: string): boolean {
  return CHAOXING_DOWNLOAD.test(name);
}

export function stemOf({ kind, name }: Node): string {
  return kind === "folder" ? name : stem(name);
}

/** A header, a report or a note goes with the program of the same stem, and is no student beside it. */
export function isCompanion({ kind, name }: Node): boolean {
  const isNote = /^[^.]*$|\.(txt|in|out)$/i.test(name);
  return kind === "file" && (isNote || ["header", "document", "library", "product"].includes(fileKind(name)));
}

export function plainDownload(children: readonly Node[], downloadName: string): Download {
  const isChaoxing = isChaoxingName(downloadName);
  const byStem = groupBy(
    children.filter((node) => !isStaffFile(node)),
    stemOf,
  );
  const taken = new Set(byStem.keys());
  const claims = [...byStem].flatMap(([label, nodes]) => {
    const programs = nodes.filter((node) => !isCompanion(node));
    const [, number, name = null] = (isChaoxing && CHAOXING_CHILD.exec(label)) || [];
    if (programs.length <= 1) return [claimOf(number ?? label, name, label, nodes)];
    // a.c and a.py may be two students, so each keeps its whole name.
    taken.delete(label);
    return programs.map((node) =>
      claimOf(number ?? takeId(node.name, taken), name, label, [node, ...nodes.filter(isCompanion)]),
    );
  });
  const unmatched = children
    .filter(isStaffFile)
    .map(({ name }): Unmatched => ({ file: name, reason: (words) => words.intake.notProgram }));
  return { lms: isChaoxing ? "chaoxing" : "plain", claims, unmatched };
}

function takeId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let copy = 2; taken.has(id); copy++) id = `${wanted} (${copy})`;
  taken.add(id);
  return id;
}

function claimOf(id: string, name: string | null, label: string, sources: Claim["sources"]): Claim {
  return { ...NO_DETAILS, id, name, labels: [label], sources, nodes: () => sources.flatMap(contentsOf) };
}
