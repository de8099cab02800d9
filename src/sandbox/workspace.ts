import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statfsSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** One grader process's temporary folders. */
export interface Workspace extends Disposable {
  readonly root: string;
  newFolder(): string;
}

const PREFIX = "grade-work-";
const IN_MEMORY = "/dev/shm";
const MIN_MEMORY_BYTES = 3 * 2 ** 30;
const ABANDONED_MS = 24 * 3600 * 1000;

/** Windows may hold a file for a moment after its program has ended. */
export const removeFolder = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

/** Removes the workspaces of graders that were killed before they could clean up. */
function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent).filter((entry) => entry.startsWith(PREFIX))) {
    const stats = lstatSync(join(parent, name), { throwIfNoEntry: false });
    const ours = stats?.uid === (process.getuid?.() ?? 0);
    if (ours && Date.now() - stats.mtimeMs > ABANDONED_MS) removeFolder(join(parent, name));
  }
}

/** Making and removing folders costs far less in memory than on a disk. A chosen TMPDIR is respected. */
function temporaryFolder(): string {
  if (process.platform !== "linux" || process.env.TMPDIR) return tmpdir();
  const mount = readFileSync("/proc/mounts", "latin1")
    .split("\n")
    .findLast((line) => line.includes(` ${IN_MEMORY} tmpfs rw`));
  if (!mount || mount.includes("noexec")) return tmpdir();
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  const isOpenToAll = (statSync(IN_MEMORY).mode & 0o7) === 0o7;
  return isOpenToAll && bavail * bsize >= MIN_MEMORY_BYTES ? IN_MEMORY : tmpdir();
}

export function openWorkspace(): Workspace {
  const parent = realpathSync(temporaryFolder());
  removeAbandoned(parent);
  const root = mkdtempSync(join(parent, PREFIX));
  const cancelExitHook = onExit(() => removeFolder(root));
  return {
    root,
    newFolder() {
      const folder = mkdtempSync(join(root, "f"));
      chmodSync(folder, 0o755);
      return folder;
    },
    [Symbol.dispose]() {
      cancelExitHook();
      removeFolder(root);
    },
  };
}
