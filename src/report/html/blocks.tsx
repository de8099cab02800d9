import { h, type VNode } from "preact";
import type { Block, Code, Section } from "../content/blocks.ts";
import type { PageWords } from "../../words/page-words.ts";
import { LineChart } from "./chart.tsx";
import { MazeFigure } from "./maze-svg.tsx";

interface Context {
  readonly words: PageWords;
  /** Of a section's heading. */
  readonly level?: number;
}

function CodeBox({ block, words }: Context & { block: Code }): VNode {
  const { title, lines, firstLine, markedLine } = block;
  return (
    <div class="code">
      <p class="label">
        {title}
        {block.copy && (
          <button type="button" class="copy">
            {words.answer.copy}
          </button>
        )}
      </p>
      {firstLine === undefined ? (
        <pre>
          <code>{`${lines.join("\n")}\n`}</code>
        </pre>
      ) : (
        <pre class="numbered">
          {lines.map((line, index) =>
            h(firstLine + index === markedLine ? "mark" : "span", { "data-line": firstLine + index }, `${line}\n`),
          )}
        </pre>
      )}
    </div>
  );
}

function SectionBox({ block, words, level = 2 }: Context & { block: Section }): VNode {
  const heading = [block.title, block.aside && <small>{block.aside}</small>];
  const content = <Blocks blocks={block.blocks} words={words} level={level + 1} />;
  return block.fold ? (
    <details open={block.fold === "open"}>
      <summary>{heading}</summary>
      {content}
    </details>
  ) : (
    <section>
      {h(`h${level}`, null, heading)}
      {content}
    </section>
  );
}

function blockNode(block: Block, { words, level }: Context): VNode {
  switch (block.kind) {
    case "text":
      return <p class={block.quiet && "quiet"}>{block.text}</p>;
    case "callout":
      return (
        <div class={`callout ${block.tone}`}>
          <strong>{block.title}</strong>
          {block.hint && <p>{block.hint}</p>}
        </div>
      );
    case "list":
      return (
        <ul>
          {block.items.map((item) => (
            <li>{item}</li>
          ))}
        </ul>
      );
    case "links":
      return <p class="links">{block.links.map(({ text, href }) => h("a", { href }, text))}</p>;
    case "table":
      return (
        <div class="scroll">
          <table>
            <thead>
              <tr>{block.columns.map((column) => h("th", null, column))}</tr>
            </thead>
            <tbody>
              {block.rows.map(([first, ...rest], row) => (
                <tr>
                  <td>{block.links?.[row] ? <a href={block.links[row]}>{first}</a> : first}</td>
                  {rest.map((cell, at) => h("td", { "data-label": block.links && block.columns[at + 1] }, cell))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      );
    case "cases":
      return (
        <ul class="cases">
          {block.cases.map(({ name, tone, result, points }) => (
            <li class={tone}>
              <b>{name}</b>
              {tone !== "good" && <span>{result}</span>}
              <small>{points}</small>
            </li>
          ))}
        </ul>
      );
    case "columns":
      return (
        <div class="columns">
          {block.columns.map((blocks) => (
            <div>
              <Blocks blocks={blocks} words={words} level={level} />
            </div>
          ))}
        </div>
      );
    case "code":
      return <CodeBox block={block} words={words} />;
    case "section":
      return <SectionBox block={block} words={words} level={level} />;
    case "picture":
      return <MazeFigure picture={block.picture} words={words} />;
    case "chart":
      return <LineChart chart={block} words={words} />;
  }
}

export function Blocks({ blocks, ...context }: Context & { blocks: readonly Block[] }): VNode {
  return <>{blocks.map((block) => blockNode(block, context))}</>;
}
