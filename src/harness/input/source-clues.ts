// All that a submission's source says about its input.
import type { SourceFile } from "../../model/program.ts";
import { groupBy } from "../../util/group-by.ts";
import type { Outline, Size, Slot } from "./outline.ts";
import { readsOf } from "./reads.ts";
import { checksBounds, firstEndRead, locatedSymbols, takesItemsAfterCells } from "./source-intent.ts";
import { type Evaluate, sourceOutlines, typedSlots } from "./source-outlines.ts";
import { calledName, contentOf, enclosing, isString, nodesIn, type SyntaxNode, treesOf } from "./source-tree.ts";

export interface SourceClues {
  /** False for a language that we have no grammar for. */
  readonly isParsed: boolean;
  readonly outlines: readonly Outline[];
  /** Some input is taken all at once, so the outlines may lack items. */
  readonly readsAtOnce: boolean;
  readonly readsFile: boolean;
  /** Four values or more are taken from a list in one statement, as ends are. */
  readonly unpacksFour: boolean;
  readonly takesItemsAfterCells: boolean;
  readonly checksBounds: boolean;
  /** The symbols whose place in the grid it looks up. */
  readonly located: readonly string[];
  readonly firstEnd: "entry" | "exit" | undefined;
  readonly typed: readonly Slot[];
  /** What cells may be compared with, in the order of the text. */
  readonly symbols: readonly string[];
  /** The values that a typed item is compared with, if there are several, as for a menu. */
  readonly choices: readonly string[];
  readonly sizes: readonly Size[];
  readonly inputFiles: readonly string[];
  readonly outputFiles: readonly string[];
  readonly takesArgument: boolean;
  /** Its string literals, among which are its prompts and menus. */
  readonly strings: readonly string[];
}

const FILE_NAME = /^[^\s%{}<>|*?][^%{}<>|*?\n]{0,200}\.(?:txt|in|out|dat|data|map|maze|csv|log|ans|lab)$/i;
const OPENS = /^(?:f?open(?:_s)?|freopen|File|FileReader|FileInputStream|Path|readFileSync|loadtxt)$/;
const WRITES = /ofstream|ios(?:_base)?::(?:out|app)|["'][wa][bt+]*["']|Writer|OutputStream|PrintStream|write|savetxt/;
const COMPARES = /^(?:[!=]==?|in|not in)$/;
const SEARCHES = /^(?:equals|index|indexOf|find|includes|contains|count|strchr)$/;
const SIDES = { min: 3, max: 60 };

/** The first number that each name is given, which is enough for a guess that a run will test. */
function evaluatorFor(code: string): Evaluate {
  const values = new Map<string, string>();
  const note = (name: string, value: string): unknown => values.has(name) || values.set(name, value);
  for (const [, a, b, first, second] of code.matchAll(/\b(\w+), *(\w+) *= *(\d+), *(\d+)/g)) {
    note(a!, first!);
    note(b!, second!);
  }
  const definitions =
    /#define +(\w+) +\(?(\w+(?: *[+-] *\w+)?)|\b(\w+) *= *(?=(?:\w+ *= *)?([1-9]\d*|[A-Z]\w*) *[;,\r\n#])/g;
  for (const [, macro, body, name, value] of code.matchAll(definitions)) note((macro ?? name)!, (body ?? value)!);
  const evaluate = (expression: string, depth: number): number =>
    expression.split(/(?=[+-])/).reduce((sum, term) => {
      const word = /(\w+)[\s)]*$/.exec(term)?.[1] ?? "";
      const defined = depth < 3 ? values.get(word) : undefined;
      const value = /^\d+$/.test(word) ? Number(word) : defined ? evaluate(defined, depth + 1) : Number.NaN;
      return term.startsWith("-") ? sum - value : sum + value;
    }, 0);
  return (expression) => evaluate(expression, 0);
}

function symbolsIn(nodes: readonly SyntaxNode[], evaluate: Evaluate): string[] {
  const isCompared = ({ parent }: SyntaxNode): boolean =>
    !!parent &&
    !/\binput\(|\.next/.test(parent.text.slice(0, 80)) &&
    (parent.children.some(({ field, text }) => field?.startsWith("operator") && COMPARES.test(text)) ||
      /^(?:case_statement|switch_label|switch_case)$/.test(parent.type) ||
      (parent.type.startsWith("argument") && SEARCHES.test(calledName(parent.parent!) ?? "")));
  const characterOf = (node: SyntaxNode): string[] => {
    if (node.type === "preproc_arg") return /^'(.)'/.exec(node.text)?.slice(1) ?? [];
    return isString(node) && /^.$/u.test(contentOf(node)) ? [contentOf(node)] : [];
  };
  const compared = nodes.filter(isCompared).flatMap((node) => {
    if (isString(node))
      return /^\S{2,3}$/.test(contentOf(node)) && / in /.test(node.parent!.text)
        ? Array.from(contentOf(node))
        : characterOf(node);
    const isBesideCell = node.parent!.children.some(
      (other) => other !== node && /\]$|^(?:cell|ch?|v|val|value)$/.test(other.text),
    );
    const value = isBesideCell && /^-?[\w.]+$/.test(node.text) ? evaluate(node.text) : Number.NaN;
    return value >= -1 && value <= 9 ? [String(value)] : [];
  });
  // A symbol may be given a name, or be passed to a function that looks for it.
  const isSeparator = (node: SyntaxNode): boolean =>
    /print|cout|put|split|join|strip|open|write|log/.test(enclosing(node, /statement$/)?.text.slice(0, 80) ?? "");
  const others = nodes.filter((node) => characterOf(node).length > 0 && !isSeparator(node)).flatMap(characterOf);
  return [...new Set([...compared, ...others])].filter((symbol) => !/^[,\\{}\t]$/.test(symbol));
}

