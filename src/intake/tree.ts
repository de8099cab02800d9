// Folders on disk and archives look alike from here on: trees whose files are read only when asked for.
import { isUtf8 } from "node:buffer";
import { decodeText } from "../util/decode.ts";
import { LIMITS } from "./limits.ts";
import type { Words } from "../words/words.ts";

export interface FileNode {
  readonly kind: "file";
  readonly name: string;
  readonly size: number;
  readonly modifiedMs: number;
  readonly read: () => Uint8Array | Promise<Uint8Array>;
  /** Where a part can be had without the whole. */
  readonly readRange?: (start: number, length: number) => Uint8Array;
}

export interface FolderNode {
  readonly kind: "folder";
  readonly name: string;
  readonly modifiedMs: number;
  readonly children: () => readonly Node[];
}

/** A link, a device, or a path that leaves its folder. It is named and never read. */
export interface RefusedNode {
  readonly kind: "refused";
  readonly name: string;
  readonly reason: keyof Words["intake"]["refused"];
}

export type Node = FileNode | FolderNode | RefusedNode;

export const noChildren = (): Node[] => [];

export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Names from one writer, decoded together: some GBK names, such as 郑伟, are valid UTF-8 too. */
export function decodeNames(names: readonly Uint8Array[]): string[] {
  const hasLegacy = !names.every((name) => isUtf8(name));
  return names.map((name) => {
    const text = Buffer.from(name).toString();
    // One folder can hold several writers' files, and GBK does not read as Chinese in UTF-8.
    return !hasLegacy || (isUtf8(name) && /\p{Script=Han}/u.test(text)) ? text : decodeText(name, "gb18030");
  });
}

/** An archive's entries under their real names. `rawName` is null where the archive says that it is UTF-8. */
export function withDecodedNames(entries: readonly { node: Node; rawName: Uint8Array | null }[]): Node[] {
  const decoded = decodeNames(entries.flatMap(({ rawName }) => (rawName ? [rawName] : []))).values();
  return entries.map(({ node, rawName }) => (rawName ? { ...node, name: decoded.next().value ?? "" } : node));
}

interface Placed {
  readonly segments: readonly string[];
  readonly node: Node;
}

/** The tree of an archive's entries, each named by its whole path. */
export function treeOf(entries: readonly Node[]): Node[] {
  return nest(entries.map(place).filter(({ segments }) => segments.length > 0));
}

function place(node: Node): Placed {
  const segments = node.name.split(/[\\/]/).filter((segment) => !/^(\.?|[a-z]:)$/i.test(segment));
  if (node.name.length > LIMITS.pathLength) {
    const name = `${segments[0]?.slice(0, 255)}${segments.length > 1 ? "/…" : "…"}`;
    return place({ kind: "refused", name, reason: "longName" });
  }
  const exit = segments.indexOf("..");
  if (exit < 0 && segments.length <= LIMITS.folderDepth) return { segments, node };
  const kept = exit < 0 ? LIMITS.folderDepth : exit;
  return {
    segments: [...segments.slice(0, kept), segments.slice(kept).join("/")],
    node: { kind: "refused", name: "", reason: exit < 0 ? "tooDeep" : "outside" },
  };
}

function nest(entries: readonly Placed[]): Node[] {
  const leaves = new Map<string, Node>();
  const folders = new Map<string, { inside: Placed[]; modifiedMs: number }>();
  for (const { segments, node } of entries) {
    const [name = "", ...rest] = segments;
    if (rest.length === 0 && node.kind !== "folder") {
      leaves.set(name, { ...node, name });
      continue;
    }
    const folder = folders.get(name) ?? { inside: [], modifiedMs: 0 };
    folders.set(name, folder);
    if (rest.length > 0) folder.inside.push({ segments: rest, node });
    if (node.kind === "file") folder.modifiedMs = Math.max(folder.modifiedMs, node.modifiedMs);
  }
  const nested = [...folders].map(
    ([name, { inside, modifiedMs }]): Node => ({ kind: "folder", name, modifiedMs, children: () => nest(inside) }),
  );
  return [...leaves.values(), ...nested].sort((a, b) => byText(a.name, b.name));
}
