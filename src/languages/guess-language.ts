// The language of a text whose name does not tell it.
import { SYNTAX, type Syntax, withText } from "./sources.ts";

interface Signs {
  readonly extension: string;
  readonly syntax: Syntax;
  /** Code that no language later in the table has. */
  readonly only: RegExp;
  /** Code that starts a program. */
  readonly start: RegExp;
}

const C_MAIN = /\b(?:_t)?main\s{0,40}\([^()]{0,200}\)\s{0,200}\{/;
const SIGNS: readonly Signs[] = [
  { extension: ".cs", syntax: SYNTAX.c, only: /^\s?using System\b/m, start: /\bMain ?\(/ },
  { extension: ".go", syntax: SYNTAX.c, only: /^package main$/m, start: /^func main\(/m },
  { extension: ".rs", syntax: SYNTAX.c, only: /^fn main ?\(/m, start: /^fn main/m },
  {
    extension: ".java",
    syntax: SYNTAX.java,
    only: /^import (?:static )?javax?\.|\bSystem\.(?:out|in)\b|\bIO\.print|\bpublic (?:final )?class \w/m,
    start: /\bvoid\s{1,40}main ?\(/,
  },
  {
    extension: ".cpp",
    syntax: SYNTAX.c,
    only: /\busing namespace\b|\bstd::|^[ \t]*# ?include ?<(?:\w+|bits.stdc\+\+\.h|iostream\.h)>/m,
    start: C_MAIN,
  },
  {
    extension: ".c",
    syntax: SYNTAX.c,
    only: /^[ \t]*# ?include ?[<"]|^(?:int|void) main ?\(/m,
    start: C_MAIN,
  },
  {
    extension: ".js",
    syntax: SYNTAX.javascript,
    only: /\bconsole\.log ?\(|\brequire ?\("|\bprocess\.std(?:in|out)\b|\bmodule\.exports\b/,
    start: /\bconsole\.log\b|\bprocess\.stdout\b/,
  },
  {
    extension: ".py",
    syntax: SYNTAX.python,
    only: /^[ \t]*(?:def \S{1,80} ?\(.*:|(?:from [\w.]+ )?import [\w*][\w., ]*|(?:for|while|if) .*[[(].*:|print ?\(.*\)) *$/m,
    start: /\bprint\b|\bstdout\b/,
  },
];

const INTERPRETERS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:python|pypy)/, ".py"],
  [/\b(?:ts-node|tsx)\b/, ".ts"],
  [/\bnode(?:js)?\b/, ".js"],
  [/\bruby\b/, ".rb"],
  [/\bperl\b/, ".pl"],
  [/\bphp\b/, ".php"],
  [/\blua/, ".lua"],
];

/** A line with an operator or a bracket, or one that opens with a keyword. */
const CODE_LINE =
  /[;{}()[\]=]|[,:\\]$|^(?:#|@|"|\*|(?:import|from|return|break|continue|pass|else|do|global|raise|del|yield|print|package|typedef|struct|class|public|template)\b)/;
const MIN_CODE_SHARE = 0.85;

function isMostlyCode(code: string): boolean {
  const lines = code.split("\n").flatMap((line) => line.trim() || []);
  return !code.includes("```") && lines.filter((line) => CODE_LINE.test(line)).length >= lines.length * MIN_CODE_SHARE;
}

/** Null for data, and for prose even if it quotes code. `isProgram` is false for a part of a program. */
export function guessLanguage(text: string): { readonly extension: string; readonly isProgram: boolean } | null {
  const interpreter = /^#!.*/.exec(text)?.[0];
  if (interpreter) {
    const extension = INTERPRETERS.find(([name]) => name.test(interpreter))?.[1];
    return extension ? { extension, isProgram: true } : null;
  }
  for (const { extension, syntax, only, start } of SIGNS) {
    if (!only.test(text)) continue;
    const { code } = withText({ path: "", syntax, encoding: null }, text);
    if (only.test(code) && isMostlyCode(code)) return { extension, isProgram: start.test(code) };
  }
  return null;
}
