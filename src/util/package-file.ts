import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file shipped with the package. This module is one folder below the root, both as source and bundled. */
export function packageFile(...segments: string[]): string {
  return join(import.meta.dirname, "..", ...segments);
}

/** Equal only for builds of the same sources. */
export function buildId(): string {
  return readFileSync(packageFile("dist", "build-id"), "utf8");
}
