// The language of a text whose name does not tell it.
import { VARIANTS } from "../languages.ts";
import { C_SYNTAX, withText } from "../source/sources.ts";

/** Languages that are not built in are recognised too, so that they are not taken for one that is. */
const SIGNS = [
  { extension: ".cs", syntax: C_SYNTAX, rank: 0, only: /^\s?using System\b/m, start: /\bMain ?\(/ },
  { extension: ".go", syntax: C_SYNTAX, rank: 0, only: /^package main$/m, start: /^func main\(/m },
  { extension: ".rs", syntax: C_SYNTAX, rank: 0, only: /^fn main ?\(/m, start: /^fn main/m },
  ...VARIANTS.flatMap(({ extensions: [extension], syntax, content }) =>
    content ? [{ extension, syntax, ...content }] : [],
  ),
].sort((a, b) => a.rank - b.rank);

const INTERPRETERS: readonly (readonly [RegExp | undefined, string])[] = [
  ...VARIANTS.map(({ interpreter, extensions }) => [interpreter, extensions[0]] as const),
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
    const extension = INTERPRETERS.find(([name]) => name?.test(interpreter))?.[1];
    return extension ? { extension, isProgram: true } : null;
  }
  for (const { extension, syntax, only, start } of SIGNS) {
    if (!only.test(text)) continue;
    const { code } = withText({ path: "", syntax, encoding: null }, text);
    if (only.test(code) && isMostlyCode(code)) return { extension, isProgram: start.test(code) };
  }
  return null;
}
