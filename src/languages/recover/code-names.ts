// What a file's name says of the code in it. The archive worker loads this, so it imports no language.
export const CODE_EXTENSIONS = {
  source: "c cc cp cpp cxx c++ java py pyw js mjs cjs ts mts cts go rs cs kt rb pas",
  header: "h hh hpp hxx inl tpp",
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
  const ending = endingOf(name);
  return Object.keys(OTHER_LANGUAGES).find((language) => OTHER_LANGUAGES[language]!.split(" ").includes(ending));
}
