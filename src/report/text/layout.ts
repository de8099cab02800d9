// What Markdown and the terminal lay out alike.
import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../../util/printable.ts";
import type { Block, Chart, Code } from "../content/blocks.ts";
import { decimal } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";

export function oneLine(text: string): string {
  return printable(text).replace(/[\t\n]+/g, " ");
}

/** In columns of a terminal, where a Chinese character takes two. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += eastAsianWidth(character.codePointAt(0)!);
  return width;
}

export function padTo(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function codeLines({ lines, firstLine, markedLine }: Code): string[] {
  if (firstLine === undefined) return lines.map(printable);
  const digits = String(firstLine + lines.length - 1).length;
  return lines.map((line, index) => {
    const number = firstLine + index;
    return `${number === markedLine ? ">" : " "} ${String(number).padStart(digits)} | ${printable(line)}`;
  });
}

export function chartAsTable({ title, sizes, series }: Chart, words: Words): Block {
  return {
    kind: "table",
    columns: [title, ...sizes.map((size) => `${size}×${size}`)],
    rows: series.map(({ role, values }) => [
      words.report.benchmark[role],
      ...values.map((value) => (value === null ? "-" : decimal(value))),
    ]),
  };
}
