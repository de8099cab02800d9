// Winnowing (Schleimer, Wilkerson and Aiken, SIGMOD 2003) over a syntax tree without its names, values and layout.
import { WinnowFilter } from "@dodona/dolos-core";
import { type Grammar, STRING_TYPES, walkSyntax } from "../languages/source/syntax.ts";
import { DEFINITION_TYPES, isContainerCode } from "./containers.ts";

/** Counted from 0. */
export interface LineRange {
  readonly firstLine: number;
  readonly lastLine: number;
}

/** The hash of a run of syntax nodes, and the lines that it covers. */
export type Fingerprint = LineRange & { readonly hash: number };

/** About three statements. */
const NODES_PER_FINGERPRINT = 24;
/** One fingerprint is kept of every so many in a row. */
const WINDOW = 8;

/** What a copier changes for free, and what every program has. */
const IGNORED = /comment$|^(preproc_include|import_\w+|(package|using)_declaration|modifiers|[(){}[\],;:.\n])$/;
/** The whole file, and nodes that come and go with optional braces and brackets. */
const WRAPPERS = /^(translation_unit|program|module|compound_statement|(statement_)?block|parenthesized_expression)$/;

type Role = "ignored" | "wrapper" | "leaf" | "branch";
const roles = new Map<string, Role>();

function roleOf(type: string): Role {
  if (IGNORED.test(type)) return "ignored";
  if (WRAPPERS.test(type)) return "wrapper";
  return STRING_TYPES.has(type) || /identifier$|^(number|char)_literal$|^\W+$/.test(type) ? "leaf" : "branch";
}

interface Token {
  readonly type: string;
  readonly line: number;
}

/** The nodes in the order of the text, without the definitions that only implement a stack or a queue. */
async function tokensOf(text: string, grammar: Grammar): Promise<Token[]> {
  const tokens: Token[] = [];
  let definition: { readonly firstToken: number; readonly end: number; readonly names: string[] } | null = null;
  const endDefinition = (): void => {
    if (!definition) return;
    const types = tokens.slice(definition.firstToken).map(({ type }) => type);
    if (isContainerCode(types, definition.names)) tokens.length = definition.firstToken;
    definition = null;
  };
  await walkSyntax(text, grammar, (node, type) => {
    if (!roles.has(type)) roles.set(type, roleOf(type));
    const role = roles.get(type);
    if (role !== "leaf" && role !== "branch") return role === "wrapper";
    const start = node.startIndex;
    if (definition && start >= definition.end) endDefinition();
    if (!definition && DEFINITION_TYPES.has(type))
      definition = { firstToken: tokens.length, end: node.endIndex, names: [] };
    if (type.endsWith("identifier")) definition?.names.push(text.slice(start, node.endIndex));
    tokens.push({ type, line: node.startPosition.row });
    return role === "branch";
  });
  endDefinition();
  return tokens;
}

/** With `keep` as `all`, the result holds every fingerprint that any part of this text could leave in another. */
export async function fingerprintsOf(text: string, grammar: Grammar, keep: "some" | "all"): Promise<Fingerprint[]> {
  const tokens = await tokensOf(text, grammar);
  return new WinnowFilter(NODES_PER_FINGERPRINT, keep === "all" ? 1 : WINDOW)
    .fingerprints(tokens.map(({ type }) => type))
    .map(({ hash, start, stop }) => ({ hash, firstLine: tokens[start]!.line, lastLine: tokens[stop]!.line }));
}
