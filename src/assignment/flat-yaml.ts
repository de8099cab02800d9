// Loading the YAML library takes as long as starting Node, and `grade check` nearly always needs only a few lines
// such as `entry: [0, 0]`. Those are read here. Anything else, and every mistake, goes to the library.
import { parseYamlFile, type YamlFile } from "./yaml-file.ts";

const SCALAR = String.raw`(?:\w[\w-]*|"[ !#-+\--9;-[\]-~]*")`;
const listOf = (item: string): string => `${item}(?:, +${item})*`;
const VALUE = String.raw`${SCALAR}|\[ *${listOf(SCALAR)} *\]|\{ *${listOf(`[a-z]+: +${SCALAR}`)} *\}`;
const PAIR = new RegExp(`^([a-z]+): +(${VALUE})(?: +#.*| *)$`);
const NOTHING = /^ *(#.*)?$/;

/** Null if a key is given twice. */
function recordOf(pairs: readonly (readonly [string, unknown])[]): YamlFile["data"] | null {
  const record = Object.fromEntries(pairs);
  return Object.keys(record).length === pairs.length ? record : null;
}

function valueOf(text: string): unknown {
  if (/^\w/.test(text)) return text;
  const inside = text.slice(1, -1);
  if (text.startsWith('"')) return inside;
  const items = inside.split(",").map((item) => item.trim());
  if (text.startsWith("[")) return items.map(valueOf);
  return recordOf(items.map((item) => item.split(/: +/)).map(([key, value]) => [key!, valueOf(value!)]));
}

/** What the library would make of the lines, with every value left as text; null unless they are all simple. */
export function flatData(lines: readonly string[]): YamlFile["data"] | null {
  const pairs: [string, unknown][] = [];
  for (const line of lines) {
    if (NOTHING.test(line)) continue;
    const [, key, text] = PAIR.exec(line) ?? [];
    const value = text === undefined ? null : valueOf(text);
    if (value === null) return null;
    pairs.push([key!, value]);
  }
  return recordOf(pairs);
}

/** Every value is the text that was typed. Only the keys on `lines` are sure to be read. */
export function parseQuickly(text: string, file: string, lines: readonly string[] = text.split("\n")): YamlFile {
  const full = (): YamlFile => parseYamlFile(text, file, "failsafe");
  const data = flatData(lines);
  if (!data) return full();
  return { data, lineOf: (path) => full().lineOf(path), mistake: (path, problem) => full().mistake(path, problem) };
}
