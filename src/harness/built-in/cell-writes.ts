// Finds the statements that set cells of a two-dimensional array, and works out which cells without running them.
import type { ParsableFile } from "../../languages/source/parsable.ts";
import { type Span, walkSyntax } from "../../languages/source/syntax.ts";
import { isSign, type Token } from "../../languages/source/tokens.ts";
import type { Cell } from "../../maze/maze.ts";
import { evaluate, type Lookup, numberOf, outermost, splitAt, type Value } from "./expressions.ts";

/** A loop or a branch around a statement. `head` is its header or condition. */
interface Control extends Span {
  readonly kind: "for" | "if" | "else";
  readonly head: Span;
}

export interface Assignment extends Span {
  readonly array: string;
  /** Of `a[0][1] = a[0][2] = 1`, the two pairs of indexes. */
  readonly targets: readonly (readonly [row: Token[], column: Token[]])[];
  readonly value: readonly Token[];
  /** Outermost first. */
  readonly controls: readonly (Control & { readonly tokens: readonly Token[] })[];
}

export interface Write {
  readonly cell: Cell;
  readonly value: Token;
}

const FOR_LOOPS = new Set(["for_statement", "for_in_statement", "enhanced_for_statement", "for_range_loop"]);
const MAX_TURNS = 2500;
const MAX_STATEMENT_TOKENS = 2000;

function tokensIn(tokens: readonly Token[], { start, end }: Span): Token[] {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tokens[middle]!.start < start) low = middle + 1;
    else high = middle;
  }
  while (high < tokens.length && tokens[high]!.end <= end) high++;
  return tokens.slice(low, high);
}

function indexesOf(target: readonly Token[]): [Token[], Token[]] | null {
  const [, open, close, reopen, end, ...rest] = outermost(target);
  if (end === undefined || rest.length > 0 || target[open!]!.text + target[reopen!]!.text !== "[[") return null;
  return [target.slice(open! + 1, close), target.slice(reopen! + 1, end)];
}

export async function assignmentsIn(file: ParsableFile, tokens: readonly Token[]): Promise<Assignment[]> {
  const found: Assignment[] = [];
  let open: Control[] = [];
  await walkSyntax(file.text, file.grammar, (cursor, type) => {
    const [start, end] = [cursor.startIndex, cursor.endIndex];
    const field = (name: string): Span | null => {
      const node = cursor.currentNode.childForFieldName(name);
      return node && { start: node.startIndex, end: node.endIndex };
    };
    if (FOR_LOOPS.has(type)) {
      const body = field("body");
      if (body) open.push({ ...body, kind: "for", head: { start: start + "for".length, end: body.start } });
    } else if (type === "if_statement" || type === "elif_clause") {
      const [head, then] = [field("condition"), field("consequence")];
      if (head && then) open.push({ ...then, kind: "if", head }, { start: then.end, end, kind: "else", head });
    }
    if (type !== "expression_statement") return true;

    open = open.filter((control) => control.end >= end);
    const own = tokensIn(tokens, { start, end }).filter((token) => !isSign(token, ";"));
    const parts = own.length <= MAX_STATEMENT_TOKENS ? splitAt(own, "=") : [];
    const value = parts.pop();
    const targets = parts.map(indexesOf).filter((target) => target !== null);
    if (!value || targets.length === 0 || targets.length < parts.length) return true;
    const controls = open
      .filter((control) => control.start <= start)
      .map((control) => ({ ...control, tokens: tokensIn(tokens, control.head) }));
    found.push({ start, end, array: own[0]!.text, targets, value, controls });
    return false;
  });
  return found;
}

const bound = (lookup: Lookup, name: string, value: Value): Lookup => {
  return (other) => (other === name ? value : lookup(other));
};

function counting(name: string, from: number, step: number, goesOn: (turn: Lookup) => Value, lookup: Lookup) {
  const turns: Lookup[] = [];
  for (let value = from; turns.length < MAX_TURNS; value += step) {
    const turn = bound(lookup, name, value);
    if (goesOn(turn) !== 1) return goesOn(turn) === 0 ? turns : null;
    turns.push(turn);
  }
  return null;
}

/** The names' values in each turn of a loop; null if they are not known. */
function turnsOf(header: readonly Token[], lookup: Lookup): Lookup[] | null {
  const isPython = isSign(header.at(-1), ":");
  const tokens = header.slice(isPython ? 0 : 1, -1);
  const number = (part: readonly Token[] = []): number => numberOf(evaluate(part, lookup));
  const [first, condition, update] = splitAt(tokens, ";");
  if (update) {
    const [declared, from] = splitAt(first!, "=");
    const sign = update.some(({ text }) => text === "--" || text === "-=") ? -1 : 1;
    const step = sign * (update.length === 2 ? 1 : number(update.slice(2)));
    return counting(declared!.at(-1)?.text ?? "", number(from), step, (turn) => evaluate(condition!, turn), lookup);
  }

  const cut = tokens.findIndex(({ text }) => text === "in" || text === "of" || text === ":");
  const [left, source] = [tokens.slice(0, cut), tokens.slice(cut + 1)];
  const names = splitAt(
    left.filter(({ kind, text }) => kind === "word" || text === ","),
    ",",
  ).map((part) => part.at(-1)?.text ?? "");
  if (source[0]?.text === "range") {
    const bounds = splitAt(source.slice(2, -1), ",").map(number);
    const [from = 0, to = 0, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
    const goesOn = (turn: Lookup): number => Math.sign(Math.max(0, (to - numberOf(turn(names[0]!))) * step));
    return counting(names[0]!, from, step, goesOn, lookup);
  }
  const items = evaluate(source, lookup);
  if (typeof items === "number") return null;
  return items.map((item) => {
    const values = names.length === 1 ? [item] : [item].flat();
    return names.reduce((turn, name, at) => bound(turn, name, values[at] ?? Number.NaN), lookup);
  });
}

/** The value is one token, or a choice between two. */
function chosenToken(value: readonly Token[], lookup: Lookup): Token | undefined {
  if (value.length === 1) return value[0];
  const isTernary = isSign(value.at(-4), "?") && isSign(value.at(-2), ":");
  if (!isTernary && (value[1]?.text !== "if" || value.at(-2)?.text !== "else")) return undefined;
  const holds = evaluate(isTernary ? value.slice(0, -4) : value.slice(2, -2), lookup);
  return holds === 0 ? value.at(-1) : holds === 1 ? value.at(isTernary ? -3 : 0) : undefined;
}

/** None unless every index, loop and condition is known. That leaves out the marks that a search makes. */
export function writesOf({ targets, value, controls }: Assignment, lookup: Lookup): Write[] {
  let turns = [lookup];
  for (const { kind, tokens } of controls) {
    if (tokens[0]?.text === "__name__") continue;
    const next: Lookup[] = [];
    for (const turn of turns) {
      const holds = kind === "for" ? 1 : numberOf(evaluate(tokens, turn));
      const more = kind === "for" ? turnsOf(tokens, turn) : (holds !== 0) === (kind === "if") ? [turn] : [];
      if (more === null || Number.isNaN(holds) || next.push(...more) > MAX_TURNS) return [];
    }
    turns = next;
  }
  const writes = turns.flatMap((turn) =>
    targets.map(([row, column]) => ({
      cell: [numberOf(evaluate(row, turn)), numberOf(evaluate(column, turn))] as const,
      value: chosenToken(value, turn),
    })),
  );
  const isKnown = (write: (typeof writes)[number]): write is Write =>
    write.value !== undefined && write.cell.every((line) => Number.isInteger(line) && line >= 0);
  return writes.every(isKnown) ? writes : [];
}
