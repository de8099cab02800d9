// Splits a maze file into its keys and its grid. The grid is kept from the YAML parser, which is slow on a large
// one and refuses a paste that is indented with tabs, unevenly or not at all.
import { type NumberedLine, splitHeading, splitRows } from "./pasted-grid.ts";
import { mistakeAt } from "./text-file.ts";
import { parseYamlFile, type YamlFile } from "./yaml-file.ts";

export interface MazeText {
  readonly keys: YamlFile;
  readonly rows: readonly NumberedLine[];
  /** For a plain grid: its lines with any line of sizes still on top. */
  readonly plain?: readonly NumberedLine[];
}

const MAX_LINES = 100_000;
const MAX_YAML_CHARACTERS = 500_000;
/** What a Chinese input method or a word processor types in place of ASCII. */
const FULL_WIDTH = /[\u00a0\u3000\uff01-\uff5e]/g;
const TIGHT_COLON = /^ *[a-z]+:(?=\S)/;
const FENCE = /^```\w*/;
const GRID_KEY = /(?:^|[{,])[ \t]*["']?grid["']?[ \t]*:/im;
const GRID_BLOCK = /^(\s*)grid\s*:\s*(?:([|>])[-+\d]*\s*)?(?:#.*)?$/;
const KEY = /^\s*[A-Za-z]+\s*:/;
const KEY_WITH_VALUE = /^\s*(?!maze\b|title\b)[a-z]+\s*:\s*\S|^\s*(entry|exit|wall|moves|goal)\s*:/i;
const MENTIONS_ENDPOINTS = /(entry|exit|start|end|入口|出口|起点|终点)\W*\d+\W+\d/i;

/** The other lines are left blank, so that line numbers hold. */
function parseKeys(lines: readonly NumberedLine[], isKey: (line: NumberedLine) => boolean, file: string): YamlFile {
  const text = lines.map((line) => (isKey(line) ? line.text : "")).join("\n");
  if (text.length - lines.length <= MAX_YAML_CHARACTERS) return parseYamlFile(text, file, "failsafe");
  throw mistakeAt(file, 1, (words) => words.config.tooMuchYaml);
}

function plainGrid(lines: readonly NumberedLine[], file: string): MazeText {
  const isKey = ({ text }: NumberedLine): boolean => KEY_WITH_VALUE.test(text);
  const plain = splitRows(lines.filter((line) => !isKey(line)));
  const { heading, grid } = splitHeading(plain);
  const unread = heading.find(({ text }) => MENTIONS_ENDPOINTS.test(text));
  if (unread) throw mistakeAt(file, unread.line, (words) => words.config.endpointsInTitle);
  return { keys: parseKeys(lines, isKey, file), rows: grid, plain };
}

/** A grid written as a YAML string, or as a list of strings or of lists. */
function gridValue(lines: readonly NumberedLine[], file: string): MazeText {
  const keys = parseKeys(lines, () => true, file);
  const { grid = [] } = keys.data;
  const items: unknown[] = Array.isArray(grid) ? grid : typeof grid === "string" ? grid.split("\n") : [];
  const rows = items.map((item, row) => ({ line: keys.lineOf(["grid", row]), text: [item].flat().join("") }));
  return { keys, rows: splitRows(rows) };
}

export function splitMazeText(typed: string, file: string): MazeText {
  if (typed.split("\n", MAX_LINES + 1).length > MAX_LINES) {
    throw mistakeAt(file, MAX_LINES, (words) => words.config.tooManyLines(MAX_LINES));
  }
  const text = typed.replace(/^\ufeff/, "").replace(FULL_WIDTH, (symbol) => symbol.normalize("NFKC"));
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: index + 1, text: line.replace(FENCE, "").replace(TIGHT_COLON, "$& ") }));
  if (!GRID_KEY.test(text)) return plainGrid(lines, file);

  const keyLine = lines.find((line) => GRID_BLOCK.test(line.text));
  if (!keyLine) return gridValue(lines, file);
  const [, keyIndent = "", blockSign] = GRID_BLOCK.exec(keyLine.text)!;
  const below = lines.slice(keyLine.line).filter((line) => /\S/.test(line.text));
  if (!blockSign && /^\s*(- |\[)/.test(below[0]?.text ?? "")) return gridValue(lines, file);

  const isIndented = (line: NumberedLine): boolean => line.text.search(/\S/) > keyIndent.length;
  const endsGrid = (line: NumberedLine): boolean =>
    KEY.test(line.text) ||
    (!isIndented(line) && (isIndented(below[0]!) ? /^\s*(#|---|\.\.\.)/ : /^#.*\p{L}{2}/u).test(line.text));
  const end = below.find(endsGrid)?.line ?? Infinity;
  const keys = parseKeys(lines, ({ line }) => line < keyLine.line || line >= end, file);
  return { keys, rows: splitRows(below.filter(({ line }) => line < end)) };
}
