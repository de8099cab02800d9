import type { Accommodation } from "../../model/program.ts";
import type { Project } from "../language.ts";
import { extensionOf } from "../source/paths.ts";
import type { Source } from "../source/sources.ts";
import type { Dialect } from "./compiler.ts";
import { STANDARD_CPP } from "./headers.ts";
import { includesOf, libraryHeader } from "./includes.ts";
import type { LineFix } from "./line-fixes.ts";
import { allUnits, isUnit, neededUnits, partsOf, starts } from "./units.ts";

/** One way to build. The first is plain, and each later one adds what the compiler's output calls for. */
export interface BuildPlan {
  /** The files that are compiled, the entry first. */
  readonly units: readonly Source[];
  /** Under `mixed`, each file is compiled as its extension says. */
  readonly dialect: Dialect | "mixed";
  readonly standard?: string;
  readonly unoptimised?: true;
  readonly permissive?: true;
  readonly mathLibrary?: true;
  /** Lines that go before each file. */
  readonly prelude: readonly string[];
  /** The student's names that clash with the library's. */
  readonly renamed: readonly string[];
  /** Functions whose prototypes are made to match their definitions. */
  readonly stalePrototypes: readonly string[];
  readonly loopVariables: readonly string[];
  readonly lineFixes: readonly LineFix[];
  /** Names that more than one file defines. */
  readonly shared: readonly string[];
  readonly notes: readonly Accommodation[];
}

const CPP_CODE =
  /\busing +namespace\b|\bstd::|\btemplate ?<|\bclass +\w+\s{0,40}[{:]|\b(?:public|private) ?:|[(,] ?(?!return)\w+[ *]{0,3}& ?\w+ ?(?:,[^(){};]{0,200})?\)\s{0,40}\{(?<=^\w[^=]{0,300})/m;

export const isC = ({ path }: { readonly path: string }): boolean => extensionOf(path) === ".c";

function looksLikeCpp(source: Source): boolean {
  if (source.code.includes("__cplusplus")) return false;
  return (
    includesOf(source).some((include) => STANDARD_CPP.has(libraryHeader(include) ?? "")) || CPP_CODE.test(source.code)
  );
}

export function dialectFor(units: readonly Source[], { sources, strict }: Project): BuildPlan["dialect"] {
  const parts = partsOf(units, sources);
  if (!units.some(isC)) return "c++";
  if (units.every(isC)) return !strict && parts.some(looksLikeCpp) ? "c++" : "c";
  // Dev-C++ compiles every file of a C++ project as C++.
  return strict || parts.some(({ text }) => /extern ?"C"/.test(text)) ? "mixed" : "c++";
}

export function firstPlan(project: Project): BuildPlan {
  const { entry, sources, strict } = project;
  const alone = starts(sources).length <= 1;
  const plain = [entry.source, ...sources.filter((source) => isUnit(source) && source !== entry.source)];
  const found = alone ? (strict ? plain : allUnits(entry.source, sources)) : neededUnits(entry.source, sources);
  // Of two definitions of one name the linker keeps the first, which must be the staff's.
  const comesFirst = (unit: Source): number =>
    Number(unit === entry.source || project.provided.some(({ path }) => path === unit.path));
  const units = found.toSorted((a, b) => comesFirst(b) - comesFirst(a));
  const usesMath = partsOf(units, sources).some((part) =>
    includesOf(part).some(({ name }) => /math|complex/i.test(name)),
  );
  const dialect = dialectFor(units, project);
  const noFixes = { prelude: [], renamed: [], stalePrototypes: [], loopVariables: [], lineFixes: [], shared: [] };
  return { ...noFixes, notes: [], units, dialect, ...((usesMath || strict) && { mathLibrary: true }) };
}
