// The rules that are decided on the syntax tree: recursion, and a library's names.
import { chooseEntry } from "../languages/choose/entry.ts";
import { locate } from "../languages/errors/locate.ts";
import { languageOf, languagesIn } from "../languages/languages.ts";
import { closure, readSource, type Source } from "../languages/source/sources.ts";
import { type CodeFinding, isPractice } from "../model/code-rules.ts";
import type { BuildOptions, SourceFile } from "../model/program.ts";
import { groupBy } from "../util/group-by.ts";
import { memoize } from "../util/memoize.ts";
import type { Code, Place, Routine } from "./code.ts";
import { readC } from "./read/c.ts";
import { readJava } from "./read/java.ts";
import { readJavaScript } from "./read/javascript.ts";
import { readPython } from "./read/python.ts";
import { type CertainCall, trace } from "./trace.ts";

/** By grammar. Each takes the entry point's file first. */
const READERS: Readonly<Record<string, (sources: readonly Source[]) => Promise<Code>>> = {
  cpp: readC,
  java: readJava,
  python: readPython,
  javascript: readJavaScript,
};

/** The calls that lead back to the function that makes them. */
function recursiveCalls(calls: readonly CertainCall[]): CertainCall[] {
  const madeBy = groupBy(calls, ({ caller }) => caller);
  const reachOf = memoize(
    (start: Routine) => new Set(closure(start, (each) => (madeBy.get(each) ?? []).map(({ callee }) => callee))),
  );
  return calls.filter(({ caller, callee }) => reachOf(callee).has(caller));
}

function isWithin(path: string, forbidden: string): boolean {
  const name = forbidden.replaceAll("::", ".").replace(/\.\*$/, "");
  return `${path}.`.startsWith(`${name}.`) || `globalThis.${path}.`.startsWith(`${name}.`);
}

/** `own` are the student's files. The others are followed, but nothing in them counts. Null if we cannot read the language. */
export async function findInSource(
  files: readonly SourceFile[],
  own: readonly SourceFile[],
  options: BuildOptions,
  forbidden: readonly string[],
): Promise<CodeFinding[] | null> {
  const { entry } = chooseEntry(files, languagesIn(files, options.languages), options);
  const language = languageOf(entry.source.path);
  const read = READERS[language?.grammar ?? ""];
  if (!language || !read) return null;
  // A strict build, or a command in the config, leaves the text as it was saved.
  const sources = entry.reach.flatMap(({ path }) =>
    files.filter((file) => file.path === path).map((file) => readSource(file, language.syntax)),
  );
  const { calls, uses } = trace(await read(sources));

  const isOwn = ({ file }: Place): boolean => own.some(({ path }) => path === file);
  const finding = (name: string, { file, line }: Place, subject?: string): CodeFinding[] => {
    const location = locate(file, line, own);
    return location ? [{ ...location, forbidden: name, subject }] : [];
  };
  return forbidden.flatMap((name) => {
    if (name === "recursion")
      return recursiveCalls(calls.filter(isOwn)).flatMap((call) => finding(name, call, call.caller.name));
    return isPractice(name)
      ? []
      : uses.filter((use) => isOwn(use) && isWithin(use.path, name)).flatMap((use) => finding(name, use));
  });
}
