import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../words/usage-error.ts";

export function exists(path: string): boolean {
  try {
    // A link counts even if it leads nowhere.
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** Writes a file that must not exist yet, and the folders above it. */
export function writeNewFile(folder: string, path: string, content: string | Uint8Array): void {
  const file = join(folder, path);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag: "wx" });
  } catch (error) {
    throw new UsageError((words) => words.config.cannotWrite(file, (error as Error).message));
  }
}
