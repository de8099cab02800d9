import { crc32, inflateRawSync } from "node:zlib";
import { type Entry, type FileEntry, Reader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { Unreadable } from "../limits.ts";
import { type FileNode, type Node, noChildren, withDecodedNames } from "../tree.ts";

type ReadRange = (start: number, length: number) => Uint8Array;

const STORED = 0;
const DEFLATED = 8;
const DEFLATED_64 = 9;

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

/** Each entry, named by its whole path; null if some need a rare method such as LZMA, which 7-Zip has. */
export async function zipEntries(
  readRange: ReadRange,
  size: number,
  shown: string,
  maxEntries: number,
): Promise<Node[] | null> {
  // One student's unsafe name must not fail the class's archive; `treeOf` refuses that entry alone.
  const reader = new ZipReader(new RangeReader(readRange, size), { useWebWorkers: false, strictness: "tolerant" });
  const entries: { node: Node; rawName: Uint8Array | null }[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (!entry.encrypted && ![STORED, DEFLATED, DEFLATED_64].includes(entry.compressionMethod)) return null;
      const isUtf8 = entry.bitFlag?.languageEncodingFlag || entry.extraFieldUnicodePath?.valid;
      const rawName = isUtf8 ? null : entry.rawFilename;
      if (entries.push({ node: nodeOf(entry, readRange, shown), rawName }) > maxEntries) break;
    }
  } catch {
    throw new Unreadable((words) => words.intake.cutShort(shown));
  }
  if (entries.length > maxEntries) throw new Unreadable((words) => words.intake.tooManyInArchive(shown, maxEntries));
  return withDecodedNames(entries);
}

function nodeOf(entry: Entry, readRange: ReadRange, shown: string): Node {
  const name = entry.filename;
  const modifiedMs = entry.lastModDate.getTime();
  if (entry.directory || name.endsWith("\\")) return { kind: "folder", name, modifiedMs, children: noChildren };
  if (entry.symlink) return { kind: "refused", name, reason: "link" };
  const isDevice = [0o010000, 0o020000, 0o060000, 0o140000].includes((entry.unixMode ?? 0) & 0o170000);
  if (isDevice) return { kind: "refused", name, reason: "special" };
  const isCommon = !entry.encrypted && [STORED, DEFLATED].includes(entry.compressionMethod);
  const read = isCommon ? directRead(entry, readRange, shown) : streamedRead(entry, shown);
  return { kind: "file", name, modifiedMs, size: entry.uncompressedSize, read };
}

/** zip.js sets up streams that cost over a millisecond a file, so the two usual methods go straight to zlib. */
function directRead(entry: FileEntry, readRange: ReadRange, shown: string): FileNode["read"] {
  const { compressedSize, uncompressedSize, compressionMethod, signature } = entry;
  return async () => {
    try {
      // With this option, zip.js finds where the data starts and reads none of it.
      await entry.getData(new Uint8ArrayWriter(), { checkOverlappingEntryOnly: true });
      const start = entry.localDirectory!.dataOffset;
      // Sizes were checked against the limits as declared, so they must not be exceeded.
      const packed = readRange(start, Math.min(compressedSize, 2 * uncompressedSize + 1024));
      const isPlain = compressionMethod === STORED || uncompressedSize === 0;
      const bytes = isPlain
        ? Buffer.from(packed.subarray(0, uncompressedSize))
        : inflateRawSync(packed, { maxOutputLength: uncompressedSize });
      if (crc32(bytes) === signature) return bytes;
    } catch {}
    throw new Unreadable((words) => words.intake.corrupt(shown));
  };
}

function streamedRead(entry: FileEntry, shown: string): FileNode["read"] {
  return async () => {
    if (entry.encrypted) throw new Unreadable((words) => words.intake.encrypted(shown));
    return new Uint8Array(await entry.arrayBuffer({ checkSignature: true }));
  };
}
