// Flat, as `<assignment>_<username>_attempt_<time>_<file>`, with a receipt `<…time>.txt` for each attempt.
import { decodeText } from "../../util/decode.ts";
import { groupBy } from "../../util/group-by.ts";
import { LIMITS, Unreadable } from "../limits.ts";
import { byText, type Node } from "../tree.ts";
import {
  type Claim,
  type LmsDownload,
  NO_DETAILS,
  type Parsed,
  parseNames,
  superseded,
  type Unmatched,
} from "./claim.ts";

const NAME = /^(?<owner>.+?_.+?)_[\p{L} ]+_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/su;

interface Fields {
  /** The assignment and the username, either of which may hold underscores. */
  readonly owner: string;
  readonly time: string;
  readonly file?: string;
}

export async function blackboardDownload(children: readonly Node[]): Promise<LmsDownload | null> {
  const names = parseNames<Fields>(children, NAME);
  if (!names) return null;
  const owners = groupBy(names.parsed, ({ fields }) => fields.owner);
  const assignment = commonStart([...owners.keys()]);
  const claims: Claim[] = [];
  const unmatched: Unmatched[] = [];
  for (const [owner, all] of owners) {
    const [latest = all[0]] = all.toSorted((a, b) => byText(b.fields.time, a.fields.time));
    const earlier = all.filter(({ fields }) => fields.file && fields.time !== latest.fields.time);
    unmatched.push(...superseded(earlier.map(({ node }) => node)));
    const attempt = all.filter(({ fields }) => fields.time === latest.fields.time);
    const receipt = await readReceipt(attempt);
    const user = receipt.user && owner.endsWith(`_${receipt.user}`) ? receipt.user : owner.slice(assignment.length);
    const uploads = attempt.flatMap(({ node, fields: { file } }): Node[] =>
      file ? [{ ...node, name: receipt.originals.get(node.name) ?? file }] : [],
    );
    claims.push({
      ...NO_DETAILS,
      id: user,
      key: user,
      name: receipt.name,
      lmsKeys: { blackboard: user },
      submittedAt: latest.fields.time.replace(/-(\d\d)-(\d\d)-(\d\d)$/, "T$1:$2:$3"),
      labels: [user, receipt.name ?? ""],
      sources: [latest.node],
      hasEarlier: attempt.length < all.length,
      nodes: () => {
        if (uploads.length === 0) throw new Unreadable((words) => words.intake.emptyAttempt(latest.node.name));
        return uploads;
      },
    });
  }
  return { lms: "blackboard", claims, unmatched, others: names.others };
}

/** The longest start, ending in an underscore, that all the texts share. */
function commonStart(texts: readonly string[]): string {
  let start = texts[0] ?? "";
  do start = start.replace(/[^_]*_?$/, "");
  while (!texts.every((text) => text.startsWith(start)));
  return start;
}

/** Labels follow the site's language, so only the values are read: an original name precedes the download's. */
async function readReceipt(attempt: readonly Parsed<Fields>[]) {
  const node = attempt.find(({ fields }) => fields.file === undefined)?.node;
  let text = "";
  try {
    if (node?.kind === "file" && node.size <= LIMITS.sourceBytes) text = decodeText(await node.read());
  } catch {
    // The names alone are enough to grade by.
  }
  const values = text.split(/\r?\n/).map((line) => line.replace(/^[^:：]*[:：]/, "").trim());
  const [, name = null, user] = /^(.*?)\s*[(（]([^(（]+)[)）]$/.exec(values[0] ?? "") ?? [];
  const originals = new Map(values.map((value, index) => [value, values[index - 1]?.split(/[\\/]/).at(-1)]));
  for (const [stored, original] of originals) if (!original || /^\.+$/.test(original)) originals.delete(stored);
  return { name, user, originals };
}
