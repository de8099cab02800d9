// Edits to the copy that is compiled. Every line keeps its number.
import type { Note } from "../language.ts";
import { rewrite, type Source, topLevelOf, withText, wordsOf } from "../source/sources.ts";
import { defines } from "./functions.ts";
import { MAIN } from "./units.ts";

/** Added to a student's name that a Linux header also uses. */
export const OWN_SUFFIX = "_own_";
const ENTER = "13";
const KEY_READERS = ["getch", "_getch", "getche", "_getche"];
const STATEMENT_START = /(?:^|[;{})]|\belse|\bdo|[^:]:|#.*\n)\s*$/;
const DIGIT = /'\d'|(?:case|[-=]) ?(?:48|49|50)\b|\bisdigit\b/;
export const READS_INPUT = /\b(?:f?scanf(?:_s)?|cin|getchar|f?gets(?:_s)?|f?getc|getline|ifstream|fread)\b/;
const WINDOWS_LOCALE = /^"(?:chs|chinese.*|zh[-_]cn.*|en[-_]us.*|\.(?:936|65001|utf-?8|acp|ocp))"$/i;
/** At a keyboard these drop the rest of the line. On a file they would do nothing, or start it again. */
const DROP_LINE = /\b(fflush|rewind) ?\( ?stdin ?\)/g;
const END_LINE = "({ int next_ = getchar(); if (next_ != 10) ungetc(next_, stdin); 0; })";

const before = ({ input, index }: RegExpExecArray): string => input.slice(Math.max(0, index - 120), index);
const after = ({ input, index, 0: match }: RegExpExecArray): string =>
  input.slice(index + match.length, index + match.length + 120);

