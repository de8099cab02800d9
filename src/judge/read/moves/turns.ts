// Moves as a walker makes them: `3F L 4F` is three steps forward, a left turn, and four steps forward.
import { STEPS } from "../../../maze/directions.ts";
import type { Cell, Maze } from "../../../maze/maze.ts";
import { checkRoute } from "../../check/routes.ts";

const TURNS = /(?<=^\s{0,8}|: ?)(?:\d{0,4} ?[FLR](?:, ?| )?){1,100000}\s*$/;
const MAX_STEPS = 1_000_000;
/** Clockwise from east, which is how a walker enters a maze from its left side. */
const HEADINGS = [STEPS.E, STEPS.S, STEPS.W, STEPS.N];
const ARROWS = "→↓←↑";

/** The heading of each step, in right turns from the first heading. */
function headingsIn(text: string): number[] {
  const headings: number[] = [];
  let heading = 0;
  for (const [, digits, letter] of text.matchAll(/(\d*) ?([FLR])/g)) {
    const times = Number(digits || 1);
    if (letter !== "F") heading = (heading + (letter === "R" ? 1 : 3) * times) % 4;
    else for (let left = times; left > 0 && headings.length < MAX_STEPS; left--) headings.push(heading);
  }
  return headings;
}

/** The output does not say which way the walker starts, so it is the way in which the route stays legal longest. */
function asArrows(maze: Maze, text: string): string {
  const turned = headingsIn(text);
  const walks = [0, 1, 2, 3].map((first) => {
    const headings = turned.map((heading) => (heading + first) % 4);
    const path: Cell[] = [maze.entry];
    for (const heading of headings)
      path.push([path.at(-1)![0] + HEADINGS[heading]![0], path.at(-1)![1] + HEADINGS[heading]![1]]);
    return { headings, legalSteps: checkRoute(maze, path)?.step ?? Infinity };
  });
  const { headings } = walks.reduce((best, other) => (other.legalSteps > best.legalSteps ? other : best));
  return headings.map((heading) => ARROWS[heading]).join("");
}

/** The lines, with arrows in place of turns. */
export function withTurnsSpelt(maze: Maze, lines: string[]): string[] {
  const found = lines.map((line) => (line.includes("F") ? TURNS.exec(line)?.[0] : undefined));
  // Several lines of nothing but F are a table of flags.
  const isAlone = found.filter(Boolean).length === 1;
  return lines.map((line, at) => {
    const turns = found[at];
    const isRoute = turns?.includes("F") && (/[LR\d]/.test(turns) || (isAlone && /F.*F/.test(turns)));
    return isRoute ? line.slice(0, -turns!.length) + asArrows(maze, turns!) : line;
  });
}
