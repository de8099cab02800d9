import { extract, type Headers } from "tar-stream";
import { Unreadable } from "../limits.ts";
import { type Node, noChildren, withDecodedNames } from "../tree.ts";

/** Each entry, named by its whole path. */
export async function tarEntries(bytes: Uint8Array, shown: string, maxEntries: number): Promise<Node[]> {
  // Latin-1 keeps a name's bytes, which Chinese Windows writes as GBK.
  const reader = extract({ filenameEncoding: "latin1" });
  reader.end(bytes);
  const entries: { node: Node; rawName: Uint8Array | null }[] = [];
  try {
    for await (const entry of reader) {
      const header: Headers & { pax?: { path?: string } } = entry.header;
      const chunks: Uint8Array[] = [];
      for await (const chunk of entry) chunks.push(chunk);
      const rawName = header.pax?.path ? null : Buffer.from(header.name, "latin1");
      if (entries.push({ node: nodeOf(header, chunks), rawName }) > maxEntries) break;
    }
  } catch {
    throw new Unreadable((words) => words.intake.cutShort(shown));
  }
  if (entries.length > maxEntries) throw new Unreadable((words) => words.intake.tooManyInArchive(shown, maxEntries));
  return withDecodedNames(entries);
}

function nodeOf({ name, type, size = 0, mtime }: Headers, chunks: readonly Uint8Array[]): Node {
  const modifiedMs = mtime?.getTime() ?? 0;
  if (type === "directory") return { kind: "folder", name, modifiedMs, children: noChildren };
  if (type === "file") return { kind: "file", name, modifiedMs, size, read: () => Buffer.concat(chunks) };
  return { kind: "refused", name, reason: type === "symlink" || type === "link" ? "link" : "special" };
}
