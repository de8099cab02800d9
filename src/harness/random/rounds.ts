// Cuts a run into rounds: one maze each, with what the program said about it.
import type { Maze } from "../../maze/maze.ts";
import type { Run } from "../../runner/run.ts";
import { commonestFirst } from "../../util/group-by.ts";
import { type Transcript, waits } from "./dialogue.ts";
import { innerCells, type Picture } from "./pictures.ts";
import { type EndPair, type Legend, marksRoute, type PrintedMaze, printedMaze, statedEnds } from "./printed-maze.ts";

/** How to read one program's output. */
export interface Reading extends Legend {
  /** Whether the words between two mazes belong to the one above or the one below. */
  readonly answer: "below-maze" | "above-maze";
  /** Whether a picture with a few more walls is of a new maze, or shows the dead ends of this one as walls. */
  readonly addedWalls: "dead-ends" | "new-maze";
}

export interface Round extends PrintedMaze {
  /** As if the program had been given this maze, and had printed only this round, in UTF-8. */
  readonly run: Run;
  /** The same without its picture; null if it has several. */
  readonly wordsAlone: Run | null;
  /** The run drew other mazes too. */
  readonly isOneOfSeveral: boolean;
  /** A later picture in the round has more walls than the first. */
  readonly gainsWalls: boolean;
  /** Its last picture marks open cells from the entry to the exit, and perhaps others. */
  readonly reachesExit: boolean;
}

/** A later picture of the same maze may hide its walls, or add some. Two random mazes share some walls, and only some. */
function showsAnotherMaze(first: Picture, next: Picture, wall: string): boolean {
  const [before, after] = [innerCells(first), innerCells(next)];
  if (before.length !== after.length) return false;
  const shared = before.filter((symbol, at) => symbol === wall && after[at] === wall).length;
  return shared > 0 && [before, after].every((cells) => shared < 0.8 * cells.filter((each) => each === wall).length);
}

/** The later picture may draw its walls with another symbol. */
function addsWalls(first: Picture, next: Picture, wall: string): boolean {
  const [before, after] = [innerCells(first), innerCells(next)];
  if (before.length !== after.length) return false;
  const onWalls = after.filter((_symbol, at) => before[at] === wall);
  const drawn = commonestFirst(onWalls, String)[0]?.[0];
  const [old, now] = [first, next].map(({ cells }) => cells.flat());
  const added = now!.filter((symbol, at) => symbol === drawn && old![at] !== wall && before.includes(old![at]!));
  return added.length > 0 && added.length < onWalls.length / 2;
}

function picturesByMaze(pictures: readonly Picture[], { wall, addedWalls }: Reading): Picture[][] {
  const mazes: Picture[][] = [];
  for (const picture of pictures) {
    const current = mazes.at(-1);
    const isNew =
      !current ||
      showsAnotherMaze(current[0]!, picture, wall) ||
      (addedWalls === "new-maze" && addsWalls(current[0]!, picture, wall));
    if (isNew) mazes.push([picture]);
    else current.push(picture);
  }
  return mazes;
}

/** `typed` are the ends that were typed, which were for the first maze alone. */
export function roundsOf(transcript: Transcript, reading: Reading, typed: EndPair | null, model: Maze): Round[] {
  const { run, output, pictures } = transcript;
  const mazes = picturesByMaze(pictures, reading);
  const lines = output.split("\n");
  const startOf = (at: number): number => {
    if (at === 0 || at === mazes.length) return at && lines.length;
    return reading.answer === "below-maze" ? mazes[at]![0]!.firstLine : mazes[at - 1]!.at(-1)!.lastLine + 1;
  };
  // A program that is waiting may not have been asked to solve its last maze.
  const count = typed ? 1 : Math.max(1, mazes.length - Number(waits(transcript)));
  return mazes.slice(0, count).flatMap(([first, ...later], at) => {
    const text = lines.slice(startOf(at), startOf(at + 1)).join("\n");
    const numbers = typed ?? (reading.ends.kind === "numbers" ? statedEnds(text) : null);
    const printed = printedMaze(first!, reading, numbers, model);
    if (!printed) return [];
    const ending = at === mazes.length - 1 ? run : { failure: null };
    const fed = { ...run.fed, maze: printed.maze };
    const runOf = (said: string): Run => ({
      ...ending,
      fed,
      execution: { ...run.execution, stdout: Buffer.from(said) },
    });
    const words = [...lines.slice(startOf(at), first!.firstLine), ...lines.slice(first!.lastLine + 1, startOf(at + 1))];
    const gainsWalls = later.some((picture) => addsWalls(first!, picture, reading.wall));
    const reachesExit = later.length > 0 && marksRoute(printed, later.at(-1)!);
    return {
      ...printed,
      run: runOf(text),
      wordsAlone: later.length === 0 ? runOf(words.join("\n")) : null,
      isOneOfSeveral: mazes.length > 1,
      gainsWalls,
      reachesExit,
    };
  });
}
