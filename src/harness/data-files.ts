import { posix } from "node:path";
import type { Layout } from "../model/assignment.ts";
import { renderInput } from "../assignment/layout.ts";
import type { Maze } from "../maze/maze.ts";
import type { Limits, Program, SourceFile } from "../model/program.ts";
import type { Feed, RunLimits } from "../sandbox/sandbox.ts";
import { remembered } from "../util/memoize.ts";

/** A run goes on a little past its limit, so that a near miss can be told from an endless loop. */
const OVERTIME = 1.25;
const IDLE_FACTOR = 3;
/** Enough to echo the maze, list every cell and draw it twice in colour. */
const OUTPUT_BYTES_PER_CELL = 96;
/** Some programs draw a frame for every step. */
const MAX_FRAMES_BYTES = 3 << 20;
const ALL_PATHS_BYTES = 16 << 20;
const ARGUMENT_FILE = "maze.txt";
const DATA_FILE = /(?:^|\/)[^/.]+(?:\.(?:txt|dat|data|in|csv|json|map|maze|ini|cfg))?$/i;
const MAX_DATA_BYTES = 1 << 20;

export function cpuLimitMs(maze: Maze, { cpuSeconds }: Limits, { allowance }: Program): number {
  const seconds = cpuSeconds + allowance.startSeconds + (allowance.secondsPerMillionCells * maze.walls.length) / 1e6;
  return Math.round(seconds * 1000);
}

export function runLimits(maze: Maze, limits: Limits, program: Program): RunLimits {
  const cells = maze.walls.length;
  const cpuMs = cpuLimitMs(maze, limits, program);
  const extraBytes = maze.goal === "all" ? ALL_PATHS_BYTES : Math.min(MAX_FRAMES_BYTES, 8 * cells * cells);
  const outputKb = Math.ceil(limits.outputMb * 1024 + (OUTPUT_BYTES_PER_CELL * cells + extraBytes) / 1024);
  return { cpuMs: Math.round(cpuMs * OVERTIME), idleMs: cpuMs * IDLE_FACTOR, outputBytes: outputKb * 1024 };
}

/** The submitted data files that the code names, placed where an IDE would have let it find them. */
export function dataFiles(files: readonly SourceFile[]): SourceFile[] {
  const isData = ({ path }: SourceFile): boolean => DATA_FILE.test(path);
  const code = files
    .filter((file) => !isData(file))
    .map(({ bytes }) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const isNamed = (name: string): boolean =>
    code.some((text) => text.includes(`${name}"`) || text.includes(`${name}'`));
  const placed = new Map<string, Uint8Array>();
  let totalBytes = 0;
  for (const { path, bytes } of files.filter(isData)) {
    if (!isNamed(posix.basename(path)) || (totalBytes += bytes.length) > MAX_DATA_BYTES) continue;
    // We cannot know which folder the IDE ran it from, so it goes under each ending of its path.
    const segments = path.split("/");
    for (const start of segments.keys()) placed.set(segments.slice(start).join("/"), bytes);
  }
  const paths = [...placed.keys()];
  const isFolderToo = (path: string): boolean => paths.some((other) => other.startsWith(`${path}/`));
  return [...placed].filter(([path]) => !isFolderToo(path)).map(([path, bytes]) => ({ path, bytes }));
}

/** A class shares its mazes, so each input is written out and hashed once. */
const plainFeed = remembered((maze: Maze) =>
  remembered((layout: Layout): Feed => {
    const input = renderInput(maze, layout);
    const path = layout.file ?? (layout.argument ? ARGUMENT_FILE : undefined);
    const files = path === undefined ? undefined : [{ path, bytes: Buffer.from(input) }];
    return { input, files, argument: layout.argument ? path : undefined, answerFile: layout.answerFile };
  }),
);

export function feedFor(maze: Maze, layout: Layout, data: readonly SourceFile[]): Feed {
  const feed = plainFeed(maze)(layout);
  const ours = new Set([feed.answerFile, ...(feed.files ?? []).map(({ path }) => path)]);
  const theirs = data.filter(({ path }) => !ours.has(path));
  return theirs.length === 0 ? feed : { ...feed, files: [...theirs, ...(feed.files ?? [])] };
}
