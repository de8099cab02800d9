// Follows a program from its start, through the functions that it calls, and lists what it reads in that order.
import { calledName, childOf, contentOf, enclosing, isString, nodesIn, type SyntaxNode } from "./source-tree.ts";

export interface Read {
  /** `token` is whatever stands between spaces. `rest` is all the input that is left. */
  readonly unit: "number" | "number-line" | "token" | "character" | "line" | "rest";
  /** The text that it takes, with `{}` for each item. */
  readonly format: string;
  /** The line is split into a number of items that the source does not show. `format` then has two. */
  readonly isList: boolean;
  /** From standard input, and not from a file. */
  readonly isTyped: boolean;
  /** The loops around it, outermost first. */
  readonly loops: readonly SyntaxNode[];
}

type Taken = Pick<Read, "unit" | "format"> & Partial<Pick<Read, "isList">>;

const FUNCTION = /^(?:function_(?:definition|declaration)|method_(?:declaration|definition)|constructor_declaration)$/;
const LOOP = /^(?:(?:enhanced_)?for(?:_in)?_statement|for_range_loop|while_statement|do_statement)$/;
const COMPREHENSION = /_comprehension$|^generator_expression$/;
const STATEMENT = /statement$|declaration$/;
const CONVERSION = /%\*?\d*[lh]*(?:\[[^\]]*\]|[a-z])/g;
const READS_LINE = /^(?:(?:raw_)?input|read[lL]ine|nextLine|getline|f?gets(?:_s)?|question|prompt)$/;
const READS_REST =
  /^(?:read|readlines|read_text|readFile(?:Sync)?|readAllLines|readString|lines|loadtxt|genfromtxt|reader|createInterface)$/;
const STANDARD_INPUT = /^(?:scanf|gets|getchar|(?:raw_)?input|prompt)|\b(?:stdin|cin|System\.in|question)\b|\(0[,)]/;
/** Calls are followed into their functions, so a small program could make a very long walk. */
const MAX_STEPS = 200_000;
const MAX_CALL_DEPTH = 8;

const items = (count: number, separator = " "): string => `${Array<string>(count).fill("{}").join(separator)}\n`;
const fileOf = (node: SyntaxNode): SyntaxNode => (node.parent ? fileOf(node.parent) : node);

