// Several files or folders can turn out to be one student's: parts of one program, or attempts at it.
import type { Claim, Unmatched } from "./downloads/claim.ts";
import { isCompanion, stemOf } from "./downloads/plain.ts";
import { fileKind } from "./file-kinds.ts";
import { groupBy } from "../util/group-by.ts";
import type { Node } from "./tree.ts";
import type { Phrase } from "../words/words.ts";

const COPY_MARK = /\s*(?:[(（](\d+)[)）]|[_ -]v(\d+))(?=\.|$)/i;
/** Files copied together differ by less than this, which says nothing of their order. */
const CLEAR_GAP_MS = 60_000;

export type Attempts =
  | { readonly kind: "clear"; readonly counted: readonly Claim[]; readonly earlier: readonly Unmatched[] }
  | { readonly kind: "unclear"; readonly cause: Phrase };

const mainNode = ({ sources }: Claim): Node => sources.find((node) => !isCompanion(node)) ?? sources[0];

export function latestAttempts(claims: readonly Claim[]): Attempts {
  if (claims.length === 1) return { kind: "clear", counted: claims, earlier: [] };
  // An LMS lists each account once, and the dates in its download are those of the download.
  if (claims.some(({ key }) => key !== null)) {
    const names = claims.map((claim) => mainNode(claim).name).join(", ");
    return { kind: "unclear", cause: (words) => words.intake.unclearWork(names) };
  }
  const counted: Claim[] = [];
  const earlier: Unmatched[] = [];
  for (const rivals of groupBy(claims, rivalry).values()) {
    const latest = rivals.find((claim) =>
      rivals.every((other) => other === claim || isLater(mainNode(claim), mainNode(other))),
    );
    const names = rivals.map((claim) => mainNode(claim).name);
    if (!latest) return { kind: "unclear", cause: (words) => words.intake.unclearLatest(names.join(", ")) };
    const { name } = mainNode(latest);
    counted.push(latest);
    earlier.push(
      ...names
        .filter((file) => file !== name)
        .map((file): Unmatched => ({ file, reason: (words) => words.intake.supersededBy(name) })),
    );
  }
  return { kind: "clear", counted, earlier };
}

/** Whole packages replace each other; a loose file replaces only its own copies. */
function rivalry(claim: Claim): string {
  const { kind, name } = mainNode(claim);
  return kind === "folder" || fileKind(name) === "archive" ? "" : name.replace(COPY_MARK, "");
}

function isLater(a: Node, b: Node): boolean {
  const copyNumber = (node: Node) => Number(COPY_MARK.exec(stemOf(node))?.slice(1).join("") ?? 0);
  // A folder's date is when it was unpacked.
  const gapMs = a.kind === "file" && b.kind === "file" ? a.modifiedMs - b.modifiedMs : 0;
  // Where the numbers and the dates disagree, neither is later.
  if (copyNumber(a) === copyNumber(b)) return gapMs >= CLEAR_GAP_MS;
  return copyNumber(a) > copyNumber(b) && gapMs > -CLEAR_GAP_MS;
}
