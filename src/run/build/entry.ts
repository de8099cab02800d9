// Of several files that could start the program, the likeliest is the one that reads a maze and that the
// student's own project names.
import { posix } from "node:path";
import { sumOf } from "../../text/sum.ts";
import type { BuildOptions, SourceFile } from "../program.ts";
import type { Entry, Language } from "./language.ts";
import { extensionOf, stemOf } from "./paths.ts";
import { readSource, type Source, textOf } from "./sources.ts";

const PROJECT_FILE =
  /(?:^|\/)(?:CMakeLists\.txt|makefile(?:\.win)?|package\.json|pom\.xml|build\.gradle|MANIFEST\.MF)$|\.(?:vcx?proj|dsp|dev|cbp)$/i;
const MAZE = /maze|migong|labyrinth|迷宫/i;
const MAIN_NAME = /^(?:_*main_*|index|app|run|solution|solver?|主.*|源)$/i;
const SIDELINE =
  /(?:^|[^a-z])(?:tests?|spec|demo|examples?|old|bak|backup|copy|te?mp|draft|gen|generator?|generate|setup|debug|release)(?![a-z])|副本|备份|测试|旧|生成|\(\d\)/i;
const MAX_PROJECT_FILE_BYTES = 1 << 20;
/** Following what each one needs takes time, so of a great many only the best named are weighed. */
const MAX_WEIGHED = 40;

export interface Choice {
  readonly language: Language;
  readonly sources: readonly Source[];
  readonly entry: Entry;
  /** How many files could have been chosen. */
  readonly among: number;
}

function nameScore(path: string, projectText: string): number {
  const words = path.replace(/([a-z])([A-Z])/g, "$1 $2");
  const stem = stemOf(path);
  const listed = [posix.basename(path), `.${stem}<`, `>${stem}<`, `.${stem}\n`, `: ${stem}\n`].some((form) =>
    projectText.includes(form.toLowerCase()),
  );
  return (listed ? 3 : 0) + (MAIN_NAME.test(stem) ? 2 : MAZE.test(stem) ? 1 : 0) - (SIDELINE.test(words) ? 4 : 0);
}

function contentScore({ source, reach }: Entry, { readsInput }: Language): number {
  const reads = reach.some(({ code }) => readsInput.test(code));
  const aboutMazes = reach.some(({ path, text }) => MAZE.test(path) || MAZE.test(text));
  return (reads ? 5 : 0) + (readsInput.test(source.code) ? 1 : 0) + (aboutMazes ? 3 : 0);
}

/** The file that the TA named: by its path, the end of its path, or a Java class's name. */
function namedMain<File extends { readonly path: string }>(files: readonly File[], main: string): File | undefined {
  const wanted = `/${posix.normalize(main.replaceAll("\\", "/"))}`.toLowerCase();
  const endsIn = (end: string) => files.find(({ path }) => `/${path}`.toLowerCase().endsWith(end));
  return files.find(({ path }) => path === main) ?? endsIn(wanted) ?? endsIn(`/${wanted.split(/[./]/).at(-1)}.java`);
}

export function hasSources({ extensions }: Language, files: readonly SourceFile[]): boolean {
  return files.some(({ path }) => extensions.includes(extensionOf(path)));
}

/** `languages` is not empty, and each has sources among the files. */
export function chooseEntry(
  files: readonly SourceFile[],
  languages: readonly Language[],
  { main, strict }: BuildOptions,
): Choice {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const read = languages.map((language) => {
    const extensions = [...language.extensions, ...(language.companions ?? [])];
    const own = sorted.filter(({ path }) => extensions.includes(extensionOf(path)));
    return { language, sources: own.map((file) => readSource(file, language.syntax, strict)) };
  });
  const listOf = (pick: (language: Language, sources: readonly Source[]) => readonly Source[]) =>
    read.flatMap((each) => pick(each.language, each.sources).map((source) => ({ ...each, source, path: source.path })));
  const everyFile = listOf(({ extensions }, sources) =>
    sources.filter(({ path }) => extensions.includes(extensionOf(path))),
  );
  const starts = listOf((language, sources) => language.starts(sources));
  const named = main === undefined ? undefined : (namedMain(starts, main) ?? namedMain(everyFile, main));
  if (main !== undefined && !named) throw new Error(`the main file is set to ${main}, which is not in the submission`);

  const projectText = sorted
    .filter(({ path, bytes }) => PROJECT_FILE.test(path) && bytes.length < MAX_PROJECT_FILE_BYTES)
    .map((file) => textOf(file).toLowerCase())
    .join("\n")
    .slice(0, MAX_PROJECT_FILE_BYTES);
  // With no main anywhere, the compiler is left to say what is wrong.
  const [best] = (named ? [named] : starts.length > 0 ? starts : everyFile)
    .map((start) => ({ ...start, score: nameScore(start.path, projectText) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_WEIGHED)
    .map(({ language, sources, source, score }) => {
      const entry = { source, reach: language.reach(source, sources) };
      const size = sumOf(entry.reach, ({ text }) => text.length);
      return { language, sources, entry, size, score: score + contentScore(entry, language) };
    })
    .sort((a, b) => b.score - a.score || b.size - a.size);
  return { ...best!, among: starts.length };
}
