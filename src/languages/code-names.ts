// What a file's name says of the code in it.
import { BUILT_IN, languageOf } from "./languages.ts";

const listed = (extensions: readonly string[]): string => extensions.map((each) => each.slice(1)).join(" ");

export const CODE_EXTENSIONS = {
  // The last few are not built in, but are common enough to be taken for code wherever they are.
  source: `${listed(BUILT_IN.flatMap(({ extensions }) => extensions))} go rs cs kt rb pas`,
  header: listed(BUILT_IN.flatMap(({ companions = [] }) => companions)),
};

const CODE = new Set(Object.values(CODE_EXTENSIONS).flatMap((list) => list.split(" ")));

/** Languages that run only if the config adds them, with their extensions. */
const OTHER_LANGUAGES: Readonly<Record<string, string>> = {
  Go: "go",
  Rust: "rs",
  "C#": "cs",
  "F#": "fs",
  Kotlin: "kt",
  Scala: "scala",
  Groovy: "groovy",
  Clojure: "clj",
  Swift: "swift",
  Dart: "dart",
  Ruby: "rb",
  PHP: "php",
  "Perl or Prolog": "pl",
  Lua: "lua",
  R: "r",
  Julia: "jl",
  MATLAB: "m mlx",
  Pascal: "pas pp dpr",
  "Visual Basic": "vb bas",
  Fortran: "f90 f95 for",
  Haskell: "hs",
  OCaml: "ml",
  Lisp: "lisp scm rkt",
  Erlang: "erl",
  Elixir: "ex exs",
  Zig: "zig",
  Nim: "nim",
  Assembly: "asm",
  Processing: "pde",
  Scratch: "sb3",
  Shell: "sh",
};

export const endingOf = (name: string): string => /\.([^./]{1,8})$/.exec(name)?.[1]?.toLowerCase() ?? "";

export const isCode = (name: string): boolean => CODE.has(endingOf(name));

/** The name of the file's language, if it is one that is not built in. */
export function otherLanguageOf(name: string): string | undefined {
  if (languageOf(name)) return undefined;
  const ending = endingOf(name);
  return Object.keys(OTHER_LANGUAGES).find((language) => OTHER_LANGUAGES[language]!.split(" ").includes(ending));
}
