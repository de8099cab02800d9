import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { buildId } from "./package-file.ts";
import { hashOf } from "./hash.ts";

/** Best effort: a damaged entry is a miss, and an entry that cannot be written is dropped. */
export interface Cache extends Disposable {
  get<Value>(key: string): Value | undefined;
  set(key: string, value: unknown): void;
}

export interface CacheOptions {
  readonly folder: string;
  /** If false, entries are written but none is trusted. */
  readonly read: boolean;
  /** Other users may enter the folder. Never set it for runs on hidden mazes. */
  readonly isPublic?: boolean;
  readonly maxBytes?: number;
}

const MAX_BYTES = 2 ** 30;
const CHECKSUM_LENGTH = 32;

export const NO_CACHE: Cache = { get: () => undefined, set: () => {}, [Symbol.dispose]: () => {} };

export function cacheHome(): string {
  const { GRADE_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return resolve(GRADE_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "maze-grade"));
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Drops the entries used longest ago. */
function prune(folder: string, maxBytes: number): void {
  const entries = readdirSync(folder)
    .filter((name) => /^[0-9a-f]{32}$/.test(name))
    .map((name) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let keptBytes = 0;
  for (const { path, stats } of entries) {
    keptBytes += stats.size;
    if (keptBytes > maxBytes) rmSync(path, { force: true });
  }
}

export function openCache({ folder, read, isPublic, maxBytes = MAX_BYTES }: CacheOptions): Cache {
  const version = `${buildId()} ${process.version}`;
  const pathOf = (key: string): string => join(folder, hashOf(version, key));
  attempt(() => mkdirSync(folder, { recursive: true, mode: isPublic ? 0o755 : 0o700 }));
  let writtenBytes = 0;
  return {
    get: <Value>(key: string) =>
      attempt(() => {
        if (!read) return undefined;
        const bytes = readFileSync(pathOf(key));
        const body = bytes.subarray(CHECKSUM_LENGTH);
        if (bytes.toString("latin1", 0, CHECKSUM_LENGTH) !== hashOf(key, body)) return undefined;
        attempt(() => utimesSync(pathOf(key), new Date(), new Date()));
        return deserialize(body) as Value;
      }),
    set(key, value) {
      const body = serialize(value);
      writtenBytes += body.length;
      attempt(() => {
        // The checksum shows up a torn entry, and replacing a file would make ext4 wait for the disk.
        rmSync(pathOf(key), { force: true });
        writeFileSync(pathOf(key), Buffer.concat([Buffer.from(hashOf(key, body)), body]), { flag: "wx" });
      });
    },
    [Symbol.dispose]() {
      if (writtenBytes > 0) attempt(() => prune(folder, maxBytes));
    },
  };
}
