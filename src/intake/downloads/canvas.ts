// Flat, as `<name>[_LATE]_<user id>_<attachment id>_<file>` (canvas-lms, lib/content_zipper.rb).
import { isCode } from "../../languages/recover/code-names.ts";
import { fileKind } from "../file-kinds.ts";
import { groupBy } from "../../util/group-by.ts";
import { Unreadable } from "../limits.ts";
import type { Node } from "../tree.ts";
import { type Claim, type LmsDownload, NO_DETAILS, type Parsed, parseNames } from "./claim.ts";

const NAME =
  /^(?<name>(?:LATE_)?[^A-Z\s]*?)(?<late>_LATE|_late)?_(?<user>\d+|(?<=anon_)[A-Za-z\d]{5})_(?:(?<attachment>\d+)_(?<file>.+)|(?:text|link)\.html)$/s;
/** What Canvas adds to a name that the student has uploaded before: `maze-1.h`, `a.tar-1.gz`, `a-1.b.pdf`. */
const SUFFIX = /-(?:\d{1,2}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/.source;
const REPEAT = new RegExp(`(?<=.)(?:${SUFFIX})+(?=[.]|$)`);
const LAST_REPEAT = new RegExp(`(?<=.)${SUFFIX}(?=[.]|$)`);

interface Fields {
  readonly name: string;
  readonly late?: string;
  readonly user: string;
  readonly attachment?: string;
  readonly file?: string;
}

export function canvasDownload(children: readonly Node[]): LmsDownload | null {
  const names = parseNames<Fields>(children, NAME);
  if (!names || !isPlausible(names.parsed)) return null;
  const claims = [...groupBy(names.parsed, ({ fields }) => fields.user)].map(([user, [first, ...more]]): Claim => {
    const uploads = [first, ...more];
    const name = /^(LATE_)?anon$/.test(first.fields.name) ? "" : first.fields.name;
    return {
      ...NO_DETAILS,
      id: user,
      key: user,
      name: name || null,
      lmsKeys: { canvas: user },
      markedLate: uploads.some(({ fields }) => fields.late !== undefined || fields.name.startsWith("LATE_")),
      labels: [name, uploads.map(({ fields }) => fields.file).join(" "), user],
      sources: [first.node, ...more.map(({ node }) => node)],
      nodes: () => restoreNames(uploads),
    };
  });
  return { lms: "canvas", claims, unmatched: [], others: names.others };
}

/** `lab_3_2023001_lee.zip` and `2023001_01_2_lee.zip` fit the pattern too, but would merge or misname students. */
function isPlausible(parsed: readonly Parsed<Fields>[]): boolean {
  const all = parsed.map(({ fields }) => ({ ...fields, name: fields.name.replace(/^LATE_/, "") }));
  const distinct = (...keys: (keyof Fields)[]) => new Set(all.map((each) => keys.map((key) => each[key]).join())).size;
  const { name, user } = all[0]!;
  const isFlat = parsed.some(({ node }) => node.kind === "file");
  if (!isFlat || distinct("user", "name") > distinct("user")) return false;
  if (all.some(({ late }) => late === "_LATE")) return true;
  if (!all.some((each) => /\p{L}/u.test(each.name))) return false;
  // Canvas numbers the files of a whole site, so these would be versions or dates.
  if (all.every(({ attachment }) => attachment !== undefined && attachment.length < 3)) return false;
  return distinct("user") === 1 ? user.length > 2 : distinct("name") > 1 || name === "anon";
}

async function restoreNames(uploads: readonly Parsed<Fields>[]): Promise<Node[]> {
  const nodes = uploads
    .toSorted((a, b) => Number(b.fields.attachment ?? 0) - Number(a.fields.attachment ?? 0))
    .flatMap(({ node, fields: { file } }): Node[] => (file === undefined ? [] : [{ ...node, name: file }]));
  if (nodes.length === 0) throw new Unreadable((words) => words.intake.typedOrLink(uploads[0]!.node.name));
  if (!nodes.some(({ name }) => REPEAT.test(name))) return latestOfEachName(nodes);

  const texts = new Map(await Promise.all(nodes.map(async (node) => [node, await codeIn(node)] as const)));
  const isMentioned = (name: string) => [...texts.values()].some((text) => text.includes(`"${name}"`));
  const restored = [...groupBy(nodes, ({ name }) => name.replace(REPEAT, ""))].flatMap(([name, versions]) => {
    const [latest] = versions;
    const renamed = { ...latest, name };
    // A saved output may really be called loops-1.txt, so it answers to each name that it may have had.
    if (fileKind(name) === "other") {
      return [...versions, ...versions.map((each) => ({ ...each, name: each.name.replace(LAST_REPEAT, "") })), renamed];
    }
    // The student's own numbers: part-1.c beside part-2.c, or a header that is included as stack-1.h.
    const areParts =
      fileKind(name) === "source" &&
      versions.length > 1 &&
      versions.every((each) => each.name !== name) &&
      !versions.every((each) => texts.get(each)?.includes("main"));
    return areParts || (!isMentioned(name) && versions.some((each) => isMentioned(each.name))) ? versions : [renamed];
  });
  return latestOfEachName(restored);
}

function latestOfEachName(latestFirst: readonly Node[]): Node[] {
  return [...groupBy(latestFirst, ({ name }) => name).values()].map(([latest]) => latest);
}

async function codeIn(node: Node): Promise<string> {
  const isSmallCode = node.kind === "file" && isCode(node.name) && node.size < 2 ** 20;
  return isSmallCode ? Buffer.from(await node.read()).toString() : "";
}
