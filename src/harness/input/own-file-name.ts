// A program that opens its maze by a name of its own, such as input.txt, is given the maze under that name.
import { languageOf, matchesAny } from "../../languages/languages.ts";
import type { Layout } from "../../model/layout.ts";
import type { SourceFile } from "../../model/program.ts";
import { decodeText } from "../../util/decode.ts";

/** A quoted relative path with no `..`, or the last part of a path on a Windows drive, as the build leaves it. */
const FILE_NAME =
  /["'](?:[A-Za-z]:[^"'\n]{0,260}[\\/]|\.\/)?((?:[\p{L}\d_-]{1,40}\/){0,4}[\p{L}\d_-]{1,40}\.(?:txt|in|dat|data|map|maze))["']/giu;
const FOR_A_MAZE = /maze|migong|map|input|迷宫|地图/i;
/** Each name costs a run or more. */
const MAX_NAMES = 4;

const codeOf = (files: readonly SourceFile[]): string[] =>
  files.filter((file) => languageOf(file.path)).map(({ bytes }) => decodeText(bytes));

/** Whether the code may write a file, where an answer would be missed. */
export function writesFile(files: readonly SourceFile[]): boolean {
  return codeOf(files).some((code) => matchesAny("writesFile", code));
}

/** The data files that the code names, the likeliest first. Only a run can show which of them it reads a maze from. */
function namedFiles(files: readonly SourceFile[]): string[] {
  const named = new Set(codeOf(files).flatMap((code) => Array.from(code.matchAll(FILE_NAME), ([, path]) => path!)));
  return [...named].sort((a, b) => Number(FOR_A_MAZE.test(b)) - Number(FOR_A_MAZE.test(a))).slice(0, MAX_NAMES);
}

/** Each layout with a file is followed by a copy for each other name that the code has for one. */
export function withOwnFileName(layouts: readonly Layout[], files: readonly SourceFile[]): readonly Layout[] {
  if (layouts.every(({ file }) => file === undefined)) return layouts;
  const named = namedFiles(files);
  return layouts.flatMap((layout) => {
    const own =
      layout.file === undefined ? [] : named.filter((path) => path !== layout.file && path !== layout.answerFile);
    return [layout, ...own.map((file) => ({ ...layout, file }))];
  });
}
