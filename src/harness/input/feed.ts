import { renderInput } from "../../assignment/layout.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Layout } from "../../model/layout.ts";
import type { SourceFile } from "../../model/program.ts";
import type { FedMaze } from "../../runner/run.ts";
import type { ProgramInput } from "../../sandbox/sandbox.ts";
import { memoize } from "../../util/memoize.ts";
import { dataFiles } from "../data-files.ts";

export type Feed = (item: Pick<FedMaze, "maze" | "hidden">, layout: Layout) => FedMaze;

const ARGUMENT_FILE = "maze.txt";

/** A class shares its mazes, so each input is written out and hashed once. */
const inputOf = memoize((maze: Maze) =>
  memoize((layout: Layout): ProgramInput => {
    const text = renderInput(maze, layout);
    const path = layout.file ?? (layout.argument ? ARGUMENT_FILE : undefined);
    const files = path === undefined ? undefined : [{ path, bytes: Buffer.from(text) }];
    return { text, files, argument: layout.argument ? path : undefined, answerFile: layout.answerFile };
  }),
);

/** Gives each maze in a layout, beside the student's own data files. */
export function feederFor(submitted: readonly SourceFile[]): Feed {
  const data = dataFiles(submitted);
  const feed: Feed = ({ maze, hidden }, layout) => {
    const input = inputOf(maze)(layout);
    const ours = new Set([input.answerFile, ...(input.files ?? []).map(({ path }) => path)]);
    const theirs = data.filter(({ path }) => !ours.has(path));
    return {
      maze,
      hidden,
      input: theirs.length === 0 ? input : { ...input, files: [...theirs, ...(input.files ?? [])] },
    };
  };
  // The runner remembers a run by the identity of what it was fed.
  const known = memoize((item: Parameters<Feed>[0]) => memoize((layout: Layout) => feed(item, layout)));
  return (item, layout) => known(item)(layout);
}
