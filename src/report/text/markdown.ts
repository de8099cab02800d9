import type { Block } from "../content/blocks.ts";
import type { Words } from "../../words/words.ts";
import { chartAsTable, codeLines, oneLine } from "./layout.ts";
import { drawPicture } from "./maze-text.ts";

/** Inline markup, the starts of GitHub's bare links, and what opens a list or a rule at the start of a line. */
const MARKUP = /[\\`*_[\]<>|&~#$@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d{1,9})[.)](?= |$)/gi;

function escaped(text: string): string {
  return oneLine(text).trim().replace(MARKUP, "\\$&");
}

function fenced(title: string, lines: readonly string[]): string {
  const content = lines.join("\n");
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${escaped(title)}\n\n${fence}text\n${content}\n${fence}`;
}

function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escaped).join(" | ")} |`;
  return [line(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(line)].join("\n");
}

function markdownOf(block: Block, words: Words, level: number): string {
  const all = (blocks: readonly Block[], depth: number): string =>
    blocks.map((inner) => markdownOf(inner, words, depth)).join("\n\n");
  switch (block.kind) {
    case "text":
      return escaped(block.text);
    case "callout":
      return `**${escaped(block.title)}**\n\n${escaped(block.hint)}`.trimEnd();
    case "list":
      return block.items.map((item) => `- ${escaped(item)}`).join("\n");
    case "links":
      return block.links.map(({ text }) => `- ${escaped(text)}`).join("\n");
    case "code":
      return fenced(block.title, codeLines(block));
    case "table":
      return table(block.columns, block.rows);
    case "cases":
      return table(
        words.report.caseColumns,
        block.cases.map(({ name, result, points }) => [name, result, points]),
      );
    case "chart":
      return markdownOf(chartAsTable(block, words), words, level);
    case "picture": {
      const { drawings, legend } = drawPicture(block.picture, words);
      const last = drawings.length - 1;
      return drawings
        .map(({ title, lines }, at) => fenced(title, at < last ? lines : [...lines, "", legend]))
        .join("\n\n");
    }
    case "columns":
      return all(block.columns.flat(), level);
    case "section": {
      const title = block.aside ? `${block.title} · ${block.aside}` : block.title;
      return `${"#".repeat(level)} ${escaped(title)}\n\n${all(block.blocks, level + 1)}`;
    }
  }
}

export function renderMarkdown(title: string, blocks: readonly Block[], words: Words): string {
  return `${markdownOf({ kind: "section", title, blocks }, words, 1)}\n`;
}
