// A student's id in each file's name breaks the names by which the files ask for each other.
import { posix } from "node:path";
import { isCode } from "./code-names.ts";
import { groupBy } from "../../util/group-by.ts";
import type { SourceFile } from "../../model/program.ts";
import { cachedText, mentions, wholeName } from "../source/mentions.ts";
import { extensionOf, stemOf } from "../source/paths.ts";

const SEPARATOR = /[-_ +.]/g;
const ID_NUMBER = /\d{4}/;
/** Each file is compared with every other, and nobody renames more than this by hand. */
const MAX_FILES = 60;

/** The name without each start or end of it that another file's name shares. */
function shortNames(path: string, others: readonly SourceFile[]): string[] {
  const { name: stem, ext } = posix.parse(path);
  const stems = others.map((other) => stemOf(other.path));
  const names = [...stem.matchAll(SEPARATOR)].flatMap(({ index, 0: mark }) => {
    const [start, end] = [stem.slice(0, index), stem.slice(index + 1)];
    const sharesStart = stems.some((other) => (other + mark).startsWith(start + mark));
    const sharesEnd = stems.some((other) => (mark + other).endsWith(mark + end));
    return [sharesStart ? end : "", sharesEnd ? start : ""];
  });
  return names.filter(Boolean).map((name) => name + ext);
}

/** `import random` does not mean `maze_random.py`, so the file must define something that is taken from it. */
function importsFrom(text: string, module: string, file: SourceFile): boolean {
  const name = wholeName(module);
  const imported = new RegExp(String.raw`^[ \t]*(?:from \S+ )?import .*${name}(?: as (\w+))?`, "m").exec(text);
  const patterns = [
    String.raw`\bfrom +\.*${name} +import[ (\n]+(\S[^\s,)]*)`,
    ...(imported ? [String.raw`${wholeName(imported[1] ?? module)}\.(\w+)`] : []),
  ];
  const taken = patterns.flatMap((pattern) => [...text.matchAll(new RegExp(pattern, "g"))].map(([, each]) => each!));
  const definition = (each: string) => new RegExp(String.raw`^(?:def +|class +|[\w, ]*, *)?${wholeName(each)}`, "m");
  return taken.some((each) => each === "*" || definition(each).test(cachedText(file)));
}

/** Whether the code asks for the file by this name, as its language would. */
function asksFor(code: SourceFile, name: string, file: SourceFile): boolean {
  const [text, stem, extension] = [cachedText(code), stemOf(name), extensionOf(name)];
  if (extension === ".class") return mentions(text, stem.split("$")[0]!);
  if (extension === ".py") return importsFrom(text, stem, file);
  if (/^\.[cm]?[jt]s$/.test(extension)) return new RegExp(String.raw`\./${wholeName(stem)}`, "i").test(text);
  return new RegExp(`${wholeName(name)}["']`, "i").test(text);
}

function originalName(file: SourceFile, code: readonly SourceFile[], strict: boolean): string | undefined {
  const [name, extension] = [posix.basename(file.path), extensionOf(file.path)];
  const others = code.filter((other) => other !== file);
  const names = shortNames(file.path, others);
  if (extension === ".java") {
    // Only a strict build needs a class to be in a file of its name.
    const declares = (each: string) =>
      new RegExp(`(?:class|interface|enum|record) +${wholeName(stemOf(each))}`).test(cachedText(file));
    return strict && !declares(name) ? names.find(declares) : undefined;
  }
  // `maze_input.txt` beside `maze.c` is a sample, and no renamed `input.txt`.
  if (!isCode(name) && extension !== ".class" && !ID_NUMBER.test(name)) return undefined;
  const isAsked = (each: string): boolean => others.some((other) => asksFor(other, each, file));
  const short = names.find(isAsked);
  return short && !isAsked(name) ? short : undefined;
}

/** `1001_stack.h` becomes `stack.h` if `1001_maze.c` asks for that, and nothing asks for it as it is. */
export function withoutIds(files: readonly SourceFile[], strict: boolean): readonly SourceFile[] {
  const folders = groupBy(files, ({ path }) => posix.dirname(path));
  const taken = new Set(files.map(({ path }) => path.toLowerCase()));
  return files.map((file) => {
    const folder = posix.dirname(file.path);
    const beside = folders.get(folder)!;
    if (beside.length > MAX_FILES) return file;
    const code = beside.filter(({ path }) => isCode(path));
    const name = originalName(file, code, strict);
    const path = name && posix.join(folder, name);
    if (!path || taken.has(path.toLowerCase())) return file;
    taken.add(path.toLowerCase());
    return { ...file, path };
  });
}
