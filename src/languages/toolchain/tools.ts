// Finds compilers and interpreters. Asking one its version takes longer than grading a cached student, so the
// answers are kept on disk until the program changes.
import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { execa } from "execa";
import which from "which";
import type { Protection } from "../../model/program.ts";
import { isWithin, SYSTEM_PATH } from "../host.ts";
import { cacheHome, openCache } from "../../util/cache.ts";
import { hashOf } from "../../util/hash.ts";
import { UsageError } from "../../words/usage-error.ts";

export interface Tool {
  /** The real program, not a version manager's shim. */
  readonly path: string;
  readonly version: string;
  /** The paths that a sandbox must mount for it to run. */
  readonly mounts: readonly string[];
  /** Folders where its libraries are installed, or would be. */
  readonly packages?: readonly string[];
  /** Changes whenever the program does, or a library is installed or removed. */
  readonly id: string;
}

export interface ToolSpec {
  /** The commands that may provide it, the preferred first. */
  readonly names: readonly [string, ...string[]];
  /** Null, or an error, if this is not a working copy. */
  probe(path: string): Promise<Omit<Tool, "id"> | null>;
}

export class MissingTool extends UsageError {}

/** With no mount namespace, programs run as other users, who cannot enter root's home. */
const PUBLIC_TOOLCHAIN_CACHE = "/var/cache/maze-grade";
const PROBE_TIMEOUT_MS = 60_000;
const VERSION_VARIABLES = /^(?:PYENV|ASDF_\w+|MISE_\w+|JENV)_VERSION$|^(?:JAVA_HOME|PYTHONUSERBASE|PYTHONNOUSERSITE)$/;

export function toolchainCacheFor(protection: Protection): string {
  return protection === "uid" ? PUBLIC_TOOLCHAIN_CACHE : join(cacheHome(), "toolchains");
}

/** Runs a tool, and returns its standard output and error together. */
export async function ask(path: string, args: readonly string[]): Promise<string> {
  const { all } = await execa(path, args, { all: true, stdin: "ignore", timeout: PROBE_TIMEOUT_MS });
  return all;
}

/** The installation that holds a program, but never a folder that also holds the user's own files. */
export function installationOf(path: string): string[] {
  const real = realpathSync(path);
  const prefix = dirname(dirname(real));
  const shared = basename(dirname(real)) !== "bin" || basename(prefix) === ".local";
  const personal = isWithin(homedir(), prefix) || dirname(prefix) === prefix;
  const parts = shared || personal ? [real, join(prefix, "lib")].filter((part) => existsSync(part)) : [prefix];
  return parts.some((part) => isWithin(path, part)) ? parts : [...parts, path];
}

export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${path} ${stats?.size} ${stats?.mtimeMs}`;
}

async function probe(spec: ToolSpec, path: string, toolchainCache: string): Promise<Tool | null> {
  const variables = Object.entries(process.env).filter(([name]) => VERSION_VARIABLES.test(name));
  // A version manager may choose by a file in the current folder.
  const place = path.includes("shims") ? process.cwd() : "";
  const key = hashOf(spec.names, stampOf(path), variables, place);
  using cache = openCache({ folder: join(toolchainCache, "tools"), read: true, isPublic: true });
  const idOf = (tool: Omit<Tool, "id">): string =>
    hashOf(stampOf(tool.path), tool.version, tool.mounts, tool.packages?.map(stampOf));
  const known = cache.get<Tool>(key);
  if (known && known.id === idOf(known)) return known;
  const found = await spec.probe(path).catch(() => null);
  if (!found) return null;
  const tool = { ...found, id: idOf(found) };
  cache.set(key, tool);
  return tool;
}

async function search(spec: ToolSpec, toolchainCache: string): Promise<Tool> {
  const { PATH, VIRTUAL_ENV } = process.env;
  const publicFirst = [...(VIRTUAL_ENV ? [join(VIRTUAL_ENV, "bin")] : []), SYSTEM_PATH, PATH].join(":");
  const path = toolchainCache === PUBLIC_TOOLCHAIN_CACHE ? publicFirst : PATH;
  for (const name of spec.names) {
    for (const candidate of which.sync(name, { all: true, nothrow: true, path }) ?? []) {
      const tool = await probe(spec, candidate, toolchainCache);
      if (tool) return tool;
    }
  }
  throw new MissingTool((words) => words.setup.notInstalled(spec.names[0]));
}

const searches = new Map<string, Promise<Tool>>();

export function findTool(spec: ToolSpec, toolchainCache: string): Promise<Tool> {
  const key = [...spec.names, toolchainCache, process.env.PATH].join("\n");
  if (!searches.has(key)) searches.set(key, search(spec, toolchainCache));
  return searches.get(key)!;
}

/** Makes the next search look again, as after an installation. */
export function forgetTools(): void {
  searches.clear();
}
