import { type Grammar, type Span, STRING_TYPES, walkSyntax } from "./syntax.ts";

/** A leaf of the syntax tree. The span and text of a string or character are those between its quotes. */
export interface Token extends Span {
  readonly kind: "number" | "word" | "string" | "sign";
  readonly text: string;
}

export const OPENERS = new Set(["(", "[", "{"]);
export const CLOSERS = new Set([")", "]", "}"]);

const CHARACTER_TYPES = new Set(["char_literal", "character_literal"]);
/** A C++ raw string's delimiter, or any prefix and the quotes. */
const OPENING_QUOTE = /^\w*R"([^(]*\()|^\w*("""|'''|["'`])/;

function tokenAt(text: string, start: number, type: string): Token {
  const quote = STRING_TYPES.has(type) || CHARACTER_TYPES.has(type) ? OPENING_QUOTE.exec(text) : null;
  if (quote) {
    const inside = text.slice(quote[0].length, -(quote[2]?.length ?? quote[1]!.length + 1));
    return {
      kind: "string",
      text: inside,
      start: start + quote[0].length,
      end: start + quote[0].length + inside.length,
    };
  }
  const kind = /^-?\d/.test(text) ? "number" : /^[\p{L}_$]/u.test(text) ? "word" : "sign";
  return { kind, text, start, end: start + text.length };
}

/** Adds a token, making one of `-1` and of `Cell.WALL`. */
function append(tokens: Token[], token: Token): void {
  const [before, sign] = [tokens.at(-2), tokens.at(-1)];
  if (before === undefined || sign?.kind !== "sign") {
    tokens.push(token);
  } else if (token.kind === "number" && sign.text === "-" && before.kind === "sign" && !CLOSERS.has(before.text)) {
    tokens.splice(-1, 1, { ...token, text: `-${token.text}`, start: sign.start });
  } else if (token.kind === "word" && before.kind === "word" && (sign.text === "." || sign.text === "::")) {
    tokens.splice(-2, 2, { ...token, text: `${before.text}.${token.text}`, start: before.start });
  } else {
    tokens.push(token);
  }
}

/** The leaves without the comments. They come out right even where the tree has errors, as macros make it have. */
export async function tokensOf(text: string, grammar: Grammar, offset = 0): Promise<Token[]> {
  const leaves: (Span & { type: string })[] = [];
  await walkSyntax(text, grammar, (node, type) => {
    if (/comment$|^line_continuation$/.test(type)) return false;
    if (!STRING_TYPES.has(type) && !CHARACTER_TYPES.has(type) && node.currentNode.childCount > 0) return true;
    leaves.push({ type, start: node.startIndex, end: node.endIndex });
    return false;
  });

  const tokens: Token[] = [];
  for (const { type, start, end } of leaves) {
    const leaf = text.slice(start, end);
    // The grammar leaves a macro's body unparsed.
    if (type === "preproc_arg" && offset === 0) {
      for (const token of await tokensOf(leaf, grammar, start)) tokens.push(token);
    } else if (leaf.trim() !== "") {
      append(tokens, tokenAt(leaf, offset + start, type));
    }
  }
  return tokens;
}

export function isSign(token: Token | undefined, signs: ReadonlySet<string> | string): boolean {
  return token?.kind === "sign" && (typeof signs === "string" ? token.text === signs : signs.has(token.text));
}
