import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { UsageError } from "../words/usage-error.ts";

export const LOCK_FILE = ".grade-lock";

/** Tells a process from a later one with the same id, and from one that has died but not been waited for. */
function identify(pid: number): string | null {
  try {
    process.kill(pid, 0);
    if (process.platform !== "linux") return `${hostname()} ${pid}`;
    const fields = readFileSync(`/proc/${pid}/stat`, "latin1").split(") ").at(-1)!.split(" ");
    return fields[0] === "Z" ? null : `${hostname()} ${pid} ${fields[19]}`;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM" ? "another user" : null;
  }
}

function isHeld(holder: string): boolean {
  const [host, pid] = holder.split(" ");
  // We cannot see another machine's processes, nor one that has yet to write its name.
  if (host !== hostname()) return true;
  return [holder, "another user"].includes(identify(Number(pid)) ?? "");
}

/** Claims the folder for this run. A lock left by a run that was killed is taken over. */
export function lockFolder(folder: string): Disposable & { assertHeld(): void } {
  const path = join(folder, LOCK_FILE);
  const self = identify(process.pid)!;
  const holder = (): string | null => (existsSync(path) ? readFileSync(path, "utf8") : null);
  const busy = (): UsageError => new UsageError(({ cli }) => cli.folderBusy(folder, path));

  const other = holder();
  if (other !== null && isHeld(other)) throw busy();
  if (other !== null) rmSync(path, { force: true });
  try {
    writeFileSync(path, self, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") throw busy();
    rmSync(path, { force: true });
    throw error;
  }
  const release = (): void => {
    if (holder() === self) rmSync(path);
  };
  const forget = onExit(release);
  return {
    // Two runs can take over one stale lock at the same moment; only the later keeps it.
    assertHeld() {
      if (holder() !== self) throw busy();
    },
    [Symbol.dispose]() {
      forget();
      release();
    },
  };
}
