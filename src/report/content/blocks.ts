// What a report says is put together once, as blocks. HTML, Markdown and the terminal each lay the blocks out,
// and each escapes every string in them, so no block ever holds markup.
import type { Picture } from "./picture.ts";

export type Tone = "good" | "bad" | "unsure";

export interface Code {
  readonly kind: "code";
  readonly title: string;
  readonly lines: readonly string[];
  /** Without it the lines are not numbered, and can be copied as they are. */
  readonly firstLine?: number;
  readonly markedLine?: number | null;
  /** On a page it gets a button that copies it. */
  readonly copy?: true;
}

export interface Section {
  readonly kind: "section";
  readonly title: string;
  /** A count or a score, beside the title. */
  readonly aside?: string;
  /** On a page, whether it starts open or closed. Unset, it cannot be folded. */
  readonly fold?: "open" | "closed";
  readonly blocks: readonly Block[];
}

interface Series {
  readonly role: "yours" | "median" | "reference";
  /** One for each of the chart's sizes. */
  readonly values: readonly (number | null)[];
}

export interface Chart {
  readonly kind: "chart";
  readonly title: string;
  readonly sizes: readonly number[];
  readonly series: readonly Series[];
}

export interface CaseLine {
  readonly name: string;
  readonly tone: Tone;
  readonly result: string;
  readonly points: string;
}

interface Table {
  readonly kind: "table";
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** On a page, where each row's first cell leads. */
  readonly links?: readonly (string | undefined)[];
}

export type Block =
  | Code
  | Section
  | Chart
  | { readonly kind: "text"; readonly text: string; readonly quiet?: true }
  | { readonly kind: "callout"; readonly tone: Tone; readonly title: string; readonly hint: string }
  | { readonly kind: "list"; readonly items: readonly string[] }
  | Table
  /** Only a page makes them links. */
  | { readonly kind: "links"; readonly links: readonly { readonly text: string; readonly href: string }[] }
  | { readonly kind: "cases"; readonly cases: readonly CaseLine[] }
  | { readonly kind: "picture"; readonly picture: Picture }
  /** Side by side where there is room. */
  | { readonly kind: "columns"; readonly columns: readonly (readonly Block[])[] };

type Optional = Block | false | null | undefined;

/** The blocks whose conditions held. */
export function present(...blocks: Optional[]): Block[] {
  return blocks.filter((block): block is Block => Boolean(block));
}

export function text(content: string): Block {
  return { kind: "text", text: content };
}

export function quiet(content: string): Block {
  return { kind: "text", text: content, quiet: true };
}

export function code(title: string, content: string): Code {
  return { kind: "code", title, lines: content.trimEnd().split(/\r?\n/) };
}

/** Null when there is nothing to put in it. */
export function section(title: string, blocks: readonly Block[], more?: Pick<Section, "aside" | "fold">): Block | null {
  return blocks.length > 0 ? { kind: "section", title, blocks, ...more } : null;
}
