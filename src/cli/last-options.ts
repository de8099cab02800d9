// The options of the last class run from each working folder. They are kept in the user's cache.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Protection } from "../model/program.ts";
import { cacheHome } from "../util/cache.ts";
import { hashOf } from "../util/hash.ts";

export interface LastOptions {
  readonly config?: string;
  readonly out?: string;
  readonly sandbox?: Protection;
}

const file = (): string => join(cacheHome(), "last-options", `${hashOf(process.cwd())}.json`);

export function rememberOptions({ config, out, sandbox }: LastOptions): void {
  try {
    mkdirSync(dirname(file()), { recursive: true, mode: 0o700 });
    // Running without a sandbox must be asked for each time.
    writeFileSync(file(), JSON.stringify({ config, out, sandbox: sandbox === "none" ? undefined : sandbox }));
  } catch {
    // The cache may be read-only. The options can still be typed.
  }
}

export function lastOptions(): LastOptions {
  try {
    return JSON.parse(readFileSync(file(), "utf8"));
  } catch {
    return {};
  }
}
