// Which files are compiled and linked. An IDE's project says so, but a folder also holds drafts and copies.
import { indexBy } from "../../util/group-by.ts";
import { memoize } from "../../util/memoize.ts";
import { extensionOf, nearestFirst } from "../source/paths.ts";
import { type Source, topLevelOf, wordsOf } from "../source/sources.ts";
import { withIncluded } from "./includes.ts";

export const CPP_EXTENSIONS = [".cpp", ".cc", ".cxx", ".c++", ".cp"] as const;
export const EXTENSIONS = [".c", ...CPP_EXTENSIONS];
export const MAIN = /\b(?:_tmain|w?main)(?=\s{0,40}\([^(){};]{0,200}\)[^(){}]{0,200}\{)/;
const FUNCTION = /(?<![\p{L}\d_])([\p{L}\d_]+)(?:<[^<>(){};]{0,80}>)?(?:::|\s{0,40}\([^{};]{0,600}\{)/gu;
const VARIABLE = /(?<![\p{L}\d_])([\p{L}_][\p{L}\d_]*)\s{0,40}[=;,[]/gu;

export const isUnit = ({ path }: { readonly path: string }): boolean => EXTENSIONS.includes(extensionOf(path));
const hasMain = memoize((source: Source): boolean => MAIN.test(source.code));

/** Roughly the functions, classes and variables that a file gives the linker. */
const definitionsOf = memoize((source: Source): ReadonlySet<string> => {
  const code = source.code.includes("namespace") ? source.code.replace(/\bnamespace +\w+\s{0,40}\{/g, "") : source.code;
  const top = topLevelOf({ ...source, code: code.replace(/extern " "\s{0,40}\{/g, "") })
    .replace(/^[ \t]*#.*/gm, "")
    // With a value, `extern` defines: it is how C++ shares a constant table.
    .replace(/\bextern\b(?=[^;{(]{0,200}=)/g, "")
    // A value in braces needs no equals sign.
    .replace(/(?<=> {0,4}\w{1,80})\s{0,40}\{/g, "={")
    .replace(/\b(?:extern|typedef|using|static)\b[^;{]*[;{]?/g, "");
  const names = [...top.matchAll(FUNCTION), ...top.replace(/\([^()]*\)/g, "()").matchAll(VARIABLE)];
  return new Set(names.map(([, name]) => name!).filter((name) => !/^(?:main|std|const|operator)$/.test(name)));
});

export function starts(sources: readonly Source[]): Source[] {
  const found = sources.filter((source) => isUnit(source) && withIncluded(source, sources).some(hasMain));
  const included = new Set(found.flatMap((unit) => withIncluded(unit, sources).slice(1)));
  const outermost = found.filter((unit) => !included.has(unit));
  return outermost.length > 0 ? outermost : found;
}

const definersOf = memoize((sources: readonly Source[]) => indexBy(sources.filter(isUnit), definitionsOf));

/** `start`, and the files that define what it uses: for each name, the nearest that has no main of its own. */
export function neededUnits(start: Source, sources: readonly Source[]): Source[] {
  const units: Source[] = [];
  const parts = new Set<Source>();
  const settled = new Set<string>();
  const add = (unit: Source): void => {
    units.push(unit);
    for (const part of withIncluded(unit, sources)) {
      parts.add(part);
      // A class's methods may be spread over its header and its source file.
      for (const name of definitionsOf(part)) if (isUnit(part) || !part.code.includes(`${name}::`)) settled.add(name);
    }
  };
  add(start);
  for (const part of parts) {
    for (const word of wordsOf(part)) {
      const definers = settled.has(word)
        ? []
        : (definersOf(sources).get(word) ?? []).filter((unit) => !parts.has(unit));
      const [best] = nearestFirst(definers, start.path).sort((a, b) => Number(hasMain(a)) - Number(hasMain(b)));
      if (best && !hasMain(best)) add(best);
    }
  }
  return units;
}

/** `start`, and every other file that has no main and that none of them includes. */
export function allUnits(start: Source, sources: readonly Source[]): Source[] {
  const mains = new Set(starts(sources));
  const others = sources.filter((unit) => isUnit(unit) && unit !== start && !mains.has(unit) && !hasMain(unit));
  const included = new Set([start, ...others].flatMap((unit) => withIncluded(unit, sources).slice(1)));
  return [start, ...others.filter((unit) => !included.has(unit))];
}

/** The nearest file outside `units` that defines the name. */
export function definerOf(name: string, units: readonly Source[], sources: readonly Source[]): Source | undefined {
  const parts = new Set(partsOf(units, sources));
  return nearestFirst(definersOf(sources).get(name) ?? [], units[0]!.path).find((unit) => !parts.has(unit));
}

export function partsOf(units: readonly Source[], sources: readonly Source[]): Source[] {
  return [...new Set(units.flatMap((unit) => withIncluded(unit, sources)))];
}
