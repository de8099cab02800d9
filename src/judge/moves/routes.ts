// Walks runs of directions from the entry, to turn them into cells.
import type { Cell, Maze } from "../../maze/maze.ts";
import type { Dialect } from "../../model/judgement.ts";
import { isGoal } from "../lists/routes.ts";
import type { Offer } from "../offer.ts";
import { checkRoute } from "../validate.ts";
import type { MoveRun } from "./runs.ts";
import { mayHoldDiagonals, type Token, withDiagonals } from "./tokens.ts";

function offerOf(maze: Maze, tokens: readonly Token[], run: MoveRun, order: Dialect["order"], sign: 1 | -1): Offer {
  const ordered = <T>(items: readonly T[]): readonly T[] => (order === "entry-first" ? items : items.toReversed());
  const path: Cell[] = [maze.entry];
  let [row, column] = maze.entry;
  for (const { steps } of ordered(tokens)) {
    for (const step of ordered(steps)) path.push([(row += sign * step[0]), (column += sign * step[1])]);
  }
  const lineOf = (step: number): number => {
    let left = step;
    return ordered(tokens).find(({ steps }) => (left -= steps.length) <= 0)!.line;
  };
  return { form: "moves", path, flaw: checkRoute(maze, path), lineOf, heading: run.heading, logged: run.logged };
}

/** Cuts a run wherever a word or a line ends at an exit. */
function piecesOf(maze: Maze, tokens: readonly Token[]): Token[][] {
  const pieces: Token[][] = [[]];
  let [row, column] = maze.entry;
  for (const [at, token] of tokens.entries()) {
    pieces.at(-1)!.push(token);
    for (const step of token.steps) [row, column] = [row + step[0], column + step[1]];
    const next = tokens[at + 1];
    if (!next) break;
    const alone = next.line === token.line + 1 && tokens[at - 1]?.line !== token.line;
    const mayEnd = token.packed || (next.line > token.line && !alone);
    if (
      (mayEnd && isGoal(maze, [row, column])) ||
      (token.steps.length > 2 && next.line === token.line && maze.goal === "all")
    ) {
      pieces.push([]);
      [row, column] = maze.entry;
    }
  }
  return pieces;
}

export function readMoves(maze: Maze, runs: readonly MoveRun[], order: Dialect["order"]): Offer[] {
  const read = (tokens: readonly Token[], run: MoveRun): Offer => {
    const offer = offerOf(maze, tokens, run, order, 1);
    if (!offer.flaw) return offer;
    if (maze.moves === 8 && tokens.some(mayHoldDiagonals)) {
      const slanted = offerOf(maze, tokens.map(withDiagonals), run, order, 1);
      if (!slanted.flaw) return slanted;
    }
    if (order === "entry-first") return offer;
    // From the exit, the moves are either popped off a stack or walked backwards.
    const backwards = offerOf(maze, tokens, run, order, -1);
    return isGoal(maze, backwards.path.at(-1)!) ? backwards : offer;
  };
  return runs.flatMap((run) => {
    const whole = read(run.tokens, run);
    const pieces = whole.flaw ? piecesOf(maze, run.tokens) : [];
    return pieces.length > 1 ? pieces.map((piece) => read(piece, run)) : [whole];
  });
}
