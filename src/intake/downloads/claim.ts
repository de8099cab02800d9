import { fileKind, isSystemLitter } from "../file-kinds.ts";
import type { Lms, Student } from "../../model/submission.ts";
import type { Node } from "../tree.ts";
import type { Phrase } from "../../words/words.ts";

/** Work in a download, with what its name tells of its author. The `id` stands when there is no roster. */
export interface Claim extends Student {
  /** The LMS's own number for the student, which its sheet holds too. */
  readonly key: string | null;
  /** Texts in which to look for a roster's ids and names, surest first. */
  readonly labels: readonly string[];
  /** The download's own children that make up this work. */
  readonly sources: readonly [Node, ...Node[]];
  /** The LMS hides who handed it in. */
  readonly isAnonymous?: boolean;
  /** The LMS holds an earlier attempt too. */
  readonly hasEarlier?: boolean;
  /** The files under the names that the student gave them. */
  readonly nodes: () => readonly Node[] | Promise<readonly Node[]>;
}

export interface Unmatched {
  readonly file: string;
  readonly reason: Phrase;
}

export interface Download {
  readonly lms: Lms;
  readonly claims: readonly Claim[];
  readonly unmatched: readonly Unmatched[];
}

/** The files of the attempts that do not count. */
export function superseded(nodes: readonly Node[]): Unmatched[] {
  return nodes.map(({ name }) => ({ file: name, reason: (words) => words.intake.superseded }));
}

export const NO_DETAILS = { name: null, key: null, lmsKeys: {}, submittedAt: null, markedLate: false } as const;

/** An LMS's download. The `others` are the children that it did not name. */
export interface LmsDownload extends Download {
  readonly others: readonly Node[];
}

export interface Parsed<Fields> {
  readonly node: Node;
  readonly fields: Fields;
}

/** The children whose names an LMS's pattern fits, and the rest; null unless it fits at least half. */
export function parseNames<Fields>(
  children: readonly Node[],
  pattern: RegExp,
): { parsed: Parsed<Fields>[]; others: Node[] } | null {
  const parsed: Parsed<Fields>[] = [];
  const others: Node[] = [];
  for (const node of children) {
    const fields = pattern.exec(node.name)?.groups as Fields | undefined;
    if (fields) parsed.push({ node, fields });
    else others.push(node);
  }
  return parsed.length > 0 && parsed.length >= others.filter(isProgram).length ? { parsed, others } : null;
}

/** Whether it can be a student's program by itself. */
export function isProgram({ kind, name }: Node): boolean {
  return kind === "folder" || ["source", "archive"].includes(fileKind(name));
}

/** A roster, a note or an index that lies among the submissions. */
export function isStaffFile({ kind, name }: Node): boolean {
  return kind !== "folder" && /^readme(\.txt)?$|\.(md|csv|tsv|xlsx?|ya?ml|json|xml|html?)$/i.test(name);
}

export function contentsOf(node: Node): readonly Node[] {
  return node.kind === "folder" ? node.children() : [node];
}

/** Only folders and litter. What cannot be listed may hold work. */
export function isEmpty({ sources, hasEarlier }: Claim): boolean {
  const isBare = (node: Node): boolean =>
    isSystemLitter(node.name) || (node.kind === "folder" && node.children().every(isBare));
  try {
    return !hasEarlier && sources.every(isBare);
  } catch {
    return false;
  }
}
