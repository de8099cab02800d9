import { sep } from "node:path";
import which from "which";
import { UsageError } from "../words/usage-error.ts";

export const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

/** `packageName` is what to install if the tool is missing. */
export function requireTool(name: string, packageName: string): string {
  const found = which.sync(name, { nothrow: true, path: process.env.PATH ?? SYSTEM_PATH });
  if (found) return found;
  throw new UsageError((words) => words.sandbox.missingTool(name, packageName));
}
