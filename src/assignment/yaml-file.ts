import { type Document, type ErrorCode, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { UsageError } from "../words/usage-error.ts";
import { suggest } from "./nearest.ts";
import { mistakeAt } from "./text-file.ts";
import type { Phrase, Words } from "../words/words.ts";

export type KeyPath = readonly (string | number)[];

export interface YamlFile {
  readonly data: Readonly<Record<string, unknown>>;
  /** The line of that key, or of the nearest one above it that the file has. */
  readonly lineOf: (path: KeyPath) => number;
  /** An error that names the file, the line and the key. */
  readonly mistake: (path: KeyPath, problem: Phrase) => UsageError;
}

/** Marks that an input method or a word processor types in place of YAML's own. */
const LOOKALIKES = ["：", "，", "【", "“", "\u00a0", "\u3000"] as const;

function lookalikeFix(line: string, { config }: Words): string {
  const code = line.replace(/(^|\s)#.*/, "");
  const mark = LOOKALIKES.find((lookalike) => code.includes(lookalike));
  return mark ? config.lookalike(mark, mark.charCodeAt(0).toString(16), config.plainMarks[mark]) : "";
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
  const mistakeOn = (line: number, problem: Phrase): UsageError =>
    mistakeAt(file, line, (words) => problem(words) + lookalikeFix(text.split("\n", line)[line - 1] ?? "", words));

  const [error] = document.errors;
  if (error) {
    const fix: Phrase = (words) =>
      (words.config.syntax as Partial<Record<ErrorCode, string>>)[error.code] ?? words.config.notYaml;
    throw mistakeOn(lineAt(error.pos[0]), fix);
  }
  const lineOf = (path: KeyPath): number => lineAt(offsetOf(document, path));
  if (
    document.contents !== null &&
    !isMap(document.contents) &&
    document.contents.range[1] > document.contents.range[0]
  ) {
    throw mistakeOn(lineOf([]), (words) => words.config.notAPair);
  }
  try {
    return {
      data: (document.toJS() || {}) as YamlFile["data"],
      lineOf,
      mistake: (path, problem) =>
        mistakeOn(lineOf(path), path.length > 0 ? (words) => `${keyName(path)}: ${problem(words)}` : problem),
    };
  } catch {
    // Only aliases fail here, and an unquoted glob such as *.yaml is read as one.
    throw mistakeOn(lineAt(text.search(/(?<=[\s[,])\*/)), (words) => words.config.syntax.BAD_ALIAS);
  }
}

export function unknownKey(key: string, known: readonly string[]): Phrase {
  return /^\w+:/.test(key)
    ? (words) => words.config.spaceAfterColon
    : (words) => words.config.unknownKey(suggest(key, known)(words));
}
