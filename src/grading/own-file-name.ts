// A program that opens its maze by a name of its own, such as input.txt, is given the maze under that name.
import { posix } from "node:path";
import type { Layout } from "../assignment/assignment.ts";
import type { SourceFile } from "../run/program.ts";
import { decodeText } from "../text/decode.ts";

/** A quoted relative path with no `..`, or the last part of a path on a Windows drive, as the build leaves it. */
const FILE_NAME =
  /["'](?:[A-Za-z]:[^"'\n]{0,260}[\\/]|\.\/)?((?:[\p{L}\d_-]{1,40}\/){0,4}[\p{L}\d_-]{1,40}\.(?:txt|in|dat|data|map|maze))["']/giu;
const CODE = /\.(?:[ch](?:pp|xx|\+\+)?|cc|java|pyw?|[cm]?[jt]s)$/i;
const FOR_OUTPUT = /out|result|answer|path|route|solution|log|结果|输出|路径/i;
const FOR_A_MAZE = /maze|migong|map|input|迷宫|地图/i;

/** The data files that the code names, and might read a maze from: the likeliest first. */
function namedFiles(files: readonly SourceFile[]): string[] {
  const named = files
    .filter((file) => CODE.test(file.path))
    .flatMap(({ bytes }) => Array.from(decodeText(bytes).matchAll(FILE_NAME), ([, path]) => path!))
    .filter((path) => !FOR_OUTPUT.test(posix.basename(path)));
  return named.sort((a, b) => Number(FOR_A_MAZE.test(b)) - Number(FOR_A_MAZE.test(a)));
}

/** Each layout with a file that the code never names is followed by a copy with the code's own name for it. */
export function withOwnFileName(layouts: readonly Layout[], files: readonly SourceFile[]): readonly Layout[] {
  if (layouts.every(({ file }) => file === undefined)) return layouts;
  const named = namedFiles(files);
  return layouts.flatMap((layout) => {
    const own = named.find((path) => path !== layout.answerFile);
    const differs = layout.file !== undefined && own !== undefined && !named.includes(layout.file);
    return differs ? [layout, { ...layout, file: own }] : [layout];
  });
}