function choicesIn(nodes: readonly SyntaxNode[], code: string): string[] {
  const reads =
    /\b(\w+) *= *[\w.(]{0,30}(?:input|next\w*|getch\w*)\(|cin *>> *(\w+) *;|scanf(?:_s)?\("[ %dc]+", *&(\w+) *\)/g;
  const typed = new Set(Array.from(code.matchAll(reads), (match) => match.findLast(Boolean)!));
  const tests = nodes.flatMap((node): { name: string; value: string }[] => {
    const head = node.text.slice(0, 60);
    if (/^(?:binary_expression|comparison_operator)$/.test(node.type)) {
      const [, name, value] = /^(\w+) *===? *["']?(\w)["']?$/.exec(head) ?? [];
      return name && value ? [{ name, value }] : [];
    }
    const [, name] = (node.type.startsWith("switch_") && /^switch *\( *(\w+) *\)/.exec(head)) || [];
    return name
      ? Array.from(node.text.matchAll(/case +["']?(\w)["']? *[:-]/g), ([, value]) => ({ name, value: value! }))
      : [];
  });
  const byName = groupBy(
    tests.filter(({ name }) => typed.has(name)),
    ({ name }) => name,
  );
  const menus = [...byName.values()].map((some) => [...new Set(some.map(({ value }) => value))]);
  return [...new Set(menus.filter((values) => values.length > 1).flat())];
}

/** Numbers that could be sides, alone or with the next such number. */
function sizesIn(nodes: readonly SyntaxNode[]): Size[] {
  const numbers = nodes.filter(({ text, children }) => children.length === 0 && /^\d+\s*$/.test(text));
  const sides = [...new Set(numbers.map(({ text }) => Number(text)))].filter(
    (side) => side > SIDES.min && side <= SIDES.max,
  );
  return sides.flatMap((rows, at) =>
    [rows, ...sides.slice(at + 1, at + 2), ...sides.slice(Math.max(0, at - 1), at)].map((columns) => ({
      rows,
      columns,
    })),
  );
}

function namesFile(node: SyntaxNode): boolean {
  const isOpened = node.parent!.children[0] === node && OPENS.test(calledName(node.parent!.parent ?? node) ?? "");
  const name = contentOf(node);
  if (/^(?:comparison_operator|binary_expression)$/.test(node.parent!.type) && node.parent!.text.includes("=="))
    return false;
  return FILE_NAME.test(name) || (isOpened && /^(?!\/dev\/)[\p{L}\w./\\-]+$/u.test(name));
}

export async function sourceCluesOf(files: readonly SourceFile[]): Promise<SourceClues> {
  const trees = await treesOf(files);
  const nodes = trees.flatMap((tree) => nodesIn(tree));
  const code = trees.map(({ text }) => text).join("\n");
  const evaluate = evaluatorFor(code);
  const starts = readsOf(trees);
  const bounds = Array.from(code.matchAll(/(?:[^<]<|>=|range\() *([A-Za-z_]\w*)/g), ([, name]) =>
    evaluate(name!),
  ).filter((bound) => bound > SIDES.min && bound <= SIDES.max);
  const strings = nodes.filter(isString);
  const macros = Array.from(code.matchAll(/#define +\w+ +"(.*?)"/g), ([, name]) => name!);
  const isWritten = (node: SyntaxNode): boolean =>
    WRITES.test(node.parent!.parent?.text.slice(0, 300) ?? "") ||
    /(?:^|[^a-z])(?:out|result|answer|solution)/i.test(contentOf(node));
  const named = strings.filter(namesFile);
  return {
    isParsed: trees.length > 0,
    outlines: starts.flatMap((reads) => sourceOutlines(reads, evaluate, bounds)),
    readsAtOnce: starts.flat().some(({ unit }) => unit === "rest"),
    readsFile: starts.flat().some(({ isTyped }) => !isTyped) || /freopen|stdin *= *open|setIn\(/.test(code),
    unpacksFour: nodes.some(
      ({ type, children, parent }) =>
        /^(?:pattern_list|array_pattern)$/.test(type) &&
        children.length >= 4 &&
        /\b(?:int|Number|parseInt|split|slice|splice|next)\b|\[[^\]]*:[^\]]*\]/.test(
          parent!.children.at(-1)!.text.slice(0, 200),
        ),
    ),
    takesItemsAfterCells: takesItemsAfterCells(nodes, code),
    checksBounds: checksBounds(nodes),
    located: locatedSymbols(nodes, code),
    firstEnd: firstEndRead(nodes),
    typed: starts.flatMap(typedSlots),
    symbols: symbolsIn(nodes, evaluate),
    choices: choicesIn(nodes, code),
    sizes: sizesIn(nodes),
    inputFiles: [
      ...new Set([
        ...named.filter((node) => !isWritten(node)).map(contentOf),
        ...macros.filter((name) => FILE_NAME.test(name)),
      ]),
    ],
    outputFiles: [...new Set(named.filter(isWritten).map(contentOf))],
    takesArgument: /\bargv\s*\[\s*[^\]\s]|\bargs\s*\[\s*0|argparse|argv\.slice|fileinput/.test(code),
    strings: strings.map(contentOf),
  };
}
