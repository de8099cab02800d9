import { type Entry, Reader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { LIMITS, Unreadable } from "../limits.ts";
import { decodeNames, LINK, type Node, SPECIAL } from "../tree.ts";

type ReadRange = (start: number, length: number) => Uint8Array;

class RangeReader extends Reader<null> {
  constructor(
    private readonly readRange: ReadRange,
    size: number,
  ) {
    super(null);
    this.size = size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return new Uint8Array(this.readRange(start, length));
  }
}

export async function zipEntries(readRange: ReadRange, size: number, shown: string): Promise<Node[]> {
  const entries: Entry[] = await new ZipReader(new RangeReader(readRange, size), { useWebWorkers: false }).getEntries();
  if (entries.length > LIMITS.entries) throw new Unreadable(`${shown} holds over ${LIMITS.entries} files`);
  const names = decodeNames(entries.map(({ rawFilename }) => rawFilename));
  return entries.map((entry, index): Node => {
    const name = names[index] ?? "";
    const modifiedMs = entry.lastModDate.getTime();
    const type = (entry.externalFileAttributes >>> 16) & 0o170000;
    if (entry.directory) return { kind: "folder", name, modifiedMs, children: () => [] };
    if (type !== 0 && type !== 0o100000) return { kind: "refused", name, reason: type === 0o120000 ? LINK : SPECIAL };
    const read = async () => new Uint8Array(await entry.arrayBuffer({ checkSignature: true }));
    return { kind: "file", name, modifiedMs, size: entry.uncompressedSize, read };
  });
}
