// Cuts a run into rounds: one maze each, with what the program said about it.
import type { Maze } from "../../maze/maze.ts";
import type { Run } from "../../runner/run.ts";
import { type Transcript, waits } from "./dialogue.ts";
import { innerCells, type Picture } from "./pictures.ts";
import { type EndPair, type Legend, type PrintedMaze, printedMaze, statedEnds } from "./printed-maze.ts";

/** How to read one program's output. */
export interface Reading extends Legend {
  /** Whether the words between two mazes belong to the one above or the one below. */
  readonly answer: "below-maze" | "above-maze";
}

export interface Round extends PrintedMaze {
  /** As if the program had been given this maze, and had printed only this round, in UTF-8. */
  readonly run: Run;
  /** The run drew other mazes too. */
  readonly isOneOfSeveral: boolean;
}

/** A later picture of the same maze may hide its walls, or add some. Two random mazes share some walls, and only some. */
function showsAnotherMaze(first: Picture, next: Picture, wall: string): boolean {
  const [before, after] = [innerCells(first), innerCells(next)];
  if (before.length !== after.length) return false;
  const shared = before.filter((symbol, at) => symbol === wall && after[at] === wall).length;
  return shared > 0 && [before, after].every((cells) => shared < 0.8 * cells.filter((each) => each === wall).length);
}

function picturesByMaze(pictures: readonly Picture[], wall: string): Picture[][] {
  const mazes: Picture[][] = [];
  for (const picture of pictures) {
    const current = mazes.at(-1);
    if (current && !showsAnotherMaze(current[0]!, picture, wall)) current.push(picture);
    else mazes.push([picture]);
  }
  return mazes;
}

/** `typed` are the ends that were typed, which were for the first maze alone. */
export function roundsOf(transcript: Transcript, reading: Reading, typed: EndPair | null, model: Maze): Round[] {
  const { run, output, pictures } = transcript;
  const mazes = picturesByMaze(pictures, reading.wall);
  const lines = output.split("\n");
  const startOf = (at: number): number => {
    if (at === 0 || at === mazes.length) return at && lines.length;
    return reading.answer === "below-maze" ? mazes[at]![0]!.firstLine : mazes[at - 1]!.at(-1)!.lastLine + 1;
  };
  // A program that is waiting may not have been asked to solve its last maze.
  const count = typed ? 1 : Math.max(1, mazes.length - Number(waits(transcript)));
  return mazes.slice(0, count).flatMap(([first], at) => {
    const text = lines.slice(startOf(at), startOf(at + 1)).join("\n");
    const numbers = typed ?? (reading.ends.kind === "numbers" ? statedEnds(text) : null);
    const printed = printedMaze(first!, reading, numbers, model);
    if (!printed) return [];
    const ending = at === mazes.length - 1 ? run : { failure: null };
    const execution = { ...run.execution, stdout: Buffer.from(text) };
    const fed = { ...run.fed, maze: printed.maze };
    return { ...printed, run: { ...ending, fed, execution }, isOneOfSeveral: mazes.length > 1 };
  });
}
