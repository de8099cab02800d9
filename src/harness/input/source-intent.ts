// What a source sets out to do with its input. A run cannot show that when the program then does it wrongly.
import { calledName, childOf, contentOf, enclosing, isString, nodesIn, type SyntaxNode } from "./source-tree.ts";

const LOOP =
  /^(?:(?:enhanced_)?for(?:_in)?_statement|for_range_loop|while_statement|do_statement)$|_comprehension$|^generator_expression$/;
const FUNCTION = /function|method_de|lambda/;
const ASSIGNMENT = /^(?:assignment(?:_expression)?|(?:variable|init)_declarator)$/;
const READS = /scanf|\bcin\b|input\(|\.next\w*\(|read[lL]ine|\bin\w* *>>/;
const READS_ALL = /\.read(?:lines|_text)?\(|readFileSync|\(sys\.stdin\)|in sys\.stdin/;

const namesIn = (text: string): string[] => text.match(/[A-Za-z_]\w*/g) ?? [];
const headOf = (loop: SyntaxNode): string =>
  loop.children
    .filter(({ field, type }) => field !== "body" && type !== "if_clause")
    .map(({ text }) => text.slice(0, 200))
    .join(";");

function loopsAround(node: SyntaxNode): SyntaxNode[] {
  const loop = enclosing(node, LOOP);
  return loop ? [loop, ...loopsAround(loop)] : [];
}

/** The variables that count the rounds of the loops around a node. */
function countersAround(node: SyntaxNode): string[] {
  return loopsAround(node).flatMap((loop) => {
    const head = headOf(loop);
    const counted = /;.*\b(?:range|enumerate)\(/.test(head) ? childOf(loop, "left")?.text : undefined;
    const stepped = head.match(/\w+(?=\+\+|--| *\+= *1| in range)|(?<=\+\+|--)\w+/g) ?? [];
    return [...namesIn(counted ?? ""), ...stepped];
  });
}

/** Each `a < b` in a node, as its two sides. A chain, as in Python, gives several. */
function inequalitiesIn({ type, children }: SyntaxNode): [string, string][] {
  if (!/^(?:binary_expression|comparison_operator)$/.test(type)) return [];
  return children.flatMap(({ text }, at): [string, string][] =>
    /^[<>]=?$/.test(text) && at > 0 && children[at + 1] ? [[children[at - 1]!.text, children[at + 1]!.text]] : [],
  );
}

/** Whether the search compares a position with the maze's size. Checks of typed values and of counters do not count. */
export function checksBounds(nodes: readonly SyntaxNode[]): boolean {
  const reads = nodes.filter(
    ({ type, text }) => /^(?:expression_statement|\w*declaration)$/.test(type) && text.length < 300 && READS.test(text),
  );
  const typed = new Set(reads.flatMap(({ text }) => namesIn(text.replace(/\[[^\]]*\]|"[^"]*"/g, ""))));
  const sizes = new Set(
    reads
      .flatMap((read) => [read.text.match(/range\(.*?\)/)?.[0] ?? "", ...loopsAround(read).map(headOf)])
      .flatMap((head) => head.match(/(?<=<=? *|range\((?:\w+, *)?)[A-Za-z_]\w*/g) ?? []),
  );
  const plain = (text: string): string => text.slice(0, 80).replace(/\s|[+-] *\d+$/g, "");
  const isPosition = (text: string, node: SyntaxNode): boolean => {
    const [name] = namesIn(text);
    const isSet = (other: SyntaxNode): boolean => other.text === name && /param/.test(other.parent!.type);
    const scope = enclosing(node, FUNCTION);
    // A parameter may share its name with a value that is typed elsewhere.
    const isOwn = !!name && (!typed.has(name) || (!!scope && !READS.test(scope.text) && nodesIn(scope).some(isSet)));
    return isOwn && !sizes.has(name) && !countersAround(node).includes(name);
  };
  return nodes.some((node) =>
    inequalitiesIn(node).some((sides) => {
      const statement = enclosing(node, /statement$|declaration$/);
      if (!statement || (LOOP.test(statement.type) && enclosing(node, /^(?:if_clause|\w+statement)$/) === statement))
        return false;
      const condition = childOf(statement, "condition") ?? statement;
      const all = nodesIn(condition).flatMap(inequalitiesIn);
      // The size may go by another name here, but then two positions are also kept from going below 0.
      const floored = all.filter((pair) => pair.some((side) => /^(?:0|-1)$/.test(side))).flat();
      return [sides, sides.toReversed()].some(([position = "", limit = ""]) => {
        const isRange = floored.length >= 4 && floored.includes(position) && /[A-Za-z]/.test(limit);
        return (sizes.has(plain(limit)) || isRange) && isPosition(position, node);
      });
    }),
  );
}

/** The symbols whose place in the grid the program looks up, and which it never puts there itself. */
export function locatedSymbols(nodes: readonly SyntaxNode[], code: string): string[] {
  const constants = new Map(
    Array.from(code.matchAll(/\b([A-Z]\w+)(?: *= *| +)["']?([^\s"';])["']?(?=[\s;,])/g), ([, name, value]) => [
      name,
      value,
    ]),
  );
  const symbolOf = (node: SyntaxNode): string[] => {
    const symbol = isString(node) ? contentOf(node) : /^\d$/.test(node.text) ? node.text : constants.get(node.text);
    return symbol?.length === 1 ? [symbol] : [];
  };
  const notesPlace = (test: SyntaxNode): boolean => {
    const branch = enclosing(test, /^(?:if_clause|\w+statement)$/);
    const then =
      branch?.type === "if_clause" ? childOf(branch.parent!, "body") : branch && childOf(branch, "consequence");
    const action = then?.text.slice(0, 200).replace(/(?<=[\w\]])\[[^\]]*\]/g, "") ?? "";
    return (
      !/print|cout|put|write|log/.test(action) && countersAround(test).some((name) => namesIn(action).includes(name))
    );
  };
  const sought = nodes.flatMap((node) => {
    if (/^(?:index|strchr$|find|locate)/.test(calledName(node) ?? ""))
      return childOf(node, "arguments")?.children.slice(-1).flatMap(symbolOf) ?? [];
    return node.children.some(({ text }) => /^===?$/.test(text)) && notesPlace(node)
      ? node.children.flatMap(symbolOf)
      : [];
  });
  const stored = nodes
    .filter(({ type, children }) => ASSIGNMENT.test(type) && children[0]!.text.endsWith("]"))
    .flatMap(({ children }) => symbolOf(children.at(-1)!));
  return [...new Set(sought)].filter((symbol) => !stored.includes(symbol));
}

/** For a program that takes all its input as one list: whether it takes items from beyond the cells. */
export function takesItemsAfterCells(nodes: readonly SyntaxNode[], code: string): boolean {
  const lists = new Set<string>();
  for (const { children } of nodes.filter(({ type }) => ASSIGNMENT.test(type))) {
    const value = children.at(-1)!.text.slice(0, 300);
    const isSplit = /split/.test(value) && namesIn(value.replace(/\w+\[/g, "")).some((name) => lists.has(name));
    if (READS_ALL.test(value) || isSplit) lists.add(children[0]!.text);
  }
  const takes = nodes.flatMap((node) => {
    if (!/^(?:subscript(?:_expression)?|call(?:_expression)?)$/.test(node.type)) return [];
    const [, list = "", from = "", to = ""] =
      /^(\w+)(?:\[|\.(?:sp?lice|shift|pop|at)\()([^:,\]]*)[:,]?([^\]]*)[\])]$/.exec(node.text.slice(0, 200)) ?? [];
    // A list that is indexed twice is the grid itself.
    const isGrid = lists.has(list) && new RegExp(`\\b${list}\\[[^\\]]*\\]\\[`).test(code);
    return lists.has(list) && !isGrid ? [{ node, from, to, depth: loopsAround(node).length }] : [];
  });
  const deepest = Math.max(...takes.map(({ depth }) => depth));
  const hasLoop = takes.some(({ depth }) => depth < deepest);
  const cells = takes.find(({ depth, from, to }) => (hasLoop ? depth === deepest : /[A-Za-z]/.test(from + to)));
  return takes.some(({ node, from, depth }) => {
    if (!enclosing(node, ASSIGNMENT)) return false;
    if (/^-[2-4]$/.test(from)) return true;
    const follows =
      !!cells && node.start > cells.node.start && enclosing(node, FUNCTION) === enclosing(cells.node, FUNCTION);
    const isNext = /\.(?:splice|shift|pop)\(/.test(node.text) || /[A-Za-z-]/.test(from);
    return follows && isNext && (depth < deepest || deepest === 0);
  });
}

const ENTRY = /start|entr|begin|source|入口|起点|\b(?:s_?[rcxyij]|src\w*)\b/i;
const EXIT = /exit(?! *\()|\bend(?!l)|goal|dest|target|finish|出口|终点|\b[egt]_?[rcxyij]\b/i;

/** Which end the names in its reads, or the prompts just before them, put first. Undefined if they do not tell. */
export function firstEndRead(nodes: readonly SyntaxNode[]): "entry" | "exit" | undefined {
  const asked = nodes
    .filter(({ type, text }) => /^(?:expression_statement|\w*declaration)$/.test(type) && READS.test(text))
    .filter(({ children }) => !children.some(({ field }) => field === "body"))
    .map((read) => {
      const before = read.parent!.children[read.parent!.children.indexOf(read) - 1]?.text ?? "";
      const prompt = /^(?:print|puts|(?:std::)?cout|System\.out)/.test(before) ? before : "";
      // A prompt that names both ends leaves the order to the names.
      return `${ENTRY.test(prompt) && EXIT.test(prompt) ? "" : prompt} ${read.text}`;
    })
    .join("\n");
  const [entry, exit] = [asked.search(ENTRY), asked.search(EXIT)];
  return entry < 0 || exit < 0 ? undefined : entry < exit ? "entry" : "exit";
}
