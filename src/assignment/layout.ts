import { type Cell, gridLines, isOpen, type Maze, sameCell, withRing } from "../maze/maze.ts";
import type { Layout } from "../model/assignment.ts";
import { suggest } from "./nearest.ts";

type Fact = "rows" | "columns" | "grid" | "entry" | "exit";

interface Placeholder {
  /** What it tells the program. */
  readonly gives: readonly Fact[];
  readonly render: (maze: Maze, base: number) => string | number;
}

function markedGrid(maze: Maze): string {
  const rows = gridLines(maze, "").map((row) => Array.from(row));
  rows[maze.entry[0]]![maze.entry[1]] = "S";
  if (maze.exit !== "border") rows[maze.exit[0]]![maze.exit[1]] = "E";
  return rows.map((row) => row.join("")).join("\n");
}

function endpoint(end: "entry" | "exit", axes: readonly (0 | 1)[]): Placeholder {
  const render = ({ [end]: cell }: Maze, base: number): string =>
    axes.map((axis) => (cell === "border" ? -1 : cell[axis] + base)).join(" ");
  return { gives: [end], render };
}

const PLACEHOLDERS: Readonly<Record<string, Placeholder>> = {
  rows: { gives: ["rows"], render: (maze) => maze.rows },
  cols: { gives: ["columns"], render: (maze) => maze.columns },
  n: { gives: ["rows"], render: (maze) => maze.rows },
  grid: { gives: ["grid"], render: (maze) => gridLines(maze, " ").join("\n") },
  packedGrid: { gives: ["grid"], render: (maze) => gridLines(maze, "").join("\n") },
  commaGrid: { gives: ["grid"], render: (maze) => gridLines(maze, ",").join("\n") },
  markedGrid: { gives: ["grid", "entry", "exit"], render: markedGrid },
  entry: endpoint("entry", [0, 1]),
  entryRow: endpoint("entry", [0]),
  entryCol: endpoint("entry", [1]),
  exit: endpoint("exit", [0, 1]),
  exitRow: endpoint("exit", [0]),
  exitCol: endpoint("exit", [1]),
};

const PLACEHOLDER = /\{(\w+)\}/g;

function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), (match) => match[1]!);
}

/** What is wrong with a template and how to fix it, or null. */
export function templateProblem(template: string): string | null {
  const names = placeholdersIn(template);
  const unknown = names.find((name) => !Object.hasOwn(PLACEHOLDERS, name));
  if (unknown) return `Unknown placeholder {${unknown}}. ${suggest(unknown, Object.keys(PLACEHOLDERS))}`;
  if (!names.some((name) => PLACEHOLDERS[name]!.gives.includes("grid"))) {
    return 'The template needs {grid}, as in "{rows} {cols}\\n{grid}\\n{entry} {exit}\\n". For programs that read no maze, write input: built-in.';
  }
  const halved = ["entry", "exit"].find((end) => names.includes(`${end}Row`) !== names.includes(`${end}Col`));
  return halved ? `The template needs both {${halved}Row} and {${halved}Col}.` : null;
}

const CORNERS: NonNullable<Layout["assumed"]> = { entry: [0, 0], exitFromCorner: [0, 0] };

function factsIn(template: string): ReadonlySet<Fact> {
  return new Set(placeholdersIn(template).flatMap((name) => PLACEHOLDERS[name]?.gives ?? []));
}

const fromCorner = ({ rows, columns }: Maze, [row, column]: Cell): Cell => [rows - 1 - row, columns - 1 - column];

/** A template that leaves out an end relies on the handout to fix it. `model` shows where. */
export function assumedEnds(template: string, model: Maze): Pick<Layout, "assumed"> {
  const facts = factsIn(template);
  const entry = facts.has("entry") ? CORNERS.entry : model.entry;
  const exitFromCorner =
    facts.has("exit") || model.exit === "border" ? CORNERS.exitFromCorner : fromCorner(model, model.exit);
  return [...entry, ...exitFromCorner].some((offset) => offset > 0) ? { assumed: { entry, exitFromCorner } } : {};
}

/** Why a program that is given this layout could not know the maze, or null. */
export function obstacle({ template, ring, assumed = CORNERS }: Layout, maze: Maze): string | null {
  const facts = factsIn(template);
  if (facts.has("rows") !== facts.has("columns") && maze.rows !== maze.columns) {
    return "it gives one size, and the maze is not square";
  }
  if (maze.open === " " && template.includes("{grid}"))
    return "it puts spaces between cells, and spaces are the open cells";
  if (!facts.has("entry") && !sameCell(maze.entry, assumed.entry)) {
    return "it has no {entry}, and the mazes have their entries in different places";
  }
  if (maze.exit === "border") return ring ? "its ring of walls would close the border" : null;
  if (template.includes("{markedGrid}")) {
    const canMark = isOpen(maze, ...maze.exit) && !sameCell(maze.entry, maze.exit);
    return canMark ? null : "its E cannot mark an exit that is a wall or the entry";
  }
  const isKnown = facts.has("exit") || sameCell(fromCorner(maze, maze.exit), assumed.exitFromCorner);
  return isKnown ? null : "it has no {exit}, and the mazes have their exits in different places";
}

export function canExpress(layout: Layout, maze: Maze): boolean {
  return obstacle(layout, maze) === null;
}

/** The text that a program is given. The layout must be able to express the maze. */
export function renderInput(maze: Maze, layout: Layout): string {
  const shown = layout.ring ? withRing(maze) : maze;
  return layout.template.replace(PLACEHOLDER, (whole, name: string) =>
    String(PLACEHOLDERS[name]?.render(shown, layout.base) ?? whole),
  );
}
