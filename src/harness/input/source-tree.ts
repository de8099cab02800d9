// The syntax trees of a submission, as plain data.
import { parsableFiles } from "../../languages/source/parsable.ts";
import { STRING_TYPES, walkSyntax } from "../../languages/source/syntax.ts";
import type { SourceFile } from "../../model/program.ts";
import type { TreeCursor } from "web-tree-sitter";

export interface SyntaxNode {
  readonly type: string;
  readonly text: string;
  /** Its offset in the file. */
  readonly start: number;
  /** Its role in its parent, such as `left` or `body`. */
  readonly field: string | null;
  readonly parent: SyntaxNode | null;
  readonly children: readonly SyntaxNode[];
}

const MAX_DEPTH = 100;
const CALLS = new Set(["call", "call_expression", "method_invocation", "object_creation_expression", "new_expression"]);

export const isString = ({ type }: Pick<SyntaxNode, "type">): boolean =>
  STRING_TYPES.has(type) || /^char(?:acter)?_literal$/.test(type);

function nodeAt(cursor: TreeCursor, source: string, parent: SyntaxNode | null, depth: number): SyntaxNode {
  const [type, start, field] = [cursor.nodeType, cursor.startIndex, cursor.currentFieldName];
  const children: SyntaxNode[] = [];
  const node = { type, start, field, parent, children, text: source.slice(start, cursor.endIndex) };
  if (depth === MAX_DEPTH || isString(node) || !cursor.gotoFirstChild()) return node;
  do {
    const matters = cursor.nodeIsNamed ? !cursor.nodeType.endsWith("comment") : cursor.currentFieldName;
    if (matters) children.push(nodeAt(cursor, source, node, depth + 1));
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}

export async function treesOf(files: readonly SourceFile[]): Promise<SyntaxNode[]> {
  const trees: SyntaxNode[] = [];
  const named = files.map((file) => {
    const isScript = /^#!.*python/.test(Buffer.from(file.bytes.subarray(0, 80)).toString("latin1"));
    return isScript ? { ...file, path: `${file.path}.py` } : file;
  });
  for (const { text, grammar } of parsableFiles(named)) {
    await walkSyntax(text, grammar, (cursor) => {
      trees.push(nodeAt(cursor, text, null, 0));
      return false;
    });
  }
  return trees;
}

export const childOf = (node: SyntaxNode, field: string): SyntaxNode | undefined =>
  node.children.find((child) => child.field === field);

/** The node and all below it, in the order of the text. */
export function nodesIn(node: SyntaxNode, found: SyntaxNode[] = []): SyntaxNode[] {
  found.push(node);
  for (const child of node.children) nodesIn(child, found);
  return found;
}

export function enclosing({ parent }: SyntaxNode, type: RegExp): SyntaxNode | null {
  return parent === null || type.test(parent.type) ? parent : enclosing(parent, type);
}

/** What stands between a string's quotes. */
export const contentOf = ({ text }: SyntaxNode): string => text.replace(/^\w*("""|'''|["'`])([^]*)\1$/, "$2");

/** The name of the function or class that a call names, without its object; undefined for any other node. */
export function calledName(node: SyntaxNode): string | undefined {
  if (!CALLS.has(node.type)) return undefined;
  const callee = node.children.find(({ field }) => /^(?:function|name|type|constructor)$/.test(field ?? ""));
  return /[\p{L}\w]+$/u.exec(callee?.text.slice(-80) ?? "")?.[0];
}
