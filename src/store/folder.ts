// The output folder. A manifest lists what the grader wrote there, and nothing else is ever replaced or removed.
// New files are first written aside and then renamed, so a run that fails or is killed leaves the old ones whole.
import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";
import { hashOf } from "../util/hash.ts";
import { UsageError } from "../words/usage-error.ts";
import { LOCK_FILE, lockFolder } from "./lock.ts";

const MANIFEST = "grade-manifest.json";
const DRAFTS = ".grade-drafts";
const ALWAYS_WRITTEN = ["index.html", "grades.csv", "junit.xml", "results.json"];
/** Earlier results stay, though no later run writes them again. */
export const HISTORY = "history/";

/** For each file, the hashes that it may have: two while it is being replaced. */
type Manifest = Map<string, readonly string[]>;

export interface OutFolder extends Disposable {
  readonly path: string;
  /** The grader's own files and folders in it, as absolute paths. */
  readonly ownPaths: readonly string[];
  /** What an earlier run wrote, or what this one has added. */
  read(name: string): Buffer | null;
  add(name: string, content: string | Uint8Array): void;
  /** Leaves an earlier run's file as it is, and says whether there is one. */
  keep(name: string): boolean;
  /** The same for every file in these folders. */
  keepFolders(names: ReadonlySet<string>): void;
  /** The same for every file whose name begins so. */
  keepUnder(prefix: string): void;
  /** Puts the added files in place of the old. Returns the names under which files that someone edited were kept. */
  commit(): string[];
}

function readManifest(path: string): Manifest {
  if (!existsSync(path)) return new Map();
  try {
    const entries = Object.entries<string[]>(JSON.parse(readFileSync(path, "utf8")).files);
    return new Map(entries.filter(([name]) => !name.split(/[/\\]/).includes("..")));
  } catch {
    throw new UsageError(({ cli }) => cli.manifestDamaged(path));
  }
}

function removeEmptyParents(root: string, name: string): void {
  try {
    for (let parent = dirname(name); parent !== "."; parent = dirname(parent)) rmdirSync(join(root, parent));
  } catch {
    // Not empty.
  }
}

export function openOutFolder(folder: string): OutFolder {
  const root = resolve(folder);
  const at = (name: string): string => join(root, name);
  mkdirSync(root, { recursive: true });
  const lock = lockFolder(root);
  const old = readManifest(at(MANIFEST));
  const foreign = (name: string): UsageError => new UsageError(({ cli }) => cli.inTheWay(at(name)));
  const blocked = ALWAYS_WRITTEN.find((name) => !old.has(name) && lstatSync(at(name), { throwIfNoEntry: false }));
  if (blocked) throw foreign(blocked);

  const removeDrafts = (): void => rmSync(at(DRAFTS), { recursive: true, force: true });
  removeDrafts();
  mkdirSync(at(DRAFTS));
  const added: Manifest = new Map();
  const drafts = new Map<string, string>();
  const edited: string[] = [];
  /** Null if there is no such file. */
  const hashOnDisk = (name: string): string | null => {
    const stats = lstatSync(at(name), { throwIfNoEntry: false });
    if (!stats) return null;
    return stats.isFile() ? hashOf(readFileSync(at(name))) : "not a file";
  };
  const saveManifest = (manifest: Manifest): void => {
    const entries = [...manifest].sort(([a], [b]) => (a < b ? -1 : 1));
    writeAtomically(at(MANIFEST), JSON.stringify({ files: Object.fromEntries(entries) }));
  };
  const keepEdited = (name: string): string => {
    for (let copy = 1; ; copy++) {
      const kept = name.replace(/(\.\w+)?$/, `.edited-${copy}$1`);
      if (existsSync(at(kept))) continue;
      renameSync(at(name), at(kept));
      return at(kept);
    }
  };

  const keep = (name: string): boolean => {
    const exists = old.has(name) && existsSync(at(name));
    if (exists) added.set(name, old.get(name)!);
    return exists;
  };

  const topNames = new Set([MANIFEST, DRAFTS, LOCK_FILE, ...[...old.keys()].map((name) => name.split("/")[0]!)]);
  return {
    path: root,
    ownPaths: [...topNames].map(at),
    read(name) {
      const path = drafts.get(name) ?? at(name);
      return (added.has(name) || old.has(name)) && existsSync(path) ? readFileSync(path) : null;
    },
    add(name, content) {
      const bytes = typeof content === "string" ? Buffer.from(content) : content;
      const [hash, present] = [hashOf(bytes), hashOnDisk(name)];
      added.set(name, [hash]);
      if (present === hash) return;
      if (present !== null && !old.has(name)) throw foreign(name);
      if (present !== null && !old.get(name)!.includes(present)) edited.push(name);
      drafts.set(name, at(`${DRAFTS}/${drafts.size}`));
      writeFileSync(drafts.get(name)!, bytes);
    },
    keep,
    keepFolders(names) {
      for (const name of old.keys()) if (names.has(dirname(name))) keep(name);
    },
    keepUnder(prefix) {
      for (const name of old.keys()) if (name.startsWith(prefix)) keep(name);
    },
    commit() {
      lock.assertHeld();
      for (const name of drafts.keys()) mkdirSync(dirname(at(name)), { recursive: true });
      const either = [...added].map(([name, hashes]) => [name, [...hashes, ...(old.get(name) ?? [])]] as const);
      saveManifest(new Map([...old, ...either]));
      const kept = edited.map(keepEdited);
      for (const [name, draft] of drafts) renameSync(draft, at(name));
      for (const [name, hashes] of old) {
        if (name.startsWith(HISTORY)) added.set(name, hashes);
        if (added.has(name) || !hashes.includes(hashOnDisk(name) ?? "")) continue;
        rmSync(at(name));
        removeEmptyParents(root, name);
      }
      saveManifest(added);
      return kept;
    },
    [Symbol.dispose]() {
      removeDrafts();
      lock[Symbol.dispose]();
    },
  };
}
