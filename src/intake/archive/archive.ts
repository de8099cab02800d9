import { LIMITS, tooLarge, Unreadable, unreadable } from "../limits.ts";
import { type FileNode, type Node, treeOf } from "../tree.ts";

const SIGNATURES = [
  ["tar", /^[^]{257}ustar/],
  ["zip", /^PK(\x03\x04|\x05\x06|\x07\x08)/],
  ["rar", /^Rar!\x1a/],
  ["7z", /^7z\xbc\xaf/],
  ["stream", /^(\x1f\x8b|BZh\d1AY|\xfd7zXZ)/],
] as const;

/** By content, since students rename a rar to `.zip` when asked for one. */
export function archiveFormat(bytes: Uint8Array): (typeof SIGNATURES)[number][0] | null {
  const head = Buffer.from(bytes.subarray(0, 262)).toString("latin1");
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0] ?? null;
}

/** The top level of an archive. `shown` names it in errors. */
export async function openArchive(file: FileNode, shown: string, maxEntries: number = LIMITS.entries): Promise<Node[]> {
  const whole = async () => {
    if (file.size > LIMITS.archiveBytes) throw tooLarge(shown, LIMITS.archiveBytes);
    return file.read();
  };
  try {
    const readRange = file.readRange ?? rangesOf(await whole());
    const format = archiveFormat(readRange(0, 262));
    if (format === null)
      throw new Unreadable(`${shown} is ${file.size === 0 ? "empty" : "corrupt, or not an archive"}`);
    if (format === "zip")
      return treeOf(await (await import("./zip.ts")).zipEntries(readRange, file.size, shown, maxEntries));
    const bytes = file.readRange ? await whole() : readRange(0, file.size);
    const entries = await (await import("./seven-zip.ts")).sevenZipEntries(bytes, file.name, shown);
    // A compressed stream holds one file, which is usually a tar.
    const [only] = entries;
    const holdsTar = format === "stream" && only?.kind === "file" && archiveFormat(await only.read()) === "tar";
    return holdsTar ? await openArchive(only, shown, maxEntries) : treeOf(entries);
  } catch (error) {
    throw unreadable(shown, error);
  }
}

function rangesOf(bytes: Uint8Array): (start: number, length: number) => Uint8Array {
  return (start, length) => bytes.subarray(start, start + length);
}
