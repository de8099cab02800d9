import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync, realpathSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { UsageError } from "../words/usage-error.ts";
import { byText, decodeNames, type Node } from "./tree.ts";

/** What the user named. Only this path may be a link. The `exclude`d paths under it are left out. */
export function openPath(path: string, exclude: readonly string[] = []): Node {
  const root = realPath(path);
  if (root === null) throw new UsageError((words) => words.intake.noSuchPath(path));
  const excluded = exclude.flatMap((each) => realPath(each) ?? []).filter((each) => each.startsWith(root + sep));
  return diskNode(Buffer.from(root), basename(resolve(path)), excluded);
}

function realPath(path: string): string | null {
  try {
    return realpathSync.native(path);
  } catch {
    return null;
  }
}

// Paths are bytes, since a GBK name does not survive being a string.
function diskNode(path: Buffer, name: string, excluded: readonly string[]): Node {
  const stats = lstatSync(path);
  const modifiedMs = stats.mtimeMs;
  if (stats.isDirectory()) return { kind: "folder", name, modifiedMs, children: () => list(path, excluded) };
  if (!stats.isFile()) return { kind: "refused", name, reason: stats.isSymbolicLink() ? "link" : "special" };
  return {
    kind: "file",
    name,
    modifiedMs,
    size: stats.size,
    read: () => readFileSync(path),
    readRange: (start, length) => readRange(path, start, Math.min(length, stats.size - start)),
  };
}

function list(folder: Buffer, excluded: readonly string[]): Node[] {
  const rawNames = readdirSync(folder, { encoding: "buffer" });
  const names = decodeNames(rawNames);
  const nodes = rawNames.flatMap((rawName, index) => {
    const path = Buffer.concat([folder, Buffer.from(sep), rawName]);
    const text = path.toString();
    if (excluded.includes(text)) return [];
    const within = excluded.filter((each) => each.startsWith(text + sep));
    const node = diskNode(path, names[index] ?? "", within);
    // A folder that holds only excluded paths, as fixtures/ does, is excluded too.
    return within.length > 0 && node.kind === "folder" && node.children().length === 0 ? [] : [node];
  });
  return nodes.sort((a, b) => byText(a.name, b.name));
}

function readRange(path: Buffer, start: number, length: number): Uint8Array {
  const bytes = new Uint8Array(Math.max(0, length));
  const descriptor = openSync(path, "r");
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    closeSync(descriptor);
  }
}
