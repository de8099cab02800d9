import { existsSync } from "node:fs";
import { hasDiagonals } from "../maze/directions.ts";
import type { Maze, Rules } from "../maze/maze.ts";
import { MAX_MAZE_FILE_MB, type MazeFile, openMazeFile } from "./maze-file.ts";
import { statedRules } from "./rules.ts";
import { readTextFile } from "./text-file.ts";
import { parseYamlFile, type YamlFile } from "./yaml-file.ts";

export const DEFAULT_CONFIG_FILE = "grader.config.yaml";
const MAX_CONFIG_MB = 1;

export function readConfigText(configFile: string): string {
  return readTextFile(configFile, "config", MAX_CONFIG_MB);
}

/** For commands on one maze: unchecked, and with every value as text. */
export function readConfigYaml(configFile: string): YamlFile {
  return parseYamlFile(readConfigText(configFile), configFile, "failsafe");
}

/** The rules that the named config states, or else the one in the current folder, if there is one. */
export function readConfigRules(configFile?: string): Partial<Rules> {
  if (configFile === undefined && !existsSync(DEFAULT_CONFIG_FILE)) return {};
  return statedRules(readConfigYaml(configFile ?? DEFAULT_CONFIG_FILE), "config");
}

export function loadMazeFile(file: string): MazeFile {
  return openMazeFile(readTextFile(file, "maze", MAX_MAZE_FILE_MB), file);
}

export async function readMazeFile(file: string, configFile?: string): Promise<Maze> {
  const { stated, toMaze } = loadMazeFile(file);
  const { moves, squeeze, wall, goal } = stated;
  const statesAll = moves && wall && goal && (!hasDiagonals(moves) || squeeze !== undefined);
  let configured: Partial<Rules> = {};
  try {
    configured = readConfigRules(configFile);
  } catch (error) {
    // A maze that states its own rules needs nothing from a broken config that happens to be in this folder.
    if (!statesAll || configFile !== undefined) throw error;
  }
  return toMaze(configured);
}
