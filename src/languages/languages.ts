import type { BuildOptions, SourceFile } from "../model/program.ts";
import { cFamily } from "./c/language.ts";
import { customLanguage } from "./custom.ts";
import { java } from "./java/language.ts";
import type { Language } from "./language.ts";
import { node } from "./javascript/language.ts";
import { extensionOf } from "./paths.ts";
import { python } from "./python/language.ts";
import { textOf } from "./sources.ts";

const BUILT_IN: readonly Language[] = [cFamily, java, python, node];

/** The extensions that a language of the config takes over by having one of these names. */
const REPLACED: Readonly<Record<string, RegExp>> = {
  c: /^\.c$/,
  "c++": /^\.(?:cc|cp|cpp|cxx|c\+\+)$/,
  cpp: /^\.(?:cc|cp|cpp|cxx|c\+\+)$/,
  java: /^\.java$/,
  python: /^\.pyw?$/,
  javascript: /^\.[cm]?js$/,
  typescript: /^\.[cm]?ts$/,
};

function hasSources({ extensions }: Language, files: readonly SourceFile[]): boolean {
  return files.some(({ path }) => extensions.includes(extensionOf(path)));
}

/** The languages that some of the files are written in. */
export function languagesIn(files: readonly SourceFile[], configured: BuildOptions["languages"]): Language[] {
  const custom = configured.map(customLanguage);
  const isTaken = (extension: string): boolean =>
    custom.some(
      ({ name, extensions }) => extensions.includes(extension) || REPLACED[name.toLowerCase()]?.test(extension),
    );
  const builtIn = BUILT_IN.map((each) => ({ ...each, extensions: each.extensions.filter((end) => !isTaken(end)) }));
  return [...custom, ...builtIn].filter((language) => hasSources(language, files));
}

/** Whether any of the code mentions a way to read input. */
export function seemsToRead(files: readonly SourceFile[], configured: BuildOptions["languages"]): boolean {
  return languagesIn(files, configured).some((language) =>
    files.some((file) => hasSources(language, [file]) && language.readsInput.test(textOf(file))),
  );
}
