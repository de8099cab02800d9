import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { LIMITS, MB, tooLarge, Unreadable, unreadable } from "../limits.ts";
import { type FileNode, type Node, treeOf } from "../tree.ts";

const HEAD_BYTES = 262;
const SIGNATURES = [
  ["tar", /^[^]{257}ustar/],
  ["zip", /^PK(\x03\x04|\x05\x06|\x07\x08)/],
  ["rar", /^Rar!\x1a/],
  ["7z", /^7z\xbc\xaf/],
  ["gzip", /^\x1f\x8b/],
  ["stream", /^(BZh\d1AY|\xfd7zXZ)/],
] as const;

/** By content, since students rename a rar to `.zip` when asked for one. */
export function archiveFormat(bytes: Uint8Array): (typeof SIGNATURES)[number][0] | null {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString("latin1");
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0] ?? null;
}

/** The top level of an archive. `shown` names it in errors. */
export async function openArchive(file: FileNode, shown: string, maxEntries: number = LIMITS.entries): Promise<Node[]> {
  try {
    return treeOf(await entriesOf(file, shown, maxEntries));
  } catch (error) {
    throw unreadable(shown, error);
  }
}

async function entriesOf(file: FileNode, shown: string, maxEntries: number): Promise<Node[]> {
  const whole = async () => {
    if (file.size > LIMITS.archiveBytes) throw tooLarge(shown, LIMITS.archiveBytes);
    return file.read();
  };
  const readRange = file.readRange ?? rangesOf(await whole());
  const format = archiveFormat(readRange(0, HEAD_BYTES));
  if (format === null)
    throw new Unreadable(({ intake }) => (file.size === 0 ? intake.empty : intake.notArchive)(shown));
  const zipped =
    format === "zip" && (await (await import("./zip.ts")).zipEntries(readRange, file.size, shown, maxEntries));
  if (zipped) return zipped;
  const bytes = file.readRange ? await whole() : readRange(0, file.size);
  if (format === "tar") return (await import("./tar.ts")).tarEntries(bytes, shown, maxEntries);
  const entries =
    format === "gzip"
      ? [await gunzipped(bytes, file, shown)]
      : await (await import("./seven-zip.ts")).sevenZipEntries(bytes, file.name, shown);
  // A compressed stream holds one file, which is usually a tar.
  const [only] = ["gzip", "stream"].includes(format) ? entries : [];
  return only?.kind === "file" && archiveFormat(await only.read()) === "tar"
    ? entriesOf(only, shown, maxEntries)
    : entries;
}

async function gunzipped(packed: Uint8Array, { name, modifiedMs }: FileNode, shown: string): Promise<FileNode> {
  try {
    const bytes = await promisify(gunzip)(packed, { maxOutputLength: LIMITS.archiveBytes, chunkSize: 2 ** 18 });
    return { kind: "file", name: name.replace(/\.gz$/i, ""), modifiedMs, size: bytes.length, read: () => bytes };
  } catch (error) {
    if (error instanceof RangeError)
      throw new Unreadable((words) => words.intake.unpacksTooLarge(shown, LIMITS.archiveBytes / MB));
    throw new Unreadable((words) => words.intake.cutShort(shown));
  }
}

function rangesOf(bytes: Uint8Array): (start: number, length: number) => Uint8Array {
  return (start, length) => bytes.subarray(start, start + length);
}
