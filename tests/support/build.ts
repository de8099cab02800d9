import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";

/** Builds the command, and keeps the tests out of the user's own cache. */
export default async function buildOnce() {
  await execa(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
  const cache = mkdtempSync(join(tmpdir(), "grade-test-cache-"));
  process.env.GRADE_CACHE_DIR ??= cache;
  return () => rmSync(cache, { recursive: true, force: true });
}
