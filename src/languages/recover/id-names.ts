// Undoes a naming rule that puts the student's id in each file's name, which breaks includes and imports.
import { posix } from "node:path";
import { isCode } from "./code-names.ts";
import { groupBy } from "../../util/group-by.ts";
import type { SourceFile } from "../../model/program.ts";
import { BUILT_IN, languageOf } from "../languages.ts";
import { cachedText, wholeName } from "../source/mentions.ts";
import { extensionOf, stemOf } from "../source/paths.ts";

const SEPARATOR = /[-_ +.]/g;
const ID_NUMBER = /\d{4}/;
/** Each file is compared with every other, and nobody renames more than this by hand. */
const MAX_FILES = 60;

/** The names left by removing a prefix or a suffix that another file's name shares. */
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

function originalName(file: SourceFile, code: readonly SourceFile[], strict: boolean): string | undefined {
  const name = posix.basename(file.path);
  const others = code.filter((other) => other !== file);
  const names = shortNames(file.path, others);
  const language = languageOf(name);
  if (language?.declares) {
    // Any other build renames such a file itself.
    const declares = (each: string): boolean => language.declares!(cachedText(file), stemOf(each));
    return strict && !declares(name) ? names.find(declares) : undefined;
  }
  const compiledFrom = BUILT_IN.find(({ compiled }) => compiled === extensionOf(name));
  // `maze_input.txt` beside `maze.c` is a sample, not a renamed `input.txt`.
  if (!isCode(name) && !compiledFrom && !ID_NUMBER.test(name)) return undefined;
  const refersTo = (language ?? compiledFrom)?.refersTo;
  const asksFor = (text: string, each: string): boolean =>
    refersTo?.(text, stemOf(each), cachedText(file)) ?? new RegExp(`${wholeName(each)}["']`, "i").test(text);
  const isAsked = (each: string): boolean => others.some((other) => asksFor(cachedText(other), each));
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
