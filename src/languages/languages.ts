import type { BuildOptions, SourceFile } from "../model/program.ts";
import { cFamily } from "./c/language.ts";
import { customLanguage } from "./custom/language.ts";
import { java } from "./java/language.ts";
import type { BuiltInLanguage, Language, Patterns } from "./language.ts";
import { node } from "./javascript/language.ts";
import { extensionOf } from "./source/paths.ts";
import { python } from "./python/language.ts";
import { textOf } from "./source/sources.ts";

export const BUILT_IN: readonly BuiltInLanguage[] = [cFamily, java, python, node];

export const VARIANTS = BUILT_IN.flatMap(({ variants, syntax }) => variants.map((each) => ({ ...each, syntax })));

/** Whether the text has the pattern of any language. A language in the config may share a runtime with one of ours. */
export function matchesAny(kind: keyof Patterns, text: string): boolean {
  return BUILT_IN.some(({ patterns }) => patterns[kind]?.test(text));
}

/** The built-in language of a source file or a header. */
export function languageOf(path: string): BuiltInLanguage | undefined {
  const extension = extensionOf(path);
  return BUILT_IN.find(({ extensions, companions = [], fragments = [] }) =>
    [extensions, companions, fragments].some((list) => list.includes(extension)),
  );
}

/** A language in the config takes over the extensions of the built-in one that has its name. */
function replacedBy(name: string): readonly string[] {
  return VARIANTS.find((each) => [each.name.toLowerCase(), each.alias].includes(name.toLowerCase()))?.extensions ?? [];
}

function hasSources({ extensions }: Language, files: readonly SourceFile[]): boolean {
  return files.some(({ path }) => extensions.includes(extensionOf(path)));
}

/** The languages that some of the files are written in. */
export function languagesIn(files: readonly SourceFile[], configured: BuildOptions["languages"]): Language[] {
  const custom = configured.map((each) => customLanguage(each, BUILT_IN));
  const taken = new Set(custom.flatMap(({ name, extensions }) => [...extensions, ...replacedBy(name)]));
  const builtIn = BUILT_IN.map((each) => ({ ...each, extensions: each.extensions.filter((end) => !taken.has(end)) }));
  return [...custom, ...builtIn].filter((language) => hasSources(language, files));
}

/** Whether any of the code mentions a way to read input. */
export function seemsToRead(files: readonly SourceFile[], configured: BuildOptions["languages"]): boolean {
  return languagesIn(files, configured).some((language) =>
    files.some((file) => hasSources(language, [file]) && language.readsInput.test(textOf(file))),
  );
}

export function needsSanitizers(files: readonly SourceFile[]): boolean {
  return BUILT_IN.some((language) => language.needsSanitizers && hasSources(language, files));
}
