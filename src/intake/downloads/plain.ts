// Each child is a student: a folder, an archive or a single file.
import { fileKind, stem } from "../file-kinds.ts";
import { groupBy } from "../group-by.ts";
import type { Node } from "../tree.ts";
import { type Claim, contentsOf, type Download, isStaffFile, NO_DETAILS } from "./claim.ts";

const CHAOXING_DOWNLOAD = /[(（]附件[)）]/;
const CHAOXING_CHILD = /^([A-Za-z]*\d[A-Za-z\d]*)-(.+)$/s;

export function isChaoxingName(name: string): boolean {
  return CHAOXING_DOWNLOAD.test(name);
}

export function stemOf({ kind, name }: Node): string {
  return kind === "folder" ? name : stem(name);
}

/** A header or a report goes with the program of the same stem, and is no student beside it. */
export function isCompanion({ kind, name }: Node): boolean {
  return kind === "file" && ["header", "document", "product"].includes(fileKind(name));
}

export function plainDownload(children: readonly Node[], downloadName: string): Download {
  const isChaoxing = isChaoxingName(downloadName);
  const isStaff = (node: Node) => node.kind !== "folder" && isStaffFile(node.name);
  const byStem = groupBy(
    children.filter((node) => !isStaff(node)),
    stemOf,
  );
  const claims = [...byStem].flatMap(([label, nodes]) => {
    const programs = nodes.filter((node) => !isCompanion(node));
    const [, id = label, name = null] = (isChaoxing && CHAOXING_CHILD.exec(label)) || [];
    if (programs.length <= 1) return [claimOf(id, name, label, nodes)];
    // a.c and a.py may be two students, so each keeps its whole name.
    return programs.map((node) =>
      claimOf(isChaoxing ? id : node.name, name, label, [node, ...nodes.filter(isCompanion)]),
    );
  });
  const unmatched = children.filter(isStaff).map(({ name }) => ({ file: name, reason: "not a program" }));
  return { lms: isChaoxing ? "chaoxing" : "plain", claims, unmatched };
}

function claimOf(id: string, name: string | null, label: string, sources: Claim["sources"]): Claim {
  return { ...NO_DETAILS, id, name, labels: [label], sources, nodes: () => sources.flatMap(contentsOf) };
}
