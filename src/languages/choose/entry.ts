// Ranks the files that could start the program by how likely each is to be the answer.
import { posix } from "node:path";
import { groupBy } from "../../util/group-by.ts";
import { sumOf } from "../../util/sum.ts";
import type { BuildOptions, SourceFile } from "../../model/program.ts";
import type { Entry, Language } from "../language.ts";
import { languagesIn } from "../languages.ts";
import { extensionOf, stemOf } from "../source/paths.ts";
import { inWords, isAboutMazes, isData, isOtherExercise, isTool, MAZE, readsInput } from "./purpose.ts";
import { readSource, type Source, textOf } from "../source/sources.ts";
import { ownVersion } from "./versions.ts";

/** An IDE's project lists what the student builds. A Makefile or a package.json may name a file for any reason. */
const PROJECT_FILE = /(?:^|\/)(?:pom\.xml|build\.gradle|MANIFEST\.MF)$|\.(?:vcx?proj|dsp|dev|cbp)$/i;
const MAIN_CLASS = /main-?class(?:name|\.set)?\W{1,40}([\p{L}\d_.]+)/gu;
const MAIN_NAME = /^(?:_*main_*|index|app|run|solution|solver?|主.*|源)$/i;
const FINAL = /(?:^|[^a-z])(?:final|fixed|new|latest)(?![a-z])|最终|终版|新/i;
const SIDE_FILE =
  /(?:^|[^a-z])(?:tests?|spec|demo|examples?|old|bak|backup|copy|te?mp|draft|gen|generator?|generate|setup|debug|release)(?![a-z])|副本|备份|测试|旧|生成|\(\d\)/i;
const MAX_PROJECT_FILE_BYTES = 1 << 20;
/** Following a file's imports takes time, so only this many files, those with the likeliest names, are examined. */
const MAX_EXAMINED = 40;
const MAX_CANDIDATES = 6;

export interface Choice {
  readonly language: Language;
  readonly sources: readonly Source[];
  readonly entry: Entry;
  /** How many files could have been chosen. */
  readonly candidateCount: number;
}

function nameScore(path: string): number {
  const [words, stem] = [inWords(path), stemOf(path)];
  const named = MAIN_NAME.test(stem) ? 2 : MAZE.test(stem) ? 1 : 0;
  return named + (FINAL.test(words) ? 2 : 0) - (SIDE_FILE.test(words) ? 4 : 0);
}

function score({ entry, language }: Choice): number {
  const reads = (readsInput(entry, language) ? 5 : 0) + (language.readsInput.test(entry.source.code) ? 1 : 0);
  return nameScore(entry.source.path) + reads + (isAboutMazes(entry) ? 3 : 0);
}

/** The file that the TA named: by its path, the end of its path, a Java class's name, or its name as handed in. */
function namedMain<File extends { readonly path: string }>(files: readonly File[], main: string): File | undefined {
  const wanted = `/${posix.normalize(main.replaceAll("\\", "/"))}`.toLowerCase();
  const endsIn = (end: string) => files.find(({ path }) => `/${path}`.toLowerCase().endsWith(end));
  const bare = wanted.replace(/\.(?:te?xt|ipynb)$/, "");
  return (
    files.find(({ path }) => path === main) ??
    endsIn(wanted) ??
    endsIn(`/${wanted.split(/[./]/).at(-1)}.java`) ??
    endsIn(bare) ??
    files.find(({ path }) => `/${path.replace(/\.\w+$/, "")}`.toLowerCase().endsWith(bare))
  );
}

/** Those that pass, or all if none does. */
function preferring(choices: readonly Choice[], passes: (choice: Choice) => boolean): readonly Choice[] {
  const passing = choices.filter(passes);
  return passing.length > 0 ? passing : choices;
}

/** Whether it is a module whose `main` is only a self-test, while another program imports it and does the work. */
function isLibrary({ entry, language }: Choice, choices: readonly Choice[]): boolean {
  const reads = ({ code }: Source): boolean => language.readsInput.test(code);
  const isUser = ({ entry: other }: Choice): boolean =>
    other !== entry &&
    other.reach.includes(entry.source) &&
    !SIDE_FILE.test(inWords(other.source.path)) &&
    (reads(other.source) || !isAboutMazes(entry));
  return !reads(entry.source) && choices.some(isUser);
}

