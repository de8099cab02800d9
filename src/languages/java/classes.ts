import { indexBy } from "../../util/group-by.ts";
import { memoize } from "../../util/memoize.ts";
import { nearestFirst, safePath, stemOf } from "../source/paths.ts";
import { closure, type Source, topLevelOf, wordsOf } from "../source/sources.ts";

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const TYPE = String.raw`(?<![.\w])(?:class|interface|enum|record)\s+(${NAME})`;
const MAIN = String.raw`\bvoid\s+main\s*\(\s*(?:final\s+)?(?:(?:java\.lang\.)?String\b|\))`;

export const packageOf = ({ code }: Source): string => /\bpackage\s+([^\s;]+)\s*;/.exec(code)?.[1] ?? "";

export const typesOf = memoize((source: Source): string[] =>
  [...topLevelOf(source).matchAll(new RegExp(TYPE, "gu"))].map(([, name]) => name!),
);

/** A compact source file (Java 25) has `main` outside any class. So has one with a stray `}`, but its braces do not pair. */
export const isCompact = (source: Source): boolean =>
  source.code.split("{").length === source.code.split("}").length && /\bvoid\s+main\s*\(/.test(topLevelOf(source));

/** A compact source file's class is named after the file, so that name must be an identifier. */
export const implicitClassOf = ({ path }: { readonly path: string }): string =>
  stemOf(safePath(path)).replace(/\W|^(?=\d)/g, "_");

/** The type that the file must be named after. The types in a compact source file are nested, so it has none. */
export function publicTypeOf(source: Source): string | undefined {
  if (isCompact(source)) return undefined;
  return new RegExp(String.raw`\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+){0,3}${TYPE}`, "u").exec(
    topLevelOf(source),
  )?.[1];
}

/** The binary name of the class that holds `main`: of several, the one that the file is named for. */
export function mainClassOf(source: Source): string | undefined {
  if (isCompact(source)) return implicitClassOf(source);
  const scopes: (string | undefined)[] = [];
  const found: string[] = [];
  let declared: string | undefined;
  for (const [token, name] of source.code.matchAll(new RegExp(`${TYPE}|${MAIN}|[{}]`, "gu"))) {
    if (name) declared = name;
    else if (token === "}") scopes.pop();
    else if (token === "{") [scopes[scopes.length], declared] = [declared, undefined];
    else if (found.length < 20) found.push(scopes.filter(Boolean).join("$") || stemOf(source.path));
  }
  const name = found.find((each) => each === (publicTypeOf(source) ?? stemOf(source.path))) ?? found[0];
  return name && [packageOf(source), name].filter(Boolean).join(".");
}

const declarersOf = memoize((sources: readonly Source[]) => indexBy(sources, typesOf));

/** The files that declare the types that `start` names, and so on. Of two copies of a type, the nearer counts. */
export function reach(start: Source, sources: readonly Source[]): Source[] {
  const qualified = (source: Source, name: string): string => `${packageOf(source)}.${name}`;
  const taken = new Set(typesOf(start).map((name) => qualified(start, name)));
  return closure(start, function* (source) {
    const [home, words] = [packageOf(source), wordsOf(source)];
    for (const word of words) {
      if (!declarersOf(sources).has(word)) continue;
      const byName = (other: Source): number => Number(stemOf(other.path) === word);
      const declarers = nearestFirst(declarersOf(sources).get(word)!, source.path).sort(
        (a, b) => byName(b) - byName(a),
      );
      for (const other of declarers) {
        const theirs = packageOf(other);
        const visible = theirs === home || (theirs !== "" && source.code.includes(`${theirs}.`));
        if (!visible || taken.has(qualified(other, word))) continue;
        for (const name of typesOf(other)) taken.add(qualified(other, name));
        yield other;
      }
    }
  });
}
