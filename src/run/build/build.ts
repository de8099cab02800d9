import type { Build, BuildOptions, SourceFile } from "../program.ts";
import { refusal, type Site } from "./language.ts";
import { languageOf } from "./languages.ts";
import { extensionOf, readSource } from "./sources.ts";

export async function buildProgram(
  files: readonly SourceFile[],
  options: BuildOptions & { readonly sanitize?: boolean },
  site: Site,
): Promise<Build> {
  const language = languageOf(files);
  if (!language) return { kind: "compile-error", language: null, ...refusal("no source files"), accommodations: [] };
  const sources = files.filter(({ path }) => language.extensions.includes(extensionOf(path))).map(readSource);
  const outcome = await language.build({ ...options, files, sources, note: () => {} }, site);
  if ("error" in outcome)
    return { kind: "compile-error", language: language.name, error: outcome.error, accommodations: [] };
  return { kind: "program", program: { ...outcome, language: language.name, folder: site.folder }, accommodations: [] };
}