/** The programs that an IDE's project file lists. The file counts only if its folder contains every candidate. */
function listedInProject(choices: readonly Choice[], files: readonly SourceFile[]): readonly Choice[] {
  const covers = ({ path }: SourceFile): boolean =>
    choices.every(({ entry }) => entry.source.path.startsWith(path.slice(0, path.lastIndexOf("/") + 1)));
  const text = files
    .filter((file) => PROJECT_FILE.test(file.path) && file.bytes.length < MAX_PROJECT_FILE_BYTES && covers(file))
    .map((file) => textOf(file).replace(/^[ \t]*#.*/gm, ""))
    .join("\n")
    .toLowerCase();
  const words = new Set(text.split(/[^\p{L}\d_.+-]+/u));
  const classes = new Set([...text.matchAll(MAIN_CLASS)].map(([, name]) => `${name!.split(".").at(-1)}.java`));
  return preferring(choices, ({ entry }) => {
    const name = posix.basename(entry.source.path).toLowerCase();
    return words.has(name) || classes.has(name);
  });
}

function likeliest(all: readonly Choice[], files: readonly SourceFile[]): readonly Choice[] {
  const size = ({ entry }: Choice): number => sumOf(entry.reach, ({ text }) => text.length);
  const later = (a: Choice, b: Choice): number =>
    b.entry.source.path.localeCompare(a.entry.source.path, "en", { numeric: true });
  const programs = preferring(all, ({ entry, language }) => !isTool(entry, language) && !isData(entry));
  // If no program mentions mazes, there is no telling which is another exercise.
  const solvers = programs.some(({ entry }) => isAboutMazes(entry))
    ? programs.filter(({ entry, language }) => !isOtherExercise(entry, language))
    : programs;
  const outermost = preferring(solvers, (choice) => !isLibrary(choice, solvers));
  const sorted = listedInProject(outermost, files).toSorted(
    (a, b) => score(b) - score(a) || size(b) - size(a) || later(a, b),
  );
  const copies = groupBy(sorted, ({ entry }) => entry.reach.map(({ text }) => text.trimEnd()).join("\0"));
  return [...copies.values()].map(([first]) => first);
}

/** Never empty, given that `languages` is not, and that each has sources among the files. */
function choicesOf(
  files: readonly SourceFile[],
  languages: readonly Language[],
  { main, strict, provided = [] }: BuildOptions,
): readonly Choice[] {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const read = languages.map((language) => {
    const extensions = [...language.extensions, ...(language.companions ?? [])];
    const own = sorted.filter(({ path }) => extensions.includes(extensionOf(path)));
    const sources = own.map((file) => readSource(file, language.syntax, strict));
    return { language, sources, starts: language.starts(sources) };
  });
  const listOf = (pick: (each: (typeof read)[number]) => readonly Source[]) =>
    read.flatMap((each) => pick(each).map((source) => ({ ...each, source, path: source.path })));
  const everyFile = listOf(({ language, sources }) =>
    sources.filter(({ path }) => language.extensions.includes(extensionOf(path))),
  );
  const allStarts = listOf(({ starts }) => starts);
  const named = main === undefined ? undefined : (namedMain(allStarts, main) ?? namedMain(everyFile, main));
  if (main !== undefined && !named) throw new Error(`the main file is set to ${main}, which is not in the submission`);

  const ownStarts = allStarts.filter(({ path }) => !provided.includes(path));
  const choices = (named ? [named] : ([ownStarts, allStarts].find((some) => some.length > 0) ?? everyFile))
    .sort((a, b) => nameScore(b.path) - nameScore(a.path))
    .slice(0, MAX_EXAMINED)
    .map(({ language, sources: all, starts, source }): Choice => {
      const sources = ownVersion(source, starts, all);
      return {
        language,
        sources,
        entry: { source, reach: language.reach(source, sources) },
        candidateCount: allStarts.length,
      };
    });
  if (choices.length === 1) return choices;
  // With no main anywhere, the compiler is left to say what is wrong.
  return likeliest(choices, sorted).slice(0, allStarts.length > 0 ? MAX_CANDIDATES : 1);
}

/** `languages` is not empty, and each has sources among the files. */
export function chooseEntry(
  files: readonly SourceFile[],
  languages: readonly Language[],
  options: BuildOptions,
): Choice {
  return choicesOf(files, languages, options)[0]!;
}

/** The programs that could be meant as the answer, likeliest first, each as a value for `options.main`. */
export function candidateMains(files: readonly SourceFile[], options: BuildOptions): readonly string[] {
  const languages = languagesIn(files, options.languages);
  const sources = files.filter(({ path }) =>
    languages.some(({ extensions }) => extensions.includes(extensionOf(path))),
  );
  if (sources.length === 0 || (sources.length === 1 && options.main === undefined)) {
    return sources.map(({ path }) => path);
  }
  return choicesOf(files, languages, options).map(({ entry }) => entry.source.path);
}
