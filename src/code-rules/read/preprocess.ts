// Enough of the C preprocessor to tell which lines are compiled. Every line keeps its number.
import { type Source, withText } from "../../languages/source/sources.ts";

interface Macro {
  readonly parameters?: readonly string[];
  readonly body: string;
}

const DIRECTIVE = /^[ \t]*#[ \t]*(\w*)((?:.*\\\n)*.*)/gm;
const PREDEFINED = ["__linux__", "__unix__", "__GNUC__"];
const WORD = /[\p{L}\w]+/gu;
const MAX_MACRO_LENGTH = 2000;
const MAX_GROWTH = 1 << 20;

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** Undefined for a condition that is more than names and numbers joined by `!`, `&&` and `||`. */
function holds(condition: string, macros: ReadonlyMap<string, Macro>): boolean | undefined {
  const term = (text: string): boolean | undefined => {
    const [, not, defined, name] = /^\s*(!?)\s*(defined\b)?[\s(]*(\w+)[\s)]*$/.exec(text) ?? [];
    if (name === undefined) return undefined;
    const value = defined ? Number(macros.has(name)) : Number(/^\d/.test(name) ? name : (macros.get(name)?.body ?? 0));
    return Number.isNaN(value) ? undefined : (value !== 0) !== (not === "!");
  };
  const terms = condition.split("||").map((part) => part.split("&&").map(term));
  return terms.flat().includes(undefined) ? undefined : terms.some((all) => all.every(Boolean));
}

/** Replaces the macros in the code, one level deep. */
function expanded(code: string, macros: ReadonlyMap<string, Macro>): string {
  let [result, copied] = ["", 0];
  for (const { 0: word, index } of code.matchAll(WORD)) {
    const macro = macros.get(word);
    if (!macro || index < copied || result.length > code.length + MAX_GROWTH) continue;
    let [end, body] = [index + word.length, macro.body];
    if (macro.parameters) {
      const list = /^\s*\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/.exec(code.slice(end, end + MAX_MACRO_LENGTH));
      if (!list) continue;
      const args = list[1]!.replaceAll("\n", " ").split(/,(?![^()]*\))/);
      body = body.replace(WORD, (name) => args[macro.parameters!.indexOf(name)] ?? name);
      body += list[0].replace(/[^\n]/g, "");
      end += list[0].length;
    }
    result += `${code.slice(copied, index)}${body}`;
    copied = end;
  }
  return result + code.slice(copied);
}

/** The sources with no comments, directives or lines that are left out. A branch that we cannot decide is left out. */
export function preprocess(sources: readonly Source[]): Source[] {
  const macros = new Map<string, Macro>(PREDEFINED.map((name) => [name, { body: "1" }]));
  if (!sources[0]!.path.endsWith(".c")) macros.set("__cplusplus", { body: "1" });
  const done = new Map<Source, string>();

  function process(source: Source): void {
    if (done.has(source)) return;
    done.set(source, "");
    const branches: { isOn: boolean; isSettled: boolean }[] = [];
    const isOn = (): boolean => branches.every((branch) => branch.isOn);
    const kept = (part: string): string => (isOn() ? expanded(expanded(part, macros), macros) : blank(part));
    // `code` has every literal in double quotes, but an overload may depend on which are characters.
    const code = source.code.replace(/" {1,4}"/g, (literal, at: number) =>
      source.text[at] === "'" ? "' '".padEnd(literal.length) : literal,
    );
    let [text, copied] = ["", 0];
    for (const { 0: whole, 1: directive, 2: rest = "", index } of code.matchAll(DIRECTIVE)) {
      text += kept(code.slice(copied, index)) + blank(whole);
      copied = index + whole.length;
      const operand = rest.replaceAll("\\\n", " ").trim();
      if (directive!.startsWith("if")) branches.push({ isOn: false, isSettled: false });
      const branch = branches.at(-1);
      const condition = {
        if: operand,
        elif: operand,
        ifdef: `defined ${operand}`,
        ifndef: `!defined ${operand}`,
        else: "1",
      }[directive!];
      if (branch && condition !== undefined) {
        const value = holds(condition, macros);
        branch.isOn = !branch.isSettled && value === true;
        branch.isSettled ||= value !== false;
      } else if (directive === "endif") branches.pop();
      else if (!isOn()) continue;
      else if (directive === "undef") macros.delete(operand);
      else if (directive === "define" && operand.length < MAX_MACRO_LENGTH) {
        const [, name = "", list, body = ""] = /^(\w+)(?:\(([^)]*)\))?(.*)/.exec(operand) ?? [];
        macros.set(name, { parameters: list?.split(",").map((each) => each.trim()), body: body.trim() });
      } else if (directive === "include") {
        const name = /([^"<>/\\]+)[">]/.exec(source.text.slice(index, copied).replace(/^[^"<]*./, ""))?.[1];
        const header = sources.find(({ path }) => `/${path}`.toLowerCase().endsWith(`/${name?.toLowerCase()}`));
        if (header) process(header);
      }
    }
    done.set(source, text + kept(code.slice(copied)));
  }

  for (const source of sources) process(source);
  return sources.map((source) => withText(source, done.get(source)!));
}
