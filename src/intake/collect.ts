// From one student's tree to the files worth grading. Choices are made on names and sizes, before any reading.
import type { SourceFile } from "../model/program.ts";
import { groupBy } from "../util/group-by.ts";
import { sumOf } from "../util/sum.ts";
import { archiveFormat, openArchive } from "./archive/archive.ts";
import { fileKind, isInBuildFolder, isSystemLitter, stem, TOOL_FOLDERS } from "./file-kinds.ts";
import { LIMITS, MB, tooLarge, Unreadable, unreadable } from "./limits.ts";
import type { Contents } from "../model/submission.ts";
import { byText, type FileNode, type Node } from "./tree.ts";
import type { Phrase, Words } from "../words/words.ts";

interface Found {
  readonly path: string;
  /** The path as the student would know it, with the archives that hold it. */
  readonly shown: string;
  readonly file: FileNode;
}

/** Shared by all levels of one submission, so that nesting cannot multiply the limits. */
interface Tally {
  entries: number;
  archiveBytes: number;
  readonly skipped: Phrase[];
}

const isSource = ({ path }: Found) => fileKind(path) === "source";
const isCode = (found: Found) => isSource(found) || fileKind(found.path) === "header";

export async function collect(
  nodes: () => readonly Node[] | Promise<readonly Node[]>,
  words: Words,
): Promise<Contents> {
  const tally: Tally = { entries: 0, archiveBytes: 0, skipped: [] };
  try {
    const found = await filesOf(await nodes(), "", 0, tally);
    const files = await readAll(worthGrading(found, tally.skipped));
    const skipped = tally.skipped.map((phrase) => phrase(words));
    const documentSizes = found.filter(({ path }) => fileKind(path) === "document").map(({ file }) => file.size);
    return { kind: "files", files: withoutWrapper(files), skipped, ...(documentSizes.length > 0 && { documentSizes }) };
  } catch (error) {
    return { kind: "unreadable", cause: unreadable(words.intake.submission, error).phrase(words) };
  }
}

/** The files of a tree, with its archives opened. */
async function filesOf(nodes: readonly Node[], within: string, depth: number, tally: Tally): Promise<Found[]> {
  const all = [...walk(nodes, [], within, tally)];
  const hasSource = all.some(isSource);
  const archives: Found[] = [];
  const found: Found[] = [];
  for (const each of all) ((await isArchive(each, all.length)) ? archives : found).push(each);

  const loose = [...found];
  const looseNames = new Set(loose.map(({ file }) => file.name));
  for (const archive of archives) {
    try {
      const inside = await unpack(archive, depth + 1, tally);
      const folder = archives.length > 1 || hasSource ? `${stem(archive.path)}/` : "";
      // An archive beside the sources is mostly a copy of them. Another version is kept whole.
      const isCopy = hasSource && (await areCopies(inside.filter(isCode), loose));
      const fresh = inside.filter(({ file }) => !(isCopy && looseNames.has(file.name)));
      for (const each of fresh) found.push({ ...each, path: folder + each.path });
    } catch (error) {
      if (!hasSource) throw error;
      tally.skipped.push(unreadable(archive.shown, error).phrase);
    }
  }
  return found;
}

/** Whether each file that has a namesake among the `others` has the same bytes as one. */
async function areCopies(files: readonly Found[], others: readonly Found[]): Promise<boolean> {
  const byName = groupBy(others, ({ file }) => file.name);
  for (const { file } of files) {
    const namesakes = byName.get(file.name);
    if (!namesakes || file.size > LIMITS.sourceBytes) continue;
    const twin = namesakes.find((other) => other.file.size === file.size);
    if (!twin || Buffer.compare(await file.read(), await twin.file.read()) !== 0) return false;
  }
  return true;
}

function* walk(nodes: readonly Node[], folders: readonly string[], within: string, tally: Tally): Generator<Found> {
  for (const node of nodes) {
    if (++tally.entries > LIMITS.entries) throw new Unreadable((words) => words.intake.tooManyEntries(LIMITS.entries));
    if (isSystemLitter(node.name) || TOOL_FOLDERS.includes(node.name)) continue;
    // macOS stores accents apart from their letters, and an #include does not.
    const path = [...folders, node.name].join("/").normalize();
    const shown = within + path;
    if (node.kind === "file") yield { path, shown, file: node };
    else if (node.kind === "refused")
      tally.skipped.push(({ intake }) => intake.skipped(shown, intake.refused[node.reason]));
    else if (folders.length >= LIMITS.folderDepth)
      tally.skipped.push(({ intake }) => intake.skipped(shown, intake.refused.tooDeep));
    else yield* walk(node.children(), [...folders, node.name], within, tally);
  }
}

