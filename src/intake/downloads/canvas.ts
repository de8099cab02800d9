// Flat, as `<name>[_LATE]_<user id>_<attachment id>_<file>` (canvas-lms, lib/content_zipper.rb).
import { isCode } from "../../languages/recover/code-names.ts";
import { fileKind } from "../file-kinds.ts";
import { groupBy } from "../../util/group-by.ts";
import { Unreadable } from "../limits.ts";
import type { Node } from "../tree.ts";
import { type Claim, type LmsDownload, NO_DETAILS, type Parsed, parseNames } from "./claim.ts";

const AFTER_NAME =
  /(?<late>_LATE|_late)?_(?<user>\d+|(?<=anon_)[A-Za-z\d]{5})_(?:(?<attachment>\d+)_(?<file>.+)|(?:text|link)\.html)$/
    .source;
const NAME = new RegExp(`^(?<name>(?:LATE_)?[^A-Z\\s]*?)${AFTER_NAME}`, "s");
/** Canvas removes a number from the middle of a name, but not from its end, as in team_1. */
const NUMBERED_NAME = new RegExp(`^(?<name>[^A-Z\\s]*?_\\d+)${AFTER_NAME}`, "s");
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

/** `users` are the Canvas ids on the roster. */
export function canvasDownload(children: readonly Node[], users: ReadonlySet<string>): LmsDownload | null {
  const names = parseNames<Fields>(children, NAME);
  const parsed = names?.parsed.map((each) => likelierSplit(each, users)) ?? [];
  if (!names || !isPlausible(parsed, users)) return null;
  const claims = [...groupBy(parsed, ({ fields }) => fields.user)].map(([user, [first, ...more]]): Claim => {
    const uploads = [first, ...more];
    const isAnonymous = isAnon(first.fields);
    const name = isAnonymous ? "" : first.fields.name;
    return {
      ...NO_DETAILS,
      id: user,
      key: user,
      name: name || null,
      isAnonymous,
      lmsKeys: { canvas: user, ...feedbackKey(uploads) },
      markedLate: uploads.some(({ fields }) => fields.late !== undefined || fields.name.startsWith("LATE_")),
      // An anonymous id of digits may equal some student's own.
      labels: [name, uploads.map(({ fields }) => fields.file).join(" "), isAnonymous && /^\d+$/.test(user) ? "" : user],
      sources: [first.node, ...more.map(({ node }) => node)],
      nodes: () => restoreNames(uploads),
    };
  });
  return { lms: "canvas", claims, unmatched: [], others: names.others };
}

const isAnon = ({ name }: Fields): boolean => /^(LATE_)?anon$/.test(name);

/** Of three numbers in a row, either the first ends the name or the last starts the file's. */
function likelierSplit({ node, fields }: Parsed<Fields>, users: ReadonlySet<string>): Parsed<Fields> {
  const other = NUMBERED_NAME.exec(node.name)?.groups as Fields | undefined;
  if (!other || isAnon(fields) || other.name !== `${fields.name}_${fields.user}`) return { node, fields };
  const isNumbered =
    users.has(fields.user) === users.has(other.user)
      ? fields.user.length < 3 && other.user.length > fields.user.length
      : users.has(other.user);
  return { node, fields: isNumbered ? other : fields };
}

/**
 * The name under which Canvas takes feedback: its first two numbers are the user and one of their files
 * (abstract_assignment.rb). The student sees it under that file's name, so a zip is the best choice.
 */
function feedbackKey(uploads: readonly Parsed<Fields>[]): { canvasFile?: string } {
  const files = uploads.map(({ fields }) => fields).filter(({ file }) => file !== undefined);
  const chosen = files.find(({ file }) => /\.zip$/i.test(file!)) ?? files[0];
  if (!chosen) return {};
  const extension = /\.zip$/i.test(chosen.file!) ? "zip" : "html";
  return {
    canvasFile: `${isAnon(chosen) ? "anon" : "feedback"}_${chosen.user}_${chosen.attachment}_report.${extension}`,
  };
}

/** `lab_3_2023001_lee.zip` and `2023001_01_2_lee.zip` fit the pattern too, but would merge or misname students. */
function isPlausible(parsed: readonly Parsed<Fields>[], users: ReadonlySet<string>): boolean {
  const all = parsed.map(({ fields }) => ({ ...fields, name: fields.name.replace(/^LATE_/, "") }));
  const distinct = (...keys: (keyof Fields)[]) => new Set(all.map((each) => keys.map((key) => each[key]).join())).size;
  const { name, user } = all[0]!;
  const isFlat = parsed.some(({ node }) => node.kind === "file");
  if (!isFlat || distinct("user", "name") > distinct("user")) return false;
  if (all.some(({ late }) => late === "_LATE")) return true;
  if (all.filter((each) => users.has(each.user)).length * 2 > all.length) return true;
  // Where names are student numbers too, the other numbers must be as Canvas gives them out.
  const areIds = all.every((each) => /^[1-9]\d{2,},[1-9]/.test([each.user, each.attachment].join()));
  if (!all.some((each) => /\p{L}/u.test(each.name)) && !(areIds && distinct("attachment") === all.length)) return false;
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
