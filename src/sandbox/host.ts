import { lchownSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { requireTool } from "../languages/host.ts";

/**
 * A command prefix that turns off address randomisation, where the host allows it.
 * A program that reads uninitialised memory then behaves the same on every run, and so keeps its mark.
 */
export async function withoutAslr(): Promise<string[]> {
  const setarch = requireTool("setarch", "util-linux");
  const { failed } = await execa(setarch, ["-R", "/bin/true"], { reject: false, stdio: "ignore" });
  return failed ? [] : [setarch, "-R"];
}

/** A command prefix with which root becomes the user and group `id`, and cannot change back. */
export function becomeUser(id: number): string[] {
  return [requireTool("setpriv", "util-linux"), `--reuid=${id}`, `--regid=${id}`, "--clear-groups", "--no-new-privs"];
}

/** Changes the owner of a folder and all that is in it. Links are not followed. */
export function chownTree(folder: string, uid: number, gid: number): void {
  lchownSync(folder, uid, gid);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    (entry.isDirectory() ? chownTree : lchownSync)(join(folder, entry.name), uid, gid);
  }
}
