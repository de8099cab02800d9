// Where a program may take its maze from, and where it may put its answer.
import { posix } from "node:path";
import type { Layout } from "../../model/layout.ts";
import type { Clues } from "./clues.ts";
import type { Option } from "./outline.ts";

/** With neither a file nor an argument, the maze is typed. */
export interface Channel extends Pick<Layout, "file" | "argument"> {
  /** What is typed when the program asks for the file: its name, or the part of it that the code lacks. */
  readonly asked?: string;
}

const ASKED_FILE = "maze.txt";
const MAX_NAMES = 4;
const FOR_A_MAZE = /maze|migong|map|input|lab|迷宫|地图/i;

const isUsable = (name: string): boolean => Buffer.byteLength(name) < 200 && !/\p{Cc}/u.test(name);

/** The name as the built program uses it. The build drops the folders of a path on a Windows drive. */
function asBuilt(literal: string): string {
  return /^[A-Za-z]:[\\/]/.test(literal) ? literal.split(/[\\/]/).at(-1)! : literal.replace(/^\.\//, "");
}

export function channelsOf({ source, samples, asksForFile }: Clues): Option<Channel>[] {
  const names = source.inputFiles
    .map(asBuilt)
    .filter(isUsable)
    .sort((a, b) => Number(FOR_A_MAZE.test(b)) - Number(FOR_A_MAZE.test(a)));
  const isHandedIn = (name: string): boolean =>
    samples.some(({ path }) => posix.basename(path) === posix.basename(name));
  const mayRead = source.readsFile || !source.isParsed;
  const named = names
    .slice(0, MAX_NAMES)
    .map((file, rank): Option<Channel> => [{ file }, rank * 0.3 + (isHandedIn(file) ? 0 : 0.3)]);
  // The code may put a name together from parts.
  const handedIn = samples.flatMap(({ path }) => [posix.basename(path), path.split("/").slice(-2).join("/")]);
  const unnamed = [...new Set(handedIn)].filter((file) => mayRead && !names.includes(file));
  const numbered = unnamed.slice(0, 1).flatMap((file): Option<Channel>[] => {
    const [, stem = "", asked] = /^(\D+)(\d+)\.\w+$/.exec(file) ?? [];
    return asked && source.typed.length > 0 && source.strings.includes(stem) ? [[{ file, asked }, 0]] : [];
  });
  const isTyped = source.outlines.length === 0 || source.outlines.some((outline) => outline.isTyped);
  return [
    [{}, !isTyped ? 2 : numbered.length],
    ...numbered,
    ...named,
    ...unnamed.map((file, rank): Option<Channel> => [{ file }, 1.5 + rank * 0.5]),
    ...(source.takesArgument || !source.isParsed ? [[{ argument: true }, source.isParsed ? 0 : 2] as const] : []),
    ...(mayRead && (source.isParsed ? source.typed.length > 0 : asksForFile)
      ? [[{ file: ASKED_FILE, asked: ASKED_FILE }, asksForFile ? 0.2 : names.length > 0 ? 2 : 0.7] as const]
      : []),
  ];
}

export function answerFilesOf({ source }: Clues): Option<string | undefined>[] {
  const names = source.outputFiles.map(asBuilt).filter((name) => isUsable(name) && /^[^./\\][^/\\]*$/.test(name));
  return [[undefined, 0], ...names.slice(0, MAX_NAMES).map((name, rank): Option<string> => [name, 0.2 + rank * 0.2])];
}
