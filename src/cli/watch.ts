// Polls for changes. The system's file watchers lose a file or a folder once it is replaced, and do not follow links.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { globSync } from "tinyglobby";
import { TOOL_FOLDERS } from "../intake/file-kinds.ts";

const POLL_MS = 300;
/** In a huge folder, wait this many times as long as a scan takes. */
const IDLE_RATIO = 10;
/** An editor saves in several writes, and an IDE saves several files. */
const SETTLE_MS = 150;

function stampsUnder(path: string): [string, string][] {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return [[resolve(path), `${stats.ino} ${stats.size} ${stats.mtimeMs}`]];
    const ignore = TOOL_FOLDERS.map((name) => `**/${name}/**`);
    return globSync("**", { cwd: path, absolute: true, followSymbolicLinks: false, ignore }).flatMap(stampsUnder);
  } catch {
    // It may be missing for a moment while it is replaced.
    return [];
  }
}

/** Notes the files as they are now. The returned function waits until one that `matters` is added, changed or removed. */
export function watchFrom(paths: readonly string[], matters: (file: string) => boolean): () => Promise<void> {
  const scan = (): Map<string, string> => new Map(paths.flatMap(stampsUnder));
  let before = scan();
  return async () => {
    for (;;) {
      const start = performance.now();
      const now = scan();
      const changed = [...before.keys(), ...now.keys()].filter((file) => before.get(file) !== now.get(file));
      if (changed.some(matters)) return sleep(SETTLE_MS);
      before = now;
      await sleep(Math.max(POLL_MS, IDLE_RATIO * (performance.now() - start)));
    }
  };
}
