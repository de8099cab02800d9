import { existsSync, lchownSync, readdirSync } from "node:fs";
import { delimiter, join, sep } from "node:path";
import { execa } from "execa";
import { UsageError } from "../words/usage-error.ts";

export const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

export function requireTool(name: string, from: string): string {
  const folders = (process.env.PATH ?? SYSTEM_PATH).split(delimiter);
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (found) return found;
  throw new UsageError(`the sandbox needs ${name} (from ${from}), which is not installed. Run \`grade setup\`.`);
}

/**
 * A command prefix that turns off address randomisation, where the host allows it.
 * A program that reads uninitialised memory then behaves the same on every run, and so keeps its mark.
 */
export async function fixedAddresses(): Promise<string[]> {
  const prefix = [requireTool("setarch", "util-linux"), "-R"];
  const { failed } = await execa(prefix[0]!, ["-R", "/bin/true"], { reject: false, stdio: "ignore" });
  return failed ? [] : prefix;
}

/** A command prefix by which root becomes another user for good. */
export function becoming(uid: number, gid: number): string[] {
  return [requireTool("setpriv", "util-linux"), `--reuid=${uid}`, `--regid=${gid}`, "--clear-groups", "--no-new-privs"];
}

/** Lets a compiler that runs as another user write in the folder. */
export function handOver(folder: string, uid: number, gid: number): void {
  lchownSync(folder, uid, gid);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) handOver(join(folder, entry.name), uid, gid);
    else lchownSync(join(folder, entry.name), uid, gid);
  }
}
