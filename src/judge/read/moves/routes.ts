// Walks sequences of directions from the entry, to turn them into cells.
import { hasDiagonals } from "../../../maze/directions.ts";
import type { Cell, Maze } from "../../../maze/maze.ts";
import type { Dialect } from "../../../model/judgement.ts";
import { isGoal } from "../lists/routes.ts";
import type { Candidate } from "../candidate.ts";
import { checkRoute } from "../../check/routes.ts";
import type { MoveSequence } from "./sequences.ts";
import { mayHoldDiagonals, type Token, withDiagonals } from "./tokens.ts";

function candidateOf(
  maze: Maze,
  tokens: readonly Token[],
  { heading, logged }: MoveSequence,
  order: Dialect["order"],
  sign: 1 | -1,
): Candidate {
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
  return { form: "moves", path, flaw: checkRoute(maze, path), lineOf, heading, logged };
}

/** Cuts a sequence wherever a word or a line ends at an exit. */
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
    // `DDRR RRDD`: under `all`, each word longer than a diagonal's name is a route of its own.
    const isWholeRoute = token.steps.length > 2 && next.line === token.line && maze.goal === "all";
    if (isWholeRoute || (mayEnd && isGoal(maze, [row, column]))) {
      pieces.push([]);
      [row, column] = maze.entry;
    }
  }
  return pieces;
}

export function readMoves(maze: Maze, sequences: readonly MoveSequence[], order: Dialect["order"]): Candidate[] {
  const read = (tokens: readonly Token[], sequence: MoveSequence): Candidate => {
    const candidate = candidateOf(maze, tokens, sequence, order, 1);
    if (!candidate.flaw) return candidate;
    if (hasDiagonals(maze.moves) && tokens.some(mayHoldDiagonals)) {
      const slanted = candidateOf(maze, tokens.map(withDiagonals), sequence, order, 1);
      if (!slanted.flaw) return slanted;
    }
    if (order === "entry-first") return candidate;
    // From the exit, the moves are either popped off a stack or walked backwards.
    const backwards = candidateOf(maze, tokens, sequence, order, -1);
    return isGoal(maze, backwards.path.at(-1)!) ? backwards : candidate;
  };
  return sequences.flatMap((sequence) => {
    const whole = read(sequence.tokens, sequence);
    const pieces = whole.flaw ? piecesOf(maze, sequence.tokens) : [];
    return pieces.length > 1 ? pieces.map((piece) => read(piece, sequence)) : [whole];
  });
}
