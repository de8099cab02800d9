import { printable } from "../../util/printable.ts";
import { UsageError } from "../../words/usage-error.ts";
import { openArchive } from "../archive/archive.ts";
import { fileKind, isSystemLitter } from "../file-kinds.ts";
import { Unreadable, unreadable } from "../limits.ts";
import type { Node } from "../tree.ts";
import { blackboardDownload } from "./blackboard.ts";
import { brightspaceDownload } from "./brightspace.ts";
import { canvasDownload } from "./canvas.ts";
import { type Download, isProgram, isStaffFile, type LmsDownload, type Unmatched } from "./claim.ts";
import { moodleDownload } from "./moodle.ts";
import { isChaoxingName, plainDownload } from "./plain.ts";

const MAX_ENTRIES = 1_000_000;
const MAX_WRAPPERS = 3;

/** Tells from the names in a class's folder or archive which LMS made it, and whose each file is. */
export async function openDownload(root: Node, canvasUsers: ReadonlySet<string> = new Set()): Promise<Download> {
  try {
    return await recognise(await childrenOf(root), root.name, root.kind === "file", 0, canvasUsers);
  } catch (error) {
    const { phrase } = unreadable(root.name, error);
    throw new UsageError(
      (words) => printable(phrase(words)) + (root.kind === "file" ? words.intake.giveWholeClass : ""),
    );
  }
}

async function childrenOf(node: Node): Promise<Node[]> {
  if (node.kind === "refused")
    throw new Unreadable(({ intake }) => intake.cannotRead(node.name, intake.refused[node.reason]));
  const children = node.kind === "folder" ? node.children() : await openArchive(node, node.name, MAX_ENTRIES);
  return children.filter(({ name }) => !isSystemLitter(name));
}

async function recognise(
  children: Node[],
  name: string,
  zipped: boolean,
  depth: number,
  canvasUsers: ReadonlySet<string>,
): Promise<Download> {
  const named =
    moodleDownload(children) ??
    (await blackboardDownload(children)) ??
    brightspaceDownload(children) ??
    canvasDownload(children, canvasUsers);
  if (named) return withAdditions(named);
  const plain = plainDownload(children, name);
  const [only, ...others] = children.filter((node) => !isStaffFile(node));
  const canWrap = only && (only.kind === "folder" || fileKind(only.name) === "archive");
  if (!canWrap || others.length > 0 || depth >= MAX_WRAPPERS) return plain;

  // One child is a class of one, unless it holds an LMS's download, or is the folder that a class was zipped in.
  const inside = await childrenOf(only).catch(() => []);
  const isWrapper = zipped && looksLikeClass(inside, only);
  if (isChaoxingName(name) && !isWrapper) return plain;
  const inner = await recognise(inside, isChaoxingName(name) ? name : only.name, isWrapper, depth + 1, canvasUsers);
  if (inner.lms === "plain" && !isWrapper) return plain;
  return { ...inner, unmatched: [...plain.unmatched, ...inner.unmatched] };
}

function looksLikeClass(nodes: readonly Node[], holder: Node): boolean {
  if (holder.kind !== "folder") return nodes.filter(({ name }) => fileKind(name) === "archive").length > 1;
  return nodes.length > 0 && !nodes.some((node) => isProgram(node) && /^(src$|(main|maze)\.)/i.test(node.name));
}

/** Work that the TA has added, as when it came by e-mail, is read as in a plain folder. */
function withAdditions({ lms, claims, unmatched, others }: LmsDownload): Download {
  const strays = others
    .filter((node) => !isProgram(node))
    .map(({ name }): Unmatched => ({ file: name, reason: (words) => words.intake.oddName }));
  const added = plainDownload(others.filter(isProgram), "").claims;
  return { lms, claims: [...claims, ...added], unmatched: [...unmatched, ...strays] };
}
