import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** This module is in src/util, or bundled into dist. */
const ROOT = join(import.meta.dirname, basename(import.meta.dirname) === "util" ? "../.." : "..");

/** A file shipped with the package. */
export function packageFile(...segments: string[]): string {
  return join(ROOT, ...segments);
}

/** Equal only for builds of the same sources. */
export function buildId(): string {
  return readFileSync(packageFile("dist", "build-id"), "utf8");
}
