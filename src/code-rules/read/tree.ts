// A file's syntax tree as plain data, without the code that can never run.
import type { TreeCursor } from "web-tree-sitter";
import { type Grammar, walkSyntax } from "../../languages/source/syntax.ts";
import type { Place } from "../code.ts";

export interface Node extends Place {
  readonly type: string;
  readonly text: string;
  /** Its role in its parent, such as `left` or `body`. */
  readonly field: string | null;
  readonly children: readonly Node[];
}

/** The value of a condition that is the same in every run, or else undefined. */
export type FixedCondition = (condition: string) => boolean | undefined;

const MAX_DEPTH = 400;
const BLOCK = /^(?:block|compound_statement|statement_block)$/;
const JUMP = /^(?:return|break|continue|throw|raise)_statement$/;
/** A jump does not skip these. */
const STILL_REACHED = /^(?:labeled_statement|case_statement|function_declaration)$/;
const BRANCH = /^(?:if_statement|elif_clause|while_statement)$/;

export const child = (node: Node | undefined, field: string): Node | undefined =>
  node?.children.find((each) => each.field === field);
export const childrenIn = (node: Node, field: string): Node[] => node.children.filter((each) => each.field === field);
export const childOfType = (node: Node | undefined, type: string): Node | undefined =>
  node?.children.find((each) => each.type === type);

function live(type: string, children: Node[], fixed: FixedCondition): Node[] {
  if (BLOCK.test(type)) {
    const jump = children.findIndex((each) => JUMP.test(each.type));
    const goesOn = jump < 0 || children.slice(jump).some((each) => STILL_REACHED.test(each.type));
    return goesOn ? children : children.slice(0, jump + 1);
  }
  const condition = BRANCH.test(type) && children.find(({ field }) => field === "condition");
  if (!condition) return children;
  const text = condition.text.replace(/\s/g, "").replace(/^\((.*)\)$/, "$1");
  const holds = /^(?:0|false|False)$/.test(text) ? false : /^(?:1|true|True)$/.test(text) ? true : fixed(text);
  if (holds === undefined) return children;
  return children.filter(({ field }) => (field === "alternative") !== holds);
}

/** It throws if the text cannot be parsed, since the rules cannot then be checked. */
export async function parse(
  { path: file, text }: { readonly path: string; readonly text: string },
  grammar: Grammar,
  fixed: FixedCondition = () => undefined,
): Promise<Node> {
  function copy(cursor: TreeCursor, depth: number): Node {
    const [type, field, line] = [cursor.nodeType, cursor.currentFieldName, cursor.startPosition.row + 1];
    const own = text.slice(cursor.startIndex, cursor.endIndex);
    const children: Node[] = [];
    if (depth < MAX_DEPTH && cursor.gotoFirstChild()) {
      do {
        if (cursor.nodeIsNamed && !cursor.nodeType.endsWith("comment")) children.push(copy(cursor, depth + 1));
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    return { type, field, file, line, text: own, children: live(type, children, fixed) };
  }
  let root: Node | undefined;
  await walkSyntax(text, grammar, (cursor) => {
    root = copy(cursor, 0);
    return false;
  });
  if (!root) throw new Error(`${file} could not be parsed to check the code rules`);
  return root;
}
