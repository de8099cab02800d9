import { posix } from "node:path";
import { indexBy } from "../../util/group-by.ts";
import { memoize } from "../../util/memoize.ts";
import { wholeName } from "../source/mentions.ts";
import { nearestFirst, stemOf } from "../source/paths.ts";
import { closure, type Source, topLevelOf } from "../source/sources.ts";

const IMPORT = /^[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^()]*\)|.+)/gm;
const DEFINITION = /^(?:def|class|import|from|async|@|["#()[\]{}\d]|[^\n(=]{1,200}=)/;

/** The dotted names that a file imports, and for `from a import b` both `a` and `a.b`. */
export const importsOf = memoize(({ code }: Source): readonly string[] =>
  [...code.matchAll(IMPORT)].flatMap(([, from, list]) => {
    const names = list!.split(/[,;]/).flatMap((item) => /[\p{L}\d_.]+/u.exec(item) ?? []);
    return from ? [from, ...names.map((name) => `${from}.${name}`)] : names;
  }),
);

const moduleName = (path: string): string =>
  stemOf(path) === "__init__" ? posix.basename(posix.dirname(path)) : stemOf(path);

const modulesOf = memoize((sources: readonly Source[]) => indexBy(sources, ({ path }) => [moduleName(path)]));

/** The student's own files that `source` imports. */
function imported(source: Source, sources: readonly Source[]): Source[] {
  const names = new Set(importsOf(source).map((name) => name.split(".").at(-1)!));
  return [...names].flatMap((name) => nearestFirst(modulesOf(sources).get(name) ?? [], source.path).slice(0, 1));
}

export function reach(start: Source, sources: readonly Source[]): Source[] {
  return closure(start, (source) => imported(source, sources));
}

/** Whether the file does more than define things. */
function runsCode(source: Source): boolean {
  const lines = topLevelOf(source).split("\n");
  return lines.some((line) => /^\S/.test(line) && !DEFINITION.test(line)) || source.code.includes("__name__");
}

/**
 * Files that run top-level code and that no other such file imports. A test that imports the program does not count.
 */
export function starts(sources: readonly Source[]): readonly Source[] {
  const running = sources.filter(runsCode);
  const users = running.filter(({ path }) => !/test/i.test(path));
  const used = new Set(users.flatMap((user) => imported(user, sources).filter((other) => other !== user)));
  return running.filter((source) => !used.has(source) || source.code.includes("__name__"));
}

/** `import random` does not mean `maze_random.py`, so the file must define something that is taken from it. */
export function importsFrom(text: string, module: string, moduleText: string): boolean {
  const name = wholeName(module);
  const imported = new RegExp(String.raw`^[ \t]*(?:from \S+ )?import .*${name}(?: as (\w+))?`, "m").exec(text);
  const patterns = [
    String.raw`\bfrom +\.*${name} +import[ (\n]+(\S[^\s,)]*)`,
    ...(imported ? [String.raw`${wholeName(imported[1] ?? module)}\.(\w+)`] : []),
  ];
  const taken = patterns.flatMap((pattern) => [...text.matchAll(new RegExp(pattern, "g"))].map(([, each]) => each!));
  const definition = (each: string) => new RegExp(String.raw`^(?:def +|class +|[\w, ]*, *)?${wholeName(each)}`, "m");
  return taken.some((each) => each === "*" || definition(each).test(moduleText));
}
