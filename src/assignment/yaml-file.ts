import { type Document, type ErrorCode, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { UsageError } from "../words/usage-error.ts";
import { suggest } from "./nearest.ts";
import { mistakeAt } from "./text-file.ts";

export type KeyPath = readonly (string | number)[];

export interface YamlFile {
  readonly data: Readonly<Record<string, unknown>>;
  /** The line of that key, or of the nearest one above it that the file has. */
  readonly lineOf: (path: KeyPath) => number;
  /** An error that names the file, the line and the key. */
  readonly mistake: (path: KeyPath, problem: string) => UsageError;
}

const QUOTE_IT = 'Put the value in double quotes, as in wall: "@".';
const NOT_A_PAIR = 'Write "key: value" with a space after the colon, or start the line with # if it is a comment.';
const LINE_UP = "Line the key up with its neighbours, and close any bracket or quote above it.";

/** The parser's own messages can quote the text, which may be secret. */
const SYNTAX_FIXES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "YAML cannot be indented with tabs. Use spaces.",
  DUPLICATE_KEY: "This key is given twice. Remove one.",
  BAD_DQ_ESCAPE: "A backslash in double quotes starts an escape. Write paths with forward slashes.",
  BAD_SCALAR_START: `A value cannot start with this symbol. ${QUOTE_IT}`,
  BAD_ALIAS: `A value cannot start with * or &. ${QUOTE_IT}`,
  MULTIPLE_DOCS: "A second YAML document starts here. Remove the --- line.",
  MULTILINE_IMPLICIT_KEY: NOT_A_PAIR,
  BLOCK_AS_IMPLICIT_KEY: `This is not one key and its value. ${LINE_UP} Put text that holds ": " in double quotes.`,
  BAD_INDENT: `The indentation is wrong. ${LINE_UP}`,
  MISSING_CHAR: `A quote, bracket, comma or colon is missing. ${NOT_A_PAIR}`,
};

/** Marks that an input method or a word processor types in place of YAML's own. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  "：": '": "',
  "，": '", "',
  "【": '"["',
  "“": "a straight quote",
  "\u00a0": "a plain space",
  "\u3000": "a plain space",
};

function lookalikeFix(line: string): string {
  const code = line.replace(/(^|\s)#.*/, "");
  const mark = Object.keys(LOOKALIKES).find((lookalike) => code.includes(lookalike));
  return mark
    ? ` This line has "${mark}" (U+${mark.charCodeAt(0).toString(16)}): type ${LOOKALIKES[mark]} instead.`
    : "";
}

function offsetOf(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

/** Such as `groups[1].points`. A key is cut where it stops being a word: the rest may be a secret that lost its colon. */
function keyName(path: KeyPath): string {
  const word = (key: string): string => key.trim().replace(/(?<=^[a-z]+)[\s:=：].*|[\da-f]{16}.*/is, "");
  return path
    .map((step, depth) => (typeof step === "number" ? `[${step}]` : `${depth ? "." : ""}${word(step)}`))
    .join("");
}

/** With the schema `failsafe`, every value stays the text that was typed. */
export function parseYamlFile(text: string, file: string, schema: "core" | "failsafe" = "core"): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema, stringKeys: true, merge: true, prettyErrors: false });
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const mistakeOn = (line: number, problem: string): UsageError =>
    mistakeAt(file, line, problem + lookalikeFix(text.split("\n", line)[line - 1] ?? ""));

  const [error] = document.errors;
  if (error) {
    const fix =
      SYNTAX_FIXES[error.code] ?? "This is not valid YAML. Put text that holds { } [ ] , : or # in double quotes.";
    throw mistakeOn(lineAt(error.pos[0]), fix);
  }
  const lineOf = (path: KeyPath): number => lineAt(offsetOf(document, path));
  if (
    document.contents !== null &&
    !isMap(document.contents) &&
    document.contents.range[1] > document.contents.range[0]
  ) {
    throw mistakeOn(lineOf([]), NOT_A_PAIR);
  }
  try {
    return {
      data: (document.toJS() || {}) as YamlFile["data"],
      lineOf,
      mistake: (path, problem) => mistakeOn(lineOf(path), path.length > 0 ? `${keyName(path)}: ${problem}` : problem),
    };
  } catch {
    // Only aliases fail here, and an unquoted glob such as *.yaml is read as one.
    throw mistakeOn(lineAt(text.search(/(?<=[\s[,])\*/)), SYNTAX_FIXES.BAD_ALIAS!);
  }
}

export function unknownKey(yaml: YamlFile, path: KeyPath, known: readonly string[]): UsageError {
  const key = String(path.at(-1));
  if (/^\w+:/.test(key)) return yaml.mistake(path, "Put a space after the colon.");
  return yaml.mistake(path, `Unknown key. ${suggest(key, known)}`);
}
