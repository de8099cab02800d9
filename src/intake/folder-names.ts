import { createHash } from "node:crypto";
import { groupBy } from "../util/group-by.ts";

const ORDINARY = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N} _.,'@+()（）·-]{0,59}(?<![. ])$/u;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** Equal for names that Windows or macOS would take for one folder. */
const folded = (id: string) => id.normalize().toUpperCase().toLowerCase();

/**
 * A folder name for each id, safe and distinct on every system. An ordinary id is its own name; any other
 * gains a hash of itself, so that it does not depend on the rest of the class.
 */
export function safeFolderNames(ids: readonly string[]): Map<string, string> {
  const alike = groupBy([...new Set(ids)], folded);
  return new Map(
    ids.map((id) => {
      const ordinary = ORDINARY.test(id) && !id.includes("..") && !RESERVED_ON_WINDOWS.test(id);
      const distinct = alike.get(folded(id))?.length === 1 || id === folded(id);
      return [id, ordinary && distinct ? id : hashedName(id)];
    }),
  );
}

function hashedName(id: string): string {
  const readable = (id.match(/[\p{L}\p{N}]{1,12}/gu) ?? ["student"]).slice(0, 4).join("_");
  return `${readable}~${createHash("sha256").update(id, "utf16le").digest("hex").slice(0, 10)}`;
}
