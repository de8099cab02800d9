// C++ that Visual Studio accepts and no flag makes gcc accept. Each is fixed on the line that gcc names.
import type { SourceFile } from "../../model/program.ts";
import { ownFile } from "../errors/locate.ts";
import { rewrite, type Source, withText } from "../source/sources.ts";
import { includesOf, libraryHeader } from "./includes.ts";

interface Rule {
  /** Its group is the name concerned. */
  readonly error: RegExp;
  /** How many lines the pattern may span, from the one named. */
  readonly lines?: number;
  /** What the replacement needs. */
  readonly header?: string;
  applies?(parts: readonly Source[], name: string): boolean;
  pattern(name: string): string;
  replace(text: string, name: string): string;
}

export interface LineFix {
  readonly path: string;
  readonly line: number;
  readonly rule: Rule;
  readonly name: string;
}

/** One error leads to others, so each round uses only the first rule that fits. */
const RULES: readonly Rule[] = [
  {
    error: /^need 'typename' before '.*?::(\w+)' because/,
    pattern: (name) => String.raw`(?<![\w:]|typename )(?!template\b)[\w:]{1,60}(?:<[^;()]{0,80}?>)?::${name}\b`,
    replace: (text) => `typename ${text}`,
  },
  {
    // These are macros in windows.h, so their arguments may differ in type.
    error: /^no matching function for call to '(min|max)\(/,
    applies: (parts) => parts.flatMap(includesOf).some((include) => libraryHeader(include) === "windows.h"),
    pattern: (name) => String.raw`(?<![\w.:>])${name}(?= ?\()`,
    replace: (_text, name) => `[](auto a, auto b) { return a ${name === "max" ? ">" : "<"} b ? a : b; }`,
  },
  {
    error: /^expected primary-expression before '(unsigned)'/,
    pattern: () => String.raw`\bunsigned (?:int|long|short|char)(?= ?\()`,
    replace: (text) => `(${text})`,
  },
  {
    // A temporary object is passed as a `T&`. It lives to the end of the statement, so the reference is sound.
    error:
      /^cannot bind non-const lvalue reference of type '(?:\w+::)*(?!(?:int|char|bool|long|short|unsigned|float|double)\b)(\w+)[^']*&'.* to an rvalue/,
    pattern: (name) =>
      String.raw`(?<=(?:[(,]|[=!]=|<<) ?)(?:${name}(?:<[^;()]{0,80}>)? ?\((?:[^()]|\([^()]*\))*\)|\w+(?:(?:\.|->)\w+)*\([^()]*\))(?= ?(?:[,);]|<<|&&|\|\|))`,
    replace: (text) => `[](auto &&value) -> auto & { return value; }(${text})`,
  },
  {
    // With two such comparisons on the line, the other may be of a signed number.
    error: /^ordered comparison of (pointer) with integer zero/,
    pattern: () => String.raw`(?<!(?:>|<=) ?(?:0|NULL).*)(?:>|<=) ?(?:0|NULL)\b(?!.*(?:>|<=) ?(?:0|NULL))`,
    replace: (text) => (text.startsWith(">") ? "!= 0" : "== 0"),
  },
  {
    error: /^crosses initialization of '[^']*?(\w+)'/,
    applies: (parts) => parts.some(({ code }) => /\bgoto\b/.test(code)),
    pattern: (name) => String.raw`(?<=(?:^|[;{}])\s*\w+[ *]+)${name} ?=(?=(?:[^,;(]|\([^;]*\))*;)`,
    replace: (text, name) => `${name}; ${text}`,
  },
  {
    error: /^no matching function for call to 'std::(exception)::exception\(const char/,
    pattern: () => String.raw`(?<=\bthrow (?:new )?)(?:std::)?exception(?= ?\()`,
    replace: () => "std::runtime_error",
    header: "stdexcept",
  },
  {
    error: /^cannot convert 'bool' to '[^']*\*'.* in (return)/,
    pattern: () => String.raw`(?<=\breturn )false\b`,
    replace: () => "0",
  },
  {
    // A friend template repeats the parameter of its class.
    error: /^declaration of template parameter '(\w+)' shadows/,
    lines: 2,
    pattern: (name) => String.raw`template ?< ?(?:class|typename) ${name} ?>\s*friend\b[^;{]*;`,
    replace: (text, name) => text.replace(new RegExp(String.raw`\b${name}\b`, "g"), `${name}_friend_`),
  },
  {
    // A member of a base class that is a template.
    error: /^(?:there are no arguments to )?'(\w+)' (?:was not declared in this scope|that depend on a template)/,
    applies: (parts, name) =>
      parts.some(({ code }) => /\b(?:class|struct) \w+\s{0,9}:\s{0,9}(?:\w+ )?\w+ ?</.test(code)) &&
      parts.some(({ code }) =>
        new RegExp(String.raw`(?<!return)[ *&]${name} ?[;,[(](?<=[\w>,][ *&]{1,9}${name} ?.)`).test(code),
      ),
    pattern: (name) => String.raw`(?<![\w.]|->|::)${name}\b`,
    replace: (text) => `this->${text}`,
  },
];

/** The fixes that the log calls for, besides those that have been tried. */
export function lineFixesFor(
  log: string,
  tried: readonly LineFix[],
  parts: readonly Source[],
  files: readonly SourceFile[],
): LineFix[] {
  const fixes = [...tried];
  for (const [, file, number, message] of log.matchAll(/^(.+?):(\d+):\d+: (?:error: |note: +(?=crosses))(.*)/gm)) {
    const rule = RULES.find(({ error }) => error.test(message!));
    const path = ownFile(file!, files)?.path;
    if (!rule || !path) continue;
    const [line, name] = [Number(number), rule.error.exec(message!)![1]!];
    const isNew = !fixes.some((fix) => fix.path === path && fix.line === line && fix.name === name);
    if (isNew && (rule.applies?.(parts, name) ?? true)) fixes.push({ path, line, rule, name });
  }
  const added = fixes.slice(tried.length);
  const first = RULES.find((rule) => added.some((fix) => fix.rule === rule));
  return added.filter(({ rule }) => rule === first);
}

export function withLineFixes(source: Source, fixes: readonly LineFix[]): Source {
  const own = fixes.filter(({ path }) => path === source.path);
  if (own.length === 0) return source;
  const lines = source.text.split("\n");
  for (const { line, rule, name } of own) {
    const span = lines.slice(line - 1, line - 1 + (rule.lines ?? 1));
    const pattern = new RegExp(rule.pattern(name), "g");
    const fixed = rewrite(withText(source, span.join("\n")), pattern, (_match, text) => rule.replace(text, name));
    lines.splice(line - 1, span.length, ...fixed.text.split("\n"));
  }
  return withText(source, lines.join("\n"));
}
