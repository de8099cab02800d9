import { createHash } from "node:crypto";

/** A key for JSON values and bytes, taken in order. */
export function hashOf(...parts: readonly unknown[]): string {
  const hash = createHash("sha256");
  for (const part of parts) {
    const data = part instanceof Uint8Array || typeof part === "string" ? part : JSON.stringify(part ?? null);
    hash.update(`${data.length}:`).update(data);
  }
  return hash.digest("hex").slice(0, 32);
}

export function hashFiles(files: readonly { readonly path: string; readonly bytes: Uint8Array }[]): string {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  return hashOf(...sorted.flatMap(({ path, bytes }) => [path, bytes]));
}
