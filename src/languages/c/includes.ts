import { posix } from "node:path";
import { indexBy } from "../../util/group-by.ts";
import { memoize } from "../../util/memoize.ts";
import type { SourceFile } from "../../model/program.ts";
import type { Note } from "../language.ts";
import { extensionOf, nearestFirst, safePath } from "../source/paths.ts";
import { closure, readSource, rewrite, type Source, C_SYNTAX } from "../source/sources.ts";
import { isLibraryHeader, STAND_INS } from "./headers.ts";

const DIRECTIVE = /(?<=^|\n)[ \t]*#[ \t]*include[ \t]*(?:<[^>\n]*>|" *")/g;
const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);
const key = (path: string): string => path.normalize().toLowerCase();

export interface Include {
  /** As it is written. */
  readonly name: string;
  readonly quoted: boolean;
}

function parse(directive: string): Include {
  const start = directive.search(/["<]/);
  return { name: directive.slice(start + 1, -1), quoted: directive[start] === '"' };
}

export const includesOf = memoize(({ code, text }: Source): readonly Include[] =>
  [...code.matchAll(DIRECTIVE)].map(({ index, 0: blank }) => parse(text.slice(index, index + blank.length))),
);

const tidy = (name: string): string => name.trim().replace(/[\\/]+/g, "/");

/** The library header that an include means, whatever its case and slashes. */
export function libraryHeader({ name }: Include): string | undefined {
  const plain = tidy(name).toLowerCase();
  return isLibraryHeader(plain) ? plain : undefined;
}

const byName = memoize((sources: readonly Source[]) => indexBy(sources, ({ path }) => [key(posix.basename(path))]));

/** The student's own file that an include means, as Windows or an IDE's search path would find it. */
function resolve(include: Include, from: Source, sources: readonly Source[]): Source | undefined {
  const name = tidy(include.name);
  const library = libraryHeader(include);
  if (name.startsWith("/") || (library && !include.quoted && !/^(?:stdafx|pch)\.h$/.test(library))) return undefined;
  const sameName = byName(sources).get(key(posix.basename(name))) ?? [];
  const beside = posix.join(posix.dirname(from.path), name);
  const exact = sameName.find(({ path }) => path === beside) ?? sameName.find(({ path }) => key(path) === key(beside));
  if (exact) return exact;
  const tail = key(`/${name.replace(/^(?:\.+\/)+/, "")}`);
  const ending = sameName.filter(({ path }) => key(`/${path}`).endsWith(tail));
  // <sys/queue.h> is not the student's queue.h.
  const likely = ending.length > 0 || !include.quoted ? ending : sameName;
  if (likely.length > 0 || isAscii(name)) return nearestFirst(likely, from.path)[0];
  // An archive may have garbled a Chinese file name.
  const garbled = sources.filter(
    ({ path }) => !isAscii(posix.basename(path)) && extensionOf(path) === extensionOf(name),
  );
  return garbled.length === 1 && garbled[0] !== from ? garbled[0] : undefined;
}

const resolvedIn = memoize((sources: readonly Source[]) =>
  memoize((source: Source) => includesOf(source).flatMap((include) => resolve(include, source, sources) ?? [])),
);

/** The file, and all of the student's that it includes. */
export function withIncluded(unit: Source, sources: readonly Source[]): Source[] {
  return closure(unit, resolvedIn(sources));
}

/** Files of any other kind that are included, such as a grid in a text file. */
export function includedData(sources: readonly Source[], files: readonly SourceFile[], strict: boolean): Source[] {
  const wanted = new Set(sources.flatMap(includesOf).map(({ name }) => key(posix.basename(tidy(name)))));
  const known = new Set(sources.map(({ path }) => path));
  const data = files.filter(({ path }) => !known.has(path) && wanted.has(key(posix.basename(path))));
  return data.map((file) => readSource(file, C_SYNTAX, strict));
}

/**
 * Points each include at the staged copy of its file. With no `note`, as in strict mode, wrong paths are left alone.
 */
export function relink(source: Source, sources: readonly Source[], note: Note | null): Source {
  return rewrite(source, DIRECTIVE, (_match, directive) => {
    const include = parse(directive);
    const target = resolve(include, source, sources);
    const library = libraryHeader(include);
    const exact = target
      ? include.quoted && target.path === posix.join(posix.dirname(source.path), include.name)
      : (library ?? include.name) === include.name;
    if (!exact && !note) return null;
    if (!exact) note?.("include-path", include.name);
    if (target) return `#include "${posix.relative(posix.dirname(safePath(source.path)), safePath(target.path))}"`;
    if (library && STAND_INS.has(library)) note?.("windows-header", library);
    return library && !exact ? `#include <${library}>` : null;
  });
}
