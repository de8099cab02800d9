import { isUtf8 } from "node:buffer";
import { decodeText, detectEncoding } from "../../util/decode.ts";
import { memoize } from "../../util/memoize.ts";
import type { SourceFile } from "../../model/program.ts";

/** Matches a language's comments and, as its first group, its string literals. Each may be left open. */
export type Syntax = RegExp;

const quoted = (mark: string): string => String.raw`${mark}[^${mark}\\\n]*(?:\\[^][^${mark}\\\n]*)*${mark}?`;
export const SLASH_COMMENTS = String.raw`//.*|/\*[^]*?(?:\*/|$)`;

/** Every language has strings in single and double quotes. `longStrings` matches its other kinds. */
export const syntaxOf = (comments: string, longStrings: string): Syntax =>
  new RegExp(`${comments}|(${longStrings}|${quoted('"')}|${quoted("'")})`, "g");

/** Also the best guess for a language that is not built in. */
export const C_SYNTAX = syntaxOf(SLASH_COMMENTS, String.raw`R"\([^]*?(?:\)"|$)`);

export interface Source {
  readonly path: string;
  readonly text: string;
  /** The text with comments and the insides of strings turned to spaces, so that offsets agree. */
  readonly code: string;
  readonly syntax: Syntax;
  /** What it was converted from, or `latin1` for bytes that were left alone. Null for plain UTF-8. */
  readonly encoding: string | null;
}

const spaces = (text: string): string => text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));

export function withText(source: Omit<Source, "text" | "code">, text: string): Source {
  const code = text.replace(source.syntax, (match, literal?: string) =>
    literal && match.length > 1 ? `"${spaces(match.slice(1, -1))}${match.endsWith("\n") ? "\n" : '"'}` : spaces(match),
  );
  return { ...source, text, code };
}

export function textOf({ bytes }: SourceFile): string {
  // Old Mac files end lines with CR, and old DOS editors end the file with Ctrl-Z.
  const text = decodeText(bytes);
  return text.replace(/\r\n?/g, "\n").replace(/\x1a\n?$/, "");
}

export function readSource(file: SourceFile, syntax: Syntax, strict = false): Source {
  const { path, bytes } = file;
  const utf8 = isUtf8(bytes);
  if (strict) {
    const text = Buffer.from(bytes).toString(utf8 ? "utf8" : "latin1");
    return withText({ path, syntax, encoding: utf8 ? null : "latin1" }, text);
  }
  const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb;
  const encoding = utf8 ? (hasBom ? "UTF-8 with BOM" : null) : detectEncoding([bytes]);
  return withText({ path, syntax, encoding }, textOf(file));
}

export function fileOf({ text, encoding }: Source, path: string): SourceFile {
  return { path, bytes: Buffer.from(text, encoding === "latin1" ? "latin1" : "utf8") };
}

/** Replaces each match in the code, unless `replace` gives null. Every line keeps its number. */
export function rewrite(
  source: Source,
  pattern: RegExp,
  replace: (match: RegExpExecArray, text: string) => string | null,
): Source {
  let [text, copied] = ["", 0];
  for (const match of source.code.matchAll(pattern)) {
    const old = source.text.slice(match.index, match.index + match[0].length);
    const replacement = replace(match, old);
    if (replacement === null || replacement === old) continue;
    const lostLines = old.split("\n").length - replacement.split("\n").length;
    text += source.text.slice(copied, match.index) + replacement + "\n".repeat(Math.max(0, lostLines));
    copied = match.index + old.length;
  }
  return copied === 0 ? source : withText(source, text + source.text.slice(copied));
}

export const wordsOf = memoize(({ code }: Source): ReadonlySet<string> => new Set(code.match(/[\p{L}\d_$]+/gu)));

/** The code with everything inside braces turned to spaces. */
export const topLevelOf = memoize(({ code }: Source): string => {
  let depth = 0;
  return code.replace(/[{}]|[^{}]+/g, (piece) => {
    if (piece === "}") depth = Math.max(0, depth - 1);
    const kept = depth === 0 ? piece : spaces(piece);
    if (piece === "{") depth++;
    return kept;
  });
});

/** `start`, and all that `next` leads to from there. */
export function closure<Item>(start: Item, next: (item: Item) => Iterable<Item>): Item[] {
  const reached = new Set([start]);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return [...reached];
}
