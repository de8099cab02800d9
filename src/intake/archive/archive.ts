import { LIMITS, tooLarge, Unreadable, unreadable } from "../limits.ts";
import { type FileNode, type Node, treeOf } from "../tree.ts";

/** By content, since students rename a rar to `.zip` when asked for one. */
export function archiveFormat(bytes: Uint8Array): "zip" | "other" | null {
  const head = Buffer.from(bytes.subarray(0, 262)).toString("latin1");
  if (/^PK(\x03\x04|\x05\x06|\x07\x08)/.test(head)) return "zip";
  return /^(Rar!\x1a|7z\xbc\xaf|\x1f\x8b|BZh\d1AY|\xfd7zXZ|[^]{257}ustar)/.test(head) ? "other" : null;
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
    return treeOf(await (await import("./seven-zip.ts")).sevenZipEntries(bytes, file.name, shown));
  } catch (error) {
    throw unreadable(shown, error);
  }
}

function rangesOf(bytes: Uint8Array): (start: number, length: number) => Uint8Array {
  return (start, length) => bytes.subarray(start, start + length);
}
