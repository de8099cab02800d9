import { statSync } from "node:fs";
import { dirname, parse, relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { DEFAULT_RULES, type Maze, type Rules } from "../maze/maze.ts";
import { loadMazeFile } from "./read-maze.ts";

export interface FixtureFile {
  readonly name: string;
  readonly file: string;
  readonly maze: Maze;
  /** Whether the file or the rules name its wall symbol, so that programs must be given that one. */
  readonly keepsWall: boolean;
}

/** Orders maze-2 before maze-10, the same in every locale. */
function byNumberedName(a: string, b: string): number {
  const padded = (path: string): string => path.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return padded(a) < padded(b) ? -1 : 1;
}

/** The absolute paths of the files that a path, a folder or a glob names. `inFolder` picks from a folder. */
export function findFiles(pattern: string, configFile: string, inFolder = ["*.{yaml,yml,txt,csv}"]): string[] {
  const path = pattern.replaceAll("\\", "/");
  const literal = resolve(dirname(configFile), path);
  let stats;
  try {
    stats = statSync(literal);
  } catch {
    // Not a name as it stands, so it may be a glob.
  }
  if (stats?.isFile()) return [literal];
  const [glob, cwd] = stats ? [inFolder, literal] : [path, dirname(configFile)];
  return globSync(glob, { cwd, absolute: true, expandDirectories: false })
    .map((file) => resolve(file))
    .filter((file) => file !== configFile)
    .sort(byNumberedName);
}

/** The shorter way to name a file in a message. */
export function shownPath(file: string): string {
  const nearby = relative(".", file);
  return nearby.startsWith("..") ? file : nearby;
}

export function readFixtureFile(file: string, rules: Partial<Rules>): FixtureFile {
  const { stated, toMaze } = loadMazeFile(shownPath(file));
  const maze = toMaze(rules);
  const keepsWall = maze.wall === (stated.wall ?? rules.wall ?? DEFAULT_RULES.wall);
  return { name: parse(file).name, file, maze, keepsWall };
}
