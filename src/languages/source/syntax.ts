import { setFlagsFromString } from "node:v8";
import type { Parser, TreeCursor } from "web-tree-sitter";
import { packageFile } from "../../util/package-file.ts";

/** The name of a tree-sitter grammar. */
export type Grammar = string;

/** Offsets into a text, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Whether to go on into the node's children. */
export type Visitor = (node: TreeCursor, type: string) => boolean;

export const STRING_TYPES: ReadonlySet<string> = new Set([
  "string",
  "string_literal",
  "raw_string_literal",
  "template_string",
]);

/** The parser reports progress every hundred steps. Real code takes under one step for each character. */
const CHARACTERS_PER_REPORT = 20;
const SPARE_REPORTS = 50;

let runtime: Promise<typeof import("web-tree-sitter")> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();

const wasmFile = (name: string): string => packageFile("dist", "grammars", `${name}.wasm`);

async function loadRuntime(): Promise<typeof import("web-tree-sitter")> {
  // Optimising the grammars costs more time and memory than it wins back on programs of this size.
  // `--liftoff-only` says the same, but newer releases of Node heed it only at start-up.
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  const treeSitter = await import("web-tree-sitter");
  await treeSitter.Parser.init({ locateFile: () => wasmFile("web-tree-sitter") });
  return treeSitter;
}

async function loadParser(grammar: Grammar): Promise<Parser> {
  const treeSitter = await (runtime ??= loadRuntime());
  return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(wasmFile(`tree-sitter-${grammar}`)));
}

/** Visits the nodes of the syntax tree in the order of the text. Text that is far from being code has none. */
export async function walkSyntax(text: string, grammar: Grammar, visit: Visitor): Promise<void> {
  if (!parsers.has(grammar)) parsers.set(grammar, loadParser(grammar));
  const parser = await parsers.get(grammar)!;
  let reportsLeft = SPARE_REPORTS + text.length / CHARACTERS_PER_REPORT;
  const tree = parser.parse(text, null, { progressCallback: () => --reportsLeft < 0 });
  if (tree === null) return parser.reset();

  const cursor = tree.walk();
  try {
    for (;;) {
      if (visit(cursor, cursor.nodeType) && cursor.gotoFirstChild()) continue;
      while (!cursor.gotoNextSibling()) if (!cursor.gotoParent()) return;
    }
  } finally {
    cursor.delete();
    tree.delete();
  }
}