function scanned(format: string): Taken {
  const unit = /%(?:c|1[ds])/.test(format) ? "character" : /%\d*[s[]/.test(format) ? "token" : "number";
  const spaced = format.replace(/\\[nrt]|%\*c/g, " ").replace(CONVERSION, "{}");
  return { unit, format: `${spaced.replace(/\}\s*(?=\{)/g, "} ").trim()}\n` };
}

/** The simple statement that a node is in, or the head of a loop or branch without its body. */
function statementOf(node: SyntaxNode): SyntaxNode {
  const { parent } = node;
  if (!parent || !STATEMENT.test(parent.type)) return parent ? statementOf(parent) : node;
  return parent.children.some(({ field }) => field === "body" || field === "consequence") ? node : parent;
}

/** How a line is taken apart, in its own statement or in a later one that uses its variable. */
function line(call: SyntaxNode): Taken | null {
  const statement = statementOf(call);
  const filled = /^(?:std::)?(?:getline\s*\([^,]*,|f?gets(?:_s)?\s*\()\s*(\w+)/.exec(call.text)?.[1];
  // Such a read only skips the end of a line, or pauses.
  if (!filled && call.parent === statement && statement.type === "expression_statement") return null;
  const variable = filled ?? /(\w+)\s*=[^=]/.exec(statement.text.slice(0, 200))?.[1];
  const later = fileOf(call)
    .text.slice(call.start + call.text.length - fileOf(call).start)
    .slice(0, 300);
  const format = variable && new RegExp(`sscanf\\s*\\(\\s*${variable}\\s*,\\s*"([^"]*)"`).exec(later)?.[1];
  if (format) return scanned(format);
  const splitLater = new RegExp(
    `.*(?:\\b${variable}(?:\\.\\w+\\(\\))*\\.split\\(|(?:stream \\w+|Tokenizer)\\(${variable}\\)).*`,
  );
  const isSplit = /split\(|Tokenizer|eval\(/.test(statement.text);
  const use = isSplit ? statement.text : variable && splitLater.exec(later)?.[0];
  if (!use)
    return { unit: /\bint\(|parseInt|atoi|stoi/.test(statement.text) ? "number-line" : "line", format: items(1) };
  const separator = /split\(\s*["'/] ?([,;x*])/.exec(use)?.[1] ?? (use.includes("eval(") ? "," : " ");
  const targets = /^\s*(?:(?:const|let|var) )?[[(]?((?:[\w.]+\s*,\s*)+[\w.]+)[\])]?\s*=/.exec(use.slice(0, 200))?.[1];
  return { unit: "line", format: items(targets?.split(",").length ?? 2, separator), isList: !targets };
}

function takenBy(node: SyntaxNode, streams: ReadonlySet<string>): Taken | null {
  if (node.type === "binary_expression" && childOf(node, "operator")?.text === ">>") {
    const [stream, ...targets] = node.text.split(">>");
    return streams.has(stream!.replace("std::", "").trim()) ? { unit: "token", format: items(targets.length) } : null;
  }
  if (node.field === "right" && /^for_(?:statement|in_clause)$/.test(node.parent!.type)) {
    const source = node.text.replace(/^enumerate\((.*)\)$/, "$1");
    if (streams.has(source) || /^(?:sys\.stdin|open\(.*\))$/.test(source)) return { unit: "rest", format: "" };
  }
  const name = calledName(node) ?? "";
  if (/^f?scanf(?:_s)?$/.test(name)) {
    const format = nodesIn(node).find(isString);
    return format ? scanned(contentOf(format)) : null;
  }
  if (/^next(?:Int|Long|Short|Byte)?$/.test(name) && node.type === "method_invocation" && node.text.endsWith("()"))
    return { unit: name === "next" ? "token" : "number", format: items(1) };
  const isKept = node.parent?.type !== "expression_statement" || !node.text.endsWith("()");
  const isStreamGet = name === "get" && streams.has(node.text.split(".")[0]!);
  if (/^(?:getchar|f?getc|_?getche?)$/.test(name) || isStreamGet)
    return isKept ? { unit: "character", format: items(1) } : null;
  if (READS_LINE.test(name)) return line(node);
  return READS_REST.test(name) ? { unit: "rest", format: "" } : null;
}

function nameOf(definition: SyntaxNode): string | undefined {
  const name =
    childOf(definition, "name")?.text ?? /(\w+)\s*\(/.exec(childOf(definition, "declarator")?.text ?? "")?.[1];
  const owner = name === "__init__" || name === "constructor" ? enclosing(definition, /^class_de/) : null;
  return owner ? childOf(owner, "name")?.text : name;
}

/** One list for each place where the program may start. Branches are listed one after the other. */
export function readsOf(trees: readonly SyntaxNode[]): Read[][] {
  const code = trees.map(({ text }) => text).join("\n");
  const namesBy = (pattern: RegExp): string[] =>
    Array.from(code.matchAll(pattern), (match) => match.findLast(Boolean)!);
  const streams = new Set(["cin", ...namesBy(/\b(?:i?f|i)stream[ &]+(\w+)|\bas (\w+):|\b(\w+) *= *open\(/g)]);
  const files = new Set(namesBy(/\b(\w+) *= *new \w+\((?![^;]{0,80}System\.in)/g));
  /** Two methods may use one name, for the keyboard and for a file. */
  function isKeyboard(call: SyntaxNode): boolean {
    const name = /^\w*/.exec(call.text)![0];
    const made = new RegExp(`\\b${name} *= *new [^;]*`).exec(enclosing(call, FUNCTION)?.text ?? "")?.[0];
    return made?.includes("System.in") === true || (code.includes("System.in") && !files.has(name));
  }
  const definitions = trees.flatMap((tree) => nodesIn(tree)).filter(({ type }) => FUNCTION.test(type));
  const named = new Map(definitions.toReversed().map((definition) => [nameOf(definition), definition]));
  const isTyped = (node: SyntaxNode): boolean =>
    STANDARD_INPUT.test(node.text) || (node.type === "method_invocation" && isKeyboard(node));

  let steps = 0;
  /** A second call of a function that reads in a loop is for another maze. */
  const finished = new Set<SyntaxNode>();
  function follow(callee: SyntaxNode, loops: readonly SyntaxNode[], calls: readonly SyntaxNode[]): Read[] {
    const reads = finished.has(callee) ? [] : walk(callee, loops, [...calls, callee]);
    if (reads.some((read) => read.loops.slice(loops.length).some(({ type }) => type.includes("for"))))
      finished.add(callee);
    return reads;
  }
  function walk(node: SyntaxNode, loops: readonly SyntaxNode[], calls: readonly SyntaxNode[]): Read[] {
    if (++steps > MAX_STEPS) return [];
    const name = calledName(node) ?? (node.type === "declaration" ? childOf(node, "type")?.text : undefined);
    const callee = name === undefined ? undefined : named.get(name);
    const follows = callee && !calls.includes(callee) && calls.length < MAX_CALL_DEPTH;
    const taken = follows ? null : takenBy(node, streams);
    const clauses = COMPREHENSION.test(node.type) ? node.children.filter(({ type }) => type === "for_in_clause") : [];
    const inside = LOOP.test(node.type) ? [...loops, node] : [...loops, ...clauses];
    // What a Python loop runs over is worked out once, before it.
    const loopsAround = (child: SyntaxNode) => (child.field === "right" || clauses.includes(child) ? loops : inside);
    const below = taken?.unit === "token" ? [] : node.children.filter(({ type }) => !FUNCTION.test(type));
    return [
      ...below.flatMap((child) => walk(child, loopsAround(child), calls)),
      ...(taken ? [{ isList: false, ...taken, isTyped: isTyped(node), loops }] : []),
      ...(follows ? follow(callee, loops, calls) : []),
    ];
  }
  const from = (starts: readonly SyntaxNode[]): Read[][] =>
    starts.map((start) => walk(start, [], [start])).filter((reads) => reads.length > 0);
  const found = from([...trees, ...definitions.filter((definition) => nameOf(definition) === "main")]);
  return found.length > 0 ? found : from(definitions);
}
