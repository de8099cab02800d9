// A program that reads the exit first solves most mazes in the usual order too, and seems to print its routes backwards.
import type { Layout } from "../../model/layout.ts";

type Parts = Layout["parts"];

const endsIn = ({ parts, typed = [] }: Layout): string[] =>
  [...parts, ...typed].flatMap((part) => (part.kind === "end" ? part.end : []));

export const givesExitFirst = (layout: Layout): boolean =>
  endsIn(layout)[0] === "exit" && endsIn(layout).includes("entry");

/** The layout with the exit before the entry, or null unless it gives the entry and then the exit as numbers. */
export function withExitFirst(layout: Layout): Layout | null {
  if (endsIn(layout)[0] !== "entry" || !endsIn(layout).includes("exit")) return null;
  const swapped = (parts: Parts): Parts =>
    parts.map((part) => (part.kind === "end" ? { ...part, end: part.end === "entry" ? "exit" : "entry" } : part));
  return { ...layout, parts: swapped(layout.parts), ...(layout.typed && { typed: swapped(layout.typed) }) };
}
