import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { stringify } from "yaml";
import { packageFile } from "../util/package-file.ts";
import type { Locale } from "../model/assignment.ts";
import { DEFAULT_CONFIG_FILE } from "./read-maze.ts";

export const PRESETS = ["lab", "border", "classic"] as const;
export type Preset = (typeof PRESETS)[number];

export const SAMPLE_FOLDER = "submissions/sample";
/** Templates stay on one line each. */
export const YAML_STYLE = { blockQuote: false, doubleQuotedAsJSON: true, lineWidth: 0, aliasDuplicateObjects: false };
const SCHEMA_FILE = "grader.schema.json";

const shipped = (...segments: string[]): string => readFileSync(packageFile(...segments), "utf8");

/** The files of a new assignment, by their paths within its folder. */
export function presetFiles(
  preset: Preset,
  locale: Locale,
  hiddenSeed: string,
  input?: object | string,
): Record<string, string> {
  const mazes = globSync(`fixtures/${preset}/**/*.yaml`, { cwd: packageFile() }).sort();
  return {
    [DEFAULT_CONFIG_FILE]: shipped("assets", "presets", `${preset}.yaml`)
      .replace(/^#.*\ninput: .*/m, (usual) => (input ? stringify({ input }, YAML_STYLE).trimEnd() : usual))
      .replace(/^locale: .*/m, `locale: ${locale}`)
      .replace(/^hiddenSeed: .*/m, `hiddenSeed: "${hiddenSeed}"`),
    [SCHEMA_FILE]: shipped("dist", SCHEMA_FILE),
    [`${SAMPLE_FOLDER}/main.c`]: shipped("assets", "presets", `${preset}.c`),
    [`${SAMPLE_FOLDER}/expected.yaml`]: "# `grade verify` holds the sample to this result.\nverdict: pass\n",
    ...Object.fromEntries(mazes.map((path) => [path, shipped(path)])),
  };
}
