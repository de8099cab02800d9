import { chmodSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "../model/program.ts";
import { writeFiles } from "../util/write-files.ts";

/** The files of a build, cached so that a new maze needs no new compile. */
export type Snapshot = readonly (SourceFile & { readonly executable: boolean })[];

const MAX_BYTES = 8 << 20;

/** Null if the folder is large, or holds anything but plain files: a link must never be followed out of it. */
export function takeSnapshot(folder: string): Snapshot | null {
  const files: Snapshot[number][] = [];
  const folders = ["."];
  let totalBytes = 0;
  for (const parent of folders) {
    for (const name of readdirSync(join(folder, parent))) {
      const path = join(parent, name);
      const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(path);
      else if (!stats?.isFile() || (totalBytes += stats.size) > MAX_BYTES) return null;
      else files.push({ path, bytes: readFileSync(join(folder, path)), executable: (stats.mode & 0o100) !== 0 });
    }
  }
  return files;
}

export function restoreSnapshot(snapshot: Snapshot, folder: string): void {
  writeFiles(folder, snapshot);
  for (const { path, executable } of snapshot) if (executable) chmodSync(join(folder, path), 0o755);
}