/** A file that comes alone may be an archive that has lost its extension. */
async function isArchive({ path, file }: Found, fileCount: number): Promise<boolean> {
  const kind = fileKind(path);
  if (kind !== "other" || fileCount > 1 || file.size > LIMITS.textBytes) return kind === "archive";
  return archiveFormat(file.readRange?.(0, 512) ?? (await file.read())) !== null;
}

async function unpack({ shown, file }: Found, depth: number, tally: Tally): Promise<Found[]> {
  if (depth > LIMITS.archiveDepth)
    throw new Unreadable((words) => words.intake.nestedTooDeep(shown, LIMITS.archiveDepth));
  if (!file.readRange) tally.archiveBytes += file.size;
  if (tally.archiveBytes > LIMITS.archiveBytes) throw tooLarge(shown, LIMITS.archiveBytes);
  return filesOf(await openArchive(file, shown), `${shown}/`, depth, tally);
}

/** A class file, or one of its inner classes, whose source was handed in too. */
function isCompiledFrom({ file }: Found, sourceStems: ReadonlySet<string>): boolean {
  return /\.class$/i.test(file.name) && sourceStems.has(stem(file.name).split("$")[0]!);
}

function worthGrading(found: readonly Found[], skipped: Phrase[]): Found[] {
  const outside = found.filter(({ path }) => !isInBuildFolder(path));
  const candidates = outside.some(isSource) ? outside : found;
  const hasSource = candidates.some(isSource);
  const sourceStems = new Set(candidates.filter(isSource).map(({ file }) => stem(file.name)));
  const chosen = candidates.filter((each) => {
    if (["document", "product"].includes(fileKind(each.path))) return false;
    if (isCompiledFrom(each, sourceStems)) return false;
    const isLarge = fileKind(each.path) === "library" || /\.ipynb$/i.test(each.path) || !(hasSource || isCode(each));
    const limit = isLarge ? LIMITS.textBytes : LIMITS.sourceBytes;
    if (each.file.size <= limit) return true;
    if (!hasSource || isCode(each)) throw tooLarge(each.shown, limit);
    skipped.push(tooLarge(each.shown, limit).phrase);
    return false;
  });
  // With nothing to grade, the TA should hear what came instead: the code may be in the report.
  if (chosen.length === 0)
    skipped.push(
      ...found.slice(0, 10).map(
        ({ shown }): Phrase =>
          (words) =>
            words.intake.notSource(shown),
      ),
    );
  if (chosen.length > LIMITS.files)
    throw new Unreadable((words) => words.intake.tooManyFiles(chosen.length, LIMITS.files));
  const totalBytes = sumOf(chosen, ({ file }) => file.size);
  if (totalBytes > LIMITS.totalBytes)
    throw new Unreadable(({ intake }) => intake.tooLarge(intake.submission, LIMITS.totalBytes / MB));
  return [...new Map(chosen.map((each) => [each.path, each])).values()].sort((a, b) => byText(a.path, b.path));
}

async function readAll(found: readonly Found[]): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for (const { path, shown, file } of found) {
    try {
      files.push({ path, bytes: await file.read() });
    } catch (error) {
      throw unreadable(shown, error);
    }
  }
  return files;
}

/** Drops the folders that hold everything, unless they may be packages that the code imports by name. */
function withoutWrapper(files: readonly SourceFile[]): readonly SourceFile[] {
  const wrapper = /^[^/]+\//.exec(files[0]?.path ?? "")?.[0];
  if (!wrapper || !files.every(({ path }) => path.startsWith(wrapper))) return files;
  const imported = ({ path, bytes }: SourceFile) =>
    /\.(py|java)$/.test(path) &&
    (path === `${wrapper}__init__.py` ||
      ["from", "import", "package"].some((word) => Buffer.from(bytes).includes(`${word} ${wrapper.slice(0, -1)}`)));
  if (files.some(imported)) return files;
  return withoutWrapper(files.map(({ path, bytes }) => ({ path: path.slice(wrapper.length), bytes })));
}
