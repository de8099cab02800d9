import { posix } from "node:path";
import { renderInput } from "../../assignment/layout.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Layout } from "../../model/layout.ts";
import type { SourceFile } from "../../model/program.ts";
import type { ShownMaze } from "../../runner/judge-runs.ts";
import type { FedMaze } from "../../runner/run.ts";
import type { ProgramInput } from "../../sandbox/sandbox.ts";
import { memoize } from "../../util/memoize.ts";
import { dataFiles } from "../data-files.ts";

export type Feed = (item: Pick<FedMaze, "maze" | "hidden">, layout: Layout) => ShownMaze;

const ARGUMENT_FILE = "maze.txt";

/** Nothing is written outside the working folder, so a file in any other is put there under its last name. */
export function placeOf({ file, argument }: Layout): string | undefined {
  if (file === undefined) return argument ? ARGUMENT_FILE : undefined;
  const isInside = !/^\/|\\|(?:^|\/)\.{0,2}(?:\/|$)/.test(file);
  return isInside ? file : posix.basename(file.replaceAll("\\", "/")).replace(/^\.*$/, ARGUMENT_FILE);
}

/** A class shares its mazes, so each input is written out and hashed once. */
const inputOf = memoize((maze: Maze) =>
  memoize((layout: Layout): ProgramInput => {
    const [grid, path] = [renderInput(maze, layout), placeOf(layout)];
    const files = path === undefined ? undefined : [{ path, bytes: Buffer.from(grid) }];
    const text = layout.typed ? renderInput(maze, layout, layout.typed) : grid;
    return { text, files, argument: layout.argument ? path : undefined, answerFile: layout.answerFile };
  }),
);

/** All that a program is given, for a report. A file is headed by its name, as `head` would show it. */
function shownInput(maze: Maze, layout: Layout): string {
  const { text } = inputOf(maze)(layout);
  const path = layout.file ?? placeOf(layout);
  return layout.typed && path ? `==> ${path} <==\n${renderInput(maze, layout)}\n==> stdin <==\n${text}` : text;
}

/** The submission with the file's name changed to the place where it is put, or undefined if that is the same. */
function withLocalName(submitted: readonly SourceFile[], layout: Layout): SourceFile[] | undefined {
  const place = placeOf(layout);
  if (layout.file === undefined || layout.file === place) return undefined;
  const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
  const [from, to] = [asBytes(layout.file), asBytes(place!)];
  return submitted.map(({ path, bytes }) => {
    const text = Buffer.from(bytes).toString("latin1");
    const renamed = ['"', "'"].reduce((code, quote) => code.split(quote + from + quote).join(quote + to + quote), text);
    return { path, bytes: Buffer.from(renamed, "latin1") };
  });
}

/** Gives each maze in a layout, beside the student's own data files. */
export function feederFor(submitted: readonly SourceFile[]): Feed {
  const data = dataFiles(submitted);
  const sourceFor = memoize((layout: Layout) => withLocalName(submitted, layout));
  const feed: Feed = ({ maze, hidden }, layout) => {
    const input = inputOf(maze)(layout);
    const ours = [input.answerFile ?? [], (input.files ?? []).map(({ path }) => path)].flat();
    const clashes = (path: string): boolean =>
      ours.some((other) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`));
    const theirs = data.filter(({ path }) => !clashes(path));
    return {
      maze,
      hidden,
      input: theirs.length === 0 ? input : { ...input, files: [...theirs, ...(input.files ?? [])] },
      shownInput: shownInput(maze, layout),
      files: sourceFor(layout),
    };
  };
  // The runner remembers a run by the identity of what it was fed.
  const known = memoize((item: Parameters<Feed>[0]) => memoize((layout: Layout) => feed(item, layout)));
  return (item, layout) => known(item)(layout);
}
