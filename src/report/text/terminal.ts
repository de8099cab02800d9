import picocolors from "picocolors";
import type { Block, Tone } from "../content/blocks.ts";
import type { Words } from "../../words/words.ts";
import { chartAsTable, codeLines, oneLine, padTo, widthOf } from "./layout.ts";
import { drawPicture, type MazeText } from "./maze-text.ts";

// Node's test honours NO_COLOR. The library's own would also colour a pipe, on Windows and in CI.
const colours = picocolors.createColors(process.stdout.isTTY === true && process.stdout.hasColors());
const TONES: Record<Tone, (text: string) => string> = { good: colours.green, bad: colours.red, unsure: colours.yellow };
const GAP = "    ";

function paintMaze(line: string): string {
  return line.replace(/[*]|\b[SEX]\b/g, (symbol) =>
    colours.bold(symbol === "X" ? colours.inverse(colours.red(symbol)) : colours.cyan(symbol)),
  );
}

function mazeLines({ drawings, legend }: MazeText): string[] {
  const panels = drawings.map(({ title, lines }) => [title, ...lines]);
  const width = Math.max(...panels.flat().map(widthOf));
  const fits = panels.length * (width + GAP.length) <= (process.stdout.columns || 80);
  const lines = fits
    ? panels[0]!.map((_, row) => panels.map((panel) => padTo(panel[row]!, width)).join(GAP))
    : panels.flatMap((panel, index) => (index > 0 ? ["", ...panel] : panel));
  return [...lines.map((line) => paintMaze(line.trimEnd())), colours.dim(legend)];
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => widthOf(row[column]!))));
  return cells.map((row) => `  ${row.map((cell, column) => padTo(cell, widths[column]!)).join("  ")}`.trimEnd());
}

function linesOf(block: Block, words: Words): string[] {
  switch (block.kind) {
    case "text":
      return [block.quiet ? colours.dim(oneLine(block.text)) : oneLine(block.text)];
    case "callout":
      return [colours.bold(TONES[block.tone](oneLine(block.title))), ...(block.hint ? [oneLine(block.hint)] : [])];
    case "list":
      return block.items.map((item) => `  - ${oneLine(item)}`);
    case "links":
      return block.links.map(({ text }) => `  - ${oneLine(text)}`);
    case "code":
      return [
        colours.bold(oneLine(block.title)),
        ...codeLines(block).map((line) => (line.startsWith(">") ? colours.yellow(line) : line)),
      ];
    case "table":
      return aligned([block.columns, ...block.rows]).map((line, row) => (row === 0 ? colours.dim(line) : line));
    case "cases":
      return aligned(block.cases.map(({ name, result }) => [name, result])).map((line, row) =>
        TONES[block.cases[row]!.tone](line),
      );
    case "chart":
      return linesOf(chartAsTable(block, words), words);
    case "picture":
      return mazeLines(drawPicture(block.picture, words));
    case "columns":
      return [renderTerminal(block.columns.flat(), words)];
    case "section":
      return [
        colours.bold(oneLine(block.aside ? `${block.title} (${block.aside})` : block.title)),
        renderTerminal(block.blocks, words),
      ];
  }
}

/** Without a final line feed. Sentences follow each other closely; anything larger is set apart. */
export function renderTerminal(blocks: readonly Block[], words: Words): string {
  const isSentence = (block?: Block): boolean => block?.kind === "text" || block?.kind === "callout";
  return blocks
    .flatMap((block, index) => {
      const close = index === 0 || (isSentence(blocks[index - 1]) && (isSentence(block) || block.kind === "list"));
      return close ? linesOf(block, words) : ["", ...linesOf(block, words)];
    })
    .join("\n");
}