function standardMain(source: Source, note: Note): Source {
  const named = rewrite(source, new RegExp(MAIN, "g"), ([name]) => {
    if (name !== "main") note("nonstandard-main", name);
    return "main";
  });
  const head = /\bvoid(?=\s{1,40}main\s{0,40}\()/g;
  const start = topLevelOf(named).search(/\bvoid\s{1,40}main\s{0,40}\([^;{]{0,200}\{/);
  if (start < 0) return named;
  note("nonstandard-main", "void main");
  const end = topLevelOf(named).indexOf("}", start);
  const returning = rewrite(named, /\breturn\s{0,40};/g, ({ index }) =>
    index > start && index < end ? "return 0;" : null,
  );
  return rewrite(returning, head, () => "int");
}

/** Whether a call only waits for a key: its value is dropped, or is compared with Enter until it comes. */
function isPause(call: RegExpExecArray, useCount: (name: string) => number): boolean {
  const [lead, rest] = [before(call), after(call)];
  if (/\bwhile ?\( ?(?:\( ?\w+ ?= ?)?$/.test(lead)) return /^[^;{}]*\)\s*(?:;|\{\s*\})/.test(rest);
  if (!/^\s*;/.test(rest)) return false;
  const variable = /(\w+) ?= ?$/.exec(lead)?.[1];
  if (!variable) return STATEMENT_START.test(lead);
  const declaredHere = /\b(?:int|char) +\w+ ?= ?$/.test(lead);
  const voided = call.input.includes(`(void)${variable};`);
  return useCount(variable) <= (declaredHere ? 1 : 2) + Number(voided);
}

function withoutWaits(source: Source, parts: readonly Source[], note: Note): Source {
  const missing = [...KEY_READERS, "kbhit", "_kbhit", "system", "Sleep", "_sleep"].filter(
    (name) => wordsOf(source).has(name) && !defines(parts, name),
  );
  if (missing.length === 0) return source;
  const onlyReader = !parts.some(({ code }) => READS_INPUT.test(code));
  const counts = new Map<string, number>();
  for (const word of source.code.match(/\w+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const calls = new RegExp(String.raw`(?<![\w.>])(?:(?:std)?::)?(${missing.join("|")})(?: ?\( ?\)|(?= ?\())`, "g");
  return rewrite(source, calls, (call) => {
    const name = call[1]!;
    if (/\b(?:int|char|void) +$/.test(before(call))) return null;
    note("no-waiting", name);
    if (name === "system") return "grade_system";
    if (/sleep/i.test(name)) return "grade_sleep";
    if (name.endsWith("kbhit")) return "grade_kbhit()";
    if (!isPause(call, (variable) => counts.get(variable) ?? 0)) {
      const wantsDigits = onlyReader || DIGIT.test(source.text.slice(call.index, call.index + 300));
      return `grade_getch(${Number(wantsDigits)})`;
    }
    const awaited = /^\)? ?!= ?([^)&|]+)/.exec(source.text.slice(call.index + call[0].length, call.index + 120))?.[1];
    return `(${awaited ?? ENTER})`;
  });
}

/** What `withoutWaits` calls in `support.c`. */
export const WAIT_DECLARATIONS = ["system(const char *)", "getch(int)", "kbhit(void)", "sleep(unsigned long)"].map(
  (signature) => `GRADE_EXTERN int grade_${signature};`,
);

/** Makes what Windows compilers accept, or do differently, mean the same here. */
export function fromWindows(original: Source, parts: readonly Source[], note: Note): Source {
  let source = withoutWaits(standardMain(original, note), parts, note);
  const ownBuffers = parts.some((part) => wordsOf(part).has("sync_with_stdio"));
  source = rewrite(source, DROP_LINE, ([, name]) => {
    note("windows-functions", `${name}(stdin)`);
    return ownBuffers ? "(0)" : END_LINE;
  });
  source = rewrite(source, /(?<=locale(?: \w{1,30})? ?\((?:LC_\w{1,9}, ?)?)" +"/g, (_match, name) => {
    if (!WINDOWS_LOCALE.test(name) || process.platform !== "linux") return null;
    note("windows-functions", `locale ${name}`);
    return '"C.UTF-8"';
  });
  if (!source.text.includes("I64") || process.platform === "win32") return source;
  const text = source.text.replace(/(%[-+ #\d.*]{0,12})I64(?=[diuxXo])/g, (_match, flags: string) => {
    note("windows-functions", "%I64d");
    return `${flags}ll`;
  });
  return withText(source, text);
}

/** Renames the student's own uses of a name, but not `std::end` or `path.end()`. */
export function rename(source: Source, name: string, parts: readonly Source[]): Source {
  const ownMethod = parts.some(({ code }) =>
    new RegExp(String.raw`(?:^[ \t]+\w.{0,80}[ *&]|::)${name} ?\([^(){};]{0,200}\)[\sa-z]{0,40}\{`, "m").test(code),
  );
  return rewrite(source, new RegExp(String.raw`^[ \t]*#[ \t]*include.*|\b${name}\b`, "gm"), (match) => {
    const isLibraryCall = /(?:\.|->) ?$/.test(before(match)) && /^ ?\(/.test(after(match)) && !ownMethod;
    return match[0] !== name || isLibraryCall || before(match).endsWith("std::") ? null : name + OWN_SUFFIX;
  });
}

/** In Visual C++ 6 the variable of a `for` lives on to the end of the block around it. */
export function widenLoopScope(source: Source, name: string): Source {
  const open: number[] = [];
  const blocks = new Set<number>();
  const pattern = new RegExp(String.raw`[{}]|(?<=\bfor ?\( ?)int +(?=${name} ?=[^,;]{0,80};)`, "g");
  for (const { 0: token, index } of source.code.matchAll(pattern)) {
    if (token === "{") open.push(index);
    else if (token === "}") open.pop();
    else blocks.add(open.at(-1) ?? -1);
  }
  return rewrite(source, pattern, ({ 0: token, index }) => {
    if (token.startsWith("int")) return "";
    return blocks.has(index) ? `{ int ${name};` : null;
  });
}

/** An inline variable is made and destroyed once, however many files include its header. */
export function defineOnce(header: Source, name: string): Source {
  const definition = new RegExp(
    String.raw`^(?!extern|static|typedef|inline|using)[A-Za-z][^(){};#\n]{0,200}\b${name} ?[=;,[({]`,
    "gm",
  );
  const top = topLevelOf(header);
  return rewrite(header, definition, ({ index }, text) => (top[index] === " " ? null : `inline ${text}`));
}

export function withoutMain(source: Source): Source {
  return rewrite(source, new RegExp(MAIN, "g"), ({ index }) => `unused_main_${source.text.length}_${index}`);
}
