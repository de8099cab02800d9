// Winnowing (Schleimer, Wilkerson and Aiken, SIGMOD 2003) over a syntax tree without its names, values and layout.
import { WinnowFilter } from "@dodona/dolos-core";
import { type Grammar, STRING_TYPES, walkSyntax } from "../languages/source/syntax.ts";

/** Counted from 0. */
export interface LineRange {
  readonly firstLine: number;
  readonly lastLine: number;
}

/** The hash of a run of syntax nodes, and the lines that it covers. */
type Fingerprint = LineRange & { readonly hash: number };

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

/** With `keep` as `all`, the result holds every fingerprint that any part of this text could leave in another. */
export async function fingerprintsOf(text: string, grammar: Grammar, keep: "some" | "all"): Promise<Fingerprint[]> {
  const types: string[] = [];
  const lines: number[] = [];
  await walkSyntax(text, grammar, (node, type) => {
    if (!roles.has(type)) roles.set(type, roleOf(type));
    const role = roles.get(type);
    if (role === "leaf" || role === "branch") {
      types.push(type);
      lines.push(node.startPosition.row);
    }
    return role === "wrapper" || role === "branch";
  });
  return new WinnowFilter(NODES_PER_FINGERPRINT, keep === "all" ? 1 : WINDOW)
    .fingerprints(types)
    .map(({ hash, start, stop }) => ({ hash, firstLine: lines[start]!, lastLine: lines[stop]! }));
}
