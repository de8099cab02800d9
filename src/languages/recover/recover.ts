// Gives code the name that a compiler needs, where an editor or a rule for naming files has changed it.
import { posix } from "node:path";
import { isCode } from "./code-names.ts";
import type { BuildOptions, SourceFile } from "../../model/program.ts";
import { guessLanguage } from "./guess-language.ts";
import { withoutIds } from "./id-names.ts";
import { cachedText, mentions } from "../source/mentions.ts";
import { notebookCode } from "./notebook.ts";
import { extensionOf, stemOf } from "../source/paths.ts";
import { textOf } from "../source/sources.ts";

const MAX_GUESSED_BYTES = 1 << 18;
const NOT_CODE = /^(?:(?:gnu)?makefile|dockerfile|cmakelists|readme|licen[cs]e|gradlew|mvnw|configure)\b|^\./i;

/** The file as code, or null if it is not. */
function asSource(file: SourceFile, code: readonly SourceFile[]): SourceFile | null {
  const [name, extension] = [posix.basename(file.path), extensionOf(file.path)];
  const bare = file.path.slice(0, file.path.length - extension.length);
  if (extension === ".ipynb") {
    const script = notebookCode(textOf(file));
    return script && { path: bare + script.extension, bytes: Buffer.from(script.text) };
  }
  if (!["", ".txt", ".text"].includes(extension) || NOT_CODE.test(name)) return null;
  // A file that the code opens or includes must keep its name.
  const isUsed = () => code.some((each) => cachedText(each).includes(`${name}"`));
  if (isCode(bare)) return isUsed() ? null : { ...file, path: bare };
  // Every program has a `(`, and few mazes do.
  if (file.bytes.length > MAX_GUESSED_BYTES || !file.bytes.includes(0x28)) return null;
  const text = textOf(file);
  const guess = text.includes("\0") ? null : guessLanguage(text);
  if (!guess || (extension !== "" && isUsed())) return null;
  if (guess.isProgram) return { ...file, path: bare + guess.extension };
  const stem = stemOf(name);
  // A part of a program counts only if the rest asks for it: notes may quote one.
  if (code.some((each) => stemOf(each.path) === stem)) return null;
  if (code.some((each) => mentions(cachedText(each), `${stem}.h`))) return { ...file, path: `${bare}.h` };
  const isWanted = code.length === 0 || code.some((each) => mentions(cachedText(each), stem));
  return isWanted ? { ...file, path: bare + guess.extension } : null;
}

function withSourceNames(files: readonly SourceFile[], { languages }: BuildOptions): readonly SourceFile[] {
  const configured = languages.flatMap(({ extensions }) => extensions.map((each) => each.toLowerCase()));
  const isNamed = (file: SourceFile): boolean => isCode(file.path) || configured.includes(extensionOf(file.path));
  const named = files.filter(isNamed);
  const firstPass = files.map((file) => (isNamed(file) ? null : asSource(file, named)));
  // The programs found so far may ask for further files.
  const found = firstPass.filter((file) => file !== null);
  if (found.length === 0) return files;
  const taken = new Set(files.map(({ path }) => path));
  return files.map((file, index) => {
    const first = firstPass[index];
    const others = [...named, ...found.filter((other) => other !== first)];
    const source = isNamed(file) ? null : (asSource(file, others) ?? first);
    if (!source) return file;
    let { path } = source;
    if (taken.has(path)) path = file.path + posix.extname(source.path);
    if (taken.has(path)) return file;
    taken.add(path);
    return { ...source, path };
  });
}

/** The same files, with code under its proper name. Data and prose are left alone. */
export function recoverSources(files: readonly SourceFile[], options: BuildOptions): readonly SourceFile[] {
  return withoutIds(withSourceNames(files, options), options.strict);
}
